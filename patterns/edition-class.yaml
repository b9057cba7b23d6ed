# Two lessons for a class. `foldkit build class.yaml` makes them, and keeps the puzzles in a lock beside this file.
format: foldkit.edition
version: 1
seed: "$seed"   # Any text will do. Once there is a lock, the seed deals only new puzzles.
lang: en        # de, es or fr. For words of your own, add wording: FILE.
theme: playful  # default, classic, ink-saver or a file

chapters:  # Each takes the options of foldkit generate, or a source of ready puzzles.
  - {title: First folds, count: 4, folds: 2, technique: [trim, overhang]}
  - {title: Three folds, count: 4, folds: 3, difficulty: 2-5}

# Each output takes the options of its command. Set copies to the number of pupils, who each get an answer page.
# The pupils at a table share its large mats. Without tables, every pupil gets mats, which takes twice the paper.
outputs:
  - {make: worksheet, chapter: First folds, output: out/lesson-1.pdf, copies: 28, tables: 7}
  - {make: worksheet, chapter: Three folds, output: out/lesson-2.pdf, copies: 28, tables: 7}
  - {make: export, format: html, output: out/play.html}
