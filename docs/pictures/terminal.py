"""Draws terminal.png, the README's picture of `foldkit play`, from an emulated screen."""

from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.terminal.emulator import ENTER, LEFT, RIGHT, TAB, Terminal

CELL_WIDTH, CELL_HEIGHT, TYPE_SIZE, BORDER = 12, 24, 20, 18
GROUND, INK = "#14171c", "#dfe3e8"
THEME = {"red": "#ff6b6b", "green": "#5fd787", "brown": "#f0c850", "magenta": "#c9a0ff", "cyan": "#5fcfe0"}
THEME |= {"brightblack": "#8a929c"}


def picture(screen: pyte.Screen, ground: str = GROUND, ink: str = INK) -> Image.Image:
    """An emulated screen, as a terminal would show it."""
    fonts = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
    faces = {bold: ImageFont.truetype(name, TYPE_SIZE) for bold, name in fonts.items()}
    size = screen.columns * CELL_WIDTH + 2 * BORDER, screen.lines * CELL_HEIGHT + 2 * BORDER
    image = Image.new("RGB", size, ground)
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            front, back = _colour(cell.fg, ink), _colour(cell.bg, ground)
            if cell.reverse or (column, row) == (screen.cursor.x, screen.cursor.y):
                front, back = back, front
            left, top = BORDER + column * CELL_WIDTH, BORDER + row * CELL_HEIGHT
            pen.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), back)
            if cell.data == "▀":  # terminals draw this themselves, to fill the cell
                pen.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT // 2 - 1), front)
            else:
                pen.text((left, top), cell.data, front, faces[cell.bold])
    return image


def _colour(name: str, default: str) -> str:
    return default if name == "default" else THEME.get(name, f"#{name}")


def make() -> None:
    with Terminal("play --level standard --seed 7 --clock manual --no-record", LC_ALL="C.UTF-8") as game:
        game.wait("Press Enter to start")
        game.send(f"{ENTER}wait 21{ENTER}3{LEFT}{RIGHT}{TAB}", "1:09")
        picture(game.screen).save(Path(__file__).with_name("terminal.png"), optimize=True)
