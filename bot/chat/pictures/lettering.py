"""Text in Noto Sans, and what to print for a name that it cannot draw."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.chat.pictures.palette import tile

Colours = tuple[str, str]  # of the letters, and of what lies behind them

_WEIGHT, _WIDTH = 700, 90
_LONGEST = 80  # characters: more than any line of a picture holds
_UNSHAPED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER")
_NO_GLYPH = "\uffff"
_SHARE_BEFORE = {"l": 0, "m": 0.5, "r": 1}


class _Letter(NamedTuple):
    tile: Image.Image
    mask: Image.Image  # neighbours may overlap, so only inked pixels are copied
    left: int
    top: int


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Basic layout is the one that every build of Pillow has.
    path = fontpkg.path("Noto Sans")
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_WEIGHT, _WIDTH])
    return font


def readable(text: str) -> str:
    """`text` without its emoji, or nothing if the rest cannot be drawn faithfully."""
    # NFKC joins accents to their letters, and turns fancy alphabets into plain ones.
    plain = unicodedata.normalize("NFKC", text)
    kept = " ".join("".join(char for char in plain if not _decorative(char)).split())
    return kept if all(map(_drawable, kept)) else ""


def name_or_seat(name: str, seat: int) -> str:
    kept = readable(name)
    return kept if any(map(str.isalnum, kept)) else f"#{seat}"


def measure(text: str, size: int) -> float:
    return sum(_advance(char, size) for char in text)


def cut(text: str, size: int, room: float) -> str:
    if measure(text[:_LONGEST], size) <= room and len(text) <= _LONGEST:
        return text
    text = text[:_LONGEST]
    while text and measure(text + "…", size) > room:
        text = text[:-1].rstrip()
    return text + "…"


def write(
    sheet: Image.Image,
    text: str,
    at: tuple[float, float],
    size: int,
    colours: Colours,
    *,
    room: float,
    align: str = "l",
    smallest: int | None = None,
) -> None:
    """Print one line, shrunk as far as `smallest` and then cut until it is at most `room` wide.

    `at` is its left, middle or right (`align` is "l", "m" or "r"), halfway up its capitals.
    """
    while size > (smallest or size) and measure(text, size) > room:
        size -= 2
    text = cut(text, size, room)
    x, baseline = at[0] - measure(text, size) * _SHARE_BEFORE[align], round(at[1] + size * 0.36)
    for char in text:
        letter = _letter(char, size, colours)
        sheet.paste(letter.tile, (round(x) + letter.left, baseline + letter.top), letter.mask)
        x += _advance(char, size)


@lru_cache(maxsize=4096)
def _advance(char: str, size: int) -> float:
    return _font(size).getlength(char)


@lru_cache(maxsize=1024)
def _letter(char: str, size: int, colours: Colours) -> _Letter:
    colour, ground = colours
    left, top, right, bottom = map(int, _font(size).getbbox(char, anchor="ls"))
    sprite = Image.new("RGBA", (right - left, bottom - top))
    ImageDraw.Draw(sprite).text((-left, -top), char, colour, _font(size), "ls")
    inked = sprite.getchannel("A").point([0] + [255] * 255, "1")
    return _Letter(tile(sprite, ground), inked, left, top)


@lru_cache(maxsize=4096)
def _decorative(char: str) -> bool:
    emoji_part = "\ufe00" <= char <= "\ufe0f" or "\U0001f000" <= char <= "\U0001faff"
    return not char.isspace() and (
        emoji_part or unicodedata.category(char) in ("So", "Me", "Cf", "Cc", "Cs", "Co")
    )


@lru_cache(maxsize=4096)
def _drawable(char: str) -> bool:
    kind = unicodedata.category(char)
    if kind.startswith("M"):
        return False
    if kind.startswith("L") and not unicodedata.name(char, "").startswith(_UNSHAPED_SCRIPTS):
        return False
    return _glyph(char) != _glyph(_NO_GLYPH)


@lru_cache(maxsize=2)  # the missing glyph, and the one that it is compared with
def _glyph(char: str) -> bytes:
    sheet = Image.new("L", (32, 32))
    ImageDraw.Draw(sheet).text((0, 0), char, 255, _font(20))
    return sheet.tobytes()
