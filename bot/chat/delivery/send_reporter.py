"""Turns a table's sends into jobs. Each makes its send, then has the outcome stored."""

import asyncio
import contextlib
from functools import partial

from bot.chat.delivery.plan import Send, plan
from bot.chat.delivery.send_outcomes import can_wait, extend_claim, record_outcome
from bot.chat.delivery.table_sender import TableSender
from bot.clock import SECOND, Clock
from bot.errors import UserError
from bot.hosting.metrics import Metrics
from bot.model.messages import CLAIM
from bot.model.table import Table
from bot.store.connection import STORE_ERRORS
from bot.table.commit import SendJob, Tables
from bot.tasks import BackgroundTasks

_EXTEND_EVERY = CLAIM // 2
_LINGER = 0.01  # seconds: the sends of one commit finish close together, and can share the next


class SendReporter:
    def __init__(
        self, sender: TableSender, clock: Clock, tasks: BackgroundTasks, metrics: Metrics
    ) -> None:
        self._sender = sender
        self._clock = clock
        self._tasks = tasks
        self._metrics = metrics

    def plan(self, table: Table, now: int) -> list[SendJob]:
        batches = self._sender.batches(plan(table, now))
        return [partial(self._send_and_report, batch) for batch in batches]

    async def _send_and_report(self, batch: list[Send], tables: Tables) -> None:
        """The sends of a batch are made in one request, and share its outcome."""
        send = batch[0]
        with contextlib.ExitStack() as alarms:
            self._keep_claim(tables, send, send.planned, alarms)
            outcome = await self._sender.attempt(*batch)
        at, platform_at = self._clock.now(), None
        if send.wanted and send.message is None and isinstance(outcome, str):
            platform_at = self._sender.posted_at(send.chat, outcome)
            if send.wanted.cry is not None:
                self._metrics.slap_latency.observe((at - send.planned) / SECOND)
            if send.wanted.emoji:
                self._tasks.spawn(self._sender.add_reaction(send.chat, outcome, send.wanted.emoji))

        def record(table: Table) -> None:
            for each in batch:
                record_outcome(table, each, outcome, at, platform_at)

        if (table := tables.idle_here(send.table)) and can_wait(table, send, outcome):
            tables.queue.defer(send.table, record, until=send.planned + _EXTEND_EVERY)
            return
        # An unreported send is made again, so it is worth waiting a little for Redis.
        for _ in range(CLAIM // SECOND):
            with contextlib.suppress(*STORE_ERRORS):
                with contextlib.suppress(UserError):
                    await tables.change(send.table, record, linger=_LINGER)
                return
            await asyncio.sleep(1)

    def _keep_claim(
        self, tables: Tables, send: Send, since: int, alarms: contextlib.ExitStack
    ) -> None:
        """A send may outlast its claim, which stays short so that a crash is soon made good."""

        def ring() -> None:
            # A closure that named itself would leave every send to the garbage collector.
            self._keep_claim(tables, send, self._clock.now(), alarms)
            self._tasks.spawn(self._extend_claim(tables, send))

        alarms.callback(self._clock.call_at(since + _EXTEND_EVERY, ring))

    async def _extend_claim(self, tables: Tables, send: Send) -> None:
        now = self._clock.now()
        with contextlib.suppress(UserError):
            await tables.change(send.table, lambda table: extend_claim(table, send, now))
