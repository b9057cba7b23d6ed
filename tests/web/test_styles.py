"""The page in other languages and themes."""

import colorsys
import re
from dataclasses import replace
from datetime import date

import pytest

import foldkit
from foldkit.text.wording_file import load_wording
from tests import made_up
from tests.helpers import ROOT, read, write
from tests.web.player import PHONE, data_of, html_of

WEB = ROOT / "foldkit" / "web"
# All that is seen or spoken. The mat's letters and the calendar's dates are not the wording's.
WORDS = """() => {
  const spoken = [...document.querySelectorAll("[aria-label]:not(.calendar *)")].map(each => each.ariaLabel);
  return [document.title, document.body.innerText, live.textContent, ...spoken].join(" ");
}"""
SPILLS = """() => [...document.querySelectorAll("body, main :is(button, dd, dt, p, h2, .row, #words), dialog")]
  .filter(each => each.checkVisibility({ visibilityProperty: true }) && !each.matches("#live, #caption, #bar *"))
  .filter(each => each.scrollWidth > each.clientWidth + 1
    || (each.matches("button") && each.scrollHeight > each.clientHeight + 2)
    || each.getBoundingClientRect().right > innerWidth + 1)
  .map(each => each.id || each.innerText)"""


def tour(player, batch):
    """Goes through every screen of a page with one set, and yields on each."""
    for buttons in ([], ["#welcome-help"], ["#help-learn"], ["#pause"], ["#resume", "#skip"], ["#game-menu"]):
        player.press(*buttons)
        yield
    player.open("#1")
    for buttons in (
        [],
        ["#resume", "#hint"],
        ["#stepper button", "#hint"],
        ["#directions button >> nth=2"] + ["#back"] * 3,
    ):
        player.press(*buttons)
        yield
    for buttons in (["#sides button >> nth=1"], ["#skip"], ["#solution"], ["#share"], ["#retry"]):
        player.press(*buttons)
        yield
    player.solve(batch[0])
    yield
    player.press("#next")
    yield


@pytest.mark.slow
@pytest.mark.parametrize("daily", [None, date(2027, 1, 12)], ids=["set", "daily"])
def test_a_made_up_language_leaves_no_english_and_nothing_spills(visit, daily):
    gallery = foldkit.load("gallery-4")
    batch = replace(gallery.holding(gallery.puzzles[:3]), author=None)
    player = visit(html_of(batch, wording=made_up.wording(), daily=daily), "#days", **PHONE)
    finnish = {"tammikuu", "tammikuuta", "tiistai", "tiistaina", "foldkit"}

    def check():
        assert {word.lower() for word in made_up.unmarked(player.page.evaluate(WORDS))} <= finnish
        assert not re.search(r"[{}]|\*\*|undefined", player.page.evaluate(WORDS))
        assert player.page.evaluate(SPILLS) == []

    for _ in tour(player, batch):
        check()
    for place in ("#score-1", "#3", "#99"):
        player.open(place)
        check()
    assert player.page.get_attribute("html", "lang") == "fi"


@pytest.mark.slow
def test_german_has_its_own_dates_numbers_and_moves_and_stores_english(visit, twenty):
    player = visit(html_of(twenty, daily=date(2027, 1, 12), lang="de"))
    assert (
        player.text("#cover-place") == "DIENSTAG, 12. JANUAR" and player.text("#cover-facts") == "leicht · 2 Faltungen"
    )
    player.press("#resume", "#hint")
    assert player.hint().startswith("Tipp: Falte den linken Teil über die senkrechte Linie e.")
    player.wait(29_200)
    player.solve(twenty[0])
    assert player.text("#outcome") == "Geschafft: 98,16 Punkte"
    player.press("#next")
    (attempt,) = read(player.download("text=Ergebnis speichern", "result.json"))["attempts"]
    assert (attempt["moves"], attempt["puzzle"]["level"]) == (["left e", "upper-left e4"], "easy")
    assert player.open_edition(html_of(twenty, daily=date(2027, 1, 12))).text("#outcome") == "Matched: 98.16 points"


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:some texts stay English")
def test_a_wording_has_its_own_plurals_and_stays_text(visit):
    text = "</script><img src=x> &amp; $&"
    forms = {"one": "{count} zgięcie", "few": "{count} zgięcia", "many": "{count} zgięć"}
    words = {"language": "pl", "shape": {"folds": forms}, "web": {"lead": text, "no_script": text, "help_names": ""}}
    batch = foldkit.load([foldkit.generate(folds=folds, count=1, seed=1)[0].id for folds in (1, 3, 5)])
    player = visit(html_of(batch, wording=write("polish.json", words)))
    assert player.page.locator(".caption").all_inner_texts() == ["1 zgięcie", "3 zgięcia", "5 zgięć"]
    assert player.text("#welcome .lead") == text and not player.page.locator("img").count()
    player.press(".tile >> nth=1")
    player.wait(100_000)
    player.press("#game-help")
    assert player.text("#note") == "It can be done in 3 folds." and not player.sees("[data-say=help_names]")


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["playful", "classic", "ink-saver", "accent.json"])
def test_every_theme_can_be_read_in_light_and_dark(visit, twenty, theme):
    write("accent.json", {"colours": {"accent": "#b0003a"}})
    player = visit(html_of(twenty.holding(twenty.puzzles[:2]), theme=theme), "#1", **PHONE)
    for buttons in ([], ["#resume", "#hint"], ["#skip", "#game-menu"]):
        player.press(*buttons)
        player.audit(contrast_only=True)
    loaded = player.page.evaluate("[...document.fonts].filter(font => font.status == 'loaded').length")
    assert loaded == (2 if theme == "classic" else 0)


