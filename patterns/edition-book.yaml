# A paperback and its web page. foldkit build makes them, and keeps the puzzles in a lock beside this file.
# For a second volume, copy this file, set volume: 2, add exclude: [book.yaml], and give its outputs new names.
format: foldkit.edition
version: 1
title: Fold the Shape
# author: Your name
volume: 1
seed: "$seed"   # any text; once there is a lock, it deals only new puzzles
lang: en        # de, es or fr; or wording: FILE for words of your own
theme: default  # playful, classic, ink-saver or a file

pages:  # your own, at the front or the back
  - title: Welcome
    place: front
    text: |
      All that you need is a square of paper and a little patience.

      The first puzzles take two folds. The last may take you an evening.

chapters:  # each takes the options of foldkit generate, or a source
  - {title: Gentle, count: 24, difficulty: 1-3.5, text: Start here. Look for creases along the outline's edges.}
  - {title: Tricky, count: 42, difficulty: 3.5-6}
  - {title: Fiendish, count: 42, difficulty: 6.5-, sheet: 5}
  - {title: Pictures, count: 12, source: gallery-6}

outputs:  # each takes the options of its command
  - {make: book, output: out/volume-1.pdf, paper: 6x9, cover: out/cover-1.pdf}
  - {make: export, format: html, output: out/play-1.html}
