"""A stage whose processes can lose Redis, or die at a chosen point with no clean-up."""

import asyncio
import contextlib
import copy

from redis import exceptions

from adapters.contract import RetryLater
from bot.store.formats import Unreadable
from bot.store.tables import TABLE
from tests.scenarios.stage import Stage

CRASH_POINTS = ("before the commit", "after the commit", "before the report")


class Wire:
    """One process's line to Redis."""

    def __init__(self, redis):
        self.client = copy.copy(redis)
        self.client.execute_command = self._execute
        self.down = False
        self.trips = []  # called in turn: before a table's commit, after it, before the next…
        self._redis = redis

    async def _execute(self, *command, **options):
        commit = command[0].startswith("EVAL") and ":table:" in str(command[3])
        self._check(commit)
        reply = await self._redis.execute_command(*command, **options)
        self._check(commit)
        return reply

    def _check(self, commit):
        if commit and self.trips:
            self.trips.pop(0)()
        if self.down:
            raise exceptions.ConnectionError


async def _no_network(*_, **__):
    raise RetryLater


class FrailStage(Stage):
    def __init__(self, redis, *names, **options):
        super().__init__(redis, *names, **options)
        self.store = redis

    async def start(self):
        wire = Wire(self.store)
        self.redis = wire.client
        process = await super().start()
        process.wire = wire
        return process

    async def tables(self):
        keys = [key async for key in self.store.scan_iter("tappo:*:table:*", count=1000)]
        tables = []
        for key in keys:
            with contextlib.suppress(Unreadable):
                tables.append(TABLE.read(await self.store.get(key)))
        return tables

    async def crash(self, point, act):
        """The oldest process dies at that point of handling `act`, or once it has handled it."""
        process, died = self.processes[0], asyncio.Event()
        await self.wait(0)

        def die():
            self._sever(process)
            died.set()

        process.wire.trips = [*[lambda: None] * CRASH_POINTS.index(point), die]
        receipt = act()
        waits = [asyncio.create_task(died.wait()), asyncio.create_task(self.settle())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        await self.kill(process)
        return receipt

    async def kill(self, process):
        self._sever(process)
        self.processes.remove(process)
        stopping = asyncio.create_task(process.stop())
        while not stopping.done():
            await process.app.tasks.finish(0)
            await asyncio.wait([stopping], timeout=0.01)
        await stopping
        await self.lapse()

    async def lapse(self):
        """Leases and turns run out in real seconds, which no test waits for."""
        async for key in self.store.scan_iter("tappo:once:*", count=1000):
            if b"under way" in (await self.store.get(key) or b""):
                await self.store.delete(key)
        await self.store.delete("tappo:lease:telegram")

    def skip(self, ms):
        """Time passes, whether or not the bot is there to see it."""
        self.clock.move_to(self.clock.now() + ms)

    @staticmethod
    def _sever(process):
        process.wire.down = True
        for adapter in process.adapters:
            if adapter.platform == "telegram":
                adapter._api.call = _no_network
            else:
                adapter._rest.request = _no_network
