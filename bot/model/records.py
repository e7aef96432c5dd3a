"""What is stored apart from tables: indexes, settings and results. Field names never change."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from adapters.events import Chat, Person
from bot.model.quiet_hours import Night, QuietHours
from core.timing import QUICKEST

Pictures = Literal["auto", "on", "off"]
DEFAULT_LANGUAGE = "en"  # stored tables leave it out, so it is part of their format


def person_key(person: Person) -> str:
    return f"{person.platform}:{person.id}"


def channel_id(chat: Chat) -> str:
    return chat.parent or chat.id


def chat_key(chat: Chat) -> str:
    """Names a chat with all its topics and threads, which share its settings."""
    return f"{chat.platform}:{channel_id(chat)}"


def server_key(chat: Chat) -> str:
    """Names all that shares a board and a league: a server, or a group that is in none."""
    return f"{chat.platform}:server:{chat.server}" if chat.server else chat_key(chat)


def place_key(chat: Chat) -> str:
    """Names the chat or topic that holds one table at a time."""
    return f"{chat.platform}:{chat.id}:{chat.thread or ''}"


class Preferences(Struct, frozen=True, omit_defaults=True):
    language: str | None = None
    pictures: Pictures = "auto"
    records: bool = True
    zone: str | None = None
    zone_asked: bool = False
    night: Night = Night()
    quiet: bool = True  # they keep quiet hours

    @property
    def quiet_hours(self) -> QuietHours | None:
        """None until they give their zone: a guess could make their day the night."""
        return QuietHours(self.zone, self.night) if self.zone and self.quiet else None

    @property
    def needs_zone(self) -> bool:
        return self.quiet and self.zone is None

    @property
    def ask_zone(self) -> bool:
        return self.needs_zone and not self.zone_asked


class ChatSettings(Struct, frozen=True, omit_defaults=True):
    """A group's, a server's, or those in which a channel differs from its server."""

    language: str | None = None
    setup: str = ""  # the default game and house rules, as typed after /new
    admins_only: bool = False
    polite: bool = False
    quiet: bool = False
    channels: tuple[str, ...] = ()  # a server's: the only ones to play in, if there are any
    own: tuple[str, ...] = ()  # a channel's: those that it keeps even at their default value

    @property
    def chosen(self) -> tuple[str, ...]:
        """The names of those in which a channel does not follow its server."""
        return tuple(
            name
            for name, value in asdict(self).items()
            if name in self.own or (value and name != "own")
        )

    def choose(self, values: dict[str, Any]) -> "ChatSettings":
        return replace(self, own=tuple(sorted({*self.own, *values})), **values)

    def over(self, server: "ChatSettings") -> "ChatSettings":
        """What holds in a channel that has these."""
        return replace(server, **{name: getattr(self, name) for name in self.chosen})

    def allows(self, chat: Chat) -> bool:
        return not self.channels or channel_id(chat) in self.channels


class PersonIndex(Struct, omit_defaults=True):
    """Every table and chat that may name a person. Written first, so /forgetme misses none."""

    tables: list[str] = []  # oldest first
    ended: dict[str, int] = {}  # tables that are over, and when we noticed
    awaited: list[str] = []  # chats whose next lobby they asked to hear of
    documents: list[str] = []  # each one's `name`, oldest first


class Listener(Struct, frozen=True):
    """Someone to tell of a chat's next lobby."""

    dm: Chat
    language: str


class Tally(Struct, omit_defaults=True):
    name: str = ""
    games: int = 0
    wins: int = 0
    kilos: int = 0
    fastest: int | None = None
    slaps: list[int] = []  # the latest
    bluffs_landed: int = 0
    fooled: int = 0
    # A slap on the page carries none of a chat's delays, so its times are kept apart.
    page_fastest: int | None = None
    page_slaps: list[int] = []

    def __post_init__(self) -> None:
        # Earlier releases stored the times of blind taps, which no person could match.
        self.slaps = [ms for ms in self.slaps if ms >= QUICKEST]
        if self.fastest is not None and self.fastest < QUICKEST:
            self.fastest = min(self.slaps, default=None)

    @classmethod
    def total(cls, parts: Sequence["Tally"], name: str = "") -> "Tally":
        return cls(
            name,
            games=sum(part.games for part in parts),
            wins=sum(part.wins for part in parts),
            kilos=sum(part.kilos for part in parts),
            fastest=min(filter(None, (part.fastest for part in parts)), default=None),
            slaps=[ms for part in parts for ms in part.slaps],
            bluffs_landed=sum(part.bluffs_landed for part in parts),
            fooled=sum(part.fooled for part in parts),
            page_fastest=min(filter(None, (part.page_fastest for part in parts)), default=None),
            page_slaps=[ms for part in parts for ms in part.page_slaps],
        )


class Record(Struct, omit_defaults=True):
    """One person's games."""

    tally: Tally | None = None
    counted: list[str] = []  # the latest tables, so that none counts twice
    boards: list[str] = []


class Board(Struct, omit_defaults=True):
    """One group's or server's games."""

    games: int = 0
    tallies: dict[str, Tally] = {}
    counted: list[str] = []
    channels: list[str] | None = None  # a server's: those with a board of their own, once known