@pytest.mark.slow
def test_a_made_up_theme_leaves_no_default_colour_and_shows_its_logo(visit, twenty):
    def colours(html):
        return set(re.findall(r"(?:#|%23)([0-9a-f]{6})(?:[0-9a-f]{2})?\b", html)) - {"ffffff", "000000"}

    html = html_of(twenty, theme=made_up.theme(logo=True))
    assert len(colours(html)) > 30 and not colours(html) & colours(html_of(twenty))
    player = visit(html)
    assert player.page.eval_on_selector(".logo", "logo => logo.checkVisibility() && logo.naturalWidth") == 300
    assert player.open("#1").sees("#cover .logo")
    painted = player.page.eval_on_selector("#cover", "cover => getComputedStyle(cover).backgroundColor")
    assert colorsys.rgb_to_hls(*map(int, re.findall(r"\d+", painted)))[0] == pytest.approx(0.79, abs=0.03)  # violet


@pytest.mark.parametrize("highlight", ["#f08a24", "#1040a0"])
def test_a_flap_has_the_hue_of_the_themes_highlight(highlight):
    def hue(colour):
        return colorsys.rgb_to_hls(*bytes.fromhex(colour[1:]))[0]

    theme = write("theme.json", {"colours": {"highlight": highlight}})
    by_day, by_night = re.findall(r"--back: (#\w+)", html_of("v1s4m8-c3-fc-3f", theme=theme))
    assert by_day == by_night and hue(by_day) == pytest.approx(hue(highlight), abs=0.01)


def test_the_sources_name_no_colour():
    for path in [WEB / "page.html", *WEB.glob("styles/*.css"), *WEB.glob("script/**/*.js")]:
        text = path.read_text(encoding="utf-8")
        assert not re.search(r"(: |%23)#?[0-9a-f]{6}\b|[ :]#[0-9a-f]{3,8}[;,)]|\b(rgb|hsl)a?\(", text), path


def test_the_page_says_every_text_of_the_wording_and_no_other():
    sources = "".join(path.read_text(encoding="utf-8") for path in [WEB / "page.html", *WEB.glob("script/**/*.js")])
    keys = set(data_of(html_of("v1s4m8-c3-fc-3f"))["words"])
    assert set(re.findall(r'(?:say\(|data-say=|data-label=)"([\w.]+)"', sources)) <= keys
    quoted, stems = set(re.findall(r'"([\w.]+)"', sources)), set(re.findall(r"`(\w+)_\$\{", sources))
    stems |= {"line", "towards", "lift", "part", "shape.fold", "shape.crease"}
    said_in_python = {"no_script", "chapter", "lesson_1", "lesson_2", "lesson_3"}
    assert {key for key in keys - quoted if not any(key.startswith(f"{stem}_") for stem in stems)} == said_in_python


def test_a_themes_font_is_cut_down_and_the_page_is_the_same_twice(twenty):
    classic = html_of(twenty, theme="classic")
    assert 20_000 < len(classic) - len(html_of(twenty)) < 100_000 and classic == html_of(twenty, theme="classic")


@pytest.mark.slow
def test_a_right_to_left_page_mirrors_its_words_and_never_the_folds(visit, twenty):
    batch = twenty.holding(replace(puzzle, name="Kite (2)!") for puzzle in twenty.puzzles[:2])
    player = visit(html_of(batch, wording=made_up.right_to_left_wording()), "#days", **PHONE)
    assert player.page.get_attribute("html", "dir") == "rtl"
    assert player.middle_of("#tile-1")[0] > player.middle_of("#tile-2")[0]
    for _ in tour(player, batch):
        assert player.page.evaluate(SPILLS) == []
    player.open("#2").press("#resume")
    assert player.text("#name") == "\u2068Kite (2)!\u2069"
    for left, right in (("#sides button", "#sides button >> nth=1"), ("#back", "#forth"), ("text=/^a$/", "text=/^b$/")):
        assert player.middle_of(left)[0] < player.middle_of(right)[0]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:some texts stay English")
def test_dates_are_those_of_the_pictures_in_any_language(visit, twenty):
    new_year = date(2027, 1, 1)
    player = visit("<p>", at="2027-01-01 09:00")
    for language in ("fr", "fa", "th"):
        file = write("wording.json", {"language": language})
        player.open_edition(html_of(twenty, daily=new_year, wording=file), "#days")
        wording = load_wording(file, None)
        assert player.tiles()[0].startswith(wording.date(new_year, "date") + ",") and "2027" in player.tiles()[0]
        assert player.page.locator(".tally b").first.inner_text() == "0"
        assert ("1er janvier" in player.text("#menus")) == (language == "fr")


@pytest.mark.slow
def test_where_a_policy_blocks_the_script_the_page_says_so_and_the_manual_has_the_cure(browser, twenty):
    html = html_of(twenty)
    manual = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
    (needed,) = re.findall(r"^Content-Security-Policy: (.*)$", manual, re.MULTILINE)
    with browser.new_context() as context:
        page = context.new_page()
        for policy in ("default-src 'self'", "style-src 'self'", needed):
            answer = {"body": html, "content_type": "text/html", "headers": {"Content-Security-Policy": policy}}
            page.route("**/*", lambda route, _, answer=answer: route.fulfill(**answer))
            page.goto("http://puzzles.example/")
            assert ("security policy" in page.inner_text("main")) == (policy != needed)
            assert page.is_visible("#menus button") == (policy == needed)


def test_a_link_has_a_title_and_a_description_for_its_preview(twenty):
    html = html_of(twenty, title='"Folds" & <more>', lang="de")
    assert '<meta property="og:title" content="&quot;Folds&quot; &amp; &lt;more&gt;">' in html
    assert '<meta property="og:description" content="Falte das Papier' in html
