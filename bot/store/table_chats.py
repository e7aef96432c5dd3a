"""Which chats may have a table, known without asking Redis each time.

A process reads the chats' names once, and from then on is told of each change by the process
that made it.
"""

import zlib
from collections.abc import Callable

import structlog
from redis.exceptions import ResponseError

from adapters.events import Chat
from bot.store.announcements import Announcements
from bot.store.causes import explain
from bot.store.connection import REDIS_ERRORS, Redis

log = structlog.get_logger()

_CHANNEL = "tappo:chats"
_PLACES = "tappo:place:"
# Each chat is hashed to one of this many flags, so memory stays the same however many chats there
# are. Two chats that share a flag only cost a needless lookup.
_MARKS = 1 << 21


def chat_name(chat: Chat) -> str:
    """How the `place_key` of a chat, and those of all its topics, begin."""
    return f"{chat.platform}:{chat.id}"


class TableChats:
    def __init__(self, redis: Redis, in_use: Callable[[], bool]) -> None:
        """While `in_use`, a lost announcement could cost someone a slap."""
        self.complete = False  # until then any chat may have a table, or change unannounced
        self.on_change: Callable[[str | None], None] = lambda chat: None  # None: every chat
        self._redis = redis
        self._announcements = Announcements(redis, "the chats that have tables", in_use)
        self._announcements.follow(_CHANNEL, self._hear, self._read_all)
        # While Redis is away no table can open, so what we know stands until it answers.
        self._announcements.on_gap = self._doubt
        self._marks = bytearray(_MARKS)

    def may_have_table(self, chat: str) -> bool:
        return not self.complete or bool(self._marks[_mark(chat)])

    def note_change(self, chat: str) -> None:
        self._marks[_mark(chat)] = True
        self.on_change(chat)

    async def announce(self, chat: str) -> bool:
        """Tell every process that a chat's tables have changed. False if that failed."""
        try:
            await self._redis.publish(_CHANNEL, chat)
        except REDIS_ERRORS as error:
            if isinstance(error, ResponseError):  # the client logs an outage itself
                log.error("cannot announce a chat's table", cause=explain(error))
            return False
        return True

    async def follow(self) -> None:
        """Keep up with the announcements, until cancelled."""
        await self._announcements.run()

    def _hear(self, chat: bytes) -> None:
        self.note_change(chat.decode(errors="replace"))

    async def _read_all(self) -> None:
        self._doubt()
        async for key in self._redis.scan_iter(f"{_PLACES}*", count=2000):
            place = key.decode(errors="replace").removeprefix(_PLACES)
            self._marks[_mark(place.rpartition(":")[0])] = True
        self.complete = True

    def _doubt(self) -> None:
        self.complete = False
        self.on_change(None)


def _mark(chat: str) -> int:
    return zlib.crc32(chat.encode(errors="replace")) % _MARKS
