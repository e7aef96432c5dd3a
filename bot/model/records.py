"""What is stored apart from tables: indexes, settings and results. Field names never change."""

from typing import Literal

from msgspec import Struct

from adapters.events import Chat, Person
from bot.model.quiet_hours import Night, QuietHours
from core.timing import QUICKEST

Pictures = Literal["auto", "on", "off"]
DEFAULT_LANGUAGE = "en"  # stored tables leave it out, so it is part of their format


def person_key(person: Person) -> str:
    return f"{person.platform}:{person.id}"


def chat_key(chat: Chat) -> str:
    """Names a chat with all its topics and threads, which share its settings and records."""
    return f"{chat.platform}:{chat.parent or chat.id}"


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
    language: str | None = None
    setup: str = ""  # the default game and house rules, as typed after /new
    admins_only: bool = False
    polite: bool = False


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


class Record(Struct, omit_defaults=True):
    """One person's games."""

    tally: Tally | None = None
    counted: list[str] = []  # the latest tables, so that none counts twice
    boards: list[str] = []


class Board(Struct, omit_defaults=True):
    """One chat's games."""

    games: int = 0
    tallies: dict[str, Tally] = {}
    counted: list[str] = []
