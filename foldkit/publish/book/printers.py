"""What printers on demand ask of a paperback. Lengths are millimetres."""

INCH = 25.4
FEWEST_PAGES, MOST_PAGES = 24, 828
BLEED = 0.125 * INCH
PAGE_THICKNESS = {"white": 0.002252 * INCH, "cream": 0.0025 * INCH}
SPINE_TEXT_PAGES = 80  # the fewest
SPINE_CLEARANCE = 0.0625 * INCH  # on each side of its text
BARCODE_WIDTH, BARCODE_HEIGHT, BARCODE_MARGIN = 2 * INCH, 1.2 * INCH, 0.25 * INCH
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}  # inches, up to so many pages


def gutter(pages: int) -> float:
    """The least inside margin."""
    return INCH * next((inches for most, inches in _GUTTERS.items() if pages <= most), _GUTTERS[MOST_PAGES])
