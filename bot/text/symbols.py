"""The fixed symbols, which let people who read different languages share a table."""

from collections.abc import Iterable

from core.cards import CIUCCIO, JOKER, Card

JOIN, LEAVE, COMPUTER, RULES, START = "🪑", "🚪", "🤖", "⚙️", "▶️"
SLAP, BLUFF, LOOK, COLLECT, REMATCH = "✋", "🎭", "👀", "🎯", "🔁"
LOSER, FINISH, WAIT = "💥", "🏁", "⚡"
HAND, INVITE, WAITING, NEW, BACK = "🎴", "🔗", "⏳", "✨", "↩️"
LOCK, UNLOCK, SHORT, FULL, ERASE, CHAT = "🔒", "🔓", "⏩", "🕰️", "🗑️", "👥"

GRABS = {"corks": "🍾", "spoons": "🥄", "hands": "🖐️"}
SUITS = {
    "hearts": "♥️",
    "diamonds": "♦️",
    "clubs": "♣️",
    "spades": "♠️",
    "coins": "🪙",
    "cups": "🍷",
    "swords": "🗡️",
    "batons": "🪵",
}
_EXTRAS = {CIUCCIO: "🫏", JOKER: "🃏"}


def card_face(card: Card) -> str:
    return card.rank + SUITS[card.suit] if card.suit else _EXTRAS[Card(card.rank)]


def card_faces(cards: Iterable[Card]) -> str:
    return " ".join(map(card_face, cards))
