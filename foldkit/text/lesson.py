"""This module words the lesson so that it is true for any sheet. The terminal, the book and the web page share it."""

from foldkit.shape.geometry.mat import Mat, area, get_mat
from foldkit.shape.geometry.polygons import corner_name, loops
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.sets.examples import Example, plainest_example
from foldkit.text.wording import Wording, split_lead
from foldkit.text.wording_file import built_in_wording


def technique_words(wording: Wording | None = None) -> dict[str, str]:
    """Return each technique, easiest first, with the words that explain it."""
    wording = wording or built_in_wording()
    return {name: wording.say(f"shape.about_{name}") for name in TECHNIQUES}


def technique_clue(technique: str, wording: Wording | None = None) -> str:
    """Return what a first hint says of a puzzle that needs this technique."""
    wording = wording or built_in_wording()
    return wording.say(f"shape.clue_{technique}")


def facts(mat: Mat, wording: Wording | None = None) -> list[tuple[str, str]]:
    """Return the two facts that help a player, each as a few bold words and the rest of its text."""
    wording = wording or built_in_wording()
    whole = area(mat.flat)
    texts = [
        wording.say("shape.fact_count", whole=whole, half=whole / 2, quarter=whole / 4),
        wording.say("shape.fact_backwards"),
    ]
    return [split_lead(text) for text in texts if text]


def example(mat: Mat | None = None) -> Example:
    """Return the worked example for a mat, or for the usual mat."""
    return plainest_example(mat or get_mat())


def example_words(worked: Example, wording: Wording | None = None) -> str:
    """Return the paragraph that talks a player through a worked example."""
    wording = wording or built_in_wording()
    mat = worked.mat
    first_fold, flat = worked.steps[0]
    last_fold, folded_once = worked.steps[1]
    corners = loops(mat, worked.outline)[0]
    return wording.say(
        "shape.example",
        corners=" ".join(corner_name(corner) for corner in corners),
        count=area(worked.outline),
        whole=area(flat),
        crease=wording.crease(mat, folded_once, last_fold),
        first=wording.move(mat, flat, first_fold),
        last=wording.move(mat, folded_once, last_fold),
    )
