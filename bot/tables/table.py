"""A table as it is stored: its people, its game, and what each chat has been shown of it.

Every change works on its own copy, fresh from the stored bytes, so these structs are mutable.
"""

import base64
import hashlib
import zlib
from typing import Literal

from msgspec import Struct

from adapters.abilities import Abilities
from adapters.events import Chat
from bot.clock import SECOND
from bot.screens.words import DEFAULT_LANGUAGE
from bot.store.directory import Pictures
from core.options import Setup
from core.state import Game

GROUP = "group"  # the key of the group's canvas; a member's is their own
CLAIM = 8 * SECOND  # a process has this long to send a message and report back

Closing = Literal["stopped", "expired", "empty"]


_REMEMBERED_EVENTS = 48


class Repeated(Exception):
    """This event has already changed the table."""


def table_id(origin: str) -> str:
    """Derived from what opened the table, so that opening it twice makes one."""
    return base64.b32encode(hashlib.blake2b(origin.encode()).digest())[:10].decode().lower()


class Member(Struct, omit_defaults=True):
    key: str  # empty for a computer, and for someone who asked to be forgotten
    name: str
    number: int = 0  # never reused at this table
    language: str = DEFAULT_LANGUAGE
    dm: Chat | None = None  # where their hand goes; until there is one they are only expected
    remote: bool = False  # not in the table's group
    echo: bool = False  # redrawing their hand is free, so it shows their pick
    pictures: Pictures = "auto"
    unreachable: bool = False  # the last send to them was refused
    left: bool = False
    asked: int = 0  # how often they asked to see their hand or lobby again
    ordering: bool = False  # their hand shows the standing orders


class Mark(Struct, omit_defaults=True):
    """One message, drawn or on its way."""

    serial: int
    message: str | None = None
    digest: int = 0
    picture: int = 0
    claimed: bool = False  # a process is sending it
    busy_until: int = 0  # when that claim runs out, or a failed send is tried again
    failures: int = 0
    doubled: bool = False  # a send that was never confirmed may have posted a copy unknown to us
    in_turn: bool = False  # its chat's later messages wait until it is there
    fleeting: bool = False
    via: str | None = None


class Parting(Struct, frozen=True):
    """Someone who has got up, until their DM has been tidied."""

    dm: Chat
    language: str
    kicked: bool


class Canvas(Struct, omit_defaults=True):
    """What one chat has been shown."""

    marks: dict[str, Mark] = {}
    stale: bool = True
    handle: str | None = None  # its owner's latest, for whispers
    parting: Parting | None = None


class Table(Struct, kw_only=True, omit_defaults=True):
    id: str
    setup: Setup
    host: str
    expires: int  # while a lobby
    opened: bool = False  # until then it has not yet won its chat, and nothing is drawn
    home: Chat | None = None
    title: str = ""
    members: list[Member] = []  # in a game, in the order of its players
    queue: list[Member] = []  # for the rematch
    kicked: list[str] = []  # digests of their keys
    game: Game | None = None
    closed: Closing | None = None  # a lobby that never started
    ended: int | None = None
    practice: bool = False
    polite: bool = False
    panel: bool = False
    invite: str | None = None
    invite_links: tuple[str, ...] = ()
    invite_bots: tuple[str, ...] = ()  # the bot's name on each platform that has no such link
    dm_link: str | None = None
    emoji: str | None = None  # what the bot puts on the pile, where it sees reactions
    abilities: Abilities = Abilities()  # in its group
    canvases: dict[str, Canvas] = {}
    serial: int = 0
    seen: list[int] = []  # digests of the latest events that changed it
    repaid: int = 0  # downtime until then has been given back
    stuck_since: int | None = None  # a hand has not been getting through to its player
    chore_at: int | None = None

    @property
    def language(self) -> str:
        return self.setup.get("lang") or DEFAULT_LANGUAGE

    @property
    def live(self) -> bool:
        return self.setup.get("pace") != "async"

    @property
    def over(self) -> bool:
        return self.closed is not None or (self.game is not None and self.game.over)

    @property
    def people(self) -> list[Member]:
        """Everyone who has a seat or is expected to take one."""
        return [member for member in self.members if member.key and not member.left]

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.people if member.dm]

    @property
    def computers(self) -> int:
        return int(self.setup.get("bots") or 0)

    def member(self, key: str) -> Member | None:
        player = self.player(key)
        return None if player is None else self.members[player]

    def queued(self, key: str) -> bool:
        return any(member.key == key for member in self.queue)

    def player(self, key: str) -> int | None:
        return next((n for n, m in enumerate(self.members) if m.key == key and not m.left), None)

    def canvas(self, key: str) -> Canvas:
        return self.canvases.get(key) or self.canvases.setdefault(key, Canvas())

    def chats(self) -> dict[str, Chat]:
        """Every chat that the table is drawn in, by canvas."""
        chats = {GROUP: self.home} if self.home else {}
        return chats | {m.key: m.dm for m in self.members if m.dm and not m.left}

    def touch(self) -> None:
        """Anything on any screen may have changed."""
        for canvas in self.canvases.values():
            canvas.stale = True

    def note(self, event: str) -> None:
        digest = zlib.crc32(event.encode())
        if digest in self.seen:
            raise Repeated
        self.seen = [*self.seen[1 - _REMEMBERED_EVENTS :], digest]

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial
