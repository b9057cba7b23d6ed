# Every word that readers see, in English.
# Change a copy, and give it to --wording FILE. Leave out what you do not change, and make a paragraph "" to drop it.
# Keep each {placeholder}. A paragraph may start with a few **bold words**. A text with a number in it may have a line
# for each plural form of your language: zero, one, two, few, many and other.
format: foldkit.wording
version: 1
language: en

# The party kit of Fold & Reveal.
texts:
  # On every page
  game_title: Fold & Reveal
  kit_title: Fold & Reveal party kit
  print_hint: Print at 100%, single-sided
  page_number: Page {page} of {pages}
  table: Table {table}
  length: "{number} mm"
  decimal_mark: .
  top: TOP
  credit: Fold & Reveal is a game by Round & Revel.

  # The parts, in headings and bookmarks, and then at the foot of their pages
  part_host: For the host
  part_rules: Rules
  part_cards: Cards
  part_squares: Squares
  part_score: Score sheet
  part_scoreboard: Scoreboard
  part_answers: Answers
  foot_rules: Rules († marks foldkit’s own rulings)
  foot_cards: "Cards: cut along the borders"
  foot_practice: Practice square
  foot_square: Square for card {number}
  foot_spare: Spare square
  foot_answers: "Answers: for the host"

  # The checklists. {pages} is one of the first four texts.
  on_page: page {page}
  on_pages: pages {first}-{last}
  in_this_pack: in this pack
  printed_apart: printed separately
  host_checklist: Host’s checklist
  table_checklist: Set up your table
  print: Print
  print_paper: Single-sided on {paper}, at 100% (Actual size). Black and white is fine.
  print_check: Measure the scale check under one square.
  cut: Cut
  cut_card: The card ({pages}), along its border.
  cut_cards:
    one: "{cards} card ({pages}), along its border."
    other: "{cards} cards ({pages}), along the borders."
  cut_squares:
    one: "{squares} square ({pages}), before play."
    other: "{squares} squares ({pages}), before play."
  cut_own_squares:
    one: "{squares} square from your own paper ({pages})."
    other: "{squares} squares from your own paper ({pages})."
  fetch: Fetch
  fetch_tools: Scissors, a ruler, a pencil and the score sheet ({pages}).
  fetch_table: "A clear, dry table: no drinks on it."
  seat: Seat
  seat_even: Seat {guests} guests at {tables} tables of {seats}.
  seat_uneven: Seat {guests} guests at {tables} tables of {fewest} or {most}.
  seat_advice: Three or four to a table is best, so that everyone folds on each card.
  seat_crowded: With more than four at a table, not everyone folds on each card, but everyone plans.
  hand_out: Hand out
  hand_out_packs: Each table’s own pages, listed below.
  hand_out_tools: Scissors, a ruler and a pencil for each table. Keep drinks off the tables.
  hand_out_paper: Plain paper for each table, to cut its squares from.
  hand_out_choice: Name three cards for every table to play.
  contents: Where everything is
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Running order
  order_welcome: "**Welcome.** Each table picks a team name, and puts it on the scoreboard."
  order_teach: "**Teach the game.** Go through the rules, and let everyone try a fold on the practice square."
  order_play: "**Play three cards,** each on a fresh square. There is no clock, so wait for the last table."
  order_hints: A table that is stuck may have one hint at a time.
  order_reveal: "**Reveal.** After each card, the tables hold up their opened sheets and call out their scores."
  order_total: "**Add up.** Fill in the scoreboard, and cheer what the whole room has scored."

  # The rules. A key that ends in _expert is used if the kit has expert cards, and one in _tables if it has several
  # tables.
  tagline: Take turns to crease four lines into one paper square. Then open it, and see how you did together.
  tagline_expert: Six folds, and up to twelve lines to crease. Think it through together, then open the paper and see.
  tagline_free: Take turns to crease a card’s lines into one paper square. Then open it, and see how you did together.
  idea: The idea
  idea_team: You are all one team.
  idea_team_tables: Your table is a team. Give it a name.
  idea_goal: >-
    A card names four lines, and you have six actions to crease those lines, and no others, into a square. Three cards
    make a game, for up to 12 points.
  idea_goal_expert: >-
    You have six actions to crease a card’s lines, and no others, into a square. Each line is worth a point, and three
    cards make a game.
  idea_expert: >-
    **Expert cards†** have 7 to 12 lines, so one fold must make several. Look for a line that mirrors the picture.
    Fold that first, and a fold through both layers leaves a crease on each side.
  square: The square
  square_marks: >-
    Each side is {side}, with a tick every {tick}. T and B ticks count from the left, L and R ticks from the top. The
    corners are TL, TR, BL and BR. The edge marked {top} stays the top, however you turn or flip the sheet.
  figure_marks: The 16 marks
  figure_line: The line {line}
  square_line: >-
    **A line** runs straight from mark to mark when the sheet is open, and may join neighbouring edges. T1-R3 is also
    R3-T1. Only a card’s pairs of marks count; its picture and words just help.
  square_fold: >-
    **To fold one,** keep the print on the outside, so that the marks stay in sight. Bend the paper gently until both
    marks sit in the hinge, and only then press.
  square_singly: Open the sheet after each line, and you can make any card.
  play: Play a card
  play_choose: "**Choose three cards.** Shuffle and draw them, or pick three that you like.†"
  play_choose_expert: "**Choose three cards.** Start with few lines and a low par, and work up.†"
  play_choose_tables: "**Take three cards:** the host names them, so that every table plays the same.†"
  play_dealt: "**Lay out your cards,** and play them in any order."
  play_dealt_tables: "**Lay out your cards,** and play them in the order that the host calls."
  play_set_up: >-
    **Set up.** Try a few folds on the practice square. Then take a fresh square and a card, and choose who folds
    first.
  play_plan: "**Plan together.** Talk for as long as you like."
  play_turns: >-
    **Take turns clockwise.** Make one straight fold and press it, or pass. Cross off a box on the counter, and hand
    the sheet on.
  play_pass: A pass uses an action too.
  play_stop: "**Stop** after the sixth action, or sooner if you agree. Now score the card."
  play_next: "**Move on** to the next card, with a fresh square. Each time, the first fold moves one seat clockwise."
  folding: Folding
  folding_free: >-
    **Free:** turning, flipping or opening the sheet, and pressing a crease that is already there. A fold that adds
    any new crease takes an action.†
  folding_layers: >-
    **Through layers:** you may fold the sheet again while it is still folded. That creases every layer, and no crease
    can be erased. You score them all when you open it.
  folding_banned: >-
    **Not allowed:** pencilling in a line, or using the ruler as an edge to fold on; it is for finding ticks and for
    checking. Never glue, wet, cut, tear, roll or crumple the sheet.
  folding_measure: Where a card allows measuring, you may also find the end of a fold with the ruler.†
  scoring: Score a card
  scoring_open: "**Open the sheet fully.** You may look at either face."
  scoring_hits: >-
    **Count the hits.** A card’s line earns 1 point, once, if both its marks are within {tolerance} of the same
    crease. That crease must be fairly straight, with no gap.
  scoring_own_tolerance: The {tolerance} is this kit’s choice, and not the original game’s.†
  scoring_extras: >-
    **Count the extra creases.** Every other clear crease that runs from edge to edge costs 1. Wrinkles from handling
    are free.
  scoring_subtract: "**Subtract.** Hits minus extra creases is the card’s score. It never drops below 0."
  figure_perfect: Perfect
  figure_extra: One extra
  figure_left_out: One left out
  figure_astray: One astray
  scoring_examples: >-
    **Above:** four goes at the card T1-B1, T3-B3, L1-R1, L3-R3. A guide crease costs 1, and a line left out just
    earns nothing. A misplaced crease hurts twice: it misses its line, and it is an extra.
  scoring_total: >-
    **Add up your three cards.** The total belongs to the whole table. There is no tie-break, and no bonus for speed
    or neatness.
  scoring_total_tables: >-
    **Add up your three cards,** and take the total to the room’s scoreboard.† It belongs to the whole table. There is
    no tie-break, and no bonus for speed or neatness.
  scoring_together: No single player wins.
  par: Play for par
  par_text: >-
    A card that shows a par can be made perfect, with every line and not one stray crease, in that many actions and no
    fewer.† It takes folds through layers. If you make par, tick it on the score sheet.
  close: Close calls
  close_check: >-
    **The {tolerance} check.** Measure from the mark, where its tick meets the edge, to the nearest point of the
    crease. Exactly {tolerance} is in.† The score sheet has a gauge.
  figure_in: "Inside the ring: in"
  figure_out: "Outside the ring: out"
  close_bent: >-
    **Bent creases.** Folding through layers often leaves a V. Follow such creases wherever their ends meet. If the
    chain touches the edge in more than one place, it is one extra crease. If not, it is partial, and costs nothing.†
  figure_first_fold: Fold {line}.
  figure_second_fold: Fold both layers at {mark}.
  figure_vee: "Open: the V is one extra crease."
  comfort: Comfort and access
  comfort_hands: >-
    Play sitting down, with the scissors put away. Fingertips press hard enough. On your own turn you may direct a
    partner, who folds for you.
  comfort_safety: No throwing, no climbing, and no feats of strength.
  comfort_size: >-
    Larger squares are fine, if the ticks and the {tolerance} grow with them. If a sheet tears by accident, start that
    card again on a fresh one, at no cost.

  # The short rules: one page for children, and the first slides. Keep them under 200 words.
  short_idea: You are one team. Crease the card’s lines, and no others!
  short_play: How to play
  short_card: "**Take a card** and a fresh square. Plan together."
  short_fold: "**Fold a line.** The crease must run through both marks. Open it again."
  short_fold_expert: "**Fold through marks.** Folding several layers makes several lines."
  short_turns: "**Take turns:** fold once or skip. Then cross off a box. Your team has six for each card."
  short_scoring: Open it and score
  short_hits: "**A hit wins 1:** a crease within {tolerance} of both marks of a card’s line."
  short_extras: "**An extra loses 1:** any other crease from edge to edge."
  short_astray: "**A crease that misses** is an extra, so it loses 1."
  short_total: >-
    **Play three cards,** and add up on the score sheet. A line left out costs nothing. No card scores under 0.
  short_safety: Stay seated. No throwing, climbing, tearing or drawing lines.
  short_own_tolerance: The {tolerance} is foldkit’s own rule.

  # On a card
  card_par: "Challenge: par {par}"
  card_par_expert: Expert · {lines} lines · par {par}
  card_measure: Measuring is allowed
  card_reminders: Six actions · Open fully, then check · {top} sets the orientation

  # On and below a square. Large print has room for only the _short texts.
  practice: PRACTICE
  scale: >-
    **Scale check:** this corner measures {across} across, {down} down. If it is off, print again at 100% (Actual
    size), on {paper} paper. No time? Play on: the ticks are still in proportion, and the {tolerance} shrinks with the
    square.
  scale_short: "**Scale check:** {across} across, {down} down. If not, reprint at 100%."
  outline: >-
    **Cut along the outline:** each side is {side}. If your printer left out a side line, the left one lies {tick}
    outside the T1 and B1 ticks, and the right one {tick} outside T3 and B3.
  outline_short: "**Cut** on the outline. A missing side line is {tick} outside the T1 and B1 ticks, or T3 and B3."

  # Squares from your own paper. Which texts are used depends on how long a side is.
  own_paper: Make your squares
  own_cut:
    one: "**Cut {squares} square** of {side} from plain paper. Measure, and do not fold: every crease counts."
    other: "**Cut {squares} squares** of {side} from plain paper. Measure, and do not fold: every crease counts."
  own_office: Each takes one sheet of A4 or Letter.
  own_origami: "Origami paper is square already: use its pale side."
  own_ticks: "**Pencil in three ticks** on each edge, one every {tick}."
  own_strip: Lay the edge along the strip, and copy them.
  own_strip_short: The strip is shorter than an edge, so move the paper along.
  own_strip_origami: The other strip is for origami paper of {origami}.
  own_labels: "**Name the marks** near their edges, and write {top}. Draw no lines inside."

  # The score sheet and the scoreboard
  team: Team name
  card_number: Card {number}
  first_folder: Who folds first
  counter: "Fold counter: one box an action"
  hits: Hits
  extras: Extras
  score: Score
  made_par: We made par
  total_out_of: Total, out of {best}
  total: Total
  gauge: The {tolerance} gauge
  gauge_text: >-
    Lay the square’s edge along the level line, with its mark on the dot. The ring and the two dark uprights are
    {tolerance} from the dot. A crease that reaches the ring is in.
  gauge_short: Lay the edge on the level line, with the mark on the dot. A crease that reaches the ring is in.
  gauge_ruler: It is too large for this page, so check with the ruler.
  board_table: Table
  board_room: The whole room
  card_best:
    one: Up to {count} point
    other: Up to {count} points

  # The hints
  hints: Hints
  hints_cover: >-
    **For a table that is stuck.** Cover a card’s pictures with a sheet of paper, and uncover one at a time.
  hints_key: >-
    Each hint gives away one more fold. Its heavy lines are the creases which that fold leaves on the opened sheet.
  hint_layers:
    one: "{layers} layer"
    other: "{layers} layers"
  hint_number: Hint {number}

  # The answers
  answers_key: >-
    **Start with the print facing you.** Fold the shaded part behind, away from you, along the dashed line and through
    every layer. Dotted lines show where paper opens out. Small packets are drawn larger.
  answers_points: A dot with a letter is a point that has no mark.
  answer_par:
    one: "{lines} line in {par} action"
    other: "{lines} lines in {par} actions"
  answer_fold: Fold {line}.
  answer_layers:
    one: Fold {line}, through {layers} layer.
    other: Fold {line}, through {layers} layers.
  answer_part: Fold the dashed part of {line}, through {layers} layers.  # not printed
  answer_onto: "{first} onto {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Measure {length} from {corner} to {point}.
  answer_again: Fold {line} again, which is free.
  answer_open: Open the last fold.
  answer_open_all: Open the sheet fully.
  answer_done: Open it all. Done!

