"""Puts the bot together, runs it and winds it down."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence

import structlog
from prometheus_client import generate_latest

from adapters.contract import Adapter, ChatError, Identity
from bot.clock import Clock
from bot.commands.house import House
from bot.commands.reception import Reception
from bot.drawing.courier import Courier
from bot.drawing.painter import Painter
from bot.drawing.plan import Stroke
from bot.hosting.backoff import persist, wait_to_log_in
from bot.hosting.lease import hold
from bot.hosting.metrics import Metrics
from bot.screens.menus import command_menu
from bot.store.budgets import Budgets
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.directory import Directory
from bot.store.guards import Guards
from bot.store.pulse import BEAT_SECONDS, Pulse
from bot.store.tables import TableStore
from bot.tables.chores import do_chores
from bot.tables.croupier import Croupier
from bot.tables.table import Table
from bot.tables.timers import SWEEP_SECONDS, Timers
from bot.work import Work

log = structlog.get_logger()

# Together well inside the 10 s that a host gives a process to stop.
_LISTENERS_SECONDS, _DRAIN_SECONDS = 2.5, 3.5


class App:
    def __init__(
        self,
        redis: Redis,
        adapters: Sequence[Adapter],
        clock: Clock,
        *,
        rate_limits: bool = True,
        logins: int = 1,
    ) -> None:
        """`logins` is how many of a platform's daily logins one start-up uses: one a shard."""
        self._logins = logins
        self._redis = redis
        self._adapters = {adapter.platform: adapter for adapter in adapters}
        self._started: dict[str, Adapter] = {}
        self._identities: dict[str, Identity] = {}
        self._store = TableStore(redis)
        self.work = work = Work(clock)
        self.pulse = Pulse(redis, clock, self._adapters)
        metrics = Metrics()
        budgets = Budgets(redis, clock, enforced=rate_limits)
        courier = Courier(self._started, budgets, work, metrics)
        croupier = Croupier(self._store, clock, self.pulse, work, self._after_commit)
        self._painter = Painter(courier, croupier, clock, work, metrics)
        self.timers = Timers(croupier, self._store, clock, work, metrics)
        self.house = House(
            adapters=self._started,
            identities=self._identities,
            croupier=croupier,
            courier=courier,
            directory=Directory(redis),
            guards=Guards(redis),
            budgets=budgets,
            clock=clock,
            work=work,
            metrics=metrics,
        )
        self.reception = Reception(self.house, self.pulse)

    async def run(self, stop: asyncio.Event) -> None:
        """Serve until `stop`. Raises `BadCredentials` if a platform will not have us."""
        listeners = [asyncio.create_task(self._serve(a)) for a in self._adapters.values()]
        routines = [
            asyncio.create_task(stop.wait()),
            asyncio.create_task(_every(BEAT_SECONDS, self.pulse.beat)),
            asyncio.create_task(_every(SWEEP_SECONDS, self.timers.sweep)),
        ]
        try:
            done, _ = await asyncio.wait(
                [*listeners, *routines], return_when=asyncio.FIRST_COMPLETED
            )
            for task in done:
                task.result()
        finally:
            self.timers.stop()
            await _cancel(routines)
            with contextlib.suppress(TimeoutError, *STORE_ERRORS):
                await asyncio.wait_for(self.pulse.sign_off(), 1)
            await _cancel(listeners)
            await self.work.drain(_DRAIN_SECONDS)
            with contextlib.suppress(TimeoutError):
                closing = asyncio.gather(*(adapter.close() for adapter in self._adapters.values()))
                await asyncio.wait_for(closing, 1)

    async def ready(self) -> bool:
        try:
            await self._redis.ping()
        except STORE_ERRORS:
            return False
        return len(self._started) == len(self._adapters)

    async def scrape(self) -> bytes:
        with contextlib.suppress(*STORE_ERRORS):
            self.house.metrics.tables.set(await self._store.count())
        return generate_latest(self.house.metrics.registry)

    async def _serve(self, adapter: Adapter) -> None:
        name = adapter.platform
        await wait_to_log_in(self._redis, name, self._logins)
        self._identities[name] = await persist(f"log in to {name}", adapter.start, (ChatError,))
        self._started[name] = adapter
        log.info("logged in", platform=name, bot=self._identities[name].name)
        menu = command_menu()
        publishing = asyncio.create_task(
            persist(f"register commands on {name}", lambda: adapter.publish(menu), (ChatError,))
        )
        try:
            if adapter.exclusive:
                await hold(self._redis, name, lambda: adapter.listen(self.reception))
            else:
                await adapter.listen(self.reception)
        finally:
            publishing.cancel()

    def _after_commit(
        self, table: Table, strokes: Sequence[Stroke], wake: int | None, chore: bool
    ) -> None:
        for stroke in strokes:
            self.work.spawn(self._painter.draw(stroke))
        self.timers.set(table.id, wake)
        if chore:
            house = self.house
            self.work.spawn(do_chores(table, house.directory, house.croupier, house.clock))


async def _every(seconds: float, routine: Callable[[], Awaitable[None]]) -> None:
    failing = False
    while True:
        try:
            await routine()
            failing = False
        except STORE_ERRORS as error:
            if not failing:
                log.warning("redis unavailable", error=type(error).__name__)
            failing = True
        except Exception:
            log.exception("routine failed")
        await asyncio.sleep(seconds)


async def _cancel(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks, timeout=_LISTENERS_SECONDS)
    for task in tasks:
        task.cancel()
