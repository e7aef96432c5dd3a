"""Antialiased vector shapes.

A path is written as in SVG, with absolute `M`, `L`, `Q` and `C` steps and `x,y` points.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.chat.pictures.palette import INK

Point = tuple[float, float]

_OVERSAMPLE = 4
_CURVE_STEPS = 14
_OUTLINE = 2.2


class Pen:
    """Draws on a clear sheet that is 100 units wide, whatever its size in pixels."""

    def __init__(self, width: int, height: int) -> None:
        self._sheet = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._sheet)
        self._scale = self._sheet.width / 100

    def shape(self, path: str, fill: str, *, edge: bool = True) -> None:
        self.polygon(_trace(path), fill, edge=edge)

    def mirrored(self, half: str, fill: str, *, edge: bool = True) -> None:
        """One symmetric shape, from a half that starts and ends on the middle line."""
        points = _trace(half)
        self.polygon([*points, *reversed(_mirror(points))], fill, edge=edge)

    def pair(self, path: str, fill: str, *, edge: bool = True) -> None:
        """A shape and its twin across the middle line."""
        points = _trace(path)
        self.polygon(points, fill, edge=edge)
        self.polygon(_mirror(points), fill, edge=edge)

    def polygon(self, points: Sequence[Point], fill: str, *, edge: bool = True) -> None:
        self._draw.polygon(self._scaled(points), fill)
        if edge:
            self._stroke([*points, points[0]], INK, _OUTLINE)

    def line(self, path: str, colour: str = INK, width: float = _OUTLINE) -> None:
        self._stroke(_trace(path), colour, width)

    def disc(self, x: float, y: float, radius: float, fill: str, *, edge: bool = False) -> None:
        if edge:
            self.disc(x, y, radius + _OUTLINE / 2, INK)
            radius -= _OUTLINE / 2
        self._draw.circle((x * self._scale, y * self._scale), radius * self._scale, fill)

    def panel(self, corner: Point, opposite: Point, radius: float, fill: str) -> None:
        self._draw.rounded_rectangle(self._scaled([corner, opposite]), radius * self._scale, fill)

    def image(self, *, tilt: float = 0) -> Image.Image:
        """The drawing, turned clockwise by `tilt` degrees."""
        return self._sheet.rotate(-tilt).reduce(_OVERSAMPLE)

    def _stroke(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale))
        for x, y in points:
            self.disc(x, y, width / 2, colour)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def stamp(sheet: Image.Image, sprite: Image.Image, x: float, y: float) -> None:
    """Lay `sprite`, see-through or a tile, on a sheet of its kind with its centre at (x, y)."""
    corner = (round(x - sprite.width / 2), round(y - sprite.height / 2))
    if sprite.mode == "RGBA":
        sheet.alpha_composite(sprite, corner)
    else:
        sheet.paste(sprite, corner)


def _trace(path: str) -> list[Point]:
    points: list[Point] = []
    for step, arguments in re.findall(r"([MLQC])([^MLQC]+)", path):
        given = [(float(x), float(y)) for x, y in re.findall(r"(\S+),(\S+)", arguments)]
        if step in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_bezier(controls, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
    return points


def _bezier(points: list[Point], t: float) -> Point:
    while len(points) > 1:
        points = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(points)]
    return points[0]


def _mirror(points: Sequence[Point]) -> list[Point]:
    return [(100 - x, y) for x, y in points]
