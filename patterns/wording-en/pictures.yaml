# Daily cards, their answers, and the words for people who cannot see a picture.
pictures:
  heading: Fold the square into the shape
  task: Make the dashed square fill the outline exactly.
  rule: Fold all layers, along grid lines or diagonals.
  badge:  # in a small circle: a short word over the number, and one under it
    one: in {count} fold
    other: in {count} folds
  answer_for: Answer for {date}
  done: Done
  legend: The darker part swings over the dashed crease.
  only_way: This is the only shortest way.
  one_way_of: This is one of {count} shortest ways.

  alt_mat: A mat of {size} by {size} squares has grid lines lettered from the left and numbered from the top, so its corners run from a1 to {last}. A square sheet lies on it, with corners at {corners}. Fold the sheet until it fills an outline exactly.
  alt_rules:
    one: Fold all layers, along grid lines or diagonals, and keep the paper on the mat. The shortest way takes {count} fold.
    other: Fold all layers, along grid lines or diagonals, and keep the paper on the mat. The shortest way takes {count} folds.
  alt_answer:
    one: An answer in {count} fold.
    other: An answer in {count} folds.
