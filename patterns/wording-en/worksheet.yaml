# Pages for a class, and the teacher's key.
worksheet:
  by: by {author}
  name: Name
  date: Date
  version: Version {letter}
  table: Table {number}
  copy: Copy {number}
  copy_version: Copy {number}, version {letter}
  page: "{page} of {pages}"

  cut: "**Cut out** a sheet from the pages of large mats. Lay it on a puzzle’s mat, between the corner marks."
  fold: "**Fold** along its lines, all layers together, until it covers the shaded outline exactly. Use only as many folds as the puzzle says. Do not slide or turn the sheet, and keep it on the mat."
  draw: "**Draw** each fold on its own small mat: a line for the crease, and an arrow to show which way the paper goes."
  example_paper: "Example: if you fold the paper like this…"
  example_draw: …then draw this.
  sheets: Sheets to cut out. Any paper square {side} mm wide will do.

  key: Key
  key_match: "**Match the pictures.** Each box is one right answer: the same lines in the same order, with arrows the same way. Ignore how long a line is, and where its arrow crosses it."
  key_complete: "**This key shows every right answer.** Any other is wrong."
  key_paper: "**Where only some are shown, check with the paper.** Lay a sheet on the puzzle’s large mat, and make the pupil’s folds in turn. The answer is right if the paper ends exactly on the outline, in the puzzle’s number of folds. Where all answers are shown, any other is wrong."
  routes:
    one: "{count} answer"
    other: "{count} answers"
  all_shown: all shown
  no_other: no other
  some_shown: only {count} shown
  or: or
