# A puzzle a day, as pictures to post and a page to play. `foldkit build daily.yaml` makes them, and keeps the puzzles
# in a lock beside this file. Keep the two together, and today and the days before it keep their puzzles.
# To go on, make "to" later. To swap one day: foldkit build daily.yaml --redeal $year-03-16
format: foldkit.edition
version: 1
title: The Daily Fold
seed: "$seed"   # Any text will do. Once there is a lock, the seed deals only new puzzles.
lang: en        # de, es or fr. For words of your own, add wording: FILE.
theme: default  # playful, classic, ink-saver or a file

days:  # A day that has no rule has no puzzle. For a weekly column, keep just one weekday.
  from: $year-01-01
  to: $year-12-31
  monday: {difficulty: 1-3}  # Difficulty runs from 1 to 10. A rule can also ask for a level, folds or a sheet.
  tuesday: {difficulty: 3-4}
  wednesday: {difficulty: 4-5}
  thursday: {difficulty: 5-6}
  friday: {difficulty: 6-7}
  saturday: {difficulty: 7-8}
  sunday: {difficulty: 8-}
  # $year-02-14: {source: v1s4m8-c3-c6-ff-39}  # A date can have a puzzle of your choice.

outputs:  # Each takes the options of its command. With url: on the pictures, their manifest links to the page.
  - {make: export, format: png, output: out/days}
  - {make: export, format: html, output: out/play.html}
