from pathlib import Path

import pypdf
import pytest
import reportlab

from tests.helpers import refusal, run, spawn, write
from tests.publish.printed import all_text, read_pdf

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def deck_with(name, description=""):
    return write(
        "deck.json", {"cards": [{"name": name, "lines": "T1-B1 T2-B2 L1-R1 TL-BR", "description": description}]}
    )


def test_the_command_says_what_it_wrote():
    notes = run("kit").stderr
    assert "Wrote out/kit.pdf: 9 pages of A4 (the default for your locale" in notes
    for line in ("rules on pages 1-2", "cards on pages 3-4", "squares on pages 5-8", "score sheet on page 9"):
        assert line in notes
    assert "print at 100%" in notes
    assert "12 cards (pages 3-4)" in all_text(read_pdf("out/kit.pdf", [1]))


@pytest.mark.parametrize(
    ("setting", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("en_GB.UTF-8", "A4"), ("POSIX", "A4")]
)
def test_the_paper_follows_the_locale(setting, paper, monkeypatch):
    monkeypatch.setenv("LC_ALL", setting)
    assert f"1 page of {paper} (the default" in run("kit --only score").stderr


@pytest.mark.parametrize(
    ("options", "pages", "note"),
    [
        ("--guests 6", 9, "Seat 6 guests at 1 table of 6."),
        ("--guests 14", 1 + 3 * 9 + 1, "Seat 14 guests at 2 tables of 5 and 1 table of 4."),
        ("--guests 8 --groups 4", 1 + 4 * 9 + 1, "4 tables of 2"),
        ("--groups 2 --only 'score sheet'", 2, "table 2: score sheet on page 2"),
        ("--only squares --squares 3", 7, "squares on pages 1-7"),
        ("--only Cards --only rules --cards 'compass-rose, TALL PANES'", 3, "this kit has 2"),
    ],
)
def test_tables_and_parts(options, pages, note):
    assert note in run(f"kit {options}").stderr
    assert len(pypdf.PdfReader("out/kit.pdf").pages) == pages


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--size 25cm", "the largest that does is 200 mm. It would fit with --paper a3 or --paper tabloid"),
        ("--size 40cm --paper a3", "No paper takes it"),
        ("--size 5cm", "too small"),
        ("--size 20", "Give a number and a unit"),
        ("--cards compas-rose", "Did you mean 'Compass rose'?"),
        ("--only squres", "Did you mean 'squares'?"),
        ("--guests 0", "a whole number from 1"),
        (f"--guests {'9' * 400}", "a whole number from 1"),
        ("--deal 13", "from 1 to 12"),
        ("--seed 1", "Give --deal too"),
        ("--tolerance 2cm", "at most 12.5 mm"),
        ("--guests 2 --groups 3", "2 guests cannot fill 3 tables"),
        ("--groups 101", "the limit is 100"),
        ("--title ཀ", "none of the fonts has"),
        ("--teams Owls,ཀ", "none of the fonts has"),
        ("--teams Owls,owls", "two teams are named 'owls'"),
        ("--teams ,", "names with commas between them"),
        ("--teams Owls,Herons --groups 3", "--teams names 2 teams, but --groups is 3"),
        ("--teams Owls,Herons,Larks --guests 2", "2 guests cannot fill 3 tables. Use fewer --teams"),
        (f"--teams {'x' * 41}", "the limit is 40"),
        ("--slides show.pptx", "PDF"),
        (f"--title {'x' * 101}", "the limit is 100"),
        ("--font missing.ttf", "missing.ttf: no such file"),
        ("--font deck.json", "not a TrueType or OpenType font"),
        ("--deck deck.json", "WWW...' does not fit its space, even at 7 pt. Shorten it."),
    ],
)
def test_refusals_name_the_cause_and_write_nothing(options, words):
    deck_with("Wide", "W" * 160)
    assert words in refusal(f"kit {options}")
    assert not Path("out/kit.pdf").exists()


@pytest.mark.parametrize("text", ["<Sam> & S&P <img src='x'/>", "Łódź Đặng Zoe\u0308 Вечеринка (100%) \\n"])
def test_users_text_prints_as_typed_with_separate_accents_joined(text):
    run("kit --only rules,cards --title", text, "--deck", deck_with(text, description=f"On {text}"))
    text = text.replace("e\u0308", "ë")
    first, cards = read_pdf("out/kit.pdf", [1, 3])
    assert text in first.text() and f"{text} On {text}" in cards.text()
    assert pypdf.PdfReader("out/kit.pdf").metadata.title.startswith(text)


def test_long_text_wraps_before_it_shrinks():
    def size_of_description(words):
        run("kit --only cards --deck", deck_with("Card", "zigzag " * words))
        return {letter.size for letter in read_pdf("out/kit.pdf")[0].letters if letter.text == "z"}.pop()

    assert size_of_description(2) == size_of_description(14) > size_of_description(23) >= 7


def test_a_long_word_breaks_at_its_hyphens():
    run("kit --only cards --deck", deck_with("Card", "zig-" * 14 + "zagzagzagzag"))
    lines = {}
    for letter in read_pdf("out/kit.pdf")[0].letters:
        lines[round(letter.box.top)] = lines.get(round(letter.box.top), "") + letter.text
    assert any("zagzagzagzag" in line for line in lines.values())


def test_an_own_font_sets_what_it_has_and_the_built_in_one_the_rest():
    run("kit --only rules --title 'Sam Вечер' --font", VERA)
    fonts = {}
    pypdf.PdfReader("out/kit.pdf").pages[0].extract_text(
        visitor_text=lambda text, _, __, font, ___: fonts.setdefault(text.strip(), font and font["/BaseFont"])
    )
    assert "Vera" in fonts["Sam"] and "FiraSans" in fonts["Вечер"] and "FiraSans" in fonts["Host’s checklist"]


@pytest.mark.slow
def test_the_same_bytes_twice_whatever_the_date():
    first, second = (
        spawn("kit -o - --only score", env={"SOURCE_DATE_EPOCH": epoch}) for epoch in ("86400", "yesterday")
    )
    assert first.stdout.startswith(b"%PDF") and first.stdout == second.stdout
