"""Sees each claimed stroke through: send it, then store what came of it."""

import asyncio
import contextlib

import structlog

from adapters.contract import ChatError, Rejected
from bot.clock import SECOND, Clock
from bot.drawing.courier import Courier
from bot.drawing.plan import Stroke
from bot.drawing.report import report
from bot.hosting.metrics import Metrics
from bot.refused import Refused
from bot.store.connection import STORE_ERRORS
from bot.tables.croupier import Croupier
from bot.tables.table import CLAIM
from bot.work import Work

log = structlog.get_logger()

_LINGER = 0.01  # seconds: the hands of one pass come back at nearly the same moment


class Painter:
    def __init__(
        self, courier: Courier, croupier: Croupier, clock: Clock, work: Work, metrics: Metrics
    ) -> None:
        self._courier = courier
        self._croupier = croupier
        self._clock = clock
        self._work = work
        self._metrics = metrics

    async def draw(self, stroke: Stroke) -> None:
        outcome: str | ChatError | None
        try:
            outcome = await self._courier.draw(stroke)
        except ChatError as error:
            outcome = error
        except Exception:
            log.exception("drawing failed", table=stroke.table, slot=stroke.slot)
            outcome = Rejected()
        at = self._clock.now()
        if stroke.want and stroke.message is None and isinstance(outcome, str):
            if stroke.want.cry is not None:
                self._metrics.slap_latency.observe((at - stroke.planned) / SECOND)
            if stroke.want.emoji:
                self._work.spawn(self._courier.seed(stroke.chat, outcome, stroke.want.emoji))
        linger = 0 if stroke.want and stroke.want.cry is not None else _LINGER
        # An unreported send is made again, so it is worth waiting a little for Redis.
        for _ in range(CLAIM // SECOND):
            with contextlib.suppress(*STORE_ERRORS):
                with contextlib.suppress(Refused):
                    await self._croupier.change(
                        stroke.table,
                        lambda table: report(table, stroke, outcome, at),
                        linger=linger,
                    )
                return
            await asyncio.sleep(1)
