# The web page. Buttons and labels have little room on a phone, so keep them short.
web:
  no_script: This game needs JavaScript. On a phone, open it from a web site rather than as a file.
  blocked: This web site’s security policy does not let the game run. Its owner can allow the page’s own script and styles, which are inline.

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
  solved: solved
  not_solved: not solved
  begun: begun
  not_played: not played
  no_such_puzzle: That link is to a puzzle that this page does not have.

  # A puzzle a day. Each tally stands under its number.
  todays_shape: Today’s shape
  all_days: See all the days
  first_day: The first shape comes on {date}.
  last_day: The latest shape on this page came on {date}.
  comes_on: That shape comes on {date}.
  streak: "{count}-day streak"
  your_streak: {one: "Your streak is {count} day.", other: "Your streak is {count} days."}
  streak_rule: A streak counts the days in a row on which you solve that day’s shape.
  more_tomorrow: A new shape comes tomorrow.
  tally_streak: day streak
  tally_longest: longest streak
  tally_played: {one: day played, other: days played}
  tally_fewest: in the fewest folds

  # A calendar that leaves days out, such as a weekly column
  latest_shape: The latest shape
  next_comes_on: The next shape comes on {date}.
  in_a_row: "{count} in a row"
  your_streak_in_a_row: Your streak is {count}.
  streak_rule_in_a_row: A streak counts the shapes in a row that you solve before the next one comes.
  tally_in_a_row: in a row

  # Keeping progress
  forgetful: This browser lets the page save nothing, so your progress lasts only until it closes.
  forgetful_daily: This browser lets the page save nothing, so it cannot keep your results or a streak.
  about_progress: Your progress is kept only in this browser, which may clear it. A file keeps it safe, or takes it to another device.
  save_progress: Save progress
  load_progress: Load progress
  loaded: The file’s progress has been added to what was here.
  loaded_elsewhere: That file has nothing for this page. Its progress has been added for the pages that it is from.
  loaded_partly: Part of that file is damaged. The rest of its progress has been added to what was here.
  not_progress: That is not a progress file, or it is damaged, so nothing has changed. Choose one whose name starts with foldkit-progress.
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
  searching: Looking for a way on…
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
  come_back: Go back to it
  time_left: You can go back to it. It has {time} left.
  may_come_back: You can go back to it.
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
  help_points: Each shape has a time limit, shown beside the clock. If time runs out, the shape scores 0. So does one that you skip, until you go back to it. A match earns {match} points, up to {folds} more for few folds and up to {pace} for pace.
  help_undoing: "**Folds that you undo still count.** Only your first try at a shape is scored."
  help_aids: Turn off “Against the clock”, in the menu or while paused, to play with no limit and no points for pace. The first hint names the technique and the last crease; later ones give the next fold. A best needs a finished, timed round with no hint, on shapes whose solutions you have not seen.
  help_facts: Two things that help
  help_access: Keys and access
  help_keys: "{first} to {last} choose the direction, the arrow keys move the crease, {tab} reaches the fold buttons, {undo} undoes, {hint} hints, {pause} pauses and {help} opens this. Each crease and fold is announced to screen readers, but matching a shape still takes sight."
  tab_key: Tab
  help_privacy: Every move is saved in this browser, and nothing is sent anywhere.
