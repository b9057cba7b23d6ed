"""An ISBN is a book's number in the trade. It has 13 digits, or 10 if it is from before 2007."""

import re

from foldkit.words import DASHES


def tidy_isbn(typed: str) -> str:
    """Return an ISBN without its label, and with plain hyphens between its groups."""
    number = re.sub(r"^ISBN(-1[03])?:?", "", typed.strip().upper())
    return re.sub(rf"[\s{re.escape(DASHES)}]+", "-", number.strip())


def is_well_formed(isbn: str) -> bool:
    symbols = isbn.replace("-", "")
    return re.fullmatch("[0-9]{9}[0-9X]|97[89][0-9]{10}", symbols) is not None


def has_right_check_digit(isbn: str) -> bool:
    symbols = isbn.replace("-", "")
    if len(symbols) == 13:
        return symbols == thirteen_digits(isbn)
    total = 0
    for place, symbol in enumerate(symbols, 1):
        total += place * (10 if symbol == "X" else int(symbol))
    return total % 11 == 0


def thirteen_digits(isbn: str) -> str:
    """Return the digits that the ISBN's barcode holds. An ISBN of 10 digits gets a prefix and a new check digit."""
    symbols = isbn.replace("-", "")
    first_twelve = symbols[:12] if len(symbols) == 13 else f"978{symbols[:9]}"
    digits = [int(digit) for digit in first_twelve]
    total = sum(digits[::2]) + 3 * sum(digits[1::2])
    return f"{first_twelve}{-total % 10}"


def as_isbn_13(isbn: str) -> str:
    """Return the ISBN as it is printed over a barcode: with 13 digits, and with any hyphens that it was typed with."""
    if len(isbn.replace("-", "")) == 13:
        return isbn
    prefix = "978-" if "-" in isbn else "978"
    return f"{prefix}{isbn[:-1]}{thirteen_digits(isbn)[-1]}"
