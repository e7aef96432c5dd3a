"""What can happen to a game. Times are milliseconds; a player is the number of their first seat."""

from typing import Literal

from msgspec import Struct

from core.cards import Card

# Where a player sees a call: the table's group, or their own private chat.
Place = Literal["group", "own"]

WHOLE_GAME = "game"


class Pick(Struct, frozen=True):
    at: int
    player: int
    hand: int
    pass_number: int
    card: Card


class Slap(Struct, frozen=True):
    at: int
    player: int
    hand: int
    place: Place = "own"
    cry: int | None = None  # the call or bluff slapped on; None for the pile or the hand
    choice: int | None = None  # the position, among the cry's `choices`, of the word pressed
    platform_at: int | None = None  # when it was made, if the platform's own clock says
    order: int = 0  # its place in the platform's own order, which splits equal times
    measured: int | None = None  # how long after `cry` showed it was made, if a page timed it
    estimated: bool = False  # `platform_at` was worked out from its arrival, as for a reaction
    backdated: int = 0  # how long after `at` we had it, as a polled slap's `at` is only a guess


class Shout(Struct, frozen=True):
    """The player typed the call's word."""

    at: int
    player: int
    place: Place = "own"
    platform_at: int | None = None
    order: int = 0


class Bluff(Struct, frozen=True):
    at: int
    player: int
    hand: int


class Look(Struct, frozen=True):
    """Open a sealed call or bluff."""

    at: int
    player: int
    hand: int


class Collect(Struct, frozen=True):
    """Leave a standing order for this deal: a rank, a suit or "best". None cancels it.

    `WHOLE_GAME` is "best" for this deal and every later one.
    """

    at: int
    player: int
    hand: int
    target: str | None


class Speak(Struct, frozen=True):
    """A message in the table's chat, for `talk` and `questions`. Its text stays outside."""

    at: int
    player: int
    message: str
    asks: bool = False
    reply_to: str | None = None


class Return(Struct, frozen=True):
    """A sign of life: the player takes their seat back from the computer."""

    at: int
    player: int


class StepAway(Struct, frozen=True):
    """The player has not come to the table, so a computer plays their seat until they do."""

    at: int
    player: int


class Leave(Struct, frozen=True):
    at: int
    player: int


class Stop(Struct, frozen=True):
    at: int


class LastHand(Struct, frozen=True):
    """The game ends with the hand that is being played."""

    at: int


class TimeUp(Struct, frozen=True):
    """The game ends now, on the hands that are finished. A race that is on is not cut short."""

    at: int


class Delivered(Struct, frozen=True):
    """The send of one copy of a call or bluff returned at `at`.

    `failed` is our fault or the platform's, and excuses the player. `closed` is no excuse: the
    player blocked the bot or has no private chat, so the group's copy, if any, is theirs.
    """

    at: int
    cry: int
    player: int | None  # None for the group's copy
    outcome: Literal["arrived", "failed", "closed"] = "arrived"
    platform_at: int | None = None  # when it showed, if the platform's own clock says


class Warned(Struct, frozen=True):
    """The same for one copy of a wait, which `View.wait` names.

    `sending` holds the cry back until the copy is reported again. Without it, the wait is taken
    to have reached the player as it began.
    """

    at: int
    wait: int
    player: int | None
    outcome: Literal["sending", "arrived", "failed", "closed"] = "arrived"
    platform_at: int | None = None


class Outage(Struct, frozen=True):
    """Nobody could be heard from `since` until `at`."""

    at: int
    since: int


class Stalled(Struct, frozen=True):
    """The bot stood still from `since` until `at`, and moves waited to be read."""

    at: int
    since: int


class StandIn(Struct, frozen=True):
    """Pick or call for a player whose hand is not reaching them. It is not a missed move."""

    at: int
    player: int


class Excuse(Struct, frozen=True):
    """This racer cannot lose on time in the live race for this call, as it was not fair to them."""

    at: int
    player: int
    cry: int


class Postpone(Struct, frozen=True):
    """In a game over days, move this player's deadline from `due` to the later time `to`."""

    at: int
    player: int
    due: int
    to: int


class Tick(Struct, frozen=True):
    """Run whatever is due by `at`. No other command fires a deadline or moves a computer."""

    at: int
    confirmed: int | None = None  # stop short of any later deadline that counts against a player


Move = Pick | Slap | Shout | Bluff | Look | Collect | Speak | Return | Leave
Report = Delivered | Warned | Outage | Stalled
Command = Move | Report | Stop | LastHand | TimeUp | StandIn | StepAway | Excuse | Postpone | Tick
