"""A slot says which of a table's messages in a chat is meant, such as the pile of hand 3.

A table stores each posted message under its slot's key. Games in play must carry on across
releases without sending their messages again, so a kind's tag and fields never change.
"""

from functools import lru_cache
from typing import ClassVar, Literal

import msgspec
from msgspec import Struct


class Slot(Struct, frozen=True, array_like=True):
    is_cry: ClassVar[bool] = False  # a copy of a call or a bluff
    # A player cannot pick until it arrives: it is their hand, or their hand is sent after it.
    holds_pick_clock: ClassVar[bool] = False

    @property
    def key(self) -> str:
        return _write_slot(self)


class Lobby(Slot, frozen=True, tag="lobby"):
    asked: int  # how often its reader has asked to see it again
    guests: int


class Expired(Slot, frozen=True, tag="expired"): ...


class Refused(Slot, frozen=True, tag="refused"): ...


class Kicked(Slot, frozen=True, tag="kicked"): ...


class Away(Slot, frozen=True, tag="away"): ...


class Paused(Slot, frozen=True, tag="paused"):
    since: int
    asked: int


class ZoneQuestion(Slot, frozen=True, tag="zone"):
    holds_pick_clock = True


class Missed(Slot, frozen=True, tag="missed"):
    """The hands that a player missed, when they have no prompt left to tell them."""

    last_hand: int


class LivePile(Slot, frozen=True, tag="pile"):
    hand: int


class AsyncPile(Slot, frozen=True, tag="waiting"):
    hand: int


class LiveHand(Slot, frozen=True, tag="hand"):
    holds_pick_clock = True

    hand: int
    asked: int


class AsyncHand(Slot, frozen=True, tag="hand"):
    holds_pick_clock = True

    hand: int
    step: str  # the number of the pass, or "ordered", "sealed" or "unsealed"
    cry_count: int
    asked: int


class Reminder(AsyncHand, frozen=True, tag="hand"):
    """The same hand, sent again to a player who is late."""

    suffix: Literal["again"] = "again"


class HandPicture(Slot, frozen=True, tag="picture"):
    hand: int


class Showdown(Slot, frozen=True, tag="showdown"):
    """What earlier releases posted in the place of a `CallComing`."""

    hand: int


class CallComing(Slot, frozen=True, tag="wait"):
    """For the bot's call, or for a race to be run again."""

    since: int


class Cry(Slot, frozen=True, tag="cry"):
    is_cry = True

    hand: int
    number: int


class News(Slot, frozen=True, tag="news"):
    holds_pick_clock = True

    number: int


class Result(Slot, frozen=True, tag="result"):
    holds_pick_clock = True

    hand: int


class PhotoFinish(Slot, frozen=True, tag="finish"):
    """What earlier releases posted apart from a live `Result`."""

    hand: int


class Delay(Slot, frozen=True, tag="delay"):
    """Says whose hands are not getting through."""

    since: int


class AnonymousWarning(Slot, frozen=True, tag="anonymous"):
    holds_pick_clock = True


class SeatLink(Slot, frozen=True, tag="seat"):
    """The way to a player's seat at a web table."""


class Nudge(Slot, frozen=True, tag="nudge"):
    """The same, for a player who is missed there."""


class Standings(Slot, frozen=True, tag="standings"): ...


class Ready(Slot, frozen=True, tag="ready"):
    """Who has asked for the next game."""


class Duplicate(Slot, frozen=True, tag="duplicate"):
    """A second copy of another message. It is never wanted."""

    serial: int


class Unknown(Slot, frozen=True):
    """Stored by another release. Its message is cleared up like any other unwanted one."""

    stored: str

    @property
    def key(self) -> str:
        return self.stored


# The hands share a tag, and differ in their number of fields.
_KINDS: dict[tuple[object, int], type[Slot]] = {
    (kind.__struct_config__.tag, len(kind.__struct_fields__)): kind
    for kind in (
        Lobby, Expired, Kicked, Away, LivePile, AsyncPile, LiveHand, AsyncHand, Reminder,
        HandPicture, Showdown, CallComing, Cry, News, Result, PhotoFinish, Standings,
        Delay, AnonymousWarning, ZoneQuestion, Missed, Duplicate, SeatLink, Nudge, Refused,
        Ready,
        Paused,
    )
}  # fmt: skip


@lru_cache(maxsize=4096)
def read_slot(key: str) -> Slot:
    parts = key.split(":")
    try:
        return msgspec.convert(parts, _KINDS[parts[0], len(parts) - 1], strict=False)
    except (KeyError, msgspec.ValidationError):
        return Unknown(key)


@lru_cache(maxsize=4096)
def _write_slot(slot: Slot) -> str:
    return ":".join(map(str, (slot.__struct_config__.tag, *msgspec.structs.astuple(slot))))
