"""Hears what any process publishes on chosen channels, over one connection that it keeps alive.

Redis keeps nothing for a subscriber that is away. So each subscription is reported as it takes
effect, the first time and after every loss, and whoever listens must then read afresh.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import structlog
from redis import exceptions
from redis.asyncio.client import PubSub

from bot.store.causes import explain
from bot.store.connection import STORE_ERRORS, Redis

log = structlog.get_logger()

# Seconds.
_QUIET = 2  # after which we publish to ourselves, to learn whether we still hear
_QUIET_IF_IDLE = 30
_ECHO_WAIT = 2
_RETRY = 0.25
_RETRY_IF_REFUSED = 30

_LOST: tuple[type[Exception], ...] = (*STORE_ERRORS, exceptions.RedisClusterException)


class _Listener(NamedTuple):
    on_message: Callable[[bytes], None]
    on_subscribed: Callable[[], Awaitable[None] | None]


class Announcements:
    def __init__(self, redis: Redis, about: str, in_use: Callable[[], bool]) -> None:
        """`about` is for the log. While `in_use`, a lost subscription is noticed in seconds."""
        self.subscribed = False
        self.on_change: Callable[[], None] = lambda: None  # told when `subscribed` changes
        # Told when Redis works while we are not subscribed, so that we may be missing something.
        self.on_gap: Callable[[], None] = lambda: None
        self._redis = redis
        self._about = about
        self._in_use = in_use
        self._listeners: dict[str, _Listener] = {}
        self._changes: asyncio.Queue[str] = asyncio.Queue()

    def follow(
        self,
        channel: str,
        on_message: Callable[[bytes], None],
        on_subscribed: Callable[[], Awaitable[None] | None],
    ) -> None:
        """No message is passed on until `on_subscribed` is done."""
        self._listeners[channel] = _Listener(on_message, on_subscribed)
        self._changes.put_nowait(channel)

    def unfollow(self, channel: str) -> None:
        del self._listeners[channel]
        self._changes.put_nowait(channel)

    async def run(self) -> None:
        while True:
            wait, began = _RETRY, time.monotonic()
            try:
                await self._listen()
            except* _LOST:
                if self.subscribed and time.monotonic() - began > _QUIET:  # not at each retry
                    log.warning("lost a subscription", to=self._about)
            except* exceptions.RedisError as refusal:
                log.error("cannot subscribe", to=self._about, cause=explain(refusal.exceptions[0]))
                self.on_gap()
                wait = _RETRY_IF_REFUSED
            finally:
                self._set_subscribed(False)
            await asyncio.sleep(wait)

    async def _listen(self) -> None:
        # Any node of a cluster hears every channel. The first name picks one, so it is random.
        own = f"tappo:listener:{secrets.token_hex(4)}"
        await self._redis.publish(own, "")
        self.on_gap()
        async with self._redis.pubsub() as subscriber, asyncio.TaskGroup() as group:
            self._changes = asyncio.Queue()
            await subscriber.subscribe(own, *self._listeners)
            group.create_task(self._apply_changes(subscriber))
            await self._read(subscriber, own)

    async def _apply_changes(self, subscriber: PubSub) -> None:
        task = asyncio.current_task()
        # redis-py can swallow a cancellation as it writes, and a task group cancels only once.
        while task and not task.cancelling():
            channel = await self._changes.get()
            change = subscriber.subscribe if channel in self._listeners else subscriber.unsubscribe
            await change(channel)

    async def _read(self, subscriber: PubSub, own: str) -> None:
        quiet, expecting = 0.0, True
        while True:
            message = await subscriber.get_message(timeout=_ECHO_WAIT if expecting else _QUIET)
            if message is None:
                if expecting:
                    raise exceptions.TimeoutError("The subscription does not answer")
                quiet += _QUIET
                # A ping would not do: the server that was left in a failover still answers it.
                if expecting := quiet >= _QUIET_IF_IDLE or self._in_use():
                    await self._redis.publish(own, "")
                continue
            quiet, expecting = 0, False
            self._set_subscribed(True)
            if listener := self._listeners.get(message["channel"].decode()):
                if message["type"] == "message":
                    listener.on_message(message["data"])
                elif message["type"] == "subscribe" and (reading := listener.on_subscribed()):
                    await reading

    def _set_subscribed(self, subscribed: bool) -> None:
        if subscribed != self.subscribed:
            self.subscribed = subscribed
            self.on_change()
