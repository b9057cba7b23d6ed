"""A publication: its file, its lock, dealing into it, and building its outputs.

edition      The file in which an author says what a publication is to hold (`edition.py`).
lock         The file in which foldkit says which puzzles it does hold (`lock.py`). It never forgets one.
place        Where a puzzle is: a chapter's title, or a date.
section      A chapter, or the days that one weekday, date or `other` of a calendar covers (`sections.py`).
rules        All that the sections ask for. The lock keeps a digest of it, to know when it has changed (`history.py`).
quota        So many of a section's puzzles, of one level or number of folds.
slot         The room for one puzzle in a section. An empty slot is a gap.
spare        A puzzle that has left the edition. Spares fill gaps before anything new is dealt.
retired      A puzzle that `--redeal` swapped. It never comes back.
output       Something that a build makes, such as a book or a folder of pictures (`outputs.py`).
record       The hidden file that lists what a build wrote: a digest of each file, and each day's puzzle (`record.py`).

Start with `building.py`, which runs a build. `opening.py` reads what it starts from, and `updating.py` works out the
new lock.
"""
