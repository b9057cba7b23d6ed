"""Text in any script is shaped, ordered and broken as a typesetter would, and can be copied from the PDF."""

import re
import unicodedata

import pytest
from hypothesis import given, strategies as st

from foldkit.draw.bidi import pinned, stretches
from foldkit.draw.drawing import Group, Text, line
from foldkit.draw.fonts import Fonts
from foldkit.publish.pages.layout import Block, Flow, Span, Type, headline, stack
from foldkit.publish.pages.style import FINE_RULE, dotted
from foldkit.text.directions import CONTROLS
from foldkit.text.wording_file import built_in_wording
from tests.draw.setting import FONTS, WIDTH, inked, printed
from tests.publish.printed import collisions, page_texts

BODY = Type(FONTS, 10)
RIGHT_TO_LEFT = Type(Fonts(language="he", is_rtl=True), 10)
WORDS = (
    *("office", "Tiếng", "Ελένη", "И\u0301горь", "Արամ", "ნინო", "ሰላም", "🎉"),
    *("سلام", "می\u200cخواهم", "נועה"),
    *("प्रिया", "क्षत्रिय", "কৌতূহল", "கௌரி", "శ్రీలక్ష్మి", "ಕಾಗದ", "മടക്കുക", "કાગળ", "ਮੋੜੋ", "ଓଡ଼ିଆ", "ශ්\u200dරීමා"),
    *("น้ำ", "ເຈ້ຍ", "ក្រដាស", "ခေါက်", "小林", "おりがみ", "생일"),
)


def seen(block, fonts=FONTS):
    """The characters of each line from the left, as they stand on the page."""
    rows = {}
    for letter in sorted(printed(block, fonts).letters, key=lambda letter: letter.box.left):
        top = round(letter.box.top, 1)
        rows[top] = rows.get(top, "") + letter.text
    return [rows[top] for top in sorted(rows)]


def wrapped(text, widest):
    """The lines of a text in a column that just holds `widest`."""
    return BODY.wrap(text, BODY.width(widest) + 0.05)


def test_words_in_every_script_can_be_copied_as_they_were_typed():
    for word in WORDS:
        FONTS.check(word, "the word")
    printed(stack((BODY.paragraph(word, WIDTH) for word in WORDS), gap=3), height=250)
    (copied,) = page_texts("set.pdf")
    assert re.fullmatch(" ?".join(WORDS), copied)  # PDFium joins a line of one glyph to the line before


def islands(picture):
    """How many runs of columns have ink."""
    columns, _ = picture.getprojection()
    return len(re.findall("1+", "".join(map(str, columns))))


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    assert islands(inked("سلم")) == 1
    assert islands(inked("س\u200cل\u200cم")) > 1


def test_a_vowel_that_is_typed_after_its_consonant_stands_before_it():
    consonant = inked("க")
    syllable = inked("கெ")
    right_end = syllable.crop((syllable.width - consonant.width, 0, syllable.width, syllable.height))
    assert right_end.crop(right_end.getbbox()).size == pytest.approx(consonant.size, abs=1)


def test_joined_emoji_are_one_picture():
    assert BODY.width("👨\u200d👩\u200d👧") == BODY.width("👍🏽") == BODY.width("🎉")


@pytest.mark.parametrize("accented", ["ы\u0301", "Я\u0301", "Ẹ\u0300", "q\u0323", "j\u0301"])
def test_an_accent_stands_clear_of_its_letter_and_takes_no_room(accented):
    parts = unicodedata.normalize("NFD", accented)
    assert islands(inked(accented).rotate(90, expand=True)) == len(parts)
    assert BODY.width(accented) == pytest.approx(BODY.width(parts[0]), abs=0.05)


def test_a_han_character_takes_the_form_of_the_wordings_language():
    forms = {language: inked("直", Fonts(language=language)).tobytes() for language in ("ja", "zh", "en")}
    assert forms["ja"] != forms["zh"] == forms["en"]


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אבג 12 דה", "הד 12 גבא"),
        ("אב, Table 2", "Table 2 ,בא"),
        ("Ask אב 12 now", "Ask 12 בא now"),
        ("אב (ab) גד", "דג )ab( בא"),  # each bracket is drawn mirrored
        (dotted("אב", "Table 1", "3"), "בא · Table 1 · 3"),
    ],
)
def test_mixed_directions_are_seen_in_their_right_order(typed, from_the_left):
    assert seen(BODY.paragraph(typed, WIDTH)) == [from_the_left]


