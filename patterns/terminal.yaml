# The help and the colours of the games on a terminal.
help:
  round: |2-
    To fold, type which side swings over, and where the crease is.
      left e, right e                 the crease is vertical line e
      top 4, bottom 4                 horizontal line 4
      lower-left c4, upper-right c4   the falling diagonal (\) through crossing c4
      upper-left c6, lower-right c6   the rising diagonal (/) through crossing c6
    For short: l r t b ll ur ul lr. Or give the crease by its two ends: left c3-g7.

      preview MOVE    see a fold without making it
      folds           list the legal folds
      undo (or z)     take back a fold; it stays in the count
      restart         flatten the sheet; the folds stay in the count
      hint            the last crease first, then the next fold; it is recorded
      pause, resume   stop the clock and hide the mat
      show            see the mat again
      skip            give up this shape
      solution        see how the last unmatched shape folds
      wait SECONDS    move the clock on
      quit            end the round

    A match earns {match} points, up to {economy} more for few folds and up to {pace} for pace.
  keys: |2-
      1 2 3 4     turn the crease: | - \ /
      arrows      move it
      Tab         change the side that moves
      Enter       make the fold that is shown
      Ctrl-Z      take back a fold
      Ctrl-P      recall a typed line; Tab completes one
      Ctrl-D      end the round
  cards: |2-
      T1-B1             fold all layers on that line, as it lies by T1
      TL onto BR        bring two marks together
      open, open all    open the last fold, or every fold
      show, card, help  see the creases so far, the card, or all the moves
      hint, solution    see the next fold of a way on from here, or a whole route
      done, quit        open and score this card; quit also ends the game
  more_for_cards: |2-
      pass              spend an action, as a fold that adds a crease does
      T1-B1 part 2      fold on the line as it lies in the second layer it crosses
    A fold may start with the word fold. Flaps go behind, so marks stay in sight.

# The full screen's styles, by role, as prompt_toolkit writes them.
dots: # The mat brings its own ground, from the 256 colours that terminals agree on: a dot's colour, and a crossing's.
  mat: ["#262626", "#444444"]
  goal: ["#4e4e4e", "#6c6c6c"]
  paper: ["#005fd7", "#0087ff"]
  flap: ["#005f87", "#0087af"]
  landing: ["#5fafff", "#87d7ff"]
  refused: ["#875f5f", "#af8787"]
  matched: ["#00af5f", "#00875f"]
  outline: ["#ffd700", "#ffaf00"]
  crease: ["#ff5f87", "#ff005f"]
  clue: ["#af87ff", "#875fff"]
bar: "bg:#262626 #eeeeee"
words: # These lie on the terminal's ground, dark or light, so they take its colours.
  heading: bold
  key: bold
  soft: ansibrightblack
  label: ""
  time: ansicyan
  good: bold ansigreen
  bad: bold ansired
  hint: ansimagenta
  chosen: "bold #ff5f87"
  picked: "bold reverse #ff5f87"
characters: # So does a mat that is drawn in characters.
  goal: ansiyellow
  paper: ansicyan
  flap: ansicyan
  landing: ansigreen
  refused: ansired
  matched: ansigreen
  outline: bold ansiyellow
  crease: bold ansired
  clue: ansimagenta
