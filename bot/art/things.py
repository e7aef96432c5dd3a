"""What lies on the table besides the cards."""

from bot.art import colours as c
from bot.art.pen import (
    CHOSEN,
    NONE,
    around,
    box,
    disc,
    dot,
    dots,
    faint,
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

_CORK = group(
    mirrored("M50,16 L28,16 28,85 Q30,94 50,94", c.BRONZE),
    shadow("M61,22 L72,16 72,85 Q70,91 61,93.3"),
    line("M34,31 L34,78", c.SAND, 3),
    mirrored("M50,7 C21,7 21,25 50,25", c.SAND),
    line("M39,15 L42,14 M51,12 L54,12.5 M47,20 L50,20 M59,17 L62,16", c.WOOD),
    line("M41,33 L44,34 M53,31 L55,31 M65,36 L65,40 M56,38 L58,39 M42,42 L42,43", c.WOOD),
    line("M66,68 L66,71 M41,73 L43,74 M54,75 L57,74 M46,84 L49,85 M60,83 L62,82", c.WOOD),
    disc(51, 56, 11, NONE, c.WOOD),
    shape(star(5, 8, 3.4, (51, 56)), c.WOOD, NONE),
)
_SPOON = group(
    shaded("M50,2 C39,2 32,15 32,26 C32,38 41,43 46,47 Q48,62 42.5,86 Q42,98 50,98", c.SILVER),
    faint(mirrored("M50,7 C42,7 36.5,17 36.5,26 C36.5,35 43,40 50,40", c.GREY, NONE), 0.45),
    line("M41,26 Q41,17 46,12", c.PAPER, 2.8),
    line("M50,60 L50,80", c.GREY, 1.4),
    pair(line("M50,92 Q45.5,89 50,84", c.GREY, 1.2)),
)
_COUNTER = group(
    disc(50, 55, 39, c.BRASS),
    disc(50, 48, 39, c.GOLD),
    dots(around(8, 31, (50, 48)), 4.2, c.RED),
    disc(50, 48, 22, c.STRAW, c.BRASS),
    shape(star(5, 14, 6, (50, 48)), c.BRASS, NONE),
)
_SMALL_CARD = group(
    shape(box(18, 2, 82, 98, 8), c.PAPER, width=2.6),
    shape("M50,28 L66,50 50,72 34,50", c.RED, NONE),
)
_LAID_CARDS = group(
    *(placed(_SMALL_CARD, (50 + 19 * n, 48 + 5 * abs(n)), 68, 18 * n) for n in (-1, 0, 1))
)
# The back of a right hand, fingers up.
_HAND = group(
    shape(
        "M38,84 Q32,77 25,69 L11,52 C6,45 15,39 20,45 L31,56 29,17 C29,8 40,8 40.5,17 "
        "L43,40 44.5,8 C45,0 56,0 56,8 L56,40 61,13 C62.5,5 73,7 71.5,15 L68,44 76,28 "
        "C79,21 88,25 85,32 L76,58 Q75,74 68,84",
        c.SKIN,
    ),
    shadow("M85,32 L76,58 Q75,74 68,84 L58,84 Q70,72 71,56"),
    line("M45,53 L47,65 M55,52 L55,65 M65,55 L62,66", c.BRONZE, 1.4),
    line("M34.7,15 L34.9,17.5 M50.3,7 L50.3,10 M66.4,13 L66,15.5 M80.7,29 L80,31", c.PAPER, 4.5),
    shape("M35,81 L71,81 73,99 33,99", CHOSEN),
    shape("M35,80 L71,80 71.7,87 34.3,87", c.PAPER),
)
# The loser's mark.
_BURST = group(
    shape(star(10, 50, 27), c.CORAL, NONE),
    shape(star(10, 32, 16), c.GOLD, NONE),
    dot(50, 50, 10, c.PAPER),
)

THINGS = {
    "cork": placed(_CORK, (50, 50), 102, 24),
    "spoon": _SPOON,
    "counter": _COUNTER,
    "hand": _HAND,
    "laid-cards": _LAID_CARDS,
    "burst": _BURST,
}
