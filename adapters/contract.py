"""What the bot asks of a platform."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from adapters.abilities import Abilities
from adapters.events import Answer, Chat, Event, Person
from adapters.optional import Extras
from adapters.screen import Screen

Now = Callable[[], int]

# For this many ms after an event a race may be on, so adapters check often for a hung feed.
ACTIVE_FOR = 60_000

# With this many events and answers under way, an adapter hands events over but answers none.
MOST_TASKS = 5000

# Returns once the event is stored. Only then may the adapter confirm it to the platform.
Handler = Callable[[Event], Awaitable[Answer | None]]


class NotStored(Exception):
    """From a handler: give `answer` once, and leave the event to come again where it can."""

    def __init__(self, answer: Answer | None = None) -> None:
        self.answer = answer


class ChatError(Exception):
    """A platform's failure, as one of the kinds below. Its text never holds a token."""


class RetryLater(ChatError):
    """A rate limit (`after` is its wait in ms), or a server error (`after` is None)."""

    def __init__(self, after: int | None = None, cause: str = "") -> None:
        super().__init__(cause or after)
        self.after = after


class NoReply(RetryLater):
    """A time-out or a dropped connection: the request may well have taken effect."""


class DmThrottled(RetryLater):
    """The platform is holding back the bot's DMs, and does not say for how long."""


class Unreachable(ChatError):
    """Blocked, kicked, DMs closed or never opened, a missing right, a handle too old."""


class Moved(ChatError):
    def __init__(self, to: str) -> None:
        super().__init__(to)
        self.to = to


class Gone(ChatError):
    """The message no longer exists or can no longer be edited."""


class Rejected(ChatError):
    """The platform will never take this request: our own bug, or a group's content filter."""


class BadCredentials(Exception):
    """Start-up cannot succeed until a setting changes. One sentence that names the setting."""


class Limit(Struct, frozen=True):
    """At most `count` sends and edits in any `window` ms.

    With `refills`, `count` is a burst instead, and one more is allowed every `window` ms.
    """

    scope: str  # a chat's id, or "" for the whole bot
    count: int
    window: int
    refills: bool = False


class Parameter(Struct, frozen=True):
    """An optional argument, for platforms whose commands have named ones."""

    name: str
    descriptions: Mapping[str, str]
    person: bool = False  # arrives as `Command.about`; the others are joined into `Command.text`
    suggestions: bool = False  # see `Hooks.suggest`


Audience = Literal["dm", "group", "admin"]
AUDIENCES: tuple[Audience, ...] = ("dm", "group", "admin")


class MenuEntry(Struct, frozen=True):
    name: str
    descriptions: Mapping[str, str]  # by language; "en" is the default
    parameters: tuple[Parameter, ...] = ()
    listed_for: tuple[Audience, ...] = AUDIENCES  # where a command works without being listed


class Identity(Struct, frozen=True):
    name: str
    invite: str  # the link that adds the bot to a group with the rights it wants
    warnings: tuple[str, ...] = ()  # for the operator
    failures: tuple[str, ...] = ()  # likewise: nobody can play until these are mended
    plain_invite: str = ""  # asks for no rights, where `invite` works only for a group's admins


class Adapter(Extras, ABC):
    platform: str
    exclusive: bool  # only one process may `listen` at a time
    whispers: bool  # can send to a `Chat.only_for`, and edit for free, through a handle

    @abstractmethod
    async def start(self) -> Identity:
        """Log in, ready to send. Changes nothing on the platform."""

    async def publish(self, menu: Sequence[MenuEntry]) -> None:
        """Register the commands."""

    @abstractmethod
    async def listen(self, handler: Handler) -> None:
        """Hand events over, concurrently, until cancelled; then finish those under way."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def send(self, chat: Chat, screen: Screen, *, key: str, via: str | None = None) -> str:
        """Post a message and return its id. A repeated `key` posts once where the platform can."""

    @abstractmethod
    async def edit(
        self,
        chat: Chat,
        message: str,
        screen: Screen,
        *,
        via: str | None = None,
        same_picture: bool = False,
    ) -> None:
        """Replace a message. With `same_picture` it keeps the picture that it has."""

    @abstractmethod
    async def delete(self, chat: Chat, message: str, *, via: str | None = None) -> None:
        """Remove a message or, if it is too old for that, its buttons."""

    @abstractmethod
    async def dm(self, person: Person) -> Chat:
        """Where this person's DMs go. Only a send tells whether they are open."""

    @abstractmethod
    async def abilities(self, chat: Chat) -> Abilities: ...

    @abstractmethod
    async def is_admin(self, chat: Chat, person: Person) -> bool: ...

    @abstractmethod
    def limits(self, chat: Chat, via: str | None = None) -> Sequence[Limit]:
        """The budgets that one send or edit there draws on."""

    def slower_limit(self, chat: Chat) -> Limit | None:
        """A budget to add to a chat's `limits`, for a while after a hold or a rate limit."""
        return None
