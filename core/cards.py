"""Cards and packs."""

from msgspec import Struct

FRENCH_SUITS = ("hearts", "diamonds", "clubs", "spades")
LATIN_SUITS = ("coins", "cups", "swords", "batons")
FRENCH_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
LATIN_RANKS = ("A", "2", "3", "4", "5", "6", "7", "J", "Q", "K")


class Card(Struct, frozen=True, array_like=True):
    rank: str
    suit: str = ""  # none for the joker and the ciuccio

    def __str__(self) -> str:
        return f"{self.rank}:{self.suit}" if self.suit else self.rank


JOKER = Card("joker")
CIUCCIO = Card("ciuccio")
