"""Paints the artwork's shapes with smooth edges."""

from itertools import pairwise

from PIL import Image, ImageDraw

from bot.art.colours import INK
from bot.art.pen import CHOSEN, NONE, Drawing, Point, steps

_OVERSAMPLE = 4
_CURVE_STEPS = 14


def sprite(drawing: Drawing, width: int, height: int, colour: str = INK) -> Image.Image:
    """A see-through picture, with 100 of the drawing's units across it."""
    sheet = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    draw, scale = ImageDraw.Draw(sheet), sheet.width / 100
    # Shading is left out, as the shared palette has no room for its colours.
    for shape in (shape for shape in drawing if shape.opacity == 1):
        fill, stroke = (colour if c == CHOSEN else c for c in (shape.fill, shape.stroke))
        edge = 0 if stroke == NONE else shape.width * scale
        if shape.r:
            radius, outline = shape.r * scale + edge / 2, stroke if edge else None
            centre = shape.cx * scale, shape.cy * scale
            draw.circle(centre, radius, None if fill == NONE else fill, outline, round(edge))
        for points in _trace(shape.d, scale):
            if fill != NONE:
                draw.polygon(points, fill)
            if edge:
                draw.line(points + points[:1] * shape.d.endswith("Z"), stroke, round(edge))
                for point in points:  # rounds each corner and end
                    draw.circle(point, edge / 2, stroke)
    return sheet.reduce(_OVERSAMPLE)


def stamp(sheet: Image.Image, tile: Image.Image, x: float, y: float) -> None:
    """Lay a tile on a sheet, with its centre at (x, y)."""
    sheet.paste(tile, (round(x - tile.width / 2), round(y - tile.height / 2)))


def _trace(path: str, scale: float) -> list[list[Point]]:
    """Each unbroken stretch of the path, as straight lines."""
    stretches: list[list[Point]] = []
    for step, given in steps(path):
        points = [(x * scale, y * scale) for x, y in given]
        if step == "M":
            stretches.append([])
        elif step != "L":
            controls = [stretches[-1][-1], *points]
            points = [_bezier(controls, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
        stretches[-1] += points
    return stretches


def _bezier(points: list[Point], t: float) -> Point:
    while len(points) > 1:
        points = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(points)]
    return points[0]
