# A Fold & Reveal party. foldkit build makes a kit to print and slides to show, in the folder out beside this file.
format: foldkit.edition
version: 1
title: Our party
lang: en        # de, es or fr
theme: default  # playful, classic, ink-saver or a file

# Your own cards are dealt first. A line joins two marks of the square:
#
#   TL T1 T2 T3 TR
#   L1          R1
#   L2          R2
#   L3          R3
#   BL B1 B2 B3 BR
#
# A card has four lines, or one to six if it is free. To add this card, remove the # and the one space after it
# from the start of each of its five lines.
#
# cards:
#   - name: A for Ada
#     free: true
#     lines: [BL-T2, T2-BR, L3-R3]
#     description: Happy birthday!

outputs:
  - make: kit  # It takes every option of foldkit kit.
    output: out/kit.pdf
    slides: out/slides.pdf
    # paper: letter  # or a4. Without this, the paper is the usual one for your computer's region.
    guests: 8
    deck: party    # an easy warm-up, and then gentle expert cards; or basic, or expert
    deal: 3        # Every table plays the same three cards.
    answers: true  # The host gets hints and answers.

    # For a children's party, change the deck to basic and the theme to playful, and add:
    # rules: short    # one page of pictures
    # tolerance: 5mm  # how near its marks a crease must come

    # For a team event, name the tables. The guests are shared among them, and each gets a sign.
    # teams: [Owls, Herons]

    # With no printer, the slides show how to make everything from plain paper:
    # own_paper: true
