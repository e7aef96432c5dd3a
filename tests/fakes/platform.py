"""What the loopback Telegram and Discord share: a world of people, chats and messages.

A robot player uses nothing but this, so one scenario runs on both.
"""

import itertools
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str = "en"
    dm_open: bool = True  # Telegram: has sent /start and not blocked the bot
    username: str = ""
    nick: str | None = None  # Discord: their name in a server


@dataclass(eq=False)
class Place:
    """A group, a thread or topic of `parent`, or the DM of `owner`."""

    id: int
    title: str = ""
    owner: User | None = None
    parent: "Place | None" = None
    members: list[User] = field(default_factory=list)
    admins: list[User] = field(default_factory=list)
    messages: list["Message"] = field(default_factory=list)


@dataclass(frozen=True)
class Button:
    label: str
    payload: str | None = None
    url: str | None = None
    mini_app: bool = False  # Telegram opens `url` itself, and tells the page who pressed


@dataclass(eq=False)
class Message:
    id: int
    place: Place
    text: str  # as a reader sees it, with the markup parsed away
    at: int
    buttons: list[Button] = field(default_factory=list)
    author: User | None = None  # None for the bot
    only_for: User | None = None  # ephemeral
    picture: bytes | None = None
    silent: bool = False
    marked_up: list[tuple[str, str]] = field(default_factory=list)  # (kind, text): bold, mention…
    pings: list[str] = field(default_factory=list)
    bot_reaction: str | None = None
    edits: int = 0
    deleted: bool = False

    def button(self, start):
        """The first button whose label starts with `start`, or None."""
        return next((b for b in self.buttons if b.label.startswith(start)), None)


@dataclass(eq=False)
class Receipt:
    """What came back privately for one command or press. Filled in when the bot answers."""

    acknowledged: bool = False
    text: str = ""  # a toast, an alert or an ephemeral reply
    url: str | None = None  # a link that the answer opens
    message: Message | None = None  # the reply, where it is a message


@dataclass(frozen=True)
class Request:
    """One call that the bot made."""

    at: int
    name: str  # "sendMessage", or "POST /channels/{channel_id}/messages"
    body: dict
    status: int
    place: Place | None = None
    limited: bool = False  # it draws on the platform's send limits


@dataclass(frozen=True)
class Fault:
    """What goes wrong with one request."""

    status: int | None = None  # 429 or a 5xx; None lets it through
    retry_after: float = 1
    delay: float = 0  # real seconds before it takes effect
    delay_reply: float = 0  # real seconds between its effect and its reply
    lose_reply: bool = False  # it takes effect, then the connection drops


def wall_clock():
    return time.time_ns() // 1_000_000


class Platform(ABC):
    """Use as `async with FakeTelegram() as telegram`. It listens on 127.0.0.1 only."""

    name: str

    def __init__(self, now=wall_clock, limits=False, record=True, latency=None):
        self.now = now  # send limits and the ages of tokens and messages run on this clock
        self.limits = limits  # answer 429 past the platform's send limits
        self.record = record  # keep `requests`; a benchmark may not want to
        self.latency = latency  # a `Latency`, in real time; None for none
        self.requests: list[Request] = []
        self.violations: list[str] = []  # what only a faulty bot does: a test fails on any
        self.watchers: list[Callable[[Message], None]] = []  # told of each send and edit
        self.fault: Callable[[str, Place | None], Fault | None] = lambda name, place: None
        self.copies: Callable[[], list[float]] = lambda: [0]  # real delay of each copy of an event
        self._ids = itertools.count(1)

    async def leg(self):
        if self.latency:
            await self.latency.leg()

    async def showing(self):
        if self.latency:
            await self.latency.showing()

    def seen_by(self, user, place):
        """The bot's messages that `user` can see there now, oldest first."""
        return [
            m
            for m in place.messages
            if m.author is None and not m.deleted and m.only_for in (None, user)
        ]

    @abstractmethod
    async def __aenter__(self): ...

    @abstractmethod
    async def __aexit__(self, *error): ...

    @property
    @abstractmethod
    def env(self) -> dict[str, str]:
        """The settings that point the bot here."""

    @property
    @abstractmethod
    def listeners(self) -> int:
        """How many bot processes are polling or connected, or 1 while a webhook is set."""

    @property
    @abstractmethod
    def menu(self) -> dict[str, dict[str, str]]:
        """The registered commands: name, then two-letter language, then description."""

    @abstractmethod
    async def drained(self) -> None:
        """Return once the bot has taken in every event so far and acknowledged those it must."""

    @abstractmethod
    def add_user(self, name, language="en", dm_open=True) -> User: ...

    @abstractmethod
    def add_group(self, title, members, admins=(), bot_admin=True, language="en") -> Place:
        """A group that the bot is already in. Discord's bot is never admin, and needs no more."""

    @abstractmethod
    def add_thread(self, group, title) -> Place:
        """A forum topic or a thread."""

    @abstractmethod
    def dm(self, user) -> Place: ...

    @abstractmethod
    def command(self, user, place, line, about=None) -> Receipt:
        """Type `line`, such as "/new merda hands=2", replying to or naming the user `about`."""

    @abstractmethod
    def press(self, user, message, button) -> Receipt:
        """Press a `Button`, which need not be on the message: old and forged ones are sent too."""

    @abstractmethod
    def react(self, user, message, emoji="👏", remove=False) -> None: ...

    @abstractmethod
    def say(self, user, place, text, reply_to=None) -> Message: ...

    @abstractmethod
    def set_dm_open(self, user, is_open) -> None:
        """Block or unblock the bot; close or open DMs."""

    @abstractmethod
    def add_bot(self, group, by) -> None: ...

    @abstractmethod
    def remove_bot(self, group, by) -> None: ...

    @abstractmethod
    def mute_bot(self, group, muted=True) -> None:
        """Take away, or give back, the bot's right to post there."""

    @abstractmethod
    def mute(self, user, group, muted=True) -> None:
        """A moderator takes away, or gives back, someone's right to write there."""

    @abstractmethod
    def leave_group(self, user, group) -> None: ...

    @abstractmethod
    def delete_message(self, message) -> None:
        """Someone deletes one of the bot's messages."""

    @abstractmethod
    def drop_connections(self) -> None:
        """Cut the gateway or the long poll."""

    @abstractmethod
    def hang_connections(self) -> None:
        """Leave the gateway or the long poll open, and send nothing more on it."""
