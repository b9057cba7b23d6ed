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
  part_signs: Table sign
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
  hand_out_signs: "A sign for each table: fold it in half, and stand it up."
  hand_out_paper: Plain paper for each table, to cut its squares from.
  hand_out_choice: Name three cards for every table to play.
  host_notice: The game’s makers say that it has had no live playtest, so its timing and difficulty are untested.
  contents: Where everything is
  contents_row: "{part}: {pages}"

  # The running order on the host’s page
  order: Running order
  order_welcome: "**Welcome.** Each table picks a team name, and puts it on the scoreboard."
  order_welcome_teams: "**Welcome.** Each team finds the table with its sign."
  order_slides: Start the slides, which follow this order.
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
  idea_team_named: Your table is a team.
  idea_goal: >-
    A card names four lines, and you have six actions to crease those lines, and no others, into a square. Three cards
    make a game, for up to 12 points.
  idea_goal_expert: >-
    You have six actions to crease a card’s lines, and no others, into a square. Each line is worth a point, and three
    cards make a game.
  idea_expert: >-
    **Expert cards†** have 7 to 12 lines, so one fold must make several. Look for a line that mirrors the picture.
    Fold that first and leave it folded: a fold through both layers then creases both halves.
  square: The square
  square_marks: >-
    Each side is {side}, with a tick every {tick}. The marks are those ticks and the corners TL, TR, BL and BR. T and
    B ticks count from the left, L and R ticks from the edge marked {top}. You may turn or flip the sheet: the marks
    keep their names.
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
  play_choose_expert: "**Choose three cards.** Start with few lines, and work up.†"
  play_choose_tables: "**Take three cards:** the host names them, so that every table plays the same.†"
  play_dealt: "**Lay out your cards,** and start with card 1."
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
    **Count the extra creases.** Each clear crease that runs from edge to edge and is not a hit costs 1. Wrinkles from
    handling are free.
  scoring_faint: A faint crease counts if you can follow it all the way.†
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
    fewer.† It takes folds through layers. Making par earns no points, but you may tick it on the score sheet.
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

  # The short rules: one page for children, and their slides. Keep them under 200 words.
  short_idea: You are one team. Crease the card’s lines, and no others!
  short_play: How to play
  short_marks: "**Marks** are the ticks, and the corners TL, TR, BL and BR."
  short_card: "**Take a card** and a fresh square. Plan together."
  short_fold: "**Fold a line** through both its marks. Open it again."
  short_fold_expert: "**Fold through marks.** Folding several layers makes several lines."
  short_turns: "**Take turns:** fold once or skip. Then cross off a box. Your team has six per card."
  short_scoring: Open it and score
  short_hits: "**A hit wins 1:** a crease within {tolerance} of both marks of a card’s line."
  short_extras: "**An extra loses 1:** an edge-to-edge crease that is no hit."
  short_faint: Faint creases count. Wrinkles do not.
  short_astray: "**A crease that misses** is an extra."
  short_total: "**Play three cards,** and add up. A line left out costs nothing. No card scores under 0."
  short_safety: Stay seated. No throwing, climbing, cutting, tearing or drawing.
  short_own_tolerance: The {tolerance} is this kit’s choice.

  # On a card
  card_par: "Challenge: par {par}"
  card_par_expert: Expert · {lines} lines · par {par}
  card_measure: Measuring is allowed
  card_reminders: "Six actions · Open fully, then check · You may turn it: {top} just names an edge"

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

  # On a table’s sign
  sign_fold: Fold here, with the print outside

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
    **Start with the marks facing you.** Fold the shaded part behind, away from you, along the dashed line and through
    every layer. Dotted lines show where paper opens out. Once the paper is small, it is drawn larger.
  answers_points: X and Y name points that have no mark.
  answers_numbers: Only the steps that cost an action are numbered.
  answer_par:
    one: "{lines} line in {par} action"
    other: "{lines} lines in {par} actions"
  answer_fold: Fold {line}.
  answer_layers:
    one: Fold {line}, through {layers} layer.
    other: Fold {line}, through {layers} layers.
  answer_onto: "{first} onto {second}"  # takes the place of {line}, where one point or edge meets another
  answer_measure: Measure {length} from {corner} to {point}.
  answer_again: Fold {line} again, which is free.
  answer_across: Carry the crease on across the flap that sticks out.
  answer_move: "Only for foldkit’s simulator: {move}"
  answer_open: Open the last fold.
  answer_open_all: Open the sheet fully.
  answer_done: Open it all. Done!

  # The slides. The bold words that open a text are its slide’s headline.
  slide_welcome: Welcome!
  slide_idea: Crease a pattern into one square of paper, together. Then open it, and see how you did.
  slide_seat: Take a seat
  slide_seat_tables: Find your table
  slide_players:
    one: "{count} player"
    other: "{count} players"
  slide_needs: You need your squares, a ruler and a pencil. Keep drinks off the table.
  slide_needs_paper: You need plain paper, scissors, a ruler and a pencil. Keep drinks off the table.
  slide_write_sign: If your table has no sign, write one.
  slide_practice: One square is for practice.
  slide_ticks: Measure them with the ruler. On paper of any size, they part an edge into quarters.
  slide_score_sheet: >-
    **No score sheet?** Draw one on a spare page: six boxes for each of three cards, and a line for each score.
  teach_goal: >-
    **Crease the card’s lines, and no others.** For each card, your team shares one fresh square. Plan together for as
    long as you like.
  teach_marks: >-
    **The square has 16 marks:** three ticks on each edge, and the corners TL, TR, BL and BR. The letters mean top,
    bottom, left and right.
  teach_turning: You may turn or flip the sheet. The marks keep their names.
  teach_line: >-
    **A line joins two marks.** This one is T2-R2. Keep the marks on the outside. Bend the paper until both sit in the
    fold, and only then press.
  teach_practice: Try it now, on your practice square!
  teach_any_fold: Any straight fold is allowed. It need not join two marks.
  teach_turns: >-
    **You have six actions for each card.** Choose who starts, and go clockwise. Make one fold or pass. Then cross off
    a box, and hand the sheet on. You may stop early.
  teach_free: "**Opening is free.** So is folding along a crease that is already there."
  teach_banned: Do not draw lines or fold over the ruler. Never cut, wet or crumple the sheet.
  teach_layers: >-
    **Fold through several layers.** One action can then crease several lines. Take care: each crease counts, for you
    or against you.
  teach_near: >-
    **How near is near enough?** Measure from each mark to the crease. Up to {tolerance} is in. A hit must run
    unbroken from one mark to the other.
  teach_bent: >-
    **A bent crease loses 1 too.** It must touch the edge in two places or more. Follow it round its bends, and count
    it once.
  teach_partial: A crease that touches the edge once or never is neither a hit nor an extra, even on a card’s line.
  teach_next: With each new card, the first fold moves one seat clockwise. No single player wins.
  slide_par: >-
    **Par** is the fewest actions that make a card perfectly. It is just a challenge: you still have all six, and it
    earns no points.
  slide_hints: "**Stuck?** Each of the next slides gives away one more fold. Hints cost no points."
  slide_no_hints: If you would rather work it out, look away now.
  slide_mirror: Before you take one, try folding along a line that mirrors the picture.
  slide_hint:
    one: Fold {layers} layer. The heavy line is the new crease.
    other: Fold {layers} layers at once. Heavy lines show what this creases.
  slide_score: >-
    **Open it and score.** Each of these lines wins 1 if a crease comes within {tolerance} of both its marks.
  slide_score_extras: Each edge-to-edge crease that is no hit, straight or bent, loses 1.
  slide_score_call: Write down your score, and hold up your sheet!
  slide_answer: Answer
  slide_answer_key: Start with the marks facing you. Always fold the shaded part behind, away from you.
  answer_action: Action {number}
  answer_free: No action
  slide_totals: Add up your three cards. The total belongs to all of you. Thank you for playing!
  slide_your_team: Your team
  slide_totals_tables: Each table calls out its total. Add them up for the whole room. Thank you for playing!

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
