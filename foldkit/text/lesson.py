"""What a player is taught, in words that are true for any sheet. The terminal, the book and the page share it."""

from foldkit.shape.geometry.mat import Mat, area, get_mat
from foldkit.shape.geometry.polygons import corner_name, loops
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.sets.examples import Example, plainest_example
from foldkit.text.wording import Wording, split_lead
from foldkit.text.wording_file import built_in_wording


def technique_words(wording: Wording | None = None) -> dict[str, str]:
    """Each kind of fold, easiest first, with the words that follow its name."""
    return {name: (wording or built_in_wording()).say(f"shape.about_{name}") for name in TECHNIQUES}


def technique_clue(technique: str, wording: Wording | None = None) -> str:
    """What a first hint says of a puzzle that needs it."""
    return (wording or built_in_wording()).say(f"shape.clue_{technique}")


def facts(mat: Mat, wording: Wording | None = None) -> list[tuple[str, str]]:
    """The two facts that help, each as a few bold words and the rest."""
    say, whole = (wording or built_in_wording()).say, area(mat.flat)
    texts = say("shape.fact_count", whole=whole, half=whole / 2, quarter=whole / 4), say("shape.fact_backwards")
    return [split_lead(text) for text in texts if text]


def example(mat: Mat | None = None) -> Example:
    return plainest_example(mat or get_mat())


def example_words(worked: Example, wording: Wording | None = None) -> str:
    wording, (mat, outline, ((first, flat), (last, paper))) = wording or built_in_wording(), worked
    return wording.say(
        "shape.example",
        corners=" ".join(map(corner_name, loops(mat, outline)[0])),
        count=area(outline),
        whole=area(flat),
        crease=wording.crease(mat, paper, last),
        first=wording.move(mat, flat, first),
        last=wording.move(mat, paper, last),
    )
