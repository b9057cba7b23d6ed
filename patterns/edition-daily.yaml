# A puzzle a day, as pictures to post and a page to play. foldkit build makes them, and keeps the puzzles in a lock
# beside this file. To go on, make "to" later. To swap one day: foldkit build daily.yaml --redeal $year-03-16
format: foldkit.edition
version: 1
title: The Daily Fold
seed: "$seed"   # any text; once there is a lock, it deals only new puzzles
lang: en        # de, es or fr; or wording: FILE for words of your own
theme: default  # playful, classic, ink-saver or a file

days:  # each takes the options of foldkit generate, or a source
  from: $year-01-01
  to: $year-12-31
  monday: {difficulty: 1-3}
  tuesday: {difficulty: 3-4}
  wednesday: {difficulty: 4-5}
  thursday: {difficulty: 5-6}
  friday: {difficulty: 6-7}
  saturday: {difficulty: 7-8}
  sunday: {difficulty: 8-}
  # $year-02-14: {source: v1s4m8-c3-c6-ff-39}

outputs:  # each takes the options of its command; add url: to the pictures for links to the page
  - {make: export, format: png, output: out/days}
  - {make: export, format: html, output: out/play.html}
