"""What a picture shows. Subjects are hashable, and every word in them is ready to print."""

from msgspec import Struct

from core.cards import Card


class HandPicture(Struct, frozen=True, tag=True):
    cards: tuple[Card, ...]
    ranks: tuple[str, ...]  # the label to print on each card
    new: Card | None = None


class Entry(Struct, frozen=True, tag=True):
    """One player's row."""

    name: str
    seat: int  # printed as "#" and this number when the name cannot be drawn
    figure: str  # such as "0,73 s", "34 kg" or "BUR"; may be empty
    amount: int | None = None  # the length of the bar; None for no bar
    loser: bool = False
    place: int = 0  # 1 is the best; 0 prints none


class FinishPicture(Struct, frozen=True, tag=True):
    """The photo finish: the call, the winning cards and a bar for each reaction time."""

    word: str
    cards: tuple[Card, ...]
    ranks: tuple[str, ...]
    entries: tuple[Entry, ...]


class StandingsPicture(Struct, frozen=True, tag=True):
    title: str
    entries: tuple[Entry, ...]


Subject = HandPicture | FinishPicture | StandingsPicture