# Each under its name in the deck. You may add the cards of your own deck.
card_texts:
  Four little windows:
    name: Four little windows
    description: Two uprights and two rails frame four corner panes.
  Compass rose:
    name: Compass rose
    description: Eight rays spread from the very centre.
  Shelves and a spine:
    name: Shelves and a spine
    description: Three even shelves hang on one middle post.
  Tall panes:
    name: Tall panes
    description: Three uprights, with one rail high across them.
  Centre diamond:
    name: Centre diamond
    description: A square on its point touches each edge midway.
  Clipped corners:
    name: Clipped corners
    description: A short slant across each corner leaves an octagon.
  Corner fan:
    name: Corner fan
    description: Four ribs open from the top left corner.
  Split fan:
    name: Split fan
    description: Two pairs of ribs open from opposite corners.
  Crossed sails:
    name: Crossed sails
    description: A large X is rigged between two masts.
  Slanted crossbar:
    name: Slanted crossbar
    description: A post and two rails, with one long brace.
  Wide zigzag:
    name: Wide zigzag
    description: One big W fills the sheet.
  Turning diamond:
    name: Turning diamond
    description: Four slants chase each other round the centre.
  Maypole:
    name: Maypole
    description: Six ribbons stream from the top of a pole.
  Paper lantern:
    name: Paper lantern
    description: Three ribs run between a pointed top and base.
  Icicles:
    name: Icicles
    description: Two long spikes hang among three uprights.
  Framed diamond:
    name: Framed diamond
    description: Eight rays shine through a square on its point.
  Butterfly:
    name: Butterfly
    description: Four pointed wings open from one body.
  Windmill:
    name: Windmill
    description: Four blunt sails turn on a cross.
  Rock crystal:
    name: Rock crystal
    description: Facets spread from the top tip and the bottom.
  Patchwork:
    name: Patchwork
    description: A quilt block, with a diamond and clipped corners.
  Evening star:
    name: Evening star
    description: Eight points reach every corner and every edge.
  Harlequin:
    name: Harlequin
    description: Flat diamonds cover the sheet like a costume.
  Garden lattice:
    name: Garden lattice
    description: Ten slats weave over and under a cross.
  Rose window:
    name: Rose window
    description: Two tilted squares ring a wheel of eight spokes.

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

