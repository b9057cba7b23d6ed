"""The Fold & Reveal party kit, and its slides.

A `KitPlan` (plan.py) says what goes into a kit. A kit is made of *parts*, such as the rules, the cards and the score
sheet, which are what `kit --only` chooses among. Each part has a module here that draws its pages, and assemble.py
puts those in order. Each table gets a *pack* of its own pages, and the host gets the rest.

The artwork is in artwork.py, and its colours in suits.py. panels.py and headings.py have the pieces that pages share.

To add a page:

1. Write a module like scoreboard.py, with a function that takes the `KitStyle` and returns a `Block` for each page. The
   style has the page's width, the type to use, and the texts.
2. Put the page's texts under `texts` in patterns/wording-*/kit.yaml, in every language. Among them is `part_NAME`,
   which is the part's name in the footer, the bookmarks and the host's list of pages.
3. Add a `Part` to `PARTS` in plan.py. The option `--only`, its help and the summary follow from that.
4. Add a line to `_pack_pages` in assemble.py if every table gets the page, to `_named_pages` if it differs from table
   to table, or to `_closing_pages` if the host gets it.

tests/publish/kit/test_pages.py then checks the page's margins and type. If the ready kits in out/ have the page, make
them again with `python -m tests.publish.kit.ready_kits`.
"""
