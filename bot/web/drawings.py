"""The artwork as a module for the page. `static/drawings.d.ts` describes it."""

import msgspec

from bot.art.cards import DRAWINGS, RANK_COLOURS, card_parts
from core.cards import CIUCCIO, JOKER
from core.deck import whole_pack


def drawings_module() -> bytes:
    cards = (*whole_pack("latin"), *whole_pack("french"), JOKER, CIUCCIO)
    faces = {f"{card.rank}:{card.suit}": card_parts(card) for card in cards}
    exports = {"DRAWINGS": DRAWINGS, "FACES": faces, "RANK_COLOURS": RANK_COLOURS}
    return b"".join(
        b"export const %b = %b;\n" % (name.encode(), msgspec.json.encode(value))
        for name, value in exports.items()
    )
