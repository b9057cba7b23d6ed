"""`book` writes a puzzle book and its cover."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from foldkit import limits
from foldkit.api.book_chapters import load_batches, make_chapters
from foldkit.api.printing import Printed
from foldkit.arguments import Whole
from foldkit.draw.drawing import Image
from foldkit.draw.images import dots_per_inch, load_image
from foldkit.draw.papers import KIT_PAPERS
from foldkit.editions.sources import Source, source_list, with_chapters
from foldkit.errors import option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import check_outputs, one_command, together, write_file
from foldkit.options.book import BookOptions
from foldkit.publish.book import printers
from foldkit.publish.book.plan import BookPlan
from foldkit.shape.sets.batch import Batch
from foldkit.text.wording import Wording
from foldkit.text.wording_file import built_in_wording

if TYPE_CHECKING:
    from foldkit.publish.book.assemble import Book


@one_command()
def book(
    sources: Source,
    output: PathName = "out/book.pdf",
    *,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    imprint: str | None = None,
    year: Whole | None = None,
    isbn: str | None = None,
    paper: str | None = None,
    per_page: Whole | None = None,
    answers: str = "back",
    start_number: Whole = 1,
    no_chapters: bool = False,
    large_print: bool = False,
    ink: str = "colour",
    cover: PathName | None = None,
    cover_art: PathName | None = None,
    stock: str = "white",
    blurb: str | None = None,
    spine: str | None = None,
    volume: Whole | None = None,
    by_level: bool = False,
    no_ids: bool = False,
    url: str | None = None,
    pages: Sequence[Mapping[str, str]] = (),
    openings: Sequence[str] | None = None,
    lang: str | None = None,
    wording: PathName | None = None,
    theme: PathName | None = None,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Printed:
    """Write a puzzle book, and say what was printed. A list of sources gives a chapter for each."""
    options = BookOptions.of(locals())
    from foldkit.publish.book.assemble import make_book

    check_outputs({"cover": options.cover, "output": options.output}, makes="pdf")
    laid_out = make_book(plan_book(source_list(sources), options))
    contents = _list_sections(laid_out)
    with together():
        if options.cover:
            contents.append(_write_cover(options.cover, laid_out, options))
        write_file(options.output, laid_out.pdf())
    _note_missing_lines(laid_out)
    _note_printers_objection(laid_out, options)
    return Printed.of(laid_out.page_count, options.paper_size, contents)


def plan_book(sources: Sequence[object], options: BookOptions) -> BookPlan:
    """Decide what the book holds, and refuse any text or picture that cannot be printed. Nothing is drawn."""
    options.style.check_words("book", "shape")
    wording = options.style.wording
    cover_art = load_image(options.cover_art, "the cover art") if options.cover_art else None
    chapter_sources, edition_title = with_chapters(sources)
    batches = load_batches(chapter_sources, options)
    batch_title = wording.set_title(batches[0].title) if len(batches) == 1 else None
    plan = BookPlan(
        **options.plan_fields(),
        title=options.title or edition_title or batch_title or wording.say("shape.game_title"),
        subtitle=options.subtitle,
        author=options.author or _authors(batches, wording),
        volume=options.volume,
        year=options.year,
        isbn=options.isbn,
        imprint=options.imprint,
        blurb=options.blurb,
        cover_art=cover_art,
        url=options.url,
        pages=options.pages,
        chapters=make_chapters(batches, options),
        has_openings=bool(options.openings),
        with_ids=not options.no_ids,
        with_cover=bool(options.cover),
    )
    plan.check()
    return plan.with_curled_apostrophes()


def _authors(batches: Sequence[Batch], wording: Wording) -> str:
    """Name the batches' authors, or only the first if the list would be too long."""
    names = list(dict.fromkeys(batch.author for batch in batches if batch.author))
    if not names:
        return ""
    all_names = wording.listing(names)
    if len(all_names) > limits.TITLE_LENGTH:
        return wording.say("book.and_others", author=names[0])
    return all_names


def _list_sections(laid_out: "Book") -> list[str]:
    """Say in English where each section starts."""
    lines = []
    for key, page in laid_out.starts.items():
        heading = built_in_wording().say(f"book.{key}")
        lines.append(f"{heading.lower()} from page {page}")
    return lines


def _printing(options: BookOptions) -> printers.Printing:
    ink = "black" if options.is_black else "colour"
    return printers.PRINTINGS[ink, options.stock]


def _write_cover(path: str, laid_out: "Book", options: BookOptions) -> str:
    """Write the cover, and return a line that gives its measures."""
    from foldkit.publish.book.cover import Cover

    pages = laid_out.page_count
    is_for_kdp = options.spine is None
    spine = options.spine or _printing(options).spine(pages)
    may_have_spine_text = not is_for_kdp or pages >= printers.FEWEST_PAGES_FOR_SPINE_TEXT
    cover = Cover(laid_out.plan, spine, may_have_spine_text)
    write_file(path, cover.pdf())
    if cover.art:
        _note_coarse_art(cover.art)

    line = f"cover: {cover.size.width:.2f} x {cover.size.height:.2f} mm with bleed; its spine is {spine:.2f} mm"
    if is_for_kdp:
        line += f" on KDP's {options.stock} paper"
    if not cover.spine_text:
        line += ", too thin for text"
    return line


def _note_coarse_art(art: Image) -> None:
    dpi = round(dots_per_inch(art))
    if dpi >= printers.LEAST_DPI:
        return
    across = math.ceil(printers.LEAST_DPI * art.width / printers.INCH)
    down = math.ceil(printers.LEAST_DPI * art.height / printers.INCH)
    cause = f"the cover art has {dpi} dpi at its printed size, and under {printers.LEAST_DPI} dpi it may look blurred."
    warn(f"{cause} Use a picture of at least {across} x {down} pixels.")


def _note_missing_lines(laid_out: "Book") -> None:
    if all(layout.with_lines for layout in laid_out.layouts):
        return
    remedy = f"Use a larger {option('paper')}"
    per_page = laid_out.plan.per_page
    if per_page and per_page > 1:
        remedy += f", or lower {option('per_page')}"
    warn(f"there is no room for lines to write the folds on. {remedy}.")


def _note_printers_objection(laid_out: "Book", options: BookOptions) -> None:
    """Say why KDP would refuse the book, unless a spine's width shows that it is for another printer."""
    if options.spine:
        return
    paper = options.paper_size
    is_office_paper = paper in KIT_PAPERS.values()
    is_paperback = bool(options.cover) or options.stock != "white" or not is_office_paper
    objection = printers.objection(laid_out.page_count, paper, _printing(options), is_paperback)
    if objection:
        warn(objection)
