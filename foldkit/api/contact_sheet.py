"""`contact_sheet`, which is what `show -o` writes."""

from foldkit.api.printing import Printed
from foldkit.editions.sources import Source, open_source, source_list
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, one_command, write_file
from foldkit.options.export import ContactSheetOptions
from foldkit.words import count


@one_command()
def contact_sheet(
    source: Source, output: PathName = "out/sheet.pdf", *, paper: str | None = None, font: PathName | None = None
) -> Printed:
    """Draw a source's outlines, many to a page and numbered as `pick` counts. Nothing is proved."""
    options = ContactSheetOptions.of(locals())

    from foldkit.draw.pdf import paint
    from foldkit.draw.style import Style
    from foldkit.publish.pictures.contact_sheet import contact_pages

    check_output(options.output, makes="pdf")
    fonts = Style.of(font=options.font).fonts
    sources = source_list(source)
    batch = open_source(sources[0] if len(sources) == 1 else sources, mixed=True)
    fonts.check(batch.title or "", "the title")
    for number, claim in enumerate(batch, 1):
        fonts.check(claim.name or "", f"puzzle {number}'s name")
    pages = list(contact_pages(batch, options.paper_size, fonts))
    write_file(options.output, paint(pages, options.paper_size, fonts, batch.title or "Outlines"))
    return Printed.of(len(pages), options.paper_size, [count(len(batch), "outline")])
