"""Shapes on a sheet that is 100 units wide. Their fields are SVG's attributes.

A path has only absolute `M`, `L`, `Q` and `C` steps, and `x,y` points.
"""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from msgspec import Struct, field
from msgspec.structs import replace

from bot.art.colours import INK

Point = tuple[float, float]

NONE = "none"
CHOSEN = "currentColor"  # stands for a colour that is given when the drawing is used
OUTLINE = 1.7

_POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)")


class Shape(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The path `d` or, with none, a circle."""

    d: str = ""
    cx: float = 0
    cy: float = 0
    r: float = 0
    fill: str = NONE
    stroke: str = NONE
    width: float = field(default=OUTLINE, name="stroke-width")
    opacity: float = 1


Drawing = tuple[Shape, ...]


def group(*parts: Drawing) -> Drawing:
    return sum(parts, ())


def shape(path: str, fill: str, edge: str = INK, width: float = OUTLINE) -> Drawing:
    return (Shape(d=f"{path}Z", fill=fill, stroke=edge, width=width),)


def line(path: str, colour: str = INK, width: float = OUTLINE) -> Drawing:
    return (Shape(d=path, stroke=colour, width=width),)


def disc(
    x: float, y: float, r: float, fill: str, edge: str = INK, width: float = OUTLINE
) -> Drawing:
    return (Shape(cx=x, cy=y, r=r, fill=fill, stroke=edge, width=width),)


def dot(x: float, y: float, r: float, fill: str) -> Drawing:
    return disc(x, y, r, fill, NONE)


def dots(places: Iterable[Point], r: float, colour: str) -> Drawing:
    """Many as one shape."""
    return line("".join(f"M{_text(place)}L{_text(place)}" for place in places), colour, 2 * r)


def faint(drawing: Drawing, opacity: float) -> Drawing:
    return tuple(replace(part, opacity=opacity) for part in drawing)


def shadow(path: str) -> Drawing:
    """The side of a thing that is away from the light."""
    return faint(shape(path, "#301020", NONE), 0.14)


def mirrored(half: str, fill: str, edge: str = INK) -> Drawing:
    """One symmetric shape, from its left half, which starts and ends on the middle line."""
    back, twin = "", steps(_move(half, _flip))
    for (_, before), (step, points) in pairwise(twin):
        back = step + " ".join(map(_text, [*points[-2::-1], before[-1]])) + back
    return shape(half + back, fill, edge)


def shaded(half: str, fill: str, edge: str = INK) -> Drawing:
    """A symmetric shape that is lit from the left."""
    return mirrored(half, fill, edge) + shadow(_move(half, _flip))


def pair(*parts: Drawing) -> Drawing:
    """A drawing and its twin across the middle line."""
    return group(*parts) + _moved(group(*parts), _flip, 1)


def placed(drawing: Drawing, at: Point, size: float, degrees: float = 0) -> Drawing:
    """Scaled to `size` units wide and turned clockwise, with its point (50, 50) moved to `at`."""
    turn = size / 100 * 1j ** (degrees / 90)

    def move(x: float, y: float) -> Point:
        point = complex(*at) + complex(x - 50, y - 50) * turn
        return point.real, point.imag

    return _moved(drawing, move, size / 100)


def star(rays: int, outer: float, inner: float, centre: Point = (50, 50)) -> str:
    tips, notches = (around(2 * rays, reach, centre) for reach in (outer, inner))
    return "M" + " ".join(_text((notches if n % 2 else tips)[n]) for n in range(2 * rays))


def box(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    sides = []
    corners = ((right, top), (right, bottom), (left, bottom), (left, top))
    for n, (x, y) in enumerate(corners):
        along = radius * 1j**n
        # A cubic curve is nearest to a circle with its handles at 45% of the radius.
        points = [complex(x, y) + along * step for step in (-1, -0.45, 0.45j, 1j)]
        start, *curve = (_text((point.real, point.imag)) for point in points)
        sides.append(f"{start}C{' '.join(curve)}")
    return "M" + "L".join(sides)


def around(count: int, reach: float, centre: Point = (50, 50)) -> list[Point]:
    """Points spread evenly on a circle, clockwise from the top."""
    turns = (2 * math.pi * n / count for n in range(count))
    return [(centre[0] + reach * math.sin(t), centre[1] - reach * math.cos(t)) for t in turns]


def grid(columns: Iterable[float], rows: Iterable[float]) -> list[Point]:
    return [(x, y) for y in rows for x in columns]


def steps(path: str) -> list[tuple[str, list[Point]]]:
    """Each step with its points. A line through several points is several steps."""
    found: list[tuple[str, list[Point]]] = []
    for step, given in re.findall(r"([MLQC])([^MLQC]+)", path):
        first, *rest = [(float(x), float(y)) for x, y in _POINT.findall(given)]
        straight = step in "ML"
        found.append((step, [first] if straight else [first, *rest]))
        found += [("L", [point]) for point in rest if straight]
    return found


def _moved(drawing: Drawing, move: Callable[[float, float], Point], scale: float) -> Drawing:
    def one(part: Shape) -> Shape:
        part = replace(part, d=_move(part.d, move), width=round(part.width * scale, 2))
        x, y = move(part.cx, part.cy)
        circle = {"cx": round(x, 1), "cy": round(y, 1), "r": round(part.r * scale, 1)}
        return part if part.d else replace(part, **circle)

    return tuple(map(one, drawing))


def _move(path: str, move: Callable[[float, float], Point]) -> str:
    return _POINT.sub(lambda found: _text(move(*map(float, found.groups()))), path)


def _flip(x: float, y: float) -> Point:
    return 100 - x, y


def _text(point: Point) -> str:
    return ",".join(f"{round(value, 1):g}" for value in point)
