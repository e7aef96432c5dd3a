"""What an adapter may do beyond the contract. The bot looks for each before it starts one."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal, Protocol, runtime_checkable

from msgspec import Struct

from adapters.contract import Limit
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


# Each suggestion is shown as it is, and replaces the whole of `Draft.text`.
Suggest = Callable[[Draft], Awaitable[Sequence[str]]]


# Given a name and a length in ms, returns once no process's turn of that name is running.
TakeTurn = Callable[[str, int], Awaitable[None]]

AnyLiveGame = Callable[[], Awaitable[bool]]


@runtime_checkable
class OffersSuggestions(Protocol):
    def suggest_with(self, suggest: Suggest) -> None:
        """Ask this what to offer for a `Parameter` that has `suggestions`."""


class Profile(Struct, frozen=True):
    """What the bot says of itself before anyone has written to it. Each text is by language."""

    description: Mapping[str, str]
    summary: Mapping[str, str]


@runtime_checkable
class HasProfile(Protocol):
    """An adapter whose platform shows a description of the bot."""

    async def describe(self, profile: Profile) -> None:
        """Set each text, unless the bot's owner has written their own."""


@runtime_checkable
class SharesLogins(Protocol):
    def take_turns_with(self, take_turn: TakeTurn) -> None:
        """Wait for this before each login that the platform limits across processes."""


@runtime_checkable
class ProbesFeeds(Protocol):
    def probe_only_while(self, any_live_game: AnyLiveGame) -> None:
        """Ask this before testing a quiet feed for a sign of life."""


@runtime_checkable
class ConfirmsFeeds(Protocol):
    """An adapter whose feeds can hang without closing, and then look like quiet ones."""

    def confirmed_until(self, feed: str) -> int:
        """All that came by that feed before this time has been handed over. 0 if we cannot say."""

    def ask_to_confirm(self, feed: str) -> None:
        """Someone is waiting for `confirmed_until` to reach the present."""


@runtime_checkable
class Sharded(Protocol):
    """An adapter whose feeds divide the chats. It names them `PLATFORM:SHARD/COUNT`."""

    def shard_key(self, chat: Chat) -> int | None:
        """A number that never changes, and leaves the chat's shard over any count. A DM's is 0.

        None if this process has not heard from that chat lately.
        """


def carries(feed: str, shard_key: int | None) -> bool:
    """Whether a chat's events may come by that feed of its platform."""
    shard, sharded, count = feed.rpartition(":")[2].partition("/")
    return shard_key is None or not sharded or shard_key % int(count) == int(shard)


@runtime_checkable
class AddressesCommands(Protocol):
    """An adapter whose platform may keep a command from the bot, depending on how it is typed."""

    async def addressed(self, chat: Chat, screen: Screen) -> Screen:
        """The screen, with each command that it names in a form that always arrives from `chat`."""


@runtime_checkable
class OpensMiniApps(Protocol):
    """An adapter whose platform opens the bot's page, and hands it proof of who did."""

    def identify(self, proof: str) -> Person | None:
        """None if the proof is forged, or is no longer fresh."""


# "unknown" where the platform does not say, or where people take part without joining.
Presence = Literal["member", "absent", "banned", "unknown"]


@runtime_checkable
class ChecksMembers(Protocol):
    async def presence(self, chat: Chat, person: Person) -> Presence:
        """Whether someone is in a group right now."""


@runtime_checkable
class ChecksMutes(Protocol):
    async def is_muted(self, chat: Chat, person: Person) -> bool:
        """Whether a group's moderators keep one of its members from writing there right now."""


@runtime_checkable
class HasServers(Protocol):
    """An adapter that sets `Chat.server`."""

    async def channels(self, server: str) -> Sequence[Chat]:
        """All of a server's, without their threads."""


@runtime_checkable
class HoldsSends(Protocol):
    """An adapter whose platform sits on a send that comes too soon, and then makes it."""

    def longest_hold(self) -> int:
        """In ms. To give up any sooner and send again would post twice."""

    def slower_limit(self, chat: Chat) -> Limit:
        """A budget to add to a chat's `limits`, for a while after a hold or a rate limit."""
