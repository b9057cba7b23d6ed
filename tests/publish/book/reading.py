"""Reads a part of a book back."""

from tests.publish.printed import bookmarks, page_texts

BOOK = "out/book.pdf"


def section_pages(name, path=BOOK):
    """The numbers of the pages from a bookmark to the next one."""
    starts = bookmarks(path)
    later = [page for page in starts.values() if page > starts[name]]
    return range(starts[name], min(later, default=len(page_texts(path)) + 1))


def section(name, path=BOOK):
    texts = page_texts(path)
    return " ".join(texts[number - 1] for number in section_pages(name, path))
