"""The colours that all pictures share, so that painting one is only copying ready-made tiles."""

import math
from functools import cache

from PIL import Image, ImageColor

INK, PAPER, CREAM = "#20222b", "#fffaf0", "#f6ecd6"
RED, GOLD, BLUE, GREEN = "#cf2233", "#f7c23e", "#2a62b5", "#3c9448"
OCHRE, MOSS, STRAW, CORAL = "#96600a", "#26702f", "#ffe79a", "#ff6b57"
STEEL, SILVER, BRONZE, BRASS = "#c5d9ee", "#d5dbe3", "#dd9c62", "#b9770e"
WOOD, SKIN, PINK, GREY = "#a8672f", "#fbd9b5", "#f3bcc0", "#9a9ca8"
BAIZE, BAND, LOSERS_BAND, TRACK = "#17573f", "#0f3d2f", "#5a1f24", "#092b21"
BAR, LOSERS_BAR = "#8fdcb4", "#ff8a78"

# A colour, those that it borders on, and how many shades smooth each such edge.
_EDGES = (
    (PAPER, (BAND, LOSERS_BAND, INK, RED), 10),
    (GOLD, (BAIZE, INK), 8),
    (PAPER, (BAIZE, BLUE, OCHRE, MOSS), 6),
    (INK, (CREAM, SKIN, SILVER, BRONZE), 6),
    (INK, (RED, BLUE, GREEN, WOOD, STEEL, GREY), 4),
    (CREAM, (RED,), 5),
    (BAND, (SILVER, BRONZE), 4),
    (CORAL, (LOSERS_BAND, GOLD), 4),
    (GOLD, (PAPER, RED, OCHRE, BLUE, GREEN), 3),
    (STRAW, (BRASS, OCHRE), 3),
    (BRONZE, (RED, BLUE, GREEN, WOOD), 2),
    (PINK, (GREY,), 2),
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
