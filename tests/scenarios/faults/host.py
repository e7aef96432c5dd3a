"""The bot as a host runs it: the Procfile's command, in real processes and in real time."""

import asyncio
import contextlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

import aiohttp

from tests.fakes.robot import word_of
from tests.redis_servers import HOST, free_port
from tests.scenarios.faults.phases import CALL
from tests.scenarios.party import Party
from tests.scenarios.stage import FAKES, PATIENCE, eventually

ROOT = Path(__file__).parents[3]


class Dyno:
    """One process."""

    def __init__(self, host, env):
        port = free_port()
        self.url = f"http://{HOST}:{port}"
        self._http = host.http
        self._log = host.folder / f"{port}.log"
        line = (ROOT / "Procfile").read_text().removeprefix("web:")
        line = line.replace(" python ", f" {shlex.quote(sys.executable)} ")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                ["sh", "-c", f"exec {line}"],
                cwd=ROOT,
                env=os.environ | env | {"PORT": str(port)},
                stdout=log,
                stderr=log,
            )

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def get(self, path, **options):
        async with self._http.get(self.url + path, **options) as response:
            return response.status, await response.text()

    async def ready(self):
        async with asyncio.timeout(PATIENCE):
            while True:
                assert self.process.poll() is None, self.log
                with contextlib.suppress(aiohttp.ClientError):
                    if (await self.get("/readyz"))[0] == 200:
                        return self
                await asyncio.sleep(0.05)

    async def figures(self, **options):
        _, text = await self.get("/metrics", **options)
        pairs = (line.rsplit(" ", 1) for line in text.splitlines() if line.startswith("tappo"))
        return {name: float(value) for name, value in pairs}

    async def terminate(self):
        """SIGTERM, with the 10 s that a host allows. Returns the exit status."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 10)

    def kill(self):
        self.process.kill()
        self.process.wait()


class Host:
    def __init__(self, folder, *names, **env):
        self.folder = folder
        self.fakes = {name: FAKES[name]() for name in names}
        self.env = {"RATE_LIMITS": "off", **env}
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        for fake in self.fakes.values():
            fake.acknowledge_within = PATIENCE  # a loaded machine is not the bot's fault
            self.env |= (await self._stack.enter_async_context(fake)).env
        self.http = await self._stack.enter_async_context(aiohttp.ClientSession())
        return self

    async def __aexit__(self, kind, *_):
        await self._stack.aclose()
        if kind is None:
            assert [v for fake in self.fakes.values() for v in fake.violations] == []

    def launch(self):
        dyno = Dyno(self, self.env)
        self._stack.callback(lambda: print(dyno.log))  # shown if the test fails
        self._stack.callback(dyno.kill)
        return dyno

    async def deal(self, name):
        """Four people at a one-hand table, holding their cards."""
        self.platform = platform = self.fakes[name]
        await eventually(lambda: platform.listeners and platform.menu)
        party = Party.gather(self, 4, CALL)
        host, *guests = party
        host.command("/new merda hands=1 clock=10m")
        await eventually(lambda: host.newest("🪑"))
        for guest in guests:
            guest.press("🪑")
        await eventually(lambda: all(guest.name in host.newest("🪑").text for guest in guests))
        host.press("▶️")
        await eventually(lambda: all(robot.cards for robot in party))
        return party


async def play_out(party):
    """Each robot presses what its chat asks for, until every chat has the standings."""

    def over():
        chats = party.robots[0].public, *(robot.private for robot in party)
        return all(any(message.text.startswith("🏁") for message in chat) for chat in chats)

    async with asyncio.timeout(PATIENCE):
        while not over():
            for robot in party:
                cry, cards = robot.cry, robot.cards
                if cry and word_of(cry) == CALL and party.once(robot, cry.button("✋")):
                    robot.slap(cry)
                elif not party.pick(robot) and robot.has_set and party.once(robot, cards[0]):
                    robot.slap(robot.hand)
            await asyncio.sleep(0.02)
