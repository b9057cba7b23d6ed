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

  cut: "**Cut out** a sheet. Lay it on a puzzle’s large mat, between the corner marks."
  fold: "**Fold** along its lines, all layers together, until it covers the shaded outline exactly, in as few folds as the puzzle says. Do not slide or turn the sheet, and keep it on the mat."
  draw: "**Draw** each fold on its own small mat: a line for the crease, and an arrow to show which way the paper goes."
  example_fold: "Example: if you fold like this…"
  example_draw: …then draw this.
  sheets: Sheets to cut out. Any paper square {side} mm wide will do.

  key: Key
  key_match: "**Match the pictures.** Each frame is one right answer. A pupil needs the same lines in the same order, with the arrows pointing the same way. Ignore how long a line is, and where its arrow crosses it."
  key_paper: "**Check any other route with the paper.** Lay a sheet on the puzzle’s large mat, and make the pupil’s folds in turn. The answer is right if the paper stays on the mat and ends exactly on the outline, with no extra folds."
  routes:
    one: "{count} route"
    other: "{count} routes"
  all_shown: all shown
  some_shown: only {count} shown
