# Two lessons for a class. foldkit build makes them, and keeps the puzzles in a lock beside this file.
format: foldkit.edition
version: 1
seed: "$seed"   # any text; once there is a lock, it deals only new puzzles
lang: en        # de, es or fr; or wording: FILE for words of your own
theme: playful  # default, classic, ink-saver or a file

chapters:  # each takes the options of foldkit generate, or a source
  - {title: First folds, count: 4, folds: 2, technique: [trim, overhang]}
  - {title: Three folds, count: 4, folds: 3, difficulty: 2-5}

outputs:  # each takes the options of its command
  - {make: worksheet, chapter: First folds, output: out/lesson-1.pdf, copies: 28}
  - {make: worksheet, chapter: Three folds, output: out/lesson-2.pdf, copies: 28}
  - {make: export, format: html, output: out/play.html}
