"""What buttons carry. Old buttons stay in chats, so a tag and its fields never change meaning.

A payload says what is asked and of which table, never by whom: the actor is whoever pressed.
"""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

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


class Lock(AtTable, frozen=True, tag="lock"):
    locked: Number


class Stop(AtTable, frozen=True, tag="stop"): ...


class Rematch(AtTable, frozen=True, tag="again"): ...


class Invite(AtTable, frozen=True, tag="invite"): ...


class ShowRules(AtTable, frozen=True, tag="rules"): ...


class AddComputer(AtTable, frozen=True, tag="bot"): ...


class Panel(AtTable, frozen=True, tag="panel"):
    shown: Number


class Switch(AtTable, frozen=True, tag="switch"):
    text: str


class ShowKick(AtTable, frozen=True, tag="whom"): ...


class Kick(AtTable, frozen=True, tag="kick"):
    number: Number


class Pause(AtTable, frozen=True, tag="pause"): ...


class Resume(AtTable, frozen=True, tag="resume"): ...


class Nudge(AtTable, frozen=True, tag="nudge"): ...


class React(InHand, frozen=True, tag="react"):
    number: Number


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
Action = (
    ShowOrders | ShowHand | Join | Queue | Leave | Go | Stop | Rematch | Invite | ShowRules
    | AddComputer | Panel | Switch | ShowKick | Kick | New | Practice | Prefer | Configure
    | GoWithComputers | Lock | AskToForget | Forget | DoNotForget | Quiet
    | Remove | HostControl
    | Pause | Resume | Nudge | React | ShowHeadStarts | ShowHeadStart | HeadStart | Play
    | ConfigureServer | League | EndSeason
    | JoinNight | LeaveNight | GoNight | GoNightOnPage | StopNight | ShowNightKick | NightKick
    | NightSeat | NightPlace
)  # fmt: skip
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Move | Action)}


def read(text: str) -> Move | Action | None:
    """The payload, or None if no button of ours could have sent it."""
    fields = text.split(":")
    try:
        payload: Move | Action = msgspec.convert(fields, _KINDS[fields[0]], strict=False)
    except (KeyError, msgspec.ValidationError, UnicodeError):
        return None
    return payload
