"""Hears the commits of chosen tables, which the commit script publishes. One connection serves all.

Redis keeps nothing for a subscriber that is away, so each subscription is reported as it takes
effect, the first time and after every loss, and its table is then read afresh.
"""

import asyncio
import secrets
from collections.abc import Callable

import structlog
from redis import exceptions
from redis.asyncio.client import PubSub

from bot.store.causes import explain
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.tables import table_channel

log = structlog.get_logger()

_RETRY_SECONDS = 0.25
_REFUSED_SECONDS = 10
_QUIET_SECONDS = 2
_LOST: tuple[type[Exception], ...] = (*STORE_ERRORS, exceptions.RedisClusterException)


class Announcements:
    def __init__(
        self,
        redis: Redis,
        *,
        on_commit: Callable[[bytes], None],
        on_subscribed: Callable[[str], None],
        in_use: Callable[[], bool],
    ) -> None:
        """A quiet connection is tested only while `in_use`, so an idle bot sends nothing."""
        self.subscribed = False
        self.on_change: Callable[[], None] = lambda: None  # told when `subscribed` changes
        self._redis = redis
        self._on_commit = on_commit
        self._on_subscribed = on_subscribed
        self._in_use = in_use
        self._tables: dict[bytes, str] = {}  # by channel
        self._changes: asyncio.Queue[bytes] = asyncio.Queue()

    def follow(self, table: str) -> None:
        channel = table_channel(table).encode()
        self._tables[channel] = table
        self._changes.put_nowait(channel)

    def unfollow(self, table: str) -> None:
        channel = table_channel(table).encode()
        del self._tables[channel]
        self._changes.put_nowait(channel)

    async def run(self) -> None:
        while True:
            wait = _RETRY_SECONDS
            try:
                await self._listen()
            except* _LOST:
                if self.subscribed:
                    log.warning("lost the subscription to web tables")
            except* exceptions.RedisError as refusals:
                log.error("cannot subscribe to web tables", cause=explain(refusals.exceptions[0]))
                wait = _REFUSED_SECONDS
            finally:
                self._set_subscribed(False)
            await asyncio.sleep(wait)

    async def _listen(self) -> None:
        async with self._redis.pubsub() as subscriber, asyncio.TaskGroup() as group:
            self._changes = asyncio.Queue()
            # Any node of a cluster hears every channel. The first name picks one, so it is random.
            await subscriber.subscribe(f"tappo:listener:{secrets.token_hex(4)}", *self._tables)
            group.create_task(self._apply_changes(subscriber))
            await self._read(subscriber)

    async def _apply_changes(self, subscriber: PubSub) -> None:
        while True:
            channel = await self._changes.get()
            await (subscriber.subscribe if channel in self._tables else subscriber.unsubscribe)(
                channel
            )

    async def _read(self, subscriber: PubSub) -> None:
        asked = True
        while True:
            message = await subscriber.get_message(timeout=_QUIET_SECONDS)
            if message is None:
                if asked:
                    raise exceptions.TimeoutError("The subscription does not answer")
                if asked := self._in_use():
                    await subscriber.ping()
                continue
            asked = False
            self._set_subscribed(True)
            if message["type"] == "message":
                self._on_commit(message["data"])
            elif message["type"] == "subscribe" and message["channel"] in self._tables:
                self._on_subscribed(self._tables[message["channel"]])

    def _set_subscribed(self, subscribed: bool) -> None:
        if subscribed != self.subscribed:
            self.subscribed = subscribed
            self.on_change()
