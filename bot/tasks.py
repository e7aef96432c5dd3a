"""Keeps track of background tasks, so that shutdown can wait for them."""

import asyncio

import structlog

from adapters.tasks import Tasks
from bot.clock import Clock
from bot.store.connection import STORE_ERRORS

log = structlog.get_logger()


class BackgroundTasks(Tasks):
    def __init__(self, clock: Clock) -> None:
        super().__init__(_log_failure)
        self._clock = clock
        self._asleep: set[asyncio.Future[None]] = set()

    @property
    def busy(self) -> bool:
        """Whether anything would still happen if the clock stood still."""
        return len(self._running) > sum(not alarm.done() for alarm in self._asleep)

    async def sleep(self, ms: int) -> None:
        """For spawned jobs only: `busy` counts each sleeper as one of them."""
        alarm: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        cancel = self._clock.call_at(
            self._clock.now() + ms, lambda: None if alarm.done() else alarm.set_result(None)
        )
        try:
            await self.wait_for(alarm)
        finally:
            cancel()

    async def wait_for(self, alarm: asyncio.Future[None]) -> None:
        """Like `sleep`, for something that only a sleeper will bring about."""
        self._asleep.add(alarm)
        try:
            await alarm
        finally:
            self._asleep.discard(alarm)


def _log_failure(error: BaseException) -> None:
    if not isinstance(error, STORE_ERRORS):  # the client logs those, once for each outage
        log.error("background job failed", exc_info=error)
