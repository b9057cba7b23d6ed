"""Files that people give foldkit by mistake, so that an error can say what each one is and what to do."""

import re

_NO_PICTURES = "foldkit takes an outline as a puzzle id, in a batch, or with --corners; and a card as its lines."
_ITS_SOURCE = "Name the batch, the deck or the edition that it was made from."
_AS_CSV = "Save it as CSV: a deck with the columns name and lines, or a batch with one id a row."
_AS_PLAIN_TEXT = "Save it as plain text, in UTF-8."
_ENOUGH = 4096  # The bytes that are looked at, from each end.

_SIGNATURES = {  # A file is known by how it starts, and a zip file by the names that it lists at its end.
    rb"(\xef\xbb\xbf)?\s*+(<[?!][^>]*+>\s*+)*+<svg": f"an SVG picture. {_NO_PICTURES}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a..[^ -~]|BM....\0\0\0\0": f"a picture. {_NO_PICTURES}",
    rb"RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp(avif|hei)": f"a picture. {_NO_PICTURES}",
    rb"%PDF-": f"a PDF. {_ITS_SOURCE}",
    rb"(?i:\s*+<(!doctype )?html)": f"a web page. {_ITS_SOURCE}",
    rb"PK\x03\x04.*(xl/work|opendocument\.spreadsheet|Index/Tables)": f"a spreadsheet. {_AS_CSV}",
    rb"\xd0\xcf\x11\xe0": f"a spreadsheet or another Office file. {_AS_CSV}",
    rb"\{\\rtf|PK\x03\x04.*(word/document|opendocument\.text)": f"a word processor's document. {_AS_PLAIN_TEXT}",
}


def describe_other_file(data: bytes) -> str | None:
    """Return what the file is, with the remedy, if it is a picture, a PDF, a spreadsheet or the like."""
    ends = data[:_ENOUGH] + data[-_ENOUGH:]
    for signature, description in _SIGNATURES.items():
        if re.match(signature, ends, re.DOTALL):
            return description
    return None
