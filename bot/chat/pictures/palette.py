"""The colours that all pictures share, so that painting one is only copying ready-made tiles."""

import math
from functools import cache

from PIL import Image, ImageColor

from bot.art import colours as c

BAIZE, BAND, LOSERS_BAND, TRACK = "#17573f", "#0f3d2f", "#5a1f24", "#092b21"
BAR, LOSERS_BAR = "#8fdcb4", "#ff8a78"

# A colour, those that it borders on, and how many shades smooth each such edge.
_EDGES = (
    (c.PAPER, (BAND, LOSERS_BAND, c.INK, c.RED), 10),
    (c.GOLD, (BAIZE, c.INK), 8),
    (c.PAPER, (BAIZE, c.BLUE, c.OCHRE, c.MOSS), 6),
    (c.INK, (c.CREAM, c.SKIN, c.SILVER, c.BRONZE), 6),
    (c.INK, (c.RED, c.BLUE, c.GREEN, c.WOOD, c.STEEL, c.GREY), 4),
    (c.CREAM, (c.RED,), 5),
    (BAND, (c.SILVER, c.BRONZE), 4),
    (c.CORAL, (LOSERS_BAND, c.GOLD), 4),
    (c.GOLD, (c.PAPER, c.RED, c.OCHRE, c.BLUE, c.GREEN), 3),
    (c.STRAW, (c.BRASS, c.OCHRE), 3),
    (c.BRONZE, (c.RED, c.BLUE, c.GREEN, c.WOOD), 2),
    (c.PINK, (c.GREY,), 2),
    (c.SAND, (c.CREAM, BAIZE), 2),
    (c.RED, (c.CORAL, c.SKIN, c.SILVER), 3),
    (c.GREY, (c.SILVER, c.PAPER), 2),
    (c.WOOD, (c.SKIN, c.GOLD), 3),
)
_UNBLENDED = (TRACK, BAR, LOSERS_BAR)
_APART = 11  # Pillow matches colours roughly, and could take a closer shade for the pure colour


def blank(width: int, height: int, colour: str) -> Image.Image:
    sheet = Image.new("P", (width, height), index(colour))
    sheet.putpalette(_palette())
    return sheet


def tile(sprite: Image.Image, ground: str) -> Image.Image:
    """A see-through drawing as it looks on `ground`: opaque, and in the shared colours."""
    flat = Image.new("RGB", sprite.size, ground)
    flat.paste(sprite, mask=sprite)
    return flat.quantize(palette=blank(1, 1, ground), dither=Image.Dither.NONE)


@cache
def index(colour: str) -> int:
    """The number by which a sheet knows one of the named colours."""
    return _shades().index(ImageColor.getrgb(colour))


@cache
def _palette() -> bytes:
    return b"".join(map(bytes, _shades()))


@cache
def _shades() -> list[tuple[int, ...]]:
    named = [*_UNBLENDED, *(each for colour, others, _ in _EDGES for each in (colour, *others))]
    shades: list[tuple[int, ...]] = [ImageColor.getrgb(each) for each in dict.fromkeys(named)]
    for colour, others, count in _EDGES:
        for other in others:
            for step in range(count):
                blend = _blend(colour, other, (step + 1) / (count + 1))
                if all(math.dist(blend, shade) >= _APART for shade in shades):
                    shades.append(blend)
    return shades


def _blend(one: str, other: str, share: float) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return tuple(round(start + (end - start) * share) for start, end in channels)
