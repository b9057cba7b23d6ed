format: foldkit.edition
version: 1
title: Mia turns 8 🎉
theme: playful
cards:
  - name: M for Mia
    lines: [T1-B1, T1-B2, B2-T3, T3-B3]
    description: Happy birthday!
outputs:
  - make: kit
    output: out/kit.pdf
    slides: out/slides.pdf
    paper: a4
    guests: 7
    teams: [Совы, "Smith, Jones & Co"]
    deck: party
    deal: 3
    rules: short
    own_paper: true
