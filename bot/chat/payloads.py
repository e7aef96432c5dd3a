"""What buttons carry. Old buttons stay in chats, so a tag and its fields never change meaning.

A payload says what is asked and of which table, never by whom: the actor is whoever pressed.
"""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from bot.table import actions, family_actions
from bot.table.actor import Actor

TableId = Annotated[str, Meta(pattern=r"^[a-z2-7]{10}\Z")]
Number = Annotated[int, Meta(ge=0, lt=1_000_000)]


class Payload(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)

    def __str__(self) -> str:
        return ":".join(map(str, (self.tag, *msgspec.structs.astuple(self))))


class AtTable(Payload, frozen=True):
    table: TableId


class TableAction(AtTable, frozen=True):
    """A button that only takes one action. Any other has a function, which `routes.py` names."""

    confirmation: ClassVar[str | None] = "changed"

    def action(self, by: Actor) -> actions.Action[Any]:
        raise NotImplementedError


class InHand(AtTable, frozen=True):
    hand: Number


class Pick(InHand, frozen=True, tag="p"):
    pass_number: Number
    rank: str
    suit: str


class Slap(InHand, frozen=True, tag="s"):
    """On the pile, or on a message that shows no cards."""


class SlapHand(InHand, frozen=True, tag="h"):
    pass_number: Number  # of the cards that it shows


class SlapCry(InHand, frozen=True, tag="c"):
    cry: Number


class SayWord(InHand, frozen=True, tag="w"):
    cry: Number
    choice: Number


class Bluff(InHand, frozen=True, tag="b"): ...


class Look(InHand, frozen=True, tag="l"): ...


class Collect(InHand, frozen=True, tag="o"):
    target: str  # empty to cancel


class Shout(AtTable, frozen=True, tag="shout"):
    """Says which table a typed word was meant for."""


class ShowOrders(AtTable, frozen=True, tag="orders"):
    """On hands that were posted before every hand showed the orders."""


class ShowHand(AtTable, frozen=True, tag="hand"): ...


class Join(AtTable, frozen=True, tag="join"): ...


class Queue(AtTable, frozen=True, tag="queue"): ...


class Leave(AtTable, frozen=True, tag="leave"): ...


class Go(AtTable, frozen=True, tag="go"): ...


class GoWithComputers(AtTable, frozen=True, tag="fill"): ...


class Lock(TableAction, frozen=True, tag="lock"):
    locked: Number

    def action(self, by: Actor) -> actions.Lock:
        return actions.Lock(by, bool(self.locked))


class Stop(AtTable, frozen=True, tag="stop"): ...


class Rematch(AtTable, frozen=True, tag="again"): ...


class Invite(AtTable, frozen=True, tag="invite"): ...


class ShowRules(AtTable, frozen=True, tag="rules"): ...


class AddComputer(TableAction, frozen=True, tag="bot"):
    confirmation = "computer-added"

    def action(self, by: Actor) -> actions.AddComputer:
        return actions.AddComputer(by)


class Panel(TableAction, frozen=True, tag="panel"):
    confirmation = None

    shown: Number  # 0 is the lobby itself, 1 its house rules, and 2 the list of games

    def action(self, by: Actor) -> actions.ShowPanel:
        return actions.ShowPanel(by, shown=self.shown > 0, games=self.shown == 2)


class Switch(AtTable, frozen=True, tag="switch"):
    text: str


class ShowKick(AtTable, frozen=True, tag="whom"): ...


class Kick(AtTable, frozen=True, tag="kick"):
    number: Number


class Pause(TableAction, frozen=True, tag="pause"):
    def action(self, by: Actor) -> family_actions.Pause:
        return family_actions.Pause(by, paused=True)


class Resume(TableAction, frozen=True, tag="resume"):
    def action(self, by: Actor) -> family_actions.Pause:
        return family_actions.Pause(by, paused=False)


class Nudge(AtTable, frozen=True, tag="nudge"): ...


class React(TableAction, frozen=True, tag="react"):
    confirmation = "reacted"

    hand: Number
    number: Number

    def action(self, by: Actor) -> family_actions.React:
        return family_actions.React(by, self.hand, self.number)


class ShowHeadStarts(AtTable, frozen=True, tag="leads"): ...


class ShowHeadStart(AtTable, frozen=True, tag="lead"):
    number: Number


class HeadStart(AtTable, frozen=True, tag="give"):
    number: Number
    ms: Number


class Play(Payload, frozen=True, tag="play"): ...


class Remove(AtTable, frozen=True, tag="remove"):
    """Someone in that table's party who has no seat."""

    number: Number


class HostControl(AtTable, frozen=True, tag="party"):
    what: str


class New(Payload, frozen=True, tag="new"): ...


class Practice(Payload, frozen=True, tag="practice"): ...


class AskToForget(Payload, frozen=True, tag="erase"): ...


class Forget(Payload, frozen=True, tag="forget"):
    asked_at: Annotated[int, Meta(ge=0)]


class DoNotForget(Payload, frozen=True, tag="keep"): ...


class Prefer(Payload, frozen=True, tag="me"):
    name: str
    value: str


class Quiet(Payload, frozen=True, tag="quiet"):
    """A person's time zone or quiet hours, or a page of their menu."""

    name: str
    value: str


class Configure(Payload, frozen=True, tag="chat"):
    name: str
    value: str


class ConfigureServer(Payload, frozen=True, tag="server"):
    name: str
    value: str


class League(Payload, frozen=True, tag="league"):
    league: str
    ask: Literal["champions", "end", "on", "off"]


class EndSeason(Payload, frozen=True, tag="season"):
    league: str
    began: int


class AtNight(Payload, frozen=True):
    night: TableId


class JoinNight(AtNight, frozen=True, tag="nin"): ...


class LeaveNight(AtNight, frozen=True, tag="nout"): ...


class GoNight(AtNight, frozen=True, tag="ngo"): ...


class GoNightOnPage(AtNight, frozen=True, tag="nweb"): ...


class StopNight(AtNight, frozen=True, tag="nstop"): ...


class ShowNightKick(AtNight, frozen=True, tag="nwhom"): ...


class NightKick(AtNight, frozen=True, tag="nkick"):
    number: Number


class NightSeat(AtNight, frozen=True, tag="nseat"): ...


class NightPlace(AtNight, frozen=True, tag="nplace"): ...


Move = Pick | Slap | SlapHand | SlapCry | SayWord | Bluff | Look | Collect | Shout


def _tagged(kind: type[Payload]) -> Iterator[type[Payload]]:
    if kind.__struct_config__.tag:
        yield kind
    for subclass in kind.__subclasses__():
        yield from _tagged(subclass)


KINDS = {kind.__struct_config__.tag: kind for kind in _tagged(Payload)}


def read(text: str) -> Payload | None:
    """The payload, or None if no button of ours could have sent it."""
    fields = text.split(":")
    try:
        return msgspec.convert(fields, KINDS[fields[0]], strict=False)
    except (KeyError, msgspec.ValidationError, UnicodeError):
        return None
