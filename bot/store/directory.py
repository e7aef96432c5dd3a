"""All that is stored beside the tables: where to find them, settings and records."""

from typing import Literal

from msgspec import Struct

from adapters.events import Chat, Person
from bot.clock import DAY
from bot.store.connection import Redis
from bot.store.shelf import Shelf

INDEX_LIFE = 60 * DAY
NOTIFY_LIFE = 30 * DAY
INVITE_LIFE = 10 * DAY  # outlasts any lobby, so that a late guest hears "expired" and not "wrong"

Pictures = Literal["auto", "on", "off"]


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


class ChatSettings(Struct, frozen=True, omit_defaults=True):
    language: str | None = None
    setup: str = ""  # the default game and house rules, as typed after /new
    admins_only: bool = False
    polite: bool = False


class Whereabouts(Struct, omit_defaults=True):
    """Everywhere that a person may be named, written before an open table names them."""

    tables: list[str] = []  # oldest first
    ended: dict[str, int] = {}  # tables that are over, and when we noticed
    awaited: list[str] = []  # chats whose next lobby they asked to hear of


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


class Directory:
    def __init__(self, redis: Redis) -> None:
        self.table_at = Shelf(redis, "place", str, INDEX_LIFE)
        self.topics = Shelf(redis, "topics", list[str], INDEX_LIFE)  # where a forum has had tables
        self.invites = Shelf(redis, "invite", str, INVITE_LIFE)
        self.whereabouts = Shelf(redis, "where", Whereabouts, INDEX_LIFE)
        self.listeners = Shelf(redis, "notify", dict[str, Listener], NOTIFY_LIFE)
        self.preferences = Shelf(redis, "settings:person", Preferences)
        self.chat_settings = Shelf(redis, "settings:chat", ChatSettings)
        self.records = Shelf(redis, "record:person", Record)
        self.boards = Shelf(redis, "record:chat", Board)

    async def stop_listening(self, chat: str, person: str) -> None:
        await self.listeners.update(
            chat, lambda listeners: {key: x for key, x in listeners.items() if key != person}
        )

    async def erase_records(self, person: str, *boards: str) -> None:
        """Their own record, and their line on `boards` and on each board that it names."""

        def strike(board: Board) -> Board:
            board.tallies.pop(person, None)
            return board

        for chat in {*boards, *(await self.records.get(person)).boards}:
            await self.boards.update(chat, strike)
        await self.records.erase(person)
