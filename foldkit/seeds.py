"""Chance that is the same on every machine and in every release: it all comes from SHA-256."""

import hashlib
import unicodedata
from collections.abc import Callable


class Dice:
    """Numbers that depend on a seed and a purpose alone. Any change here changes users' puzzles."""

    def __init__(self, seed: str, *purpose: str | int) -> None:
        text = unicodedata.normalize("NFC", seed).encode("utf-8", "surrogatepass")
        self._key = hashlib.sha256(text).digest() + _joined(purpose)

    def roll(self, *label: str | int) -> int:
        """Return the 256-bit number that goes with the label."""
        message = self._key + b"\0" + _joined(label)
        return int.from_bytes(hashlib.sha256(message).digest())

    def order(self, label: str) -> Callable[[int], bytes]:
        """Return a key that sorts numbers as `roll(label, f"{number:x}")` does, in half the time."""
        start = self._key + b"\0" + label.encode() + b"/"
        return lambda number: hashlib.sha256(b"%b%x" % (start, number)).digest()


def share_of_order(part: int, whole: int) -> bytes:
    """Return the key of `Dice.order` below which about `part` of `whole` numbers lie."""
    if part >= whole:
        return b"\xff" * 33  # This sorts after any key.
    return (2**256 * part // whole).to_bytes(32)


def _joined(parts: tuple[str | int, ...]) -> bytes:
    return "/".join(map(str, parts)).encode()