# The galleries and their pictures. You may add your own sets, puzzles and levels.
names:
  Pictures from a 4 x 4 sheet: Pictures from a 4 x 4 sheet
  Pictures from a 6 x 6 sheet: Pictures from a 6 x 6 sheet
  Bowl: Bowl
  House: House
  Stop sign: Stop sign
  Gem: Gem
  Cleaver: Cleaver
  Raindrop: Raindrop
  Fox: Fox
  Sock: Sock
  Heart: Heart
  Double arrow: Double arrow
  Stairs: Stairs
  Boat: Boat
  Boomerang: Boomerang
  Tick: Tick
  Factory: Factory
  Letter L: Letter L
  Arrow: Arrow
  Moon: Moon
  Telephone: Telephone
  Lightning: Lightning
  Mushroom: Mushroom
  Fish: Fish
  Tulip: Tulip
  Letter Y: Letter Y
  Shield: Shield
  Boot: Boot
  Egg: Egg
  Crow: Crow
  Van: Van
  Penguin: Penguin
  Number 1: Number 1
  Saucepan: Saucepan
  Flying saucer: Flying saucer
  Car: Car
  Cat: Cat
  Whale: Whale
  Lips: Lips
  Bridge: Bridge
  Crown: Crown
  Bird: Bird
  Mountains: Mountains
  Candy cane: Candy cane
  Moustache: Moustache
  Rabbit: Rabbit
  Duck: Duck
  High heel: High heel
  Tree: Tree
  Cat face: Cat face
  Sailing boat: Sailing boat
  Loudspeaker: Loudspeaker
  Speech bubble: Speech bubble
  Mitten: Mitten
  Horseshoe: Horseshoe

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
  key: The flap is shaded, the crease is dashed, and dots show where the flap lands.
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
  hints_intro: Look up the hint number that is printed with your puzzle. The hints are shuffled, so those nearby give nothing away.
  nudge_heading: A nudge
  nudge: The hardest technique that the answer uses, and the crease of its last fold. A falling diagonal runs down to the right, and a rising one up to the right.
  push_heading: A push
  push: Still stuck? This is the first fold.
  technique: Technique
  last_crease: Last crease
  first_fold: First fold
  line: line {place}
  falling: falling diagonal {place}
  rising: rising diagonal {place}
  answers_intro: Each answer is a shortest route, and where there are others they are just as good. The pictures close in as the paper shrinks.
  step: "{number}. {move}"
  matched: Matched
  only_route: the only shortest route
  only_route_briefly: the only route
  routes: one of {count} shortest routes
  routes_briefly: one of {count} routes

  # The mat and the sheets
  mat_use: Lay a {side} × {side} sheet between the corner marks, and fold it here. To have the mat beside your puzzle, cut it out or copy it at full size.
  sheets_use: These {side} × {side} sheets fit the mat on page {page}. Cut them out, or copy the page at full size. Any square of paper {length} mm wide will do as well, and thin paper folds best.

  # The cover
  large_print: Large print
  challenge:
    one: Can you do it in {count} fold?
    other: Can you do it in {count} folds?
  blurb: One square of paper, one outline, and just a few folds to get there. It looks easy, until the only way forward is to fold the wrong way first.
  with_hints: Hints, and answers drawn fold by fold
  only_answers: Answers, fold by fold
  with_sheets: A large mat, and sheets to cut out and fold

  # Never printed: lists of words that say where a title may break into lines
  break_before: of to for in on at by with from and or &
  keep_with_next: a an the your my our
  keep_with_number: book no. part vol. volume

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
  example_fold: "Example: if you fold the darker part onto the dots…"
  example_draw: …then draw this.
  sheets: Sheets to cut out. Any paper square {side} mm wide will do.

  key: Key
  key_match: "**Match the pictures.** Each box is one right answer: the same lines in the same order, with arrows the same way. Ignore how long a line is, and where its arrow crosses it. Where all answers are shown, any other is wrong."
  key_paper: "**Where only some are shown, check with the paper.** Lay a sheet on the puzzle’s large mat, and make the pupil’s folds in turn. The answer is right if the paper ends exactly on the outline, in the puzzle’s number of folds."
  routes:
    one: "{count} answer"
    other: "{count} answers"
  all_shown: all shown
  some_shown: only {count} shown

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

# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: This game needs JavaScript. On a phone, open it from a web site rather than as a file.

  # The menu
  lead: Fold the paper until it covers the dashed outline exactly, in as few folds as you can.
  by: by {author}
  chapter: Chapter {number}
  invitation: "**New to folding?** Learn in three tiny puzzles"
  timed: Against the clock
  how_to_play: How to play
  play: Play
  shapes: {one: "{count} shape", other: "{count} shapes"}
  go_on_at: go on at {number}
  best: best {score}
  last_round: Last round
  see_score: See your score
  score_so_far: Your score so far
  solved_of: "{count} of {total} solved"
  range: "{first} to {last}"
  earlier: Earlier
  later: Later
  solved_in_fewest: solved in the fewest folds
  solved_in: {one: "solved in {count} fold", other: "solved in {count} folds"}
  not_solved: not solved
  begun: begun
  not_played: not played
  no_such_puzzle: That link is to a puzzle that this page does not have.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Today’s shape
  all_days: See all the days
  first_day: The first shape comes on {date}.
  last_day: The last shape came on {date}.
  comes_on: That shape comes on {date}.
  streak: "{count}-day streak"
  your_streak: {one: "Your streak is {count} day.", other: "Your streak is {count} days."}
  more_tomorrow: A new shape comes tomorrow.
  tally_streak: day streak
  tally_longest: longest streak
  tally_played: {one: day played, other: days played}
  tally_fewest: in the fewest folds

  # Keeping progress
  forgetful: This browser lets the page save nothing, so your progress lasts only until it closes.
  forgetful_daily: This browser lets the page save nothing, so it cannot keep your results or a streak.
  about_progress: Your progress is kept only in this browser, which may clear it. A file keeps it safe, or takes it to another device.
  save_progress: Save progress
  load_progress: Load progress
  loaded: The file’s progress has been added to what was here.
  loaded_elsewhere: That file has nothing for this page. Its progress has been added for the pages that it is from.
  not_progress: That is not a progress file, so nothing has changed. Choose one whose name starts with foldkit-progress.
  later_progress: That file is from a later version of the game, so nothing has changed.

  # Before a shape
  shape_of: Shape {number} of {total}
  lesson_of: Lesson {number} of {total}
  ready: Ready to fold?
  paused: Paused
  timed_with_limit: Against the clock, {time}
  start: Start
  resume: Resume
  short_invitation: New? Learn in three tiny puzzles

  # Round the mat
  menu: Menu
  shape_heading: Shape
  folds_heading: Folds
  clock_heading: Clock
  out_of: of {total}
  numbered: "#{number}"
  fewest: (fewest {count})
  untimed: untimed
  lesson: lesson
  practice: practice
  the_mat: The mat, with the paper and the outline
  coverage:
    one: The paper covers {count} square; the outline covers {outline}.
    other: The paper covers {count} squares; the outline covers {outline}.
  line_vertical: Vertical line {place}
  line_horizontal: Horizontal line {place}
  line_falling: Falling diagonal through {place}
  line_rising: Rising diagonal through {place}
  no_line: No crease is left

  # The buttons
  direction: Direction of the crease
  vertical: Vertical
  horizontal: Horizontal
  falling: Falling
  rising: Rising
  towards_left: Move the crease towards the left
  towards_right: Move the crease towards the right
  towards_top: Move the crease towards the top
  towards_bottom: Move the crease towards the bottom
  towards_lower_left: Move the crease towards the lower-left
  towards_upper_right: Move the crease towards the upper-right
  towards_upper_left: Move the crease towards the upper-left
  towards_lower_right: Move the crease towards the lower-right
  lift_left: Fold left part
  lift_right: Fold right part
  lift_top: Fold top part
  lift_bottom: Fold bottom part
  lift_lower_left: Fold lower-left part
  lift_upper_right: Fold upper-right part
  lift_upper_left: Fold upper-left part
  lift_lower_right: Fold lower-right part
  no_paper: needs paper on both sides
  off_mat: would leave the mat
  undo: Undo
  start_over: Start over
  hint: Hint
  next_hint: Next hint
  pause: Pause
  skip: Skip

  # What happened. A {part} is one of the next eight, and a {crease} is from the shape part.
  part_left: the left part
  part_right: the right part
  part_top: the top part
  part_bottom: the bottom part
  part_lower_left: the lower-left part
  part_upper_right: the upper-right part
  part_upper_left: the upper-left part
  part_lower_right: the lower-right part
  folded: Folded {part} over {crease}.
  refused_no_paper: Folding {part} needs paper on both sides.
  refused_off_mat: Folding {part} would leave the mat.
  crease_at: The crease is on {crease}.
  no_crease: No crease is left.
  no_such_crease: No crease in that direction has paper on both sides.
  no_paper_beyond: There is no paper beyond.
  only_a_look: That was only a look. Tap the button to fold.
  undone: Took back one fold.
  restarted: The sheet is flat again.
  already_flat: The sheet is already flat.
  pause_told: Paused. The clock is stopped and the mat is covered.
  seconds_left: {one: "{count} second left.", other: "{count} seconds left."}

  # Hints and solutions. A {fold} is a whole sentence from the shape part.
  hint_trim: "Hint: a trim will do: fold in along the outline’s edges."
  hint_overhang: "Hint: it takes an overhang: a flap lands beyond the paper."
  hint_hidden: "Hint: it takes a hidden crease, which is no edge of the outline."
  hint_detour: "Hint: it takes a detour: one fold uncovers part of the outline."
  hint_last_crease: A shortest route ends on {crease}, now marked.
  ask_again: Ask again for the next fold.
  hint_fold:
    one: "Hint: {fold} From here it takes {count} fold."
    other: "Hint: {fold} From here it takes {count} folds."
  hint_undo:
    one: "Hint: undo {count} fold; no way on from here was found."
    other: "Hint: undo {count} folds; no way on from here was found."
  show_solution: Show a solution
  solution_step: "Fold {number} of {total}: {fold}"
  solution_end: That is the outline.
  make_fold: Make this fold
  step_back: Back a fold
  show_again: Show it again

  # The lessons
  lesson_1: Half
  lesson_2: Sail
  lesson_3: House
  advice_1: Drag the left edge over to the right edge, so that the paper fills the dashed outline.
  advice_2: Corners fold too. Drag this one all the way to the opposite corner.
  advice_3: This takes two folds, one for each slope of the roof. You can also set the crease with the buttons below.
  lesson_onward: Good. Now follow the arrow.
  lesson_astray: That will not fit the outline. Press Undo to open the fold again.
  next_lesson: Next lesson
  start_playing: Start playing

  # After a shape
  ended_matched: Matched
  ended_skipped: Skipped
  ended_time: Time is up
  ended_moves: Too many moves
  outcome: "{ending}: {points} points"
  made_fewest:
    one: "{count} fold in {time}: the fewest there can be."
    other: "{count} folds in {time}: the fewest there can be."
  made_more:
    one: "{count} fold in {time}. It can be done in {fewest}."
    other: "{count} folds in {time}. It can be done in {fewest}."
  can_be_done: {one: "It can be done in {count} fold.", other: "It can be done in {count} folds."}
  since_solved: {one: "You have since solved it in {count} fold.", other: "You have since solved it in {count} folds."}
  try_again: Try again
  keep_folding: Keep folding
  end_round: End the round here
  next_shape: Next shape
  more_shapes: More shapes
  share: Share
  copied: Copied
  copied_line: "Copied: {line}"
  selected_line: "Selected, for you to copy: {line}"
  folds_and_fewest: {one: "{count} fold (fewest {fewest})", other: "{count} folds (fewest {fewest})"}
  hints: {one: "{count} hint", other: "{count} hints"}
  not_first_try: not a first try

  # A round's score
  round_score: Round score
  best_yet: That is your best yet.
  your_best: Your best is {score}.
  no_best_unfinished: "This round sets no best: it is not finished."
  no_best_hints: "This round sets no best: it had hints."
  no_best_shown: "This round sets no best: you had been shown a solution or a hint before."
  no_best_untimed: "This round sets no best: it was untimed."
  go_on_with_round: Go on with the round
  play_again: Play again
  practise_again: Play again for practice
  save_result: Save the result
  save_sheet_result: Save the result for the {size} × {size} sheet
  shape_number: Shape {number}
  shape_numbers: Shapes {first} to {last}
  seconds: "{seconds} s"
  point_parts: match {match} + economy {economy} + pace {pace}
  unfinished: Not finished
  sums: The score is the mean of points × the level’s adjustment ({levels}).

  # How to play
  close: Close
  help_aim: "Fold the paper until it covers the dashed outline exactly: same shape, same place. A crease follows a grid line or a diagonal, and the flap must land on the mat."
  help_learn: Learn in three tiny puzzles
  help_folding: How to fold
  help_by_hand: "**By hand.** Drag a corner or an edge to where it should land, and let go. Drag it back to cancel."
  help_by_buttons: "**By the buttons.** Choose a direction, then tap the mat or step the arrows to place the crease. Fold either side over it. Hover over a fold button, focus it or keep a finger on it for a free look at where the flap will land."
  help_names: "**Names.** The mat’s vertical lines have letters, and its horizontal lines numbers. Line e crosses line 4 at e4."
  help_score: The clock and the score
  help_points: Each shape has a time limit, shown beside the clock. If time runs out, or you skip, the shape scores 0. A match earns {match} points, up to {folds} more for few folds and up to {pace} for pace.
  help_undoing: "**Folds that you undo still count.** Only your first try at a shape is scored."
  help_aids: Turn off “Against the clock”, in the menu or while paused, to play with no limit and no points for pace. The first hint names the technique and the last crease; later ones give the next fold. A best needs a finished, timed round with no hint, on shapes whose solutions you have not seen.
  help_facts: Two things that help
  help_access: Keys and access
  help_keys: "{first} to {last} choose the direction, the arrow keys move the crease, {tab} reaches the fold buttons, {undo} undoes, {hint} hints, {pause} pauses and {help} opens this. Each crease and fold is announced to screen readers, but matching a shape still takes sight."
  tab_key: Tab
  help_privacy: Every move is saved in this browser, and nothing is sent anywhere.
