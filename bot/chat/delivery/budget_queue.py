"""Waits for send budget.

Sends that lack the whole bot's budget queue by urgency, and only the first of each queue asks
Redis. So however many wait, they go in order and use a connection or two.
"""

import asyncio
import contextlib
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from cachetools import LRUCache

from adapters.contract import Limit, RetryLater
from bot.clock import SECOND, Clock
from bot.model.messages import Urgency
from bot.store.budgets import BudgetDelay, Budgets
from bot.store.connection import STORE_ERRORS
from bot.tasks import BackgroundTasks

_RESERVE_PERCENT = 10  # less than what is held back for calls
_RETRY = 250
_BEHIND_GAMES = 50
_REPLIES_BESIDE_GAMES = Limit("replies", 40, 10 * SECOND)  # any more go behind them


class NoBudget(RetryLater):
    """Our own budget, and not the platform, says to wait."""


class Need(NamedTuple):
    """What one request must spend, and how many ms it may wait for that."""

    platform: str
    limits: Sequence[Limit]
    urgency: Urgency
    slower: Limit | None
    chat_wait: int  # for its chat's own budget
    total_wait: int
    unhurried: bool = False
    is_reply: bool = False


class BudgetQueue:
    def __init__(self, budgets: Budgets, clock: Clock, tasks: BackgroundTasks) -> None:
        self._budgets = budgets
        self._clock = clock
        self._tasks = tasks
        self._queues: defaultdict[object, deque[asyncio.Future[None]]] = defaultdict(deque)
        self._spent_here: LRUCache[object, list[int]] = LRUCache(1000)

    async def spend(self, need: Need) -> None:
        """Return once the budget is spent, or raise `NoBudget`."""
        # Replies queue apart, or a crowd that is being turned away would hold up every lobby.
        queue = self._queues[need.platform, need.urgency, need.unhurried, need.is_reply]
        deadline, chat_wait = self._clock.now() + need.total_wait, need.chat_wait
        may_queue = need.total_wait and any(not limit.scope for limit in need.limits)
        while True:
            wait = None if queue and may_queue else await self._ask(need)
            if wait is None or (may_queue and wait.whole_bot and not wait.chat):
                wait = await self._ask_in_turn(need, queue, deadline, wait)
            if not any(wait):
                return
            if (chat_wait := chat_wait - max(wait)) < 0:
                raise NoBudget(max(wait))
            await self._sleep(max(wait), deadline)

    def has_replies(self, platform: str) -> bool:
        """Whether any reply is waiting for the whole bot's budget."""
        return bool(self._queues[platform, Urgency.LOBBY, False, True])

    async def _ask_in_turn(
        self,
        need: Need,
        queue: deque[asyncio.Future[None]],
        deadline: int,
        wait: BudgetDelay | None,
    ) -> BudgetDelay:
        """Until the budget is spent, or the chat's own is lacking: that holds up no other chat."""
        if queue:
            wait = None  # it will be out of date
        async with self._turn(queue):
            if self._clock.now() > deadline:
                raise NoBudget(_RETRY)
            wait = wait or await self._ask_after_games(need, deadline)
            while wait.whole_bot and not wait.chat:
                await self._sleep(wait.whole_bot, deadline)
                wait = await self._ask_after_games(need, deadline)
            return wait

    async def _ask_after_games(self, need: Need, deadline: int) -> BudgetDelay:
        """Budget comes free in bursts, which all the queues would otherwise share evenly."""
        games = self._queues[need.platform, Urgency.GAME, False, False]
        gives_way = need.urgency < Urgency.GAME and not need.unhurried
        while games and gives_way and not self._goes_beside_games(need):
            await self._sleep(_BEHIND_GAMES, deadline)
        return await self._ask(need)

    def _goes_beside_games(self, need: Need) -> bool:
        limit = _REPLIES_BESIDE_GAMES
        return need.is_reply and len(self._recent(need.platform, limit)) < limit.count

    @contextlib.asynccontextmanager
    async def _turn(self, queue: deque[asyncio.Future[None]]) -> AsyncIterator[None]:
        queue.append(turn := asyncio.get_running_loop().create_future())
        try:
            if queue[0] is not turn:
                await self._tasks.wait_for(turn)
            yield
        finally:
            was_first = queue[0] is turn
            queue.remove(turn)
            if was_first and queue and not queue[0].done():
                queue[0].set_result(None)

    async def _sleep(self, ms: int, deadline: int) -> None:
        if self._clock.now() + ms > deadline:
            raise NoBudget(ms)
        await self._tasks.sleep(ms)

    async def _ask(self, need: Need) -> BudgetDelay:
        beside_games = self._goes_beside_games(need)
        try:
            wait = await self._budgets.spend(
                need.platform,
                need.limits,
                need.urgency,
                slower=need.slower,
                unhurried=need.unhurried,
                beside_games=beside_games,
            )
        except STORE_ERRORS:
            if not need.is_reply:
                raise NoBudget(SECOND) from None
            return self._spend_reserve(need)
        if beside_games and not any(wait):
            self._note_spent(need.platform, _REPLIES_BESIDE_GAMES)
        return wait

    def _spend_reserve(self, need: Need) -> BudgetDelay:
        """A small budget in this process, to tell players to try again while Redis is down."""
        for limit in need.limits:
            allowed = max(1, limit.count * _RESERVE_PERCENT // 100)
            if len(self._recent(need.platform, limit)) >= allowed:
                return BudgetDelay(0, SECOND) if limit.scope else BudgetDelay(SECOND, 0)
        for limit in need.limits:
            self._note_spent(need.platform, limit)
        return BudgetDelay(0, 0)

    def _recent(self, platform: str, limit: Limit) -> list[int]:
        """When this process has spent from a limit that it counts itself, within its window."""
        now = self._clock.now()
        return [at for at in self._spent_here.get((platform, limit), ()) if now - at < limit.window]

    def _note_spent(self, platform: str, limit: Limit) -> None:
        self._spent_here[platform, limit] = [*self._recent(platform, limit), self._clock.now()]
