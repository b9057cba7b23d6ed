from hypothesis import strategies as st

from foldkit.shape.geometry.mat import get_mat

mats = st.sampled_from([(4, 8), (4, 6), (3, 3), (3, 7), (5, 9), (8, 12)]).map(lambda sizes: get_mat(*sizes))


@st.composite
def papers(draw, most=6):
    """A mat, and the paper after some legal folds."""
    mat = draw(mats)
    paper = mat.flat
    for choice in draw(st.lists(st.integers(0, 999), max_size=most)):
        if folds := mat.folds(paper):
            paper = folds[choice % len(folds)][1]
    return mat, paper
