"""Keeps track of background tasks, so that shutdown can wait for them."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import structlog

from bot.clock import Clock
from bot.store.connection import STORE_ERRORS

log = structlog.get_logger()


class BackgroundTasks:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tasks: set[asyncio.Task[object]] = set()
        self._asleep: set[asyncio.Future[None]] = set()

    @property
    def busy(self) -> bool:
        """Whether anything would still happen if the clock stood still."""
        return len(self._tasks) > sum(not alarm.done() for alarm in self._asleep)

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def sleep(self, ms: int) -> None:
        """For spawned jobs only: `busy` counts each sleeper as one of them."""
        alarm: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        cancel = self._clock.call_at(
            self._clock.now() + ms, lambda: None if alarm.done() else alarm.set_result(None)
        )
        self._asleep.add(alarm)
        try:
            await alarm
        finally:
            self._asleep.discard(alarm)
            cancel()

    async def drain(self, seconds: float) -> None:
        """Let the jobs finish, and those that they start; cancel what is left after `seconds`."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while self._tasks and loop.time() < end:
            await asyncio.wait(self._tasks, timeout=end - loop.time())
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, STORE_ERRORS):
            log.warning("redis unavailable", error=type(error).__name__)
        elif error:
            log.error("background job failed", exc_info=error)
