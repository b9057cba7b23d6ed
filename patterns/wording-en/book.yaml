# A book and its cover.
book:
  # The title page and the copyright page
  summary:
    one: "{count} paper-folding puzzle of {folds}"
    other: "{count} paper-folding puzzles of {folds}"
  folds_range: "{fewest} to {count} folds"
  answers_to:
    one: Answers to {count} paper-folding puzzle of {folds}
    other: Answers to {count} paper-folding puzzles of {folds}
  volume: Volume {number}
  and_others: "{author} and others"
  series: A {game} book
  copyright: Copyright © {holder}. All rights reserved.
  may_copy: You may copy the mats and sheets at the back to solve these puzzles.
  published_by: Published by {imprint}.
  isbn: ISBN {isbn}
  proved: The fewest folds for every puzzle were proved by computer search.
  modelled: The grades come from a model of a player.
  made_with: Made with foldkit, and set in {font}.

  # Headings
  title_page: Title
  contents: Contents
  rules: How to play
  techniques: Four techniques
  puzzles: Puzzles
  hints: Hints
  answers: Answers
  mat: A mat to fold on
  sheets: Sheets to cut out

  # How to play
  aim: "**The aim.** A square sheet lies on the mat, between the corner marks. Fold it until it covers the shaded outline exactly. Any route will do, but each puzzle tells you the fewest folds that can do it, and that is the challenge."
  a_fold: "**A fold** turns all the paper on one side of a crease over onto the other side. The crease is a grid line or a diagonal, with paper on both sides of it. Either side may move, but no paper may land off the mat, and you may not slide or turn the sheet."
  notation_heading: Writing a fold down
  notation: "Say which side swings over, then where the crease is. “{left}” folds everything left of line {letter}, and “{top}” everything above line {number}. A diagonal goes by any crossing on it: “{diagonal}” folds that side of the diagonal through the crossing of {across} and {down}."
  picture_key: The heavy line is the paper’s edge, and the crease is dashed. The arrow shows which part swings over, and a dotted line shows where it lands. Any crossing on a diagonal can name it, and a round spot marks the one that is used.
  facts_heading: Two things that help
  example_heading: A worked example
  usage_heading: Using this book
  usage_grades: "**Grades** run from 1 to 10, with half a diamond for each point. They estimate how hard a shortest route is to find."
  usage_paper: "**Real paper** helps. At the back is a large mat, with sheets that fit it. Fold there, and compare with the puzzle by the letters and numbers."
  usage_lines: "**The lines** beside or below a mat are for your folds, one on each."
  usage_hints: "**Hints** come in two strengths. Look them up by the hint number that each puzzle has. After them, the answers show every fold."
  usage_id: "**The code** under a mat is that puzzle’s id, which spells out its outline. You do not need it here, but the program foldkit can play or solve the puzzle from it."
  usage_qr: "**The QR code** opens its puzzle on the web, to fold on a screen. The page is at {url}"
  techniques_intro: It is the kind of fold, more than the number of them, that makes a puzzle hard. Here are the four kinds, easiest first. In each example it is the first fold. The outline is shaded, as in a puzzle, and the heavy line is the paper’s edge.
  advice_trim: Tuck away whatever sticks out.
  advice_overhang: Where the outline reaches beyond the paper, a flap must carry it there.
  advice_hidden: It makes the paper small enough for a later flap to land in the right place.
  advice_detour: When every fold that looks right fails, try one that looks wrong.
  wider_mat: This example is for the usual {side} × {side} sheet, on a wider mat.

  # Chapters and puzzles
  chapter: Chapter {number}
  chapter_set: "{title}, set {number}"
  one_puzzle: Puzzle {number}
  puzzle_range: Puzzles {first}–{last}
  sheet: "{side} × {side} sheet"
  grade: grade {grade}
  grade_range: grades {lowest} to {highest}
  chapter_sheet: Here the sheet is {side} × {side}, so you start with {count} squares.
  colour_in: Colour in each outline as you solve it.
  spare: Room to work
  hint: Hint {number}
  hints_at: Hints p. {page}
  answers_at: Answers p. {page}

  # Hints and answers
  hints_intro: Hints have shuffled numbers of their own, so those nearby give nothing away. Look up the hint number that is printed with your puzzle.
  nudge_heading: A nudge
  nudge_note: Each nudge fits several first folds, so you still have to choose one. A corner is measured along the sheet’s edge. A flap is the part that moves, and an outer edge is an edge of the outline.
  start_half_straight: First fold in half, edge to edge.
  start_half_diagonal: First fold in half, corner to corner.
  start_strip:
    one: First fold a strip {count} square wide.
    other: First fold a strip {count} squares wide.
  start_corner:
    one: First fold a corner {count} square wide.
    other: First fold a corner {count} squares wide.
  start_all_but_corner:
    one: First fold all but a corner {count} square wide.
    other: First fold all but a corner {count} squares wide.
  trick_trim: Every crease is an edge of the outline.
  trick_trim_later: Then fold along the outline’s edges.
  trick_overhang: Flap no. {number} sticks out beyond the paper.
  trick_hidden: Crease no. {number} is not along an outer edge.
  trick_detour: Fold no. {number} uncovers some shading.
  push_heading: A push
  push: Still stuck? This is a first fold that works.
  push_notation: It names the side that swings over, and then the crease’s line, or a crossing on its diagonal.
  answers_note: Each answer is a shortest route, and where there are others they are just as good. A picture shows the paper just before a fold.
  outline_key: Shading is always the puzzle’s outline. Where the finished shape has no picture, the last fold’s picture shows the outline.
  step: "{number}. {move}"
  matched: Matched
  only_route: the only shortest route
  only_route_briefly: the only route
  routes: one of {count} shortest routes
  routes_briefly: one of {count} routes

  # The mat and the sheets
  mat_use: Lay a sheet of {side} × {side} squares between the corner marks, and fold it here. To have the mat beside your puzzle, cut it out or copy it at full size.
  sheets_use: Cut out a sheet of {side} × {side} squares for the mat on page {page}, or copy this page at full size. Any square of paper {length} mm wide will do as well, and thin paper folds best.

  # The cover
  large_print: Large print
  challenge:
    one: Can you do it in {count} fold?
    other: Can you do it in {count} folds?
  blurb: One square of paper, one outline, and just a few folds to get there. It looks easy, until the only way forward is to fold the wrong way first.
  with_hints: Hints, and answers drawn fold by fold
  only_answers: Answers, fold by fold
  with_sheets: A large mat, and sheets to cut out and fold

  # What "straight" and 'straight' quotation marks become in an author's own text
  quoted: "“{text}”"
  quoted_within: "‘{text}’"

  # Never printed: lists of words that say where a title may break into lines
  break_before: of to for in on at by with from and or &
  keep_with_next: a an the your my our
  keep_with_number: book no. part vol. volume
