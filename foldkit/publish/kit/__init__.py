"""The Fold & Reveal party kit, and its slides.

A `KitPlan` (plan.py) says what goes into a kit. A kit is made of *parts*, such as the rules, the cards and the score
sheet, which are what `kit --only` chooses among. Each part has a module here that draws its pages, and assemble.py
puts those in order. Each table gets a *pack* of its own pages, and the host gets the rest.

The artwork is in artwork.py, and its colours in suits.py. panels.py and headings.py have the pieces that pages share.

To add a page:

1. Write a module with a function that takes the `KitStyle` and returns a `Block` for each page. Copy scoreboard.py for
   a page of the host's, or signs.py for a page that differs from table to table, whose function also takes the table's
   number. `KitStyle` has the page's width and its texts, and its docstring says how to set them.
2. Put the page's texts under `texts` in patterns/wording-*/kit.yaml, in every language. Among them is `part_NAME`,
   which is the part's name in the footer, the bookmarks and the host's list of pages.
3. Add a `Part` to `PARTS` in plan.py. The option `--only`, its help and the summary follow from that.
4. Add a line to one function of assemble.py: `_common_pack_pages` if every table gets the same page,
   `_own_pack_pages` if each table gets its own, or `_closing_pages` if the host gets it.
5. Run `python -m tests.generated`, which brings the manual's tables and the schemas up to date.

tests/publish/kit/test_pages.py checks every part's margins and type, also with teams and in large print. Test what your
page says in a test of your own. If the ready kits in out/ have the page, make them again with
`python -m tests.publish.kit.ready_kits`.
"""
