"""What the page and the server say to each other: one JSON object a message, told by its `type`.

A message says what is asked, never by whom or at which table: the socket's `Hello` settles both.
"""

import operator
from functools import reduce
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from adapters.events import language_of
from bot.party.hosting import Control
from bot.table import actions, alone
from bot.table.actor import Actor
from bot.text.words import LANGUAGES
from bot.web.state import PageState
from bot.web.state.league import LeagueState
from bot.web.state.night import NightState
from bot.web.state.party import PartyState

SOCKET_PATH = "/play/socket"

Number = Annotated[int, Meta(ge=0, lt=1_000_000)]
Word = Annotated[str, Meta(max_length=64)]
Typed = Annotated[str, Meta(max_length=200)]
# Made and kept by a browser. It is one guest at every table, and is all that erasing them needs.
GuestSecret = Annotated[str, Meta(pattern="^([0-9a-f]{32})?$")]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=str.lower): ...


# From the page.


class TableAction(Message, frozen=True):
    """The base of each message that asks for one action at the page's table."""

    def action(self, by: Actor) -> actions.Action[Any]:
        raise NotImplementedError


class Hello(Message, frozen=True):
    """The first message. It holds one way in, or none for the front page of `tappo web`."""

    seat: Word = ""  # ID.TOKEN, where the id is a table's, a party's or a night's
    watch: Word = ""  # ID.CODE
    join: Typed = ""  # an invite's code or short code; with `watch`, the page may show it
    table: Word = ""  # with `init_data`
    init_data: str = ""  # as Telegram gave it
    language: Word = ""  # the browser's, such as "it-CH"; a seated player's own outranks it
    guest: GuestSecret = ""  # with `join`, it leads a guest to the seat that they already have


class Join(Message, frozen=True):
    """Come in as a guest, to the party or night whose invite `Hello` held."""

    name: Typed
    guest: GuestSecret = ""


class Open(Message, frozen=True):
    """Open a table from the front page. With `start`, computers fill it and it begins at once."""

    name: Typed
    game: Word = ""
    options: str = ""  # as typed after /new, such as "bots=3 silent"
    start: bool = False
    guest: GuestSecret = ""


class OpenNight(Message, frozen=True, tag="open_night"):
    """Open a game night's sign-up from the front page."""

    name: Typed
    game: Word = ""
    options: str = ""  # as typed after /night, such as "hands=3"
    rounds: Number = 3
    at: Typed = ""  # as typed, such as "friday 9pm"
    zones: Annotated[tuple[Word, ...], Meta(max_length=2)] = ()  # the first known one is used
    guest: GuestSecret = ""


class Pick(Message, frozen=True):
    """Choose the card to pass."""

    hand: Number
    pass_number: Number
    rank: Word
    suit: Word


class Slap(Message, frozen=True):
    """A hand on the pile. `call` and `ms` are given when a call or a bluff is showing."""

    hand: Number
    call: Word = ""  # the newest cry's id, from `State.calls`
    ms: Annotated[float, Meta(ge=0, le=1e9)] | None = None  # from the frame that first drew it
    choice: Annotated[int, Meta(ge=0, le=2)] | None = None  # the position of Burro's word


class Bluff(Message, frozen=True):
    """Cry a look-alike word or, at a silent table, feint."""

    hand: Number


class Back(Message, frozen=True):
    """Take my seat back from the computer."""


class Go(TableAction, frozen=True):
    """Start the game. With `fill`, computers take the seats that it needs."""

    fill: bool = False

    def action(self, by: Actor) -> actions.Go:
        return actions.Go(by, self.fill)


class AddComputer(TableAction, frozen=True, tag="add_computer"):
    """Seat one more computer."""

    def action(self, by: Actor) -> actions.AddComputer:
        return actions.AddComputer(by)


class RemoveComputer(TableAction, frozen=True, tag="remove_computer"):
    """Seat one fewer."""

    def action(self, by: Actor) -> actions.RemoveComputer:
        return actions.RemoveComputer(by)


class Switch(TableAction, frozen=True):
    """Change the lobby's game or an option, as typed after /new: "spoons", "silent=off"."""

    text: str

    def action(self, by: Actor) -> actions.Switch:
        return actions.Switch(by, self.text)


class Lock(TableAction, frozen=True):
    """The host keeps the rules and the start to themselves, or shares them again."""

    locked: bool

    def action(self, by: Actor) -> actions.Lock:
        return actions.Lock(by, self.locked)


