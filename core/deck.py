"""The playing deck, and what makes a set of it."""

from collections.abc import Iterable
from functools import cache

from core.cards import FRENCH_RANKS, FRENCH_SUITS, LATIN_RANKS, LATIN_SUITS, Card
from core.rules import Deck, Pack, SetOf

COURTS = ("J", "Q", "K")
SUITS = {"latin": LATIN_SUITS, "french": FRENCH_SUITS}
RANKS = {"latin": LATIN_RANKS, "french": FRENCH_RANKS}

_FROM_THE_COURTS = {
    "kilo": ("K", "Q", "J", "2", "4", "5", "6", "8", "9", "10"),
    "sicilian": ("K", "Q", "J", "A"),
}
_RANK_ORDER = {rank: n for n, rank in enumerate((*FRENCH_RANKS, "joker", "ciuccio"))}
_SUIT_ORDER = {suit: n for n, suit in enumerate((*FRENCH_SUITS, *LATIN_SUITS, ""))}


def whole_pack(pack: Pack) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank in RANKS[pack] for suit in SUITS[pack])


def suits_of(deck: Deck, set_of: SetOf) -> tuple[str, ...]:
    """Each rank has only as many cards as make a set."""
    return SUITS[deck.pack][: set_of.size] if set_of.alike == "rank" else SUITS[deck.pack]


@cache
def playing_deck(deck: Deck, set_of: SetOf, players: int) -> tuple[Card, ...]:
    """The cards that a hand is dealt from, the extra one aside."""
    ranks: tuple[str, ...] = RANKS[deck.pack]
    suits = suits_of(deck, set_of)
    if deck.ranks != "whole":
        ranks = _FROM_THE_COURTS.get(deck.ranks, ranks)[:players]
    elif players < len(suits):
        # So few cards dealt from the whole pack often hold no set at all.
        ranks, suits = ranks[: set_of.size], suits[:players]
    return tuple(Card(rank, suit) for rank in ranks for suit in suits)


def kind(card: Card, set_of: SetOf) -> str:
    """The rank or suit that this card counts towards; empty for an extra card."""
    return card.rank if card.suit and set_of.alike == "rank" else card.suit


@cache
def kinds(deck: Deck, set_of: SetOf, players: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind(card, set_of) for card in playing_deck(deck, set_of, players)))


def set_in(cards: tuple[Card, ...], set_of: SetOf) -> tuple[Card, ...]:
    """The set among these cards, or nothing."""
    held = [kind(card, set_of) for card in cards]
    for wanted in held[: len(held) - set_of.size + 1]:
        if held.count(wanted) >= set_of.size:
            alike = (card for card in cards if kind(card, set_of) == wanted)
            return in_order(alike, set_of)[: set_of.size]
    return ()


def in_order(cards: Iterable[Card], set_of: SetOf) -> tuple[Card, ...]:
    """Sorted so that cards which count together lie together."""
    if set_of.alike == "rank":
        return tuple(sorted(cards, key=lambda c: (_RANK_ORDER[c.rank], _SUIT_ORDER[c.suit])))
    return tuple(sorted(cards, key=lambda c: (_SUIT_ORDER[c.suit], _RANK_ORDER[c.rank])))
