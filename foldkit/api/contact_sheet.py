"""`contact_sheet`, which is what `show -o` writes."""

from foldkit.api.load import load
from foldkit.api.printing import Printed
from foldkit.draw.pdf import paint
from foldkit.draw.style import Style
from foldkit.editions.sources import Source, as_edition, open_source, source_list
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, one_command, write_file
from foldkit.options.export import ContactSheetOptions
from foldkit.publish.pictures.contact_sheet import Tile, contact_pages
from foldkit.words import count


@one_command()
def contact_sheet(
    source: Source, output: PathName = "out/sheet.pdf", *, paper: str | None = None, font: PathName | None = None
) -> Printed:
    """Draw a source's outlines, many to a page and numbered as `pick` counts.

    An edition's puzzles are numbered as `redeal` counts, and have their chapter or date and their grade. Only those
    are proved.
    """
    options = ContactSheetOptions.of(locals())
    check_output(options.output, makes="pdf")
    fonts = Style.of(font=options.font).fonts
    title, tiles = _tiles(source_list(source))
    fonts.check(title, "the title")
    for tile in tiles:
        fonts.check(tile.claim.name or "", f"puzzle {tile.number}'s name")
        fonts.check(tile.place, "the chapter's title")
    pages = list(contact_pages(title, tiles, options.paper_size, fonts))
    write_file(options.output, paint(pages, options.paper_size, fonts, title or "Outlines"))
    return Printed.of(len(pages), options.paper_size, [count(len(tiles), "outline")])


def _tiles(sources: list[object]) -> tuple[str, list[Tile]]:
    """Return the sources' title, and a tile for each puzzle."""
    source = sources[0] if len(sources) == 1 else sources
    batch = open_source(source, mixed=True)
    edition = as_edition(source)
    if edition is None:
        return batch.title or "", [Tile(number, claim) for number, claim in enumerate(batch, 1)]
    tiles: list[Tile] = []
    for entry, puzzle in zip(edition.lock.entries, load(batch), strict=True):
        tiles.append(Tile(edition.first_number + len(tiles), puzzle, entry.place, puzzle.difficulty))
    return batch.title or "", tiles
