"""The whole bot in this process, on a virtual clock, between real Redis and the loopback chats."""

import asyncio
import contextlib

import pytest
from msgspec.structs import replace

from bot.cli.app import App
from bot.cli.serving import page_url, platforms
from bot.clock import MINUTE, VirtualClock
from bot.hosting.settings import Settings
from bot.store.heartbeat_writer import BEAT_SECONDS
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import FakeTelegram

FAKES = {"telegram": FakeTelegram, "discord": FakeDiscord}
START = 1_800_000_000_000
PATIENCE = 60  # real seconds before a wait is called a hang

# A scenario runs on Telegram alone unless it has this mark. Give it to one whose outcome rests on
# the platform: how text, buttons, pictures, reactions, rights, limits or failures get through.
every_platform = pytest.mark.parametrize("platform_name", FAKES)


def by_platform(names, *, everywhere, on_telegram):
    """In the place of `parametrize`, where the platform matters to only some of the cases."""
    runs = [(name, case) for name in FAKES for case in everywhere]
    runs += [("telegram", case) for case in on_telegram]
    rows = [(name, *case) if "," in names else (name, case) for name, case in runs]
    return pytest.mark.parametrize(f"platform_name, {names}", rows)


async def eventually(condition):
    pause = 0.002
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):
            await asyncio.sleep(pause)
            pause = min(pause * 1.1, 0.02)
    return result


def _publish_only_an_english_menu(adapter):
    """Every language's menus and descriptions would be a tenth of what a scenario costs."""
    publish = adapter.publish
    adapter.describe = lambda _: asyncio.sleep(0)
    adapter.publish = lambda menu: publish(
        [replace(entry, descriptions={"en": entry.descriptions["en"]}) for entry in menu]
    )


class Process:
    """One run of the bot."""

    def __init__(self, stage):
        clock = stage.clock_for_process()
        self.adapters, self.webhooks = platforms(stage.settings, clock.now)
        options = {"rate_limits": stage.limits, "page_url": page_url(stage.settings)}
        self.app = App(stage.redis, self.adapters, clock, front_page=stage.alone, **options)
        self._handling = 0
        self.app.dispatcher = self._counted(self.app.dispatcher)
        # The bot also sweeps by real time, and the clock must not move on while it does.
        self.app.timers.sweep_as_needed = self._counted(self.app.timers.sweep_as_needed)
        for adapter in self.adapters:
            if not stage.whole_profile:
                _publish_only_an_english_menu(adapter)
            if adapter.platform == "telegram":  # its menus and texts take many requests
                adapter.publish = self._counted(adapter.publish)
                adapter.describe = self._counted(adapter.describe)
        self._stop = asyncio.Event()
        self._task = asyncio.create_task(self.app.run(self._stop))

    def _counted(self, work):
        async def counted(*arguments):
            self._handling += 1
            try:
                return await work(*arguments)
            finally:
                self._handling -= 1

        return counted

    @property
    def busy(self):
        return self._handling > 0 or self.app.tasks.busy

    def hears(self, adapter):
        if self._task.done():
            self._task.result()
        feeds = adapter.hearing()
        return bool(feeds) and None not in feeds.values()

    async def stop(self):
        self._stop.set()
        await self._task


class Stage:
    """`async with Stage(redis, "telegram") as stage`. Time stands still except in `wait`."""

    whole_profile = False  # see the fixture of that name

    def __init__(self, redis, *names, limits=False, **settings):
        self.redis = redis
        self.limits = limits
        self.clock = VirtualClock(START)
        self.fakes = {name: FAKES[name](now=self.clock.now, limits=limits) for name in names}
        self.alone = not names  # as under `tappo web`
        self.platform = None if self.alone else self.fakes[names[0]]
        self.processes = []
        self._settings = settings
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        for fake in self.fakes.values():
            await self._stack.enter_async_context(fake)
        env = {name.lower(): value for f in self.fakes.values() for name, value in f.env.items()}
        self.settings = Settings(**env, **self._settings)
        self._stack.push_async_callback(self.stop)
        await self.start()
        return self

    async def __aexit__(self, kind, *_):
        await self._stack.aclose()
        if kind is None:
            violations = [v for fake in self.fakes.values() for v in fake.violations]
            assert not violations, violations

    @property
    def app(self):
        return self.processes[0].app

    def clock_for_process(self):
        return self.clock

    async def start(self):
        """Start one more process, and wait until it hears all that it may."""
        process, first = Process(self), not self.processes
        self.processes.append(process)
        await eventually(lambda: len(process.app.services.adapters) == len(process.adapters))
        for adapter in process.adapters:
            if first or not adapter.exclusive:
                await eventually(lambda adapter=adapter: process.hears(adapter))
        if process.app.pages:
            await eventually(lambda: process.hears(process.app.pages))
        await eventually(lambda: all(fake.menu for fake in self.fakes.values()))
        await self.wait(0)
        return process

    async def stop(self):
        while self.processes:
            await self.processes.pop().stop()

    async def restart(self, downtime=0):
        await self.stop()
        self.clock.move_to(self.clock.now() + downtime)
        await self.start()

    async def settle(self):
        """Until the bot has nothing left to do at this moment."""
        async with asyncio.timeout(PATIENCE):
            while True:
                before = self._activity()
                for fake in self.fakes.values():
                    await fake.drained()
                busy = any(process.busy for process in self.processes)
                if not busy and before == self._activity():
                    return
                await eventually(lambda: not any(process.busy for process in self.processes))

    async def do(self, receipt=None):
        """Let an action take effect: `answer = await stage.do(ann.press("🪑"))`."""
        await self.settle()
        return receipt

    async def wait(self, ms):
        """Let game time pass, stopping at each of the bot's alarms."""
        end = self.clock.now() + ms
        await self.settle()
        while True:
            alarm = self.clock.next_alarm()
            # Deadlines further off than a minute have no alarm: a sweep finds them.
            await self._move_to(end if alarm is None else min(alarm, end))
            # Only a beat tells a process that the other shards are heard.
            if alarm is None or ms >= MINUTE or ms == 0 or self.settings.discord_shard_ids:
                for process in self.processes:
                    await process.app.heartbeat.beat()
                    await process.app.timers.sweep_as_needed()
            await self.settle()
            alarm = self.clock.next_alarm()
            if self.clock.now() >= end and (alarm is None or alarm > end):
                return

    async def _move_to(self, at):
        """With pages on several processes, a deadline waits 250 ms for the others' beats."""
        waits = any(process.app.heartbeat.pause < BEAT_SECONDS for process in self.processes)
        if self.settings.web_url and (waits or len(self.processes) > 1):
            self.clock.move_to(max(self.clock.now(), at - 1))
            for process in self.processes * 2:
                await process.app.heartbeat.beat()
        self.clock.move_to(at)

    def _activity(self):
        return [sum(r.name != "getUpdates" for r in fake.requests) for fake in self.fakes.values()]
