"""Draws the manual's pictures again. Needs the test and browser extras, chromium on PATH, and DejaVu Sans Mono.

Run it from the top of the repository: python -m docs.pictures.make
"""

import io
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import foldkit
from docs.pictures import terminal
from foldkit.draw.drawing import Group, centred
from foldkit.draw.fonts import Fonts
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, route_window
from foldkit.draw.pictures import Picture
from foldkit.draw.png import PngWriter
from foldkit.draw.theme import default_theme
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.sets.examples import choose_lesson
from tests.web.player import Player, drags

HERE = Path(__file__).resolve().parent
GAP, GROUND = 16, "#d5dbe0"


def pages(path, *numbers):
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    return [document[number - 1].render(scale=3).to_pil() for number in numbers]


def save_row(name, images, height=700):
    images = [image.resize((image.width * height // image.height, height), Image.LANCZOS) for image in images]
    row = Image.new("RGB", (sum(image.width + GAP for image in images) + GAP, height + 2 * GAP), GROUND)
    left = GAP
    for image in images:
        row.paste(image, (left, GAP))
        left += image.width + GAP
    row.quantize(256, Image.Quantize.MEDIANCUT).save(HERE / name, optimize=True)


def kit():
    party = {"paper": "a4", "title": "Summer party", "guests": 16, "deck": "party", "deal": 3}
    foldkit.kit("kit.pdf", teams="Owls,Herons,Otters,Foxes", slides="slides.pdf", **party)
    foldkit.kit("children.pdf", paper="a4", rules="short", only="rules", theme="playful")
    save_row("kit.png", [*pages("kit.pdf", 2, 4, 10), *pages("children.pdf", 1)])
    save_row("slides.png", pages("slides.pdf", 1, 11, 38, 51), height=280)


def sheet():
    """The top of the contact sheet of the book in authoring.md."""
    chapters = "[{title: Gentle, count: 12, difficulty: 1-3.5}, {title: Tricky, count: 12, difficulty: 4-6}]"
    Path("spring.yaml").write_text(f"title: Spring Folds\nchapters: {chapters}\n")
    foldkit.build("spring.yaml")
    foldkit.contact_sheet("spring.yaml", "sheet.pdf", paper="a4")
    (page,) = pages("sheet.pdf", 1)
    save_row("sheet.png", [page.crop((0, page.height * 4 // 100, page.width, page.height * 31 // 100))], height=400)


def gallery():
    foldkit.contact_sheet("gallery-animals", output="animals.pdf", paper="a4")
    (page,) = pages("animals.pdf", 1)
    printed_part = ImageOps.invert(page.convert("RGB")).getbbox()
    save_row("gallery.png", [ImageOps.expand(page.crop(printed_part), 30, "white")], height=620)


def book():
    batch = foldkit.generate(["easy:20", "standard:40", "hard:40"], seed="spring")
    asked = {"title": "Spring Folds", "paper": "6x9", "no_ids": True, "url": "https://example.org/play.html"}
    made = foldkit.book(batch, "book.pdf", cover="cover.pdf", **asked)
    (cover,), (puzzles, answers) = pages("cover.pdf", 1), pages("book.pdf", 44, made.pages - 8)
    front = cover.crop((cover.width - cover.height * 2 // 3, 0, cover.width, cover.height))
    foldkit.worksheet(foldkit.pick(batch, keep="1-4"), "class.pdf", paper="a4", title="Year 6")
    save_row("book.png", [front, puzzles, answers, *pages("class.pdf", 1)])


def themes(boat):
    cards = []
    for theme, lang in {"default": "en", "playful": "es", "classic": "fr", "ink-saver": "de"}.items():
        made = foldkit.export(boat, theme, format="png", daily="2027-01-01", theme=theme, lang=lang)
        cards.append(Image.open(made.files[0]).convert("RGB"))
    save_row("themes.png", cards, height=480)


def daily(boat):
    files = foldkit.export(boat, "days", format="png", daily="2027-01-01", title="The Daily Fold").files
    save_row("daily.png", [Image.open(file).convert("RGB") for file in files[:2]], height=560)


def player(boat):
    """On a phone: the menu, a flap in the hand, and the match."""
    foldkit.export(None, "page.html", format="html", seed=1)
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 390, "height": 700}, device_scale_factor=2)

        def shot():
            page.wait_for_timeout(700)
            return Image.open(io.BytesIO(page.screenshot()))

        person = Player(page, []).open()
        shots = [shot()]
        person.open(f"#{boat.id}").page.click("#resume")
        shots.append(shot())
        *first, (start, stop) = drags(boat)
        for drag in first:
            person.drag(*drag)
        page.wait_for_timeout(700)
        person.drag(start, (0.3 * start[0] + 0.7 * stop[0], 0.3 * start[1] + 0.7 * stop[1]), drop=False)
        shots.append(shot())
        page.mouse.move(*person.on_screen(stop))
        page.mouse.up()
        save_row("player.png", [*shots, shot()])


def techniques():
    side = 44
    for name, (mat, outline, steps) in choose_lesson(foldkit.Paper().mat, ()).techniques.items():
        view, items = MatView(mat, side, 7, route_window(mat, steps, outline), pens=SMALL_PRINT), []
        for index, (fold, paper) in enumerate(steps):
            caption = centred(side / 2 + 1, side + 2, f"{index + 1}. {move_name(mat, paper, fold)}", 10)
            items.append(Group([*view.step_towards(fold, paper, outline), caption], 2 + index * (side + 2), 2))
        picture = Picture(items, 2 * side + 6, side + 8, name)
        (HERE / f"{name}.png").write_bytes(PngWriter(480, Fonts(), default_theme()).write([picture])[0])


if __name__ == "__main__":
    terminal.make()
    techniques()
    (boat,) = foldkit.load("gallery-4").filter(lambda puzzle: puzzle.name == "Boat")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        kit()
        book()
        sheet()
        gallery()
        daily(boat)
        themes(boat)
        player(boat)