class Leave(TableAction, frozen=True):
    """Give up my seat, and leave the party."""

    def action(self, by: Actor) -> actions.Leave:
        return actions.Leave(by)


class Kick(TableAction, frozen=True):
    """The host removes the member with this `Member.number`."""

    number: Number

    def action(self, by: Actor) -> actions.Kick:
        return actions.Kick(by, self.number)


class Stop(TableAction, frozen=True):
    """End the game, or close the lobby."""

    def action(self, by: Actor) -> actions.Stop:
        return actions.Stop(by)


class Rematch(Message, frozen=True):
    """Open the next lobby, sit down in it, or wait in line. At a night: play the next round."""


class SitOut(Message, frozen=True, tag="sit_out"):
    """Stay in the party, and do not play the next game."""


class Rename(Message, frozen=True):
    """A guest's new name."""

    name: Typed


class MoveSeat(Message, frozen=True, tag="move_seat"):
    """Ask for a `SeatLink`."""


class Remove(Message, frozen=True):
    """The host removes the person with this `ShownPerson.number` from the party."""

    number: Number


class HostControl(Message, frozen=True, tag="host_control"):
    """The host changes who can come in or watch."""

    what: Control


class League(Message, frozen=True):
    """Ask for a `LeagueNews`, after doing what its host wants. "end" names the season."""

    ask: Literal["show", "end", "on", "off"] = "show"
    began: int = 0


class Television(Message, frozen=True):
    """Watch, and show the invite that `Hello` held."""


class LookAway(TableAction, frozen=True, tag="look_away"):
    """The page is hidden or covered, or is no longer. A game with one person in it waits."""

    away: bool

    def action(self, by: Actor) -> alone.LookAway:
        return alone.LookAway(by, self.away)


class Forget(Message, frozen=True):
    """Erase me, as /forgetme does. The page has asked first."""


class Language(TableAction, frozen=True):
    """Show this page in another language."""

    language: Word

    def action(self, by: Actor) -> actions.SetLanguage:
        return actions.SetLanguage(by, spoken(self.language) or by.language)


class Ping(Message, frozen=True):
    """Is the socket alive? A page's script cannot see the protocol's own pings."""


# From the server.


class SeatToken(Message, frozen=True, tag="seat"):
    """What to say in `Hello.seat` from now on. It comes before a new seat's first `State`."""

    seat: str


class Watch(Message, frozen=True):
    """What to say in `Hello.watch` from now on, since a watcher follows its party."""

    watch: str
    join: str = ""


class SeatLink(Message, frozen=True, tag="seat_link"):
    """Opens a guest's seat in another browser."""

    link: str
    qr: tuple[str, ...]


class PartyNews(Message, frozen=True, tag="party"):
    """Each replaces the last."""

    party: PartyState


class NightNews(Message, frozen=True, tag="night"):
    """Each replaces the last."""

    night: NightState


class LeagueNews(Message, frozen=True, tag="league"):
    """The answer to `League`."""

    league: LeagueState


class State(Message, frozen=True):
    """All that the page shows. Each replaces the last."""

    state: PageState
    calls: dict[int, str] = {}  # by the number of each cry that stands, the id for `Slap.call`
    rules: tuple[str, ...] | None = None  # when they differ from those last sent


class Refused(Message, frozen=True):
    """The last request changed nothing. The socket stays open."""

    reason: str  # the same in every language
    text: str


class Closed(Message, frozen=True):
    """The socket's last message. With `retry`, the same `Hello` may work in a moment."""

    reason: str
    text: str
    retry: bool = False


class Pong(Message, frozen=True):
    """The answer to `Ping`."""


Move = Pick | Slap | Bluff | Back
PartyAction = Rematch | SitOut | Rename | MoveSeat | Remove | HostControl
Action = TableAction | PartyAction | Forget | League
FromPage = Hello | Join | Television | Open | OpenNight | Move | Action | Ping
ToPage = (
    SeatToken
    | Watch
    | SeatLink
    | PartyNews
    | NightNews
    | LeagueNews
    | State
    | Refused
    | Closed
    | Pong
)

encode = msgspec.json.Encoder().encode
_KINDS = {*get_args(FromPage), *TableAction.__subclasses__()} - {TableAction}
_decode = msgspec.json.Decoder(reduce(operator.or_, _KINDS)).decode


def spoken(tag: str) -> str | None:
    """Our language for a browser's, such as "it-CH"."""
    return language if (language := language_of(tag)) in LANGUAGES else None


def read(text: str) -> FromPage | None:
    """The message, or None if no page of ours could have sent it."""
    try:
        message: FromPage = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message
