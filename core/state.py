"""A game at one moment. It holds every secret, so only views of it are ever shown."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from core.cards import Card
from core.commands import Place
from core.luck import Luck
from core.rules import Rules
from core.stalls import Stall
from core.view import Ending, MissedHand, News, Result

NEWS_KEPT = 4

Fate = Literal["in", "out", "splash", "quit"]


class Stored(Struct, frozen=True, omit_defaults=True):
    """Stored by field name and without defaults, so fields can be added and games stay small."""


class Player(Stored, frozen=True):
    computer: bool = False
    away: bool = False
    left: bool = False
    fate: Fate = "in"  # leaving when already out is not quitting
    gone: int = 0  # higher for whoever stayed in longer
    losses: int = 0
    drawn: tuple[Card, ...] = ()
    missed: int = 0
    missed_in_a_row: int = 0
    idle_counts: int = 0  # since they last touched anything, where the cards move on a count
    calls: int = 0
    slaps: tuple[int, ...] = ()
    bluffs_landed: int = 0
    fooled: int = 0
    order: str | None = None  # the standing order that each of their deals starts with
    missed_hands: tuple[MissedHand, ...] = ()  # since their last move, in a game over days

    @property
    def automatic(self) -> bool:
        """A computer plays this player's seat."""
        return self.computer or self.away or self.fate != "in"

    @property
    def stood_in(self) -> bool:
        """They are a person, and a computer plays their seat."""
        return self.automatic and not self.computer


class Seat(Stored, frozen=True):
    player: int
    cards: tuple[Card, ...] = ()
    pick: Card | None = None
    received: tuple[Card, ...] = ()
    order: str | None = None
    due: int | None = None  # when a computer or a standing order next moves for this seat
    picked_for: bool = False  # the pick was made for the player
    passed_for: tuple[Card, ...] = ()  # what was passed for them since their own last pick


class Clock(Stored, frozen=True):
    since: int
    until: int
    overdue_at: int | None = None  # None once it has passed
    postponed: tuple[tuple[int, int], ...] = ()  # players, each with their own later `until`
    lapsed: tuple[int, ...] = ()  # players whose time has run out while another's has not

    def until_for(self, player: int) -> int:
        return dict(self.postponed).get(player, self.until)


class Copy(Stored, frozen=True):
    """What became of one message that carried a cry, or the wait for one."""

    player: int | None  # None for the group's
    at: int
    outcome: Literal["sending", "arrived", "failed", "closed"] = "arrived"
    platform_at: int | None = None
    delay: int = 0  # the most that stalls of ours can have added to `at`


class Wait(Stored, frozen=True):
    """The time before a cry that players have been told is coming."""

    since: int
    length: int  # from when the last of them has been told
    copies: tuple[Copy, ...] = ()
    stalled: int = 0  # how long the bot has stood still during it


class Touch(Stored, frozen=True):
    """When and where a player pressed, reacted or typed."""

    at: int
    place: Place = "own"
    platform_at: int | None = None
    order: int = 0
    on_cry: bool = False  # on the latest cry's own message
    delay: int = 0  # the most that stalls of ours can have added to `at`
    backdated: int = 0  # the most by which `at` can be too early


class Cry(Stored, frozen=True):
    """A call or a bluff."""

    number: int
    player: int | None  # None when the bot calls a showdown
    at: int
    word: int = 0
    copies: tuple[Copy, ...] = ()
    wait: Wait | None = None  # that came before it
    stalled: int = 0  # how long the bot has stood still during its race
    stand_in: bool = False  # a computer made it for an absent `player`

    @property
    def is_bluff(self) -> bool:
        return self.word != 0

    def copy_for(self, player: int | None) -> Copy | None:
        return next((copy for copy in self.copies if copy.player == player), None)


class Racer(Stored, frozen=True):
    """One player's part in the latest cry."""

    player: int
    seal: Literal["sealed", "opening", "open", "done"] = "open"  # a live cry starts open
    opens_at: int = 0
    half: Literal["hand", "word"] | None = None  # the part of a shouted slap already made
    at: int | None = None  # when the slap, or its first half, arrived
    place: Place = "own"
    reaction: int | None = None  # a time that came with the slap, and so needs no copy
    excused: bool = False  # their look or slap was spoilt through no fault of their own
    must_look: bool = False  # excused, but there to see it, so they must take the new look
    knows_bluff: bool = False  # they saw the sealed bluff that this call was made over
    platform_at: int | None = None  # with `at`, `place` and the next four, a `Touch`
    order: int = 0
    on_cry: bool = False
    delay: int = 0
    backdated: int = 0
    made_by: Literal["person", "computer"] | None = None  # who slapped for this seat
    first_touch: Touch | None = None  # a false start is judged by it, even if it was a wrong word
    wrong_words: int = 0
    wait: Wait | None = None  # between their look and the cry

    def __post_init__(self) -> None:
        # In a race that was stored without `made_by`, only computers have a `reaction`.
        if self.made_by is None and self.reaction is not None:
            force_setattr(self, "made_by", "computer")

    @property
    def by_computer(self) -> bool:
        return self.made_by == "computer"

    @property
    def slap(self) -> Touch | None:
        """The touch that completed their slap."""
        if self.at is None or self.half is not None:
            return None
        return Touch(
            self.at,
            self.place,
            self.platform_at,
            self.order,
            self.on_cry,
            self.delay,
            self.backdated,
        )

    @property
    def slapped(self) -> bool:
        return self.at is not None and self.half is None


