# A paperback, its cover and its web page. `foldkit build book.yaml` makes them, and keeps the puzzles in a lock
# beside this file. While you write, `foldkit build book.yaml --watch` makes a new draft each time that you save.
# For a second volume, copy this file, set volume: 2, add exclude: [book.yaml], and give its outputs new names.
format: foldkit.edition
version: 1
title: Fold the Shape
# author: Your Name
# imprint: Your Press
volume: 1
seed: "$seed"   # Any text will do. Once there is a lock, the seed deals only new puzzles.
lang: en        # de, es or fr. For words of your own, add wording: FILE.
theme: default  # playful, classic, ink-saver or a file

pages:  # Your own pages are in Markdown. Each has a place, which is front or back.
  - text: |  # A front page with no title is a dedication.
      *For everyone who cannot leave*
      *a piece of paper flat*
  - title: Welcome
    place: front
    text: |
      All that you need is a square of paper and a little patience. The first
      puzzles take two folds. The last may take you *an evening*.

      ## When you are stuck

      - Count the squares, and work backwards from the outline.
      - Try it with real paper, on the large mat at the back.
      - Look up a hint. The first one gives no fold away.

chapters:  # Each takes the options of foldkit generate, or a source of ready puzzles. Its text is in Markdown.
  - {title: Gentle, count: 24, difficulty: 1-3.5, text: Start here. Look for creases along the outline's edges.}
  - {title: Tricky, count: 42, difficulty: 3.5-6}
  - {title: Fiendish, count: 42, difficulty: 6.5-, sheet: 5}
  - {title: Pictures, count: 12, source: gallery-6}  # or gallery-animals, -home, -letters, -outdoors or -travel

outputs:  # Each takes the options of its command.
  - make: book
    output: out/volume-1.pdf
    paper: 6x9
    ink: black    # This is the cheapest to print. For colour pages, write ink: colour. The cover is always in colour.
    no_ids: true  # Readers on paper do not need the puzzles' ids.
    # year: 2027  # This goes in the copyright line, before the author.
    cover: out/cover-1.pdf
    # cover_art: art.jpg  # A picture of at least 1838 x 2775 pixels fills the front.
    # blurb: Your own words for the *back* of the cover.
  - {make: export, format: html, output: out/play-1.html}
