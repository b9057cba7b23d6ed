# Fold the Shape: what its book, worksheet, pictures and web page share.
shape:
  game_title: Fold the Shape
  folds:
    one: "{count} fold"
    other: "{count} folds"
  squares:
    one: "{count} square"
    other: "{count} squares"
  level_easy: easy
  level_standard: standard
  level_hard: hard

  # The four techniques, and what each means
  trim: trim
  overhang: overhang
  hidden: hidden
  detour: detour
  about_trim: The crease lies along an outer edge of the outline, and the flap lands wholly on paper.
  about_overhang: The crease lies along an outer edge, but some of the flap lands on bare mat.
  about_hidden: The crease is not along an outer edge, so the outline shows no trace of it.
  about_detour: The fold uncovers some of the outline, and a later fold covers it again.
  clue_trim: fold in along the outline's edges
  clue_overhang: one flap lands partly on bare mat
  clue_hidden: one crease is not along an edge of the outline
  clue_detour: one fold uncovers some of the outline

  # The lesson
  fact_count: "**Count the squares.** A fold leaves less paper, but never less than half. From {whole} squares, you need at least one fold to reach {half}, two to reach {quarter}, and three to go below {quarter}."
  fact_backwards: "**Work backwards.** The final crease ends up as an outer edge of the outline. Imagine opening the outline like a book along that edge: one fold earlier, the paper fitted inside what you see."
  example:
    one: Take the outline {corners}. It covers {count} square, under half of {whole}, so it needs two folds at least. Guess that the last crease is its edge along {crease}. Open the outline there, and look for a first fold that leaves the paper inside what you see. The answer is {first}, then {last}.
    other: Take the outline {corners}. It covers {count} squares, under half of {whole}, so it needs two folds at least. Guess that the last crease is its edge along {crease}. Open the outline there, and look for a first fold that leaves the paper inside what you see. The answer is {first}, then {last}.

  # A move: the part that moves, and the crease's {place}, such as e, 4 or c6
  move_left: left {place}
  move_right: right {place}
  move_top: top {place}
  move_bottom: bottom {place}
  move_lower_left: lower-left {place}
  move_upper_right: upper-right {place}
  move_upper_left: upper-left {place}
  move_lower_right: lower-right {place}

  # The same in a sentence
  crease_vertical: vertical line {place}
  crease_horizontal: horizontal line {place}
  crease_falling: the falling diagonal through {place}
  crease_rising: the rising diagonal through {place}
  fold_left: Fold the left part over {crease}.
  fold_right: Fold the right part over {crease}.
  fold_top: Fold the top part over {crease}.
  fold_bottom: Fold the bottom part over {crease}.
  fold_lower_left: Fold the lower-left part over {crease}.
  fold_upper_right: Fold the upper-right part over {crease}.
  fold_upper_left: Fold the upper-left part over {crease}.
  fold_lower_right: Fold the lower-right part over {crease}.

  # An outline, for people who cannot see it
  outline_covers:
    one: The outline covers {count} square.
    other: The outline covers {count} squares.
  corners: Its corners, clockwise, are {corners}.
  further_corners: A further boundary has corners at {corners}.
  midway: midway from {start} to {end}
