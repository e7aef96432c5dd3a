"""The fixed symbols, which let people who read different languages share a table."""

from collections.abc import Iterable
from functools import cache

from bot.text.words import Words
from core.cards import CIUCCIO, JOKER, LATIN_SUITS, Card
from core.deck import COURTS

JOIN, LEAVE, COMPUTER, RULES, START = "🪑", "🚪", "🤖", "⚙️", "▶️"
SLAP, BLUFF, LOOK, COLLECT, REMATCH = "✋", "🎭", "👀", "🎯", "🔁"
LOSER, FINISH, WAIT = "💥", "🏁", "⚡"
LAST_PLACE, CLOCK, WATCH, PAGE = "😵", "⏱️", "📺", "🌐"
HAND, INVITE, WAITING, NEW, BACK = "🎴", "🔗", "⏳", "✨", "↩️"
LOCK, UNLOCK, SHORT, FULL, ERASE, CHAT = "🔒", "🔓", "⏩", "🕰️", "🗑️", "👥"
NIGHT, LADDER, CHAMPION = "🌙", "📊", "🏆"

GRABS = {"corks": "🍾", "spoons": "🥄", "counters": "🟡", "hands": "🖐️", "cards": "🫳"}
TOKENS = ("corks", "spoons", "counters")  # the grabs with one thing too few on the table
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


def rank_label(card: Card, words: Words | None = None) -> str:
    """A court card has its reader's own letter for that pack."""
    if words is None or card.rank not in COURTS:
        return card.rank
    latin = card.suit in LATIN_SUITS
    return words.items("courts.latin" if latin else "courts.french")[COURTS.index(card.rank)]


@cache
def card_face(card: Card, words: Words | None = None) -> str:
    return rank_label(card, words) + SUITS[card.suit] if card.suit else _EXTRAS[Card(card.rank)]


def card_faces(cards: Iterable[Card], words: Words | None = None) -> str:
    return " ".join(card_face(card, words) for card in cards)
