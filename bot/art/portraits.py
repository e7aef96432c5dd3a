"""The courts, the donkey and the joker, each 100 units wide and 115 high."""

from bot.art import colours as c
from bot.art.pen import (
    CHOSEN,
    NONE,
    Drawing,
    disc,
    dot,
    dots,
    faint,
    grid,
    group,
    line,
    mirrored,
    pair,
    shaded,
    shadow,
    shape,
)


def _face(hair: str) -> Drawing:
    return group(
        mirrored("M50,34 L30,34 C27,64 36,80 50,80", c.SKIN),
        pair(
            faint(dot(37.5, 63, 4.4, c.CORAL), 0.35),
            line("M36.5,49 Q40.5,46 45,48.5", hair, 1.6),
        ),
        *(dot(x, 54.5, 2.7, c.INK) + dot(x - 0.8, 53.6, 0.9, c.PAPER) for x in (41, 59)),
        line("M50,56 L48,63 51,63.5", c.WOOD, 1.4),
    )


_BUST = group(
    shaded("M50,82 L38,82 Q8,88 6,113 L50,113", CHOSEN),
    pair(
        line("M21,91 Q27,100 26,112", c.GOLD, 2.6),
        dot(17, 101, 1.4, c.GOLD),
        dot(14, 108, 1.4, c.GOLD),
    ),
    mirrored("M50,70 L41,70 40,84 Q44,93 50,94", c.SKIN),
    shadow("M41,72 L59,72 59.5,80 Q50,88 40.5,80"),
)
_KING = group(
    _BUST,
    pair(
        shape("M36,82 L22,87 Q29,102 36,113 L50,113", c.PAPER),
        line("M30,89 L31,92 M36,97 L37,100 M40,106 L41,109"),
        shape("M30,38 Q16,56 21,74 Q30,80 38,70", c.GREY),
        line("M26,54 Q23,63 26,71", c.SILVER, 1.4),
    ),
    _face(c.GREY),
    shaded("M50,68 Q36,72 30,58 Q27,86 50,102", c.SILVER),
    pair(line("M39,81 Q41,88 45,92", c.GREY, 1.3)),
    line("M46,76 Q50,78.5 54,76", c.RED, 2.2),
    pair(shape("M50,65 Q40,63 33,74 Q45,76 50,69", c.GREY)),
    shaded("M50,14 Q30,15 29,38 L50,38", CHOSEN),
    shaded("M50,7 L41,27 22,12 28,42 50,42", c.GOLD),
    mirrored("M50,35 L27,35 28,43 50,43", CHOSEN),
    dots(grid(range(34, 67, 8), [39]), 1.6, c.PAPER),
    mirrored("M50,22 L47,27 50,32", CHOSEN, NONE),
    pair(disc(22, 11, 4, CHOSEN)),
    disc(50, 7, 4, CHOSEN),
)
_QUEEN = group(
    shaded("M50,24 C16,22 24,56 14,78 Q10,96 50,98", c.WOOD),
    pair(line("M25,58 Q24,70 20,79 M30,68 Q29,76 26,82", c.BRONZE, 1.5)),
    _BUST,
    _face(c.WOOD),
    pair(line("M38.6,53.6 L36.4,52.4", c.INK, 1.2), disc(31, 68, 2.4, c.GOLD, width=1)),
    mirrored("M50,69.3 Q47,67.5 44,69.5 Q46.5,74 50,74", c.RED, NONE),
    pair(
        shape("M50,30 Q44,46 27,52 Q24,28 50,28", c.WOOD),
        line("M43,35 Q39,42 32,45", c.BRONZE, 1.4),
    ),
    shaded("M50,5 L44,20 37,11 35,23 26,17 32,33 Q40,29 50,29", c.GOLD),
    pair(disc(26, 16, 2.3, c.PAPER), disc(37, 10, 2.3, c.PAPER)),
    disc(50, 5, 2.6, c.PAPER),
    dot(50, 22.5, 3, CHOSEN),
    pair(dot(35, 87, 2.5, c.PAPER), dot(37.5, 93, 2.5, c.PAPER), dot(42.5, 98, 2.5, c.PAPER)),
    disc(50, 102, 4.5, c.GOLD),
    dot(50, 102, 1.8, CHOSEN),
)
_KNAVE = group(
    _BUST,
    pair(shape("M39,80 L28,87 38,100 50,93", c.PAPER)),
    dots(grid([50], (100, 107)), 2.4, c.GOLD),
    pair(shape("M30,38 Q18,54 22,72 L38,72", c.GOLD), line("M27,52 Q24.5,60 26,68", c.BRASS, 1.3)),
    _face(c.BRASS),
    line("M44,69 Q50,74 56,69", c.RED, 2.2),
    shape("M58,28 Q60,4 92,4 Q88,26 58,28", c.PAPER),
    line("M62,24 Q70,13 86,8 M72,15 L73,10 M76,13 L81,15", c.GREY, 1.2),
    shape("M28,40 C0,30 30,12 56,18 C82,22 84,34 72,40", CHOSEN),
    shadow("M56,18 C82,22 84,34 72,40 L56,40 Q68,30 56,18"),
    shape("M27,36 L73,36 72,44 28,44", c.GOLD),
    disc(65, 37, 4, c.PAPER),
    dot(65, 37, 1.7, CHOSEN),
)
_HORSE = group(
    shape(
        "M50,16 Q68,10 80,24 L77,26 Q89,34 91,47 L87,46 Q96,58 95,72 L91,69 Q98,84 94,100 L70,100",
        c.INK,
    ),
    line("M64,19 Q73,24 76,33 M81,39 Q86,48 86,58", c.GREY, 1.2),
    shape("M34,27 L33,8 45,22", c.WOOD),
    shape(
        "M42,22 L43,4 55,19 C80,28 86,70 88,113 L28,113 C28,90 48,80 48,60 Q40,66 30,67 "
        "Q22,80 11,73 Q2,67 8,57 Q22,32 42,22",
        c.BRONZE,
    ),
    shadow("M48,60 Q58,54 60,44 C68,72 44,90 42,113 L28,113 C28,90 48,80 48,60"),
    shape("M33,30 Q20,41 11,56 L15,56 Q25,43 33,30", c.PAPER, NONE),
    shape("M44,21 Q32,20 27,33 Q38,32 44,21", c.INK),
    shape("M31,97 Q58,104 86,88 L87,101 Q58,115 28,108", CHOSEN),
    line("M34,103.5 Q58,109 83,97", c.GOLD, 1.3),
    line("M17,47 L30,66 Q58,88 83,76 M29,64 Q50,48 55,23", CHOSEN, 3.4),
    line("M13,71 Q19,70 22,66", c.INK, 1.3),
    disc(29, 64, 3.8, c.GOLD),
    disc(56, 104, 5, c.GOLD),
    dot(37, 40, 3.1, c.INK),
    dot(36, 39, 1, c.PAPER),
    dot(12.5, 62, 1.8, c.INK),
)
_DONKEY = group(
    pair(
        shape("M34,48 C14,36 10,14 15,2 C32,8 44,26 45,44", c.GREY),
        shape("M35,40 Q22,28 21,12 Q35,24 35,40", c.PINK, NONE),
    ),
    shaded("M50,36 C22,36 22,62 30,86 L50,86", c.GREY),
    shape("M39,39 L42,27 47,33 51,23 55,33 60,28 61,40 55,48 50,43 45,49", c.INK),
    line("M28,75 Q50,66 72,75", c.RED, 3.4),
    mirrored("M50,75 C18,73 18,110 50,110", c.CREAM),
    pair(disc(28, 76, 3, c.GOLD)),
    *(
        disc(x, 59, 6.5, c.PAPER) + dot(x + 1, 60, 3, c.INK) + dot(x, 59, 1, c.PAPER)
        for x in (38, 62)
    ),
    pair(shape("M38,84 Q44,82 43,90 Q38,90 38,84", c.INK, NONE)),
    pair(shape("M50,99 L43,98 43,106 50,106", c.PAPER)),
    line("M34,95 Q50,103 66,95"),
)
_JOKER = group(
    shaded("M50,76 L34,76 10,96 31,94 28,109 43,99 50,112", c.RED),
    pair(shape("M42,78 L31,94 28,109 43,99 48,80", c.BLUE)),
    _face(c.WOOD),
    mirrored("M50,68 L39,66 Q42,76 50,76", c.PAPER),
    dot(50, 61, 4, c.RED),
    dot(48.7, 59.7, 1.1, c.PAPER),
    shaded("M50,7 Q38,22 38,42 L50,42", c.GREEN),
    shape("M50,42 C44,14 12,8 8,38 Q24,26 29,42", c.RED),
    shape("M50,42 C56,14 88,8 92,38 Q76,26 71,42", c.BLUE),
    shaded("M50,37 L28,37 28,44 50,44", c.GOLD),
    pair(disc(8, 41, 4.6, c.GOLD), disc(10, 97, 4.6, c.GOLD)),
    disc(50, 7, 4.6, c.GOLD),
)

PORTRAITS = {
    "king": _KING,
    "queen": _QUEEN,
    "knave": _KNAVE,
    "horse": _HORSE,
    "ciuccio": _DONKEY,
    "joker": _JOKER,
}
