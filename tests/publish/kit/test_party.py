"""A party: named teams, the host's own cards, and the file that holds it all."""

import re
import shutil
from pathlib import Path

import foldkit
from tests.helpers import ROOT, run, write
from tests.publish.printed import bookmarks, page_texts, read_pdf

OWN_CARD = {"name": "A for Ada", "free": True, "lines": "BL-T2 T2-BR L3-R3"}


def test_each_team_has_its_name_on_its_pages_its_sign_and_the_scoreboards():
    told = run("kit --teams 'Owls, Herons' --guests 7 --cards icicles --own-paper --slides show.pdf").stderr
    assert "table 2 (Herons): rules on pages 7-8" in told and "1 table of 4 and 1 table of 3" in told
    host, *packs, board = page_texts("out/kit.pdf")
    for team, other, pages in (("Owls", "Herons", packs[:5]), ("Herons", "Owls", packs[5:])):
        assert all(team in page and other not in page for page in pages)
        *_, score_sheet, sign = pages
        assert score_sheet.count(team) == 2 and "Team name" not in score_sheet
        assert "Table sign" in sign
        assert team in bookmarks("out/kit.pdf")
    assert "Give it a name" not in " ".join(packs) and "picks a team name" not in host
    _, seating, *_, closing = page_texts("show.pdf")
    for text in (host, board, seating, closing):
        assert text.index("Owls") < text.index("Herons")
    assert "Owls Table 1 · 4 players" in seating


def test_a_sign_reads_from_both_sides_once_it_is_folded():
    run("kit --teams Q --only signs --paper a4")
    (sign,) = read_pdf("out/kit.pdf")
    front, back = (letter.box.middle for letter in sign.letters if letter.text == "Q" and letter.size > 50)
    assert front[1] > 297 / 2
    assert (round(front[0] + back[0]), round(front[1] + back[1])) == (210, 297)


def test_a_long_word_on_a_sign_shrinks_and_stays_whole():
    run("kit --teams Qualitätssicherungsabteilung --only signs")
    (sign,) = read_pdf("out/kit.pdf")
    assert "Qualitätssicherungsabteilung" in [text for text, box in sign.runs() if box.size[0] > 80]


def test_a_long_title_is_whole_on_a_sign_and_never_half_beside_a_heading():
    title = "Grandma Josephine’s 80th birthday party"
    foldkit.kit(title=title, teams="Owls", only="signs", paper="letter")
    (sign,) = page_texts("out/kit.pdf")
    assert sign.count("Josephine’s") == sign.count("party") == 3  # on both faces, and in the footer
    assert "…" not in sign

    foldkit.kit(title=f"{title}, with all her children and grandchildren", only="score", paper="a4")
    (score_sheet,) = page_texts("out/kit.pdf")
    assert "…" not in score_sheet


def test_only_a_card_that_shows_a_par_has_a_box_for_making_it():
    foldkit.kit(cards=["Compass rose", "Centre diamond", "Butterfly"], only="score")
    (score_sheet,) = page_texts("out/kit.pdf")
    assert score_sheet.count("We made par") == 2


def test_a_partys_seed_draws_its_cards_wherever_it_stands():
    kit = {"make": "kit", "output": "kit.pdf", "deal": 3, "only": "cards", "paper": "a4"}

    def dealt(party):
        return [line for line in foldkit.build(write("party.yaml", party)).summary if line.startswith("Dealt")]

    at_the_top = dealt({"seed": "x", "outputs": [kit]})
    assert at_the_top != dealt({"outputs": [kit]})
    assert at_the_top == dealt({"seed": "other", "outputs": [kit | {"seed": "x"}]})


def test_a_build_says_which_paper_it_chose(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    kit = {"make": "kit", "output": "kit.pdf", "only": "score"}
    assert "kit.pdf is for Letter paper" in run("build", write("party.yaml", {"outputs": [kit]})).stderr
    assert "is for" not in run("build", write("party.yaml", {"outputs": [kit | {"paper": "a4"}]})).stderr


def test_long_names_take_more_room_and_are_never_cut():
    teams = [f"Research and development, floor {number}" for number in range(1, 16)]
    foldkit.kit("kit.pdf", teams=teams, only="scoreboard", cards="Split fan", large_print=True, slides="show.pdf")
    slides = page_texts("show.pdf")
    seating = [text for text in slides if "Find your table" in text]
    closing = [text for text in slides if "Scoreboard" in text]
    for pages in (page_texts("kit.pdf"), seating, closing):
        text = " ".join(pages)
        assert all(team in text for team in teams) and "…" not in text


def test_the_hosts_page_shrinks_its_type_before_it_runs_over():
    teams = [f"Équipe numéro {number}" for number in range(1, 16)]
    made = foldkit.kit("kit.pdf", teams=teams, guests=75, lang="fr", paper="a4", deal=3, own_paper=True, title="Gala")
    assert made.contents[0] == "host's checklist on page 1"


def test_names_are_parted_by_any_keyboards_comma_but_a_list_keeps_its_commas():
    assert len(foldkit.kit("a.pdf", teams="猫，犬、鳥", only="signs").contents) == 3
    contents = foldkit.kit("a.pdf", teams=["Smith, Jones & Co", "Owls"], only="signs").contents
    assert contents[0].startswith("table 1 (Smith, Jones & Co)")


def test_the_hosts_own_card_is_dealt_first_and_named():
    deck = write("own.yaml", {"cards": [OWN_CARD]})
    told = run("kit --only cards --deal 3 --deck party --deck", deck).stderr
    assert "Dealt 'A for Ada', 'Paper lantern' and 'Butterfly'." in told
    assert page_texts("out/kit.pdf")[0].startswith("1 A for Ada")


def test_an_own_card_that_is_not_dealt_is_named():
    deck = write("own.yaml", {"cards": [OWN_CARD, {"name": "I for Ida", "free": True, "lines": "T2-B2"}]})
    told = run("kit --only cards --deal 1 --deck party --deck", deck).stderr
    assert "the kit leaves out 1 card of your own" in told
    told = run("kit --only cards --cards butterfly --deck party --deck", deck).stderr
    assert "leaves out 2 cards of your own, such as 'A for Ada'" in told


def test_the_starter_deals_a_warm_up_and_then_gentle_expert_cards():
    run("new party eve")
    assert "Dealt 'Compass rose', 'Paper lantern' and 'Butterfly'." in run("build eve/party.yaml").stderr
    assert "Scoreboard" in page_texts("eve/out/slides.pdf")[-1]


def test_the_starters_comments_work_as_they_say():
    run("new party eve")
    file = Path("eve/party.yaml")
    text = file.read_text(encoding="utf-8")
    text = re.sub(r"(?m)^# (cards:|  - name:|    \w+:)", r"\1", text)
    text = re.sub(r"(?m)^    # (\w+:)", r"    \1", text)
    file.write_text(text.replace("deck: party", "deck: basic"), encoding="utf-8")
    told = run("build eve/party.yaml").stderr
    assert "Dealt 'A for Ada'" in told and "(Herons)" in told and "no printer" in told
    assert "within 5 mm" in page_texts("eve/out/kit.pdf")[1]


def test_a_stored_party_still_builds():
    shutil.copy(ROOT / "tests" / "samples" / "v2" / "party.yaml", "party.yaml")
    told = run("build party.yaml").stderr
    assert "Dealt 'M for Mia', 'Paper lantern' and 'Butterfly'." in told
    assert "table 1 (Совы)" in told and "table 2 (Smith, Jones & Co)" in told
