"""Draws the README's pictures again. Needs the test and browser extras, and chromium on PATH."""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

HEIGHT, GAP, GROUND = 700, 16, "#d5dbe0"
COMMANDS = (
    "kit --paper a4 -o kit.pdf",
    "generate --level easy:4 --level standard:6 --level hard:2 --seed spring -o set.json",
    "book set.json --paper a4 --title Springtime -o book.pdf",
    "pick set.json --keep 1,7,12 -o round.json",
    "export round.json --format html -o play.html",
)


def pages(path: Path, *numbers: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(path.read_bytes())
    return [document[number - 1].render(scale=3).to_pil() for number in numbers]


def screens(path: Path, *sizes: tuple[int, int]) -> list[Image.Image]:
    """The page at each size, previewing a fold."""
    shots = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for width, height in sizes:
            page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=2)
            page.goto(path.as_uri())
            page.click("#menus button")
            page.keyboard.press("4")
            page.keyboard.press("ArrowLeft")
            page.locator("#sides button").last.hover()
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    return shots


def save_row(name: str, images: list[Image.Image]) -> None:
    images = [image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.LANCZOS) for image in images]
    row = Image.new("RGB", (sum(image.width + GAP for image in images) + GAP, HEIGHT + 2 * GAP), GROUND)
    left = GAP
    for image in images:
        row.paste(image, (left, GAP))
        left += image.width + GAP
    row.quantize(256, Image.Quantize.FASTOCTREE).save(Path(__file__).with_name(name), optimize=True)


with tempfile.TemporaryDirectory() as folder:
    for command in COMMANDS:
        subprocess.run([sys.executable, "-m", "foldkit", *command.split()], cwd=folder, check=True)
    save_row("kit.png", pages(Path(folder, "kit.pdf"), 1, 3, 9))
    save_row("book.png", pages(Path(folder, "book.pdf"), 1, 4, 6))
    save_row("player.png", screens(Path(folder, "play.html"), (1200, 760), (390, 760)))
