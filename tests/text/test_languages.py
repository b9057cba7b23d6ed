"""What a wording's language decides: its direction and its dates. A wording of an earlier release is still used."""

import datetime
import warnings

import pytest
from babel import localedata
from babel.dates import format_date

import foldkit
from foldkit.text import locales, wording_file
from foldkit.text.wording_file import built_in_wording, load_wording
from tests import made_up
from tests.helpers import ROOT, run, write

NEW_YEAR = datetime.date(2027, 1, 1)
WHOLE = ROOT / "tests" / "samples" / "v1.2" / "wording-whole.yaml"


def own(content):
    return load_wording(write("own.yaml", content), None)


@pytest.mark.parametrize(
    ("language", "direction"), [("he", "rtl"), ("ar-EG", "rtl"), ("fa", "rtl"), ("az-Arab", "rtl"), ("ja", "ltr")]
)
def test_the_direction_comes_from_the_language(language, direction):
    assert own({"language": language, "texts": {"top": "X"}}).direction == direction


def test_the_direction_comes_from_the_texts_if_the_language_was_left_as_it_was():
    assert load_wording(made_up.right_to_left_wording(language="en"), None).direction == "rtl"
    assert own({"texts": {"top": "למעלה"}}).direction == "ltr"


def test_a_value_is_isolated_only_among_right_to_left_text():
    assert built_in_wording().say("shape.move_left", place="c") == "left c"
    assert built_in_wording().say("shape.move_left", place="ג") == "left \u2068ג\u2069"
    assert own({"shape": {"move_left": "שמאל {place}"}}).say("shape.move_left", place="c") == "שמאל \u2068c\u2069"


@pytest.mark.parametrize(
    ("language", "dates"),
    [
        ("en", ["Friday 1 January 2027", "Friday 1 January", "1 January 2027", "January 2027", "Fr"]),
        ("fr", ["vendredi 1er janvier 2027", "vendredi 1er janvier", "1er janvier 2027", "janvier 2027", "ven."]),
        ("pl", ["piątek, 1 stycznia 2027", "piątek, 1 stycznia", "1 stycznia 2027", "styczeń 2027", "pt."]),
    ],
)
def test_each_form_of_a_date(language, dates):
    assert [locales.date(language, NEW_YEAR, form) for form in locales.date_formats(language)] == dates


def test_only_the_first_of_a_month_is_an_ordinal_in_french():
    assert built_in_wording("fr").date(NEW_YEAR.replace(day=21)) == "jeudi 21 janvier 2027"


@pytest.mark.slow
def test_the_table_of_dates_gives_what_babel_does_in_every_language():
    day = datetime.date(2031, 11, 23)
    for language in localedata.locale_identifiers():
        if language.isalpha() and language not in ("en", "root"):
            assert locales.date(language, day, "full") == format_date(day, "full", language), language
            assert "23" in locales.date(language, day, "day"), language


@pytest.fixture
def changed(monkeypatch):
    """An earlier release had a text that has gone, and gave two others different placeholders."""
    released = {"shape.gone": [["count"]], "shape.move_left": [[]], "shape.move_top": [["place", "side"]]}
    monkeypatch.setattr(wording_file, "released_texts", lambda: released)
    return "shape:\n  gone: '{count} x'\n  move_left: Left!\n  move_top: '{side} of {place}'\n"


def test_a_text_of_an_earlier_release_is_used_while_it_can_be_filled_in(changed):
    with warnings.catch_warnings(action="error"):
        wording = own(changed)
        assert wording.say("shape.move_left", place="c") == "Left!"
        assert wording.say("shape.move_top", place="3", side="north") == "north of 3"


def test_a_text_that_can_no_longer_be_filled_in_gives_way_to_ours_with_a_note(changed):
    with pytest.warns(foldkit.FoldkitWarning, match=r"own.yaml:4: 'shape.move_top' no longer takes \{side\}"):
        assert own(changed).say("shape.move_top", place="3") == "top 3"


def test_a_whole_wording_of_an_earlier_release_opens_without_a_remark():
    assert run("verify --strict", WHOLE).stderr == ""


@pytest.mark.slow
def test_every_product_uses_a_whole_wording_of_an_earlier_release():
    foldkit.generate("easy", seed=1, output="set.json")
    for command in made_up.EVERY_PRODUCT:
        assert "no longer takes" not in run(f"{command} --wording", WHOLE).stderr
