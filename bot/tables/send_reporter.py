"""Hands each claimed send to delivery, then commits its outcome to the table."""

import asyncio
import contextlib

from bot.clock import SECOND, Clock
from bot.delivery.plan import Send
from bot.delivery.sender import Sender
from bot.errors import UserError
from bot.hosting.metrics import Metrics
from bot.model.messages import CLAIM
from bot.store.connection import STORE_ERRORS
from bot.tables.commit import Tables
from bot.tables.send_outcomes import record_outcome
from bot.tasks import BackgroundTasks

_LINGER = 0.01  # seconds: the sends of one pass finish close together, and can share a commit


class SendReporter:
    def __init__(
        self, sender: Sender, tables: Tables, clock: Clock, tasks: BackgroundTasks, metrics: Metrics
    ) -> None:
        self._sender = sender
        self._tables = tables
        self._clock = clock
        self._tasks = tasks
        self._metrics = metrics

    async def send_and_report(self, send: Send) -> None:
        outcome = await self._sender.attempt(send)
        at, platform_at = self._clock.now(), None
        if send.wanted and send.message is None and isinstance(outcome, str):
            platform_at = self._sender.posted_at(send.chat, outcome)
            if send.wanted.cry is not None:
                self._metrics.slap_latency.observe((at - send.planned) / SECOND)
            if send.wanted.emoji:
                self._tasks.spawn(self._sender.add_reaction(send.chat, outcome, send.wanted.emoji))
        linger = 0 if send.wanted and send.wanted.cry is not None else _LINGER
        # An unreported send is made again, so it is worth waiting a little for Redis.
        for _ in range(CLAIM // SECOND):
            with contextlib.suppress(*STORE_ERRORS):
                with contextlib.suppress(UserError):
                    await self._tables.change(
                        send.table,
                        lambda table: record_outcome(table, send, outcome, at, platform_at),
                        linger=linger,
                    )
                return
            await asyncio.sleep(1)