class Showdown(Stored, frozen=True):
    """The bot calls at `at`: for itself, or for the caller of a race that is run again."""

    at: int
    caller: int | None = None
    wait: Wait | None = None  # None when the call will be sealed, and each look has its own


class Picking(Struct, frozen=True):
    """Cards are being passed."""

    clock: Clock


class Over(Struct, frozen=True):
    ending: Ending


Phase = Picking | Showdown | Cry | Over


class Bait(Stored, frozen=True):
    """A chat message that it would cost something to answer."""

    message: str
    player: int
    at: int | None = None  # None once somebody has spoken after it: only a reply answers it then


class Game(Stored, frozen=True, kw_only=True):
    rules: Rules
    seed: bytes
    now: int  # the latest time heard of; whatever starts, starts then
    players: tuple[Player, ...]
    seats: tuple[Seat, ...]  # clockwise, so the next seat is the one on the left
    pile: tuple[Card, ...] = ()
    hand: int = 0
    redeals: int = 0  # hands that nobody lost, which `hands` does not count
    dealt_at: int = 0
    extra_holder: int | None = None  # who was dealt the extra card
    pass_number: int = 1
    clock: Clock
    veil: Clock | None = None  # a sealed bluff's clock, still shown to those who have not looked
    showdown: Showdown | None = None
    cries: tuple[Cry, ...] = ()  # a bluff, a call, or a bluff and the call made over it
    racers: tuple[Racer, ...] = ()
    last_cry: int = 0
    cry_count: int = 0
    bluffers: tuple[int, ...] = ()
    bluffed_at: int | None = None
    early_words: tuple[int, ...] = ()  # who typed the word with no call in this hand, once a time
    baits: tuple[Bait, ...] = ()
    answers: tuple[tuple[int, int], ...] = ()  # who answered whom, waiting for a race to end
    outage_ended: int | None = None
    stalls: tuple[Stall, ...] = ()  # the latest, while they can still have delayed a move
    reruns: int = 0  # races of this hand that were run again because their loser was in doubt
    result: Result | None = None
    news: tuple[News, ...] = ()
    ending: Ending | None = None
    result_showing: bool = False  # the hand is dealt, but is not to be shown until `dealt_at`
    failed_bluff: News | None = None  # a live one that fooled nobody, until the cards next move

    @property
    def phase(self) -> Phase:
        """What the table is doing. It is stored as `ending`, `showdown` and `cries`."""
        if self.ending is not None:
            return Over(self.ending)
        return self.showdown or (self.cries[-1] if self.cries else Picking(self.clock))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def cry_numbers(self) -> tuple[int, ...]:
        return tuple(cry.number for cry in self.cries)

    @property
    def cry(self) -> Cry:
        """The latest standing cry."""
        return self.cries[-1]

    @property
    def passing(self) -> bool:
        return isinstance(self.phase, Picking)

    @property
    def unsent_waits(self) -> list[tuple[int, int | None]]:
        """Each wait that is on, with each reader whose copy of it has yet to be reported."""
        if self.rules.page:
            return []
        waits = [(r.wait, r.player) for r in self.racers if r.wait and r.seal == "opening"]
        readers: list[tuple[Wait, int | None]] = [*waits]
        if self.showdown and self.showdown.wait and not self.result_showing:
            readers += [(self.showdown.wait, reader) for reader in (None, *self.ring)]
        return [
            (wait.since, reader)
            for wait, reader in readers
            if all(copy.player != reader for copy in wait.copies)
        ]

    @property
    def ring(self) -> tuple[int, ...]:
        return tuple([seat.player for seat in self.seats])

    @property
    def remaining(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if player.fate == "in"]

    def luck(self, *occasion: str | int) -> Luck:
        return Luck(self.seed, self.hand, *occasion)

    def seat(self, player: int) -> Seat:
        return self.seats[self.ring.index(player)]

    def racer(self, player: int | None) -> Racer | None:
        return next((racer for racer in self.racers if racer.player == player), None)

    def with_player(self, player: int, **changes: object) -> "Game":
        players = list(self.players)
        players[player] = replace(players[player], **changes)
        return replace(self, players=tuple(players))

    def with_seat(self, player: int, /, **changes: object) -> "Game":
        seats = [replace(s, **changes) if s.player == player else s for s in self.seats]
        return replace(self, seats=tuple(seats))

    def with_racer(self, player: int, **changes: object) -> "Game":
        racers = [replace(r, **changes) if r.player == player else r for r in self.racers]
        return replace(self, racers=tuple(racers))

    def with_copies(self, *copies: Copy) -> "Game":
        return replace(self, cries=(*self.cries[:-1], replace(self.cry, copies=copies)))

    def with_fate(self, player: int, fate: Fate) -> "Game":
        gone = 1 + max(other.gone for other in self.players)
        return self.with_player(player, fate=fate, gone=gone, away=False)

    def with_news(self, news: News) -> "Game":
        numbered = replace(news, number=self.news[-1].number + 1 if self.news else 1)
        return replace(self, news=(*self.news, numbered)[-NEWS_KEPT:])

    def with_table_still(self) -> "Game":
        """Drop the moves that computers had in mind, as something has interrupted them."""
        return replace(self, seats=tuple(replace(seat, due=None) for seat in self.seats))

    def ended(self, ending: Ending) -> "Game":
        return replace(self, ending=ending, showdown=None, cries=(), racers=(), veil=None)


# Something that falls due, and when.
Alarm = tuple[int, Callable[[Game], Game]]