def test_a_bracket_is_mirrored_in_right_to_left_text():
    def bulges_right(text):
        picture = inked(text)
        return picture.getpixel((picture.width - 2, picture.height // 2)) > 0

    assert bulges_right("(א") and bulges_right("a)") and not bulges_right("a(")


def test_a_line_keeps_the_order_that_it_has_in_its_paragraph():
    block = BODY.paragraph("אב one, two גד.", BODY.width("אב one, t"))
    assert seen(block) == ["one, בא", ".דג two"]


@given(st.text("ab אבل1٣,-%()\u2068\u2069", min_size=1, max_size=20), st.booleans())
def test_pinning_a_text_keeps_its_order(text, is_rtl):
    def order(text):
        found = []
        for start, end, goes_left in stretches(text, is_rtl):
            characters = [each for each in text[start:end] if each not in CONTROLS]
            found += reversed(characters) if goes_left else characters
        return found

    parts = [(text[start:end], goes_left) for start, end, goes_left in stretches(text, is_rtl)]
    assert sorted(order(text)) == sorted(each for each in text if each not in CONTROLS)
    assert order(pinned(parts, is_rtl)) == order(text)


def test_a_paragraph_starts_where_its_readers_do():
    def right_edge(setting, text):
        return max(letter.box.right for letter in printed(setting.paragraph(text, 150), setting.fonts).letters)

    assert right_edge(BODY, "Noa") < 10
    assert right_edge(BODY, "נועה") == pytest.approx(150, abs=0.01)
    assert right_edge(RIGHT_TO_LEFT, "Noa") == pytest.approx(150, abs=0.01)


def test_on_a_right_to_left_page_a_step_has_its_number_on_the_right_and_a_move_keeps_its_order():
    fonts = RIGHT_TO_LEFT.fonts
    assert seen(RIGHT_TO_LEFT.step(1, "T1-B1 גד", WIDTH, lead="אב"), fonts) == ["דג T1-B1 בא1"]
    assert seen(RIGHT_TO_LEFT.paragraph("2. left c6!", WIDTH), fonts) == ["2. left c6!"]


def test_mirroring_a_row_moves_a_figure_whole():
    figure = [line((0, 0), (5, 5), FINE_RULE)]
    row = [Text(2, 0, "a", 10), Group(figure, 10, 0, width=5)]
    assert BODY.mirrored(row, 100) == row
    assert RIGHT_TO_LEFT.mirrored(row, 100) == [Text(98, 0, "a", 10, align="right"), Group(figure, 85, 0, width=5)]


@pytest.mark.parametrize(
    ("text", "widest", "lines"),
    [
        ("ein Falt\xadwett\xadbewerb", "ein Faltwettbe", ["ein Falt\xadwett-", "bewerb"]),
        ("ein Falt\xadwett\xadbewerb", "ein Faltwett", ["ein Falt-", "wett-", "bewerb"]),
        ("about 20\xa0mm", "about 20 m", ["about", "20\xa0mm"]),
        ("fold T1-B1 or 3–7", "fold T1-B", ["fold", "T1-B1 or", "3–7"]),
        ("the upper-left flap", "the upper-l", ["the upper-", "left flap"]),
        ("dit « oui » ici", "dit « oui", ["dit", "« oui »", "ici"]),
        ("请把纸。对折", "请把纸", ["请把", "纸。对", "折"]),
        ("พับกระดาษสองครั้ง", "พับกระดาษสอ", ["พับกระดาษ", "สองครั้ง"]),
        ("one\n\ntwo", "one two", ["one", "", "two"]),
        ("mmmm\u0301m", "mm", ["mm", "mm\u0301", "m"]),
        ("", "m", [""]),
    ],
)
def test_lines_break_where_a_typesetter_would(text, widest, lines):
    assert wrapped(text, widest) == lines


@given(st.text("am \n-\xad\xa0小。🎉\u0301", max_size=30), st.floats(8, 30))
def test_wrapping_loses_nothing_and_no_line_is_too_wide(text, width):
    def letters(text):
        return re.sub(r"[\s\xad-]", "", text)

    lines = BODY.wrap(text, width)
    assert letters("".join(lines)) == letters(text)
    assert max(map(BODY.width, lines)) <= width + 0.1


def test_clipping_keeps_a_character_whole():
    family = "👨\u200d👩\u200d👧"
    assert BODY.clipped(3 * family, 2.9 * BODY.width(family)) == 2 * family + "…"


def test_lines_of_a_tall_script_are_kept_apart():
    tight = BODY.but(leading=1)
    assert tight.paragraph("Éy\nÉy", WIDTH).height == 2 * tight.pitch
    assert tight.paragraph("ဂ္ဂူ\nကြိမ်", WIDTH).height > 2.3 * tight.pitch


def test_a_title_in_a_tall_script_keeps_its_ink_to_its_own_block():
    title = BODY.but(size=60, leading=1)
    printed(stack([title.paragraph("في", WIDTH), title.paragraph("أنا", WIDTH)], gap=1.5))
    assert collisions("set.pdf") == []
    printed(Block(0, [title.text(10, 20, "في"), title.text(10, 20 + title.pitch, "أنا")]))
    assert collisions("set.pdf") != []


def test_a_chinese_title_breaks_between_words():
    block = headline(BODY, "折纸游戏生日快乐", BODY.width("折纸游戏生日快"), 100, 10, built_in_wording())
    assert seen(block) == ["折纸游戏", "生日快乐"]


def test_styled_text_wraps_as_one_and_flows_with_no_line_left_alone():
    spans = [Span("aa b"), Span("b cc", bold=True), Span(" dd ee", italic=True)]
    lines = BODY.rich_lines(spans, 5 + BODY.width("aa b"), marker="•", hang=5)
    assert seen(stack(lines)) == ["•aa", "bb", "cc", "dd", "ee"]
    assert [[text.face for text in block.items] for block in lines[1:4]] == [["regular", "bold"], ["bold"], ["italic"]]
    flow = Flow(4.5 * BODY.pitch)
    flow.turn()
    flow.add_lines(lines, gap=0)
    assert [seen(leaf.draw()) for leaf in flow.leaves] == [["•aa", "bb", "cc"], ["dd", "ee"]]
