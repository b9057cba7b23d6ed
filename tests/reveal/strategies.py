from hypothesis import strategies as st

from foldkit import IllegalMove, Sheet
from foldkit.reveal.marks import LINES, MARKS

WAYS = [*LINES, *(line.reverse for line in LINES)]
FOLDS = [f"fold {line}" for line in WAYS] + [f"fold {a} onto {b}" for a in MARKS for b in MARKS if a < b]
cards = st.lists(st.sampled_from(LINES), min_size=4, max_size=4, unique=True)
moves = st.lists(
    st.one_of(st.sampled_from(FOLDS), st.sampled_from([*FOLDS, *["open"] * 150, *["open all"] * 50])), max_size=7
)


def played(moves):
    sheet = Sheet()
    for move in moves:
        try:
            sheet = sheet.move(move)
        except IllegalMove:
            continue
    return sheet
