"""Puts the bot together, runs it and winds it down."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial

import structlog
from prometheus_client import generate_latest

from adapters.contract import Adapter, ChatError, Identity
from adapters.optional import Hooks, Listener
from bot.chat.commands.league import announce_champion
from bot.chat.commands.notify import tell_listeners
from bot.chat.commands.suggestions import suggest
from bot.chat.delivery.limited_requests import LimitedRequests
from bot.chat.delivery.night_sender import NightSender
from bot.chat.delivery.send_reporter import SendReporter
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.table_sender import TableSender
from bot.chat.dispatch.chatter import ChatterFilter
from bot.chat.dispatch.dispatcher import Dispatcher
from bot.chat.dispatch.flood_control import FloodControl
from bot.chat.requests.request import ChatServices
from bot.chat.screens.menus import command_menu, profile
from bot.clock import SECOND, Clock
from bot.hosting.metrics import Metrics
from bot.league.league import League
from bot.league.leagues import count_game
from bot.night.lookup import require_no_night
from bot.night.record import GameNight
from bot.night.runner import NightRunner
from bot.party.record import Party
from bot.party.sync import hear_end
from bot.store.budgets import Budgets
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.event_limits import EventLimits
from bot.store.feed_monitor import FeedMonitor
from bot.store.heartbeat_writer import HeartbeatWriter
from bot.store.lease import hold
from bot.store.logins import retry, take_turn, wait_to_log_in
from bot.store.owner import Owner
from bot.store.records import RecordStores
from bot.store.reservations import Reservations
from bot.store.table_chats import TableChats
from bot.store.tables import TableStore
from bot.table.admission import Admission
from bot.table.documents import Documents
from bot.table.forgetting import RETRY_SECONDS, finish_erasures
from bot.table.live_games import LiveGames
from bot.table.runner import TableRunner
from bot.table.timers import SWEEP_SECONDS
from bot.tasks import BackgroundTasks
from bot.web.server import PageServer

log = structlog.get_logger()

# Their sum is well inside the 10 s that a host gives a process to stop.
_LISTENERS_SECONDS, _DRAIN_SECONDS = 2.5, 3.5
_LOGIN_SECONDS = 30  # after which the tables of the platforms that work wait no longer


class App:
    def __init__(
        self,
        redis: Redis,
        adapters: Sequence[Adapter],
        clock: Clock,
        *,
        rate_limits: bool = True,
        page_url: str = "",
        front_page: bool = False,
        owner: Owner | None = None,
    ) -> None:
        self._owner = owner
        self._redis = redis
        self._adapters = {adapter.platform: adapter for adapter in adapters}
        self._started: dict[str, Adapter] = {}
        self._logged_in = asyncio.Event()  # on every platform
        if not adapters:
            self._logged_in.set()
        self._identities: dict[str, Identity] = {}
        self._store = TableStore(redis)
        self.tasks = tasks = BackgroundTasks(clock)
        listeners: dict[str, Listener] = dict(self._adapters)
        live_games = LiveGames(clock)
        self.heartbeat = HeartbeatWriter(
            redis, clock, listeners, live_games.platforms, self._holds_pages
        )
        self.monitor = FeedMonitor(self.heartbeat, clock)
        metrics = Metrics()
        self.budgets = budgets = Budgets(redis, clock, enforced=rate_limits)
        requests = LimitedRequests(self._started, budgets, tasks, metrics, clock)
        table_sender = TableSender(requests)
        plan = SendReporter(table_sender, clock, tasks, metrics).plan
        stores = RecordStores(redis)
        runner = TableRunner(self._store, stores, plan, clock, self.monitor, tasks, metrics)
        admission = Admission(self._started, budgets, Reservations(redis, clock), clock, tasks)
        runner.watchers += [live_games.note, admission.note]
        self.timers = runner.timers
        self.heartbeat.any_urgent = lambda: self.timers.any_urgent
        self.services = ChatServices(
            adapters=self._started,
            identities=self._identities,
            tables=runner.tables,
            sender=Sender(requests, tasks),
            stores=stores,
            event_limits=EventLimits(redis),
            clock=clock,
            tasks=tasks,
            metrics=metrics,
            admission=admission,
            page_url=page_url,
        )
        self.services.documents[Party.kind] = Documents(Party, self._store, runner.timers, clock)
        runner.on_end.append(partial(hear_end, self.services))
        self.services.on_open.append(partial(tell_listeners, self.services))
        leagues = Documents(League, self._store, runner.timers, clock)
        self.services.documents[League.kind] = leagues
        leagues.wake_with(partial(announce_champion, self.services))
        runner.on_end.append(partial(count_game, self.services))
        nights = Documents(GameNight, self._store, runner.timers, clock)
        self.services.documents[GameNight.kind] = nights
        night_sender = NightSender(self.services, table_sender)
        runner.on_end.append(NightRunner(self.services, night_sender.send_next).count_table)
        self.services.before_open.append(partial(require_no_night, self.services))
        self.table_chats = TableChats(redis, self._any_live_game)
        chatter = ChatterFilter(self.services, self.table_chats)
        runner.watchers.append(chatter.note)
        dispatcher = Dispatcher(self.services, self.heartbeat)
        self.dispatcher = FloodControl(dispatcher, self.services, self.heartbeat, chatter)
        self.pages: PageServer | None = None
        if page_url:
            self.pages = PageServer(
                redis, self.services, adapters, self.monitor, front_page=front_page
            )
            runner.watchers.append(self.pages.rooms.show)
            listeners[self.pages.platform] = self.pages
        for name, adapter in self._adapters.items():
            adapter.hooks = Hooks(
                partial(suggest, self.services),
                partial(take_turn, redis),
                partial(self._live_game_on, name),
            )

    async def run(self, stop: asyncio.Event) -> None:
        """Serve until `stop`. Raises `BadCredentials` if a platform rejects its token."""
        if self._owner and not await _unless(stop, self._check_store(self._owner)):
            return
        listeners = [asyncio.create_task(self._serve(a)) for a in self._adapters.values()]
        if self.pages:
            listeners.append(asyncio.create_task(self.pages.run()))
        routines = [
            asyncio.create_task(stop.wait()),
            asyncio.create_task(self.table_chats.follow()),
            asyncio.create_task(_every(lambda: self.heartbeat.pause, self.heartbeat.tick)),
            asyncio.create_task(self._finish_erasures()),
            asyncio.create_task(self._sweep()),
        ]
        try:
            done, _ = await asyncio.wait(
                [*listeners, *routines], return_when=asyncio.FIRST_COMPLETED
            )
            for task in done:
                task.result()
        finally:
            self.timers.stop()
            self.services.tables.stop_deferring()
            await _cancel(routines)
            with contextlib.suppress(TimeoutError, *STORE_ERRORS):
                await asyncio.wait_for(self.heartbeat.sign_off(), 1)
            await _cancel(listeners)
            await self.tasks.finish(_DRAIN_SECONDS)
            with contextlib.suppress(TimeoutError):
                closing = asyncio.gather(*(adapter.close() for adapter in self._adapters.values()))
                await asyncio.wait_for(closing, 1)

    async def ready(self) -> bool:
        """Whether this process can serve. A platform's outage hits all alike, so is not counted."""
        try:
            await self._redis.set("tappo:ready", 1, px=SECOND)
        except STORE_ERRORS:
            return False
        return None not in self.pages.hearing().values() if self.pages else bool(self._started)

    async def platform_up(self, name: str) -> bool:
        """Whether we can send to it, and some process hears it."""
        try:
            return name in self._started and await self.monitor.all_heard(name)
        except STORE_ERRORS:
            return False

    async def scrape(self) -> bytes:
        metrics = self.services.metrics
        for name in self._adapters:
            metrics.platform_up.labels(name).set(await self.platform_up(name))
        with contextlib.suppress(*STORE_ERRORS):
            metrics.tables.set(await self._store.count())
        return generate_latest(metrics.registry)

    def _any_live_game(self) -> bool:
        return any(map(self.heartbeat.live_game_on, self._adapters))

    def _live_game_on(self, platform: str) -> bool:
        return self.heartbeat.live_game_on(platform)

    def _holds_pages(self) -> bool:
        return self.pages is not None and self.pages.rooms.any_playing()

    async def _check_store(self, owner: Owner) -> None:
        """Before anything is written: even a sweep would disturb another bot's games."""
        for advice in await retry("reach Redis", owner.check, STORE_ERRORS):
            log.warning("check the bot's settings", advice=advice)

    async def _claim_store(self, platform: str, name: str) -> None:
        if self._owner:
            await retry("reach Redis", partial(self._owner.claim, platform, name), STORE_ERRORS)

    async def _finish_erasures(self) -> None:
        services = self.services

        async def finish() -> None:
            await finish_erasures(services, services.clock.now())

        await _every(RETRY_SECONDS, lambda: retry("erase what is pending", finish, STORE_ERRORS))

    async def _sweep(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(_every(SWEEP_SECONDS, self.timers.sweep_as_needed))
            # Tables that cannot send would be taken from Redis as fast as the CPU allows.
            with self.timers.backlog.paused(), contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_LOGIN_SECONDS):
                    await self._logged_in.wait()

    async def _serve(self, adapter: Adapter) -> None:
        name = adapter.platform
        await wait_to_log_in(self._redis, name, adapter.logins)
        self._identities[name] = await retry(f"log in to {name}", adapter.start, (ChatError,))
        await self._claim_store(name, self._identities[name].name)
        self._started[name] = adapter
        if len(self._started) == len(self._adapters):
            self._logged_in.set()
        log.info("logged in", platform=name, bot=self._identities[name].name)
        for advice in (*self._identities[name].failures, *self._identities[name].warnings):
            log.warning("check the bot's settings", platform=name, advice=advice)
        publishing = asyncio.create_task(_publish(adapter))
        try:
            if adapter.exclusive:
                in_a_hurry = adapter.hooks.any_live_game
                await hold(self._redis, name, lambda: adapter.listen(self.dispatcher), in_a_hurry)
            else:
                await adapter.listen(self.dispatcher)
        finally:
            publishing.cancel()


async def _publish(adapter: Adapter) -> None:
    name, menu = adapter.platform, command_menu()
    await retry(f"register commands on {name}", lambda: adapter.publish(menu), (ChatError,))
    await retry(f"describe the bot on {name}", lambda: adapter.describe(profile()), (ChatError,))


async def _unless(stop: asyncio.Event, work: Coroutine[None, None, None]) -> bool:
    """Do `work` unless `stop` comes first, and say whether it was done."""
    working, stopping = asyncio.create_task(work), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([working, stopping], return_when=asyncio.FIRST_COMPLETED)
        if done := working.done():
            working.result()
        return done
    finally:
        await _cancel([working, stopping])


async def _every(
    seconds: float | Callable[[], float], routine: Callable[[], Awaitable[None]]
) -> None:
    while True:
        try:
            await routine()
        except STORE_ERRORS:
            pass  # the client logs the outage
        except Exception:
            log.exception("routine failed")
        await asyncio.sleep(seconds() if callable(seconds) else seconds)


async def _cancel(tasks: Sequence[asyncio.Task[object]]) -> None:
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=_LISTENERS_SECONDS)
    for task in tasks:
        task.cancel()
