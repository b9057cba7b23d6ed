"""Whole products in a made-up right-to-left wording and a made-up Chinese one."""

import pytest

import foldkit
from tests import made_up
from tests.helpers import run
from tests.publish.printed import Box, collisions, read_pdf

WORDINGS = {"right to left": made_up.right_to_left_wording, "Chinese": made_up.chinese_wording}
PRODUCTS = {
    "kit": "kit --answers --deal 3 --guests 6 --title 'ليلى 🎉' --slides other.pdf",
    "book": "book set.json --paper 6x9 --title 'كتاب الطي' --author 小林 --volume 2 --cover other.pdf",
    "worksheet": "worksheet set.json --title 'كتاب الطي'",
}


@pytest.mark.slow
@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize("product", PRODUCTS)
def test_no_text_meets_another_or_leaves_its_page(product, wording, tmp_path):
    foldkit.generate(folds=["2:2", "4:2"], seed=1, output="set.json")
    run(f"{PRODUCTS[product]} -o made.pdf --wording", WORDINGS[wording]())
    for path in tmp_path.glob("*.pdf"):
        assert collisions(path) == []
        for page in read_pdf(path):
            paper = Box(4, 4, page.width - 4, page.height - 4)
            assert page.overlaps() == []
            assert [letter for letter in page.letters if not paper.holds(letter.box)] == []
