"""Which chats may have a table, known without asking Redis each time.

A process reads the chats' names once, and from then on is told of each change by the process
that made it.
"""

import asyncio
import zlib
from collections.abc import Callable

import structlog
from redis.asyncio.client import PubSub
from redis.exceptions import RedisClusterException, RedisError

from adapters.events import Chat
from bot.store.connection import STORE_ERRORS, Redis

log = structlog.get_logger()

_CHANNEL = "tappo:chats"
_PLACES = "tappo:place:"
# Chats share this many marks, so that memory does not grow with them. A clash costs a lookup.
_MARKS = 1 << 21

# Seconds.
_QUIET = 2  # after which a process tests its subscription, with an announcement of nothing
_QUIET_IF_IDLE = 30
_ECHO_WAIT = 3
_RETRY = 2
_RETRY_IF_BANNED = 600


def chat_name(chat: Chat) -> str:
    """How the `place_key` of a chat, and those of all its topics, begin."""
    return f"{chat.platform}:{chat.id}"


class TableChats:
    def __init__(self, redis: Redis, in_use: Callable[[], bool]) -> None:
        """While `in_use`, a lost announcement could cost someone a slap."""
        self.complete = False  # until then any chat may have a table, or change unannounced
        self.on_change: Callable[[str | None], None] = lambda chat: None  # None: every chat
        self._redis = redis
        self._in_use = in_use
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
        except (RedisError, RedisClusterException):
            return False
        return True

    async def follow(self) -> None:
        """Keep up with the announcements, until cancelled."""
        while True:
            try:
                # While Redis is away no table can open, so what we know stands until it answers.
                await self._redis.publish(_CHANNEL, "")
                self._doubt()
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(_CHANNEL)
                    await self._read(subscription)
            except STORE_ERRORS:
                await asyncio.sleep(_RETRY)
            except (RedisError, RedisClusterException):
                self._doubt()
                log.warning(
                    "every message in a group costs Redis commands",
                    advice=f"Allow SCAN, and PUBLISH and SUBSCRIBE on the channel {_CHANNEL}.",
                )
                await asyncio.sleep(_RETRY_IF_BANNED)

    async def _read(self, subscription: PubSub) -> None:
        """Returns if the subscription has gone deaf, as on a server that was left in a failover."""
        quiet = 0.0
        while True:
            message = await subscription.get_message(timeout=_QUIET)
            if message is None:
                quiet += _QUIET
                if quiet < _QUIET_IF_IDLE and not self._in_use():
                    continue
                await self._redis.publish(_CHANNEL, "")
                if (message := await subscription.get_message(timeout=_ECHO_WAIT)) is None:
                    return
            quiet = 0
            if message["type"] == "subscribe":  # also after the client has reconnected by itself
                await self._read_all()
            elif message["data"]:
                self.note_change(message["data"].decode(errors="replace"))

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
