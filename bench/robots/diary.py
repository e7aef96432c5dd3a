"""What the players at one table saw and did. Every figure and check is worked out from this."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


class Turn(NamedTuple):
    hand: int
    number: int  # of the pass

    @property
    def following(self) -> "Turn":
        return Turn(self.hand, self.number + 1)


class Sight(NamedTuple):
    """One message, as it was sent or edited."""

    at: float
    message: int  # 0 on a web page
    text: str


class Held(NamedTuple):
    at: float
    cards: frozenset[str]


@dataclass
class Pick:
    at: float
    card: str
    confirmed: bool = False


class Reaction(NamedTuple):
    """To one copy of a call."""

    seen: float
    drawn: float  # the true reaction time
    due: float  # when the slap is to reach the platform


@dataclass
class Page:
    """One player's part of the diary."""

    sights: list[Sight] = field(default_factory=list)
    hands: dict[Turn, Held] = field(default_factory=dict)
    picks: dict[Turn, list[Pick]] = field(default_factory=lambda: defaultdict(list))
    calls: dict[int, float] = field(default_factory=dict)  # by hand: when they slapped with a set
    reactions: dict[int, list[Reaction]] = field(default_factory=lambda: defaultdict(list))
    pressed: set[int] = field(default_factory=set)  # the messages whose buttons they pressed
    undone: set[Turn] = field(default_factory=set)  # a web page showed the pick, and then did not


@dataclass
class Diary:
    title: str
    pages: dict[str, Page] = field(default_factory=dict)  # by name
    group: list[Sight] = field(default_factory=list)
    records: dict[str, str] = field(default_factory=dict)  # each player's /stats afterwards
    game: str = "merda"

    @property
    def moves(self) -> int:
        return sum(len(picks) for page in self.pages.values() for picks in page.picks.values())

    @property
    def begun(self) -> bool:
        return any(page.hands for page in self.pages.values())

    @property
    def finished(self) -> bool:
        return all(
            any(sight.text.startswith("🏁") for sight in reversed(page.sights))
            for page in self.pages.values()
        )

    def passes(self) -> list[Turn]:
        """Those that everyone picked in and saw the end of."""
        pages = self.pages.values()
        return [
            turn
            for turn in next(iter(pages)).hands
            if all(page.picks.get(turn) and turn.following in page.hands for page in pages)
        ]
