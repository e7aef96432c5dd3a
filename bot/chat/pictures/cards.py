"""One card's face. Tiles are cached, so nothing may draw on one."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.cards import DRAWINGS, RANK_COLOURS, card_parts
from bot.art.colours import GOLD, PAPER
from bot.art.pen import NONE, box, mirrored, shape
from bot.chat.pictures.lettering import readable, write
from bot.chat.pictures.palette import BAIZE, tile
from bot.chat.pictures.sprites import sprite
from core.cards import Card

HEIGHT = 1.5  # of a card, in widths


@lru_cache(maxsize=512)
def card_face(card: Card, rank: str, width: int, ground: str = BAIZE) -> Image.Image:
    """The card as a tile, with `ground` showing at its corners."""
    artwork, unit = Image.new("RGBA", (width, round(width * HEIGHT))), width / 100
    for part in card_parts(card):
        size = round(part.size * unit)
        corner = round(part.x * unit - size / 2), round(part.y * unit - size / 2)
        artwork.alpha_composite(_part(part.name, size, part.colour), corner)
    face = tile(artwork, ground)
    if card.suit:
        write(
            face,
            readable(rank),
            (28 * unit, 22 * unit),
            round(40 * unit),
            (RANK_COLOURS[card.suit], PAPER),
            room=48 * unit,
            align="m",
            smallest=round(20 * unit),
        )
    return face


@cache
def halo(width: int) -> Image.Image:
    """What lies behind a new card of this width: a frame, and an arrow that points at it."""
    outer = round(width * 1.09)
    frame = shape(box(0, 17, 100, 163, 12), GOLD, NONE)
    arrow = mirrored("M50,165 L36,179 50,179", GOLD, NONE)
    return tile(sprite(frame + arrow, outer, round(outer * 1.8)), BAIZE)


@cache
def _part(name: str, width: int, colour: str) -> Image.Image:
    return sprite(DRAWINGS[name], width, round(width * HEIGHT), colour)
