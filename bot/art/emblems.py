"""The eight suits. Each has its own outline, so none needs its colour."""

from msgspec.structs import replace

from bot.art import colours as c
from bot.art.pen import (
    NONE,
    Drawing,
    around,
    disc,
    dot,
    dots,
    group,
    line,
    mirrored,
    pair,
    placed,
    shaded,
    shadow,
    shape,
    star,
)


def _bold(drawing: Drawing) -> Drawing:
    """Emblems are mostly drawn small, so their outlines are thicker."""
    return tuple(
        part if NONE in (part.fill, part.stroke) else replace(part, width=2.6) for part in drawing
    )


_STEM = mirrored("M50,55 Q49,84 33,96 L50,96", c.INK, NONE)
_COIN = group(
    disc(50, 50, 45, c.GOLD),
    dots(around(16, 39), 1.9, c.BRASS),
    disc(50, 50, 33, c.STRAW, c.OCHRE),
    placed(shape(star(8, 27, 12), c.CORAL, NONE), (50, 50), 100, 22.5),
    shape(star(8, 31, 12), c.BRASS, NONE),
    disc(50, 50, 9, c.RED),
    dot(47.5, 47.5, 2.2, c.PAPER),
)
_CUP = group(
    shaded("M50,52 L44,52 44,76 Q40,86 26,88 L24,96 50,96", c.GOLD),
    line("M33,91 L67,91", c.BRASS),
    shaded("M50,12 L17,12 C15,42 30,58 50,60", c.RED),
    line("M24,23 Q25,37 32,45", c.CORAL, 3.5),
    shaded("M50,5 L13,5 15,17 50,17", c.GOLD),
    *(dot(x, 11, 2, c.RED if x == 50 else c.BRASS) for x in range(26, 75, 12)),
    shaded("M50,24 L40,36 50,48", c.GOLD, NONE),
    disc(50, 69, 9, c.GOLD),
    dot(50, 69, 3.5, c.GREEN),
)
_SWORD = group(
    mirrored("M50,1 L39,17 41,68 50,68", c.STEEL),
    shape("M50,1 L61,17 59,68 50,68", c.BLUE),
    line("M44.5,20 L45.5,48", c.PAPER, 2),
    mirrored("M50,72 L45,72 45,90 50,90", c.RED),
    line("M46,81 L54,78 M46,86 L54,83", c.INK, 1.2),
    shaded("M50,66 Q34,67 26,61 L23,70 Q34,77 50,75", c.GOLD),
    dot(50, 70.5, 2.3, c.RED),
    disc(50, 92, 6, c.GOLD),
)
_BATON = group(
    shape("M44,66 Q20,68 17,42 Q40,42 44,66", c.GREEN),
    shape("M56,74 Q80,76 83,52 Q60,52 56,74", c.GREEN),
    line("M42,64 L25,49 M58,72 L75,59", c.MOSS, 2),
    shape(
        "M43,93 L41,60 Q39,44 36,36 L28,30 34,24 C30,-4 70,-4 67,24 L65,34 72,38 63,46 "
        "Q58,64 57,93 Q50,101 43,93",
        c.WOOD,
    ),
    shadow("M56,4 Q68,9 67,24 L65,34 72,38 63,46 Q58,64 57,93 L51,97 Q50,60 57,36 Q62,16 56,4"),
    line("M44,14 Q42,24 46,38", c.BRONZE, 4),
    line("M56,21 L54,32 M50,50 L50,62", c.INK, 2),
)

EMBLEMS = {
    "hearts": shaded("M50,28 C42,0 4,2 4,35 C4,58 36,74 50,96", c.RED, NONE),
    "diamonds": shaded("M50,1 Q34,28 12,50 Q34,72 50,99", c.RED, NONE),
    "clubs": dot(50, 25, 21, c.INK) + pair(dot(25, 59, 21, c.INK)) + dot(50, 52, 12, c.INK) + _STEM,
    "spades": mirrored("M50,2 C38,24 7,38 7,60 C7,84 40,86 50,64", c.INK, NONE) + _STEM,
    "coins": _bold(_COIN),
    "cups": _bold(_CUP),
    # These two lean opposite ways, as they are alike when tiny.
    "swords": placed(_bold(_SWORD), (50, 50), 118, 35),
    "batons": placed(_bold(_BATON), (50, 50), 114, -35),
}
