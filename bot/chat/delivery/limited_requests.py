"""Requests to the platforms: each spends from the send budgets first, and has a time limit."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping

import structlog

from adapters.contract import Adapter, Limit, NoReply, Rejected, RetryLater
from adapters.events import Chat
from bot.chat.delivery.budget_queue import BudgetQueue, Need, NoBudget
from bot.clock import MINUTE, SECOND, Clock
from bot.hosting.metrics import Metrics
from bot.model.messages import Urgency
from bot.store.budgets import Budgets
from bot.tasks import BackgroundTasks

log = structlog.get_logger()

SEND_SECONDS = 5
HELD_AFTER = SECOND  # the shortest hold; a request seldom takes this long otherwise
SHORT_WAIT = 1500  # after a longer wait for budget the screen may be old, so it is planned again
_LATE = 600  # well past what the margins of the limits allow for
_LOGIN_WAIT = SECOND
_SLOW_FOR = 10 * MINUTE


class LimitedRequests:
    def __init__(
        self,
        adapters: Mapping[str, Adapter],
        budgets: Budgets,
        tasks: BackgroundTasks,
        metrics: Metrics,
        clock: Clock,
    ) -> None:
        self.queue = BudgetQueue(budgets, clock, tasks)
        self.adapters = adapters
        self._budgets = budgets
        self._tasks = tasks
        self._metrics = metrics
        self._clock = clock
        self._last_late: dict[str, int] = {}  # when a slow request last returned, by platform

    async def budget_delay(self, chat: Chat, urgency: Urgency) -> int:
        """How many ms a send to this chat would have to wait. It spends nothing."""
        if (adapter := self.adapters.get(chat.platform)) is None:
            return 0
        limits, slower = adapter.limits(chat), adapter.slower_limit(chat)
        return await self._budgets.wait(chat.platform, limits, urgency, slower)

    async def spend(
        self,
        chat: Chat,
        via: str | None,
        urgency: Urgency,
        *,
        chat_wait: int = SHORT_WAIT,
        total_wait: int = SHORT_WAIT,
        whole_bot_only: bool = False,
        unhurried: bool = False,
        is_reply: bool = False,
    ) -> None:
        """For one request: see `Need`. Raises `NoBudget`."""
        if (adapter := self.adapters.get(platform := chat.platform)) is None:
            raise NoBudget(_LOGIN_WAIT)  # not logged in yet
        if not self._budgets.enforced:
            return
        limits = [x for x in adapter.limits(chat, via) if not (whole_bot_only and x.scope)]
        slower = None if whole_bot_only else adapter.slower_limit(chat)
        need = Need(platform, limits, urgency, slower, chat_wait, total_wait, unhurried, is_reply)
        if unhurried:
            await self._rest_after_slow_request(platform)
        with self._metrics.queue_depth.track_inprogress():
            await self.queue.spend(need)

    async def _rest_after_slow_request(self, platform: str) -> None:
        """After a stall, the platform has only just counted what our budget has long forgotten."""
        late = self._last_late.get(platform)
        if late is not None and (rest := min(SECOND, late + SECOND - self._clock.now())) > 0:
            await self._tasks.sleep(rest)

    @contextlib.asynccontextmanager
    async def make(
        self, chat: Chat, *, whole_bot_only: bool = False, held_after: int = HELD_AFTER
    ) -> AsyncIterator[Adapter]:
        """Times one request whose budget has been spent, and learns from how it ends."""
        adapter = self.adapters[chat.platform]
        slower = None if whole_bot_only else adapter.slower_limit(chat)
        hold = adapter.longest_hold
        with self._metrics.queue_depth.track_inprogress():
            began = self._clock.now()
            try:
                async with asyncio.timeout(SEND_SECONDS + hold / SECOND):
                    yield adapter
            except TimeoutError:
                log.warning("no reply in time", platform=chat.platform)
                raise NoReply from None
            except RetryLater as limited:
                if limited.after is not None:
                    self._metrics.rate_limited.labels(chat.platform).inc()
                    self._slow_down(chat, slower, "rate limit", limited.after)
                raise
            except Rejected as error:
                log.warning("message rejected", platform=chat.platform, why=str(error))
                raise
            if (took := self._clock.now() - began) >= _LATE:
                self._last_late[chat.platform] = began + took
            # Past the time-out it was the clock that jumped, and the chat is not to blame.
            if hold and held_after <= took <= SEND_SECONDS * SECOND + hold:
                self._metrics.held.labels(chat.platform).inc()
                self._slow_down(chat, slower, "hold", took)

    def _slow_down(self, chat: Chat, slower: Limit | None, cause: str, wait: int) -> None:
        """In the background, since a racer's clock starts when their call's send returns."""
        if slower:
            log.warning("slowing a chat down", platform=chat.platform, cause=cause, ms=wait)
            self._tasks.spawn(
                self._budgets.slow_down(chat.platform, slower.scope, wait + _SLOW_FOR)
            )
