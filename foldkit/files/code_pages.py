"""Text that is not UTF-8. Its bytes do not name their code page, so each reading is judged by the words it gives."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from foldkit.words import quoted


class _CodePage(NamedTuple):
    codec: str
    name: str
    alphabets: tuple[str, ...]  # the letters beyond ASCII of each language that it serves


_WESTERN = _CodePage(
    "cp1252",
    "Windows-1252 (Western)",
    ("àâæçèéêëîïôœùûüÿ", "äéöüß", "áéíñóúü", "àèéìòóù", "áàâãçéêíóôõú", "åæéø", "åäéö"),
)
_OTHERS = (
    _CodePage(
        "cp1250",
        "Windows-1250 (Central European)",
        ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    ),
    _CodePage("cp1251", "Windows-1251 (Cyrillic)", ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓѕќ",)),
    _CodePage("cp1253", "Windows-1253 (Greek)", ("αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ",)),
    _CodePage("cp1254", "Windows-1254 (Turkish)", ("âçğıîöşûüİ",)),
    _CodePage("cp1257", "Windows-1257 (Baltic)", ("ąčęėįšųūž", "āčēģīķļņšūž")),
)
_VOWELS = "аеёиоуыэюяєіїъαεηιουωάέήίόύώ"
_BESIDE_LETTERS = "\xa0\xad«»‘’“”„–—…·•´°ºª™®©€£¡¿²×"  # signs that may touch a word
_SAMPLE = 100_000  # bytes


def decode_legacy(data: bytes) -> tuple[str, str | None] | None:
    """The text, and what is in doubt about it. None if no code page gives text, or if a part is UTF-8."""
    if _is_partly_utf8(data):
        return None
    start = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(0, start - 50) : start + _SAMPLE]
    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not word.isascii()]
    rivals = [page for page in _OTHERS if _reads_well(words, page) and _decodes(data, page)]
    rivals.sort(key=lambda page: _odd_words(words, page))
    if _decodes(data, _WESTERN) and not _is_garbled(words):
        return data.decode(_WESTERN.codec), _doubt(words, rivals) if _is_unusual(words) else None
    for page in [*rivals, _WESTERN]:
        if _decodes(data, page):
            return data.decode(page.codec), f"{_read_as(page, words[0])} That is a guess."
    return None


def _doubt(words: list[bytes], rivals: list[_CodePage]) -> str | None:
    """The first word that other code pages read differently, in each of its readings."""
    for word in words:
        readings = {word.decode(page.codec): page for page in reversed(rivals)}
        readings.pop(word.decode(_WESTERN.codec), None)
        if readings and len(word) > 1:
            others = [f"In {page.name} that is {quoted(reading)}." for reading, page in readings.items()]
            return " ".join([_read_as(_WESTERN, word), *others])
    return None


def _read_as(page: _CodePage, word: bytes) -> str:
    return f"this is not UTF-8, so it is read as {page.name}, which gives {quoted(word.decode(page.codec))}."


def _is_partly_utf8(data: bytes) -> bool:
    """Whether some word is UTF-8. Inside a word of another encoding, two bytes may be so by chance."""
    if data.decode("utf-8", "ignore").isascii():
        return False
    text = data.decode("utf-8", "replace")
    if re.search("[\xc0-\xff\u2010-\u2026]", text):  # Western letters and punctuation are too unlikely for chance
        return True
    return any("\ufffd" not in word[0] and not word[0].isascii() for word in re.finditer(r"\S+", text))


def _decodes(data: bytes, page: _CodePage) -> bool:
    try:
        data.decode(page.codec)
    except UnicodeDecodeError:
        return False
    return True


def _has_strays(word: str) -> bool:
    """Whether the word has a sign among its letters, or a capital after a small letter."""
    if not any(map(str.isalpha, word)):
        return False
    if any(not character.isalpha() and character not in _BESIDE_LETTERS for character in word):
        return True
    if re.search(r"[^\W\d][¡¿£][^\W\d]|[a-z][¡¿]|^£[^\W\d]", word):
        return True
    return any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))


def _is_garbled(words: list[bytes]) -> bool:
    """Whether the Western reading gives what no Western language has."""
    for word in {word.decode(_WESTERN.codec) for word in words}:
        letters = "".join(filter(str.isalpha, word))
        if _has_strays(word) or (len(letters) >= 3 and not any(map(str.isascii, letters))):
            return True
    return False


def _is_unusual(words: list[bytes]) -> bool:
    """Whether the Western reading mixes languages, or has a letter where č, ć, ń, ę or ő would be likelier."""
    texts = {word.decode(_WESTERN.codec).lower() for word in words}
    if any(
        re.search(r"[ao]è|è[aeiouk]|^è\w|[æñê]$|ñ[^aeiouáéíóú]|[aeiou]æ|ê[^cflmnpstv]|õ(?!e)", text) for text in texts
    ):
        return True
    return not _reads_well(words, _WESTERN)


def _reads_well(words: list[bytes], page: _CodePage) -> bool:
    """Whether all the words could be in one of the code page's languages."""
    texts = {word.decode(page.codec, "replace") for word in words}
    letters = {each for text in texts for each in text if each.isalpha() and not each.isascii()}
    if not letters or any(map(_has_strays, texts)):
        return False
    if not unicodedata.name(max(letters)).startswith("LATIN"):
        mixed = [text for text in texts if re.search("[A-Za-z]", text) and letters.intersection(text)]
        if mixed:
            return False
    return any(all(each in alphabet or each.lower() in alphabet for each in letters) for alphabet in page.alphabets)


def _odd_words(words: list[bytes], page: _CodePage) -> int:
    """Cyrillic and Greek share their bytes, but the wrong one gives words that nobody could say."""
    texts = (word.decode(page.codec).lower() for word in words)
    consonant = rf"[^\W{_VOWELS}a-z\xc0-\u024f]"
    return sum(1 for text in texts if re.search(rf"{consonant}{{5}}|^{consonant}{{3,}}$|ς\w", text))
