"""What only some platforms can do. Each default is the answer of a platform that cannot."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from adapters.events import Chat, Event, Person
from adapters.screen import Screen

MAX_SUGGESTIONS = 25
MAX_SUGGESTION_LENGTH = 100


class Draft(Event, frozen=True, kw_only=True):
    """A command that is still being typed. It changes nothing, so every process may answer it."""

    name: str
    parameter: str  # the one with the cursor in it
    text: str  # what that holds so far
    others: str = ""  # what the other parameters hold


class Profile(Struct, frozen=True):
    """What the bot says of itself before anyone has written to it. Each text is by language."""

    description: Mapping[str, str]
    summary: Mapping[str, str]


# "unknown" where the platform does not say, or where people take part without joining.
Presence = Literal["member", "absent", "banned", "unknown"]


class Hooks(NamedTuple):
    """What an adapter may ask of the bot."""

    # What to offer for a `Parameter` with `suggestions`. Each replaces the whole of `Draft.text`.
    suggest: Callable[[Draft], Awaitable[Sequence[str]]] = lambda _: asyncio.sleep(0, ())
    # Given a name and a length in ms, returns once no process's turn of that name is running.
    take_turn: Callable[[str, int], Awaitable[None]] = lambda *_: asyncio.sleep(0)
    # Only then is a quiet feed worth testing for a sign of life.
    any_live_game: Callable[[], bool] = lambda: False


class Listener:
    """The feeds that moves come by. Feeds that divide the chats are `PLATFORM:SHARD/COUNT`."""

    def hearing(self) -> Mapping[str, int | None]:
        """Each of the platform's feeds, and since when this process has heard it unbroken."""
        return {}

    def confirmed_until(self, feed: str) -> int | None:
        """All that came by that feed before this time has been handed over. 0 if we cannot say.

        None for a feed that cannot hang without closing, and so never looks like a quiet one.
        """
        return None

    def ask_to_confirm(self, feed: str) -> None:
        """Someone is waiting for `confirmed_until` to reach the present."""

    def shard_key(self, chat: Chat) -> int | None:
        """A fixed number for the chat. Modulo the count of shards, it is its shard. A DM's is 0.

        None if there are no shards, or this process has not heard from that chat lately.
        """
        return None


def carries(feed: str, shard_key: int | None) -> bool:
    """Whether a chat's events may come by that feed of its platform."""
    shard, sharded, count = feed.rpartition(":")[2].partition("/")
    return shard_key is None or not sharded or shard_key % int(count) == int(shard)


class Extras(Listener):
    hooks = Hooks()  # the bot sets them before `start`
    logins = 1  # how many of the day's a start-up uses
    most_deleted = 1  # in one request
    # The ms for which the platform may sit on a send that comes too soon, and then make it.
    # To give up any sooner and send again would post twice.
    longest_hold = 0

    async def describe(self, profile: Profile) -> None:
        """Set each text that the platform shows of the bot, unless its owner has written one."""

    async def react(self, chat: Chat, message: str, emoji: str) -> None: ...

    async def delete_many(self, chat: Chat, messages: Sequence[str]) -> None:
        """As `Adapter.delete`, for each of two to `most_deleted` messages."""

    def posted_at(self, message: str) -> int | None:
        """When it first showed, by the clock of `Event.platform_at`. An edit does not change it."""
        return None

    def dm_link(self, payload: str) -> str | None:
        """A link that opens the bot's DM and sends `/start payload`."""
        return None

    async def addressed(self, chat: Chat, screen: Screen) -> Screen:
        """The screen, with each command that it names in a form that always arrives from `chat`."""
        return screen

    def identify(self, proof: str) -> Person | None:
        """Who opened the bot's page from a chat. None if the proof is forged, or is too old."""
        return None

    async def presence(self, chat: Chat, person: Person) -> Presence:
        """Whether someone is in a group right now."""
        return "unknown"

    async def is_muted(self, chat: Chat, person: Person) -> bool:
        """Whether a group's moderators keep one of its members from writing there right now."""
        return False

    async def channels(self, server: str) -> Sequence[Chat]:
        """All those of a `Chat.server`, without their threads."""
        return ()
