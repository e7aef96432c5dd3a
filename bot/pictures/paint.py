"""Lays a subject out on green baize, twice as wide as a phone shows it."""

import math
import threading
from io import BytesIO

from PIL import Image

from bot.pictures.cards import HEIGHT, card_face, halo
from bot.pictures.lettering import readable, write
from bot.pictures.pen import GOLD, INK, PAPER, stamp
from bot.pictures.rows import ROW_HEIGHT, draw_rows
from bot.pictures.subjects import FinishPicture, HandPicture, StandingsPicture, Subject

WIDTH = 720

_BAIZE = "#17573f"
_MARGIN, _GAP = 22, 14
_CHEQUER, _HEADING = 12, 124
_ONE_ROW = 5  # cards

# The cached fonts are FreeType faces, which serve one thread at a time.
_drawing = threading.Lock()


def paint(subject: Subject) -> bytes:
    """The subject as a PNG. Safe in any thread, and too slow for the event loop's."""
    with _drawing:
        match subject:
            case HandPicture():
                sheet = _hand(subject)
            case FinishPicture():
                sheet = _finish(subject)
            case StandingsPicture():
                sheet = _standings(subject)
    png = BytesIO()
    sheet.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG")
    return png.getvalue()


def _hand(hand: HandPicture) -> Image.Image:
    cards = list(zip(hand.cards, hand.ranks, strict=True))
    rows = 1 if len(cards) <= _ONE_ROW else 2
    across = math.ceil(len(cards) / rows)
    width = _card_width(across, widest=158)
    row_height = round(width * HEIGHT) + 44
    sheet = Image.new("RGBA", (WIDTH, rows * row_height + _MARGIN), _BAIZE)
    new = hand.cards.index(hand.new) if hand.new in hand.cards else None
    for index, (card, rank) in enumerate(cards):
        row, column = divmod(index, across)
        x = _card_centre(column, min(across, len(cards) - row * across), width)
        y = _MARGIN // 2 + (row + 0.5) * row_height
        if index == new:
            y -= 8
            stamp(sheet, halo(width), x, y)
        stamp(sheet, card_face(card, rank, width), x, y)
    return sheet


def _finish(finish: FinishPicture) -> Image.Image:
    width = _card_width(len(finish.cards), widest=124)
    height = round(width * HEIGHT) if finish.cards else 0
    rows_top = _HEADING + height + _MARGIN
    sheet = _headed(finish.word, 72, rows_top + len(finish.entries) * ROW_HEIGHT)
    for column, (card, rank) in enumerate(zip(finish.cards, finish.ranks, strict=True)):
        x = _card_centre(column, len(finish.cards), width)
        stamp(sheet, card_face(card, rank, width), x, _HEADING + height / 2)
    draw_rows(sheet, finish.entries, _MARGIN, rows_top)
    return sheet


def _standings(standings: StandingsPicture) -> Image.Image:
    sheet = _headed(standings.title, 56, _HEADING + len(standings.entries) * ROW_HEIGHT)
    draw_rows(sheet, standings.entries, _MARGIN, _HEADING)
    return sheet


def _headed(heading: str, size: int, height: int) -> Image.Image:
    """A sheet with a finish line and a heading at its top."""
    sheet = Image.new("RGBA", (WIDTH, height + _MARGIN), _BAIZE)
    for row in range(2):
        for column in range(WIDTH // _CHEQUER):
            x, y = column * _CHEQUER, row * _CHEQUER
            sheet.paste(INK if (row + column) % 2 else PAPER, (x, y, x + _CHEQUER, y + _CHEQUER))
    at = (WIDTH / 2, _CHEQUER + _HEADING / 2 - 2)
    write(
        sheet, readable(heading), at, size, GOLD, room=WIDTH - 2 * _MARGIN, align="m", smallest=34
    )
    return sheet


def _card_width(across: int, *, widest: int) -> int:
    return min(widest, (WIDTH - 2 * _MARGIN + _GAP) // max(across, 1) - _GAP)


def _card_centre(column: int, across: int, width: int) -> float:
    return WIDTH / 2 + (column - (across - 1) / 2) * (width + _GAP)
