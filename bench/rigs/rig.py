"""A real Redis, the loopback platforms, and the processes that are measured between them."""

import asyncio
import contextlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from pathlib import Path
from typing import Any

import aiohttp
import psutil
from redis.asyncio import Redis

from bot.hosting.settings import Settings
from bot.store.tables import TableStore
from tests.fakes.discord import FakeDiscord
from tests.fakes.latency import Latency
from tests.fakes.platform import Message, Place, Platform
from tests.fakes.telegram import FakeTelegram
from tests.redis_servers import HOST, RedisServer, free_port

PLATFORMS = ("telegram", "discord")
BOT = ("-m", "bot", "run")
PATIENCE = 120  # seconds before a wait is called a hang

SKEW = 7000  # ms by which Discord's clock is off ours, either way, on a network with latency

ROOT = Path(__file__).parents[2]
_FAKES: dict[str, Callable[..., Platform]] = {"telegram": FakeTelegram, "discord": FakeDiscord}


class Stuck(Exception):
    """A run cannot go on."""


async def until(what: str, condition: Callable[[], object], every: float = 0.02) -> None:
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(every)
    except TimeoutError:
        raise Stuck(f"Gave up waiting for {what}") from None


@contextlib.asynccontextmanager
async def meanwhile(work: Iterable[Coroutine[Any, Any, object]]) -> AsyncIterator[None]:
    """Run `work` for as long as the block lasts. A failure in it ends the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in work]
        yield
        for task in tasks:
            task.cancel()


async def seconds_until(
    port: int, path: str = "/readyz", status: int = 200, text: str = ""
) -> float:
    """How long until that route answers with this status and text. At most `PATIENCE`."""
    began = time.monotonic()
    async with aiohttp.ClientSession(f"http://{HOST}:{port}") as session:
        while time.monotonic() < began + PATIENCE:
            with contextlib.suppress(aiohttp.ClientError):
                async with session.get(path) as response:
                    if response.status == status and text in await response.text():
                        break
            await asyncio.sleep(0.02)
    return time.monotonic() - began


async def own_lag() -> float:
    """By how many ms a short sleep overruns: the robots themselves are that late."""
    began = time.monotonic()
    await asyncio.sleep(0.05)
    return 1000 * (time.monotonic() - began - 0.05)


def cpu_seconds(pid: int) -> float:
    if sys.platform == "linux":
        return time.clock_gettime(~pid << 3 | 2)  # its CPU clock: psutil counts in 10 ms ticks
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


class Rig:
    def __init__(
        self, redis: RedisServer, fakes: Sequence[Platform], log: Path, webhook: bool = False
    ) -> None:
        self.redis = redis
        self.platforms = {fake.name: fake for fake in fakes}
        self.readers: dict[Place, Callable[[Message], None]] = {}
        self.processes: list[subprocess.Popen[bytes]] = []
        self.env: dict[str, str] = {}  # further settings
        self.data_folder: Path | None = None  # if set, the bot has no Redis server
        self.code = ROOT  # the checkout that its processes run
        self._ports: dict[subprocess.Popen[bytes], int] = {}
        self._log = log
        self._webhook = webhook
        for fake in fakes:
            fake.watchers.append(self._show)

    def launch(self, program: Sequence[str] = BOT) -> subprocess.Popen[bytes]:
        # Whoever runs this may have real tokens in their environment or their .env.
        env = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        env |= {"TAPPO_ENV_FILE": os.devnull, "REDIS_URL": self.redis.url, "NO_PROXY": "127.0.0.1"}
        for fake in self.platforms.values():
            env |= fake.env | {"RATE_LIMITS": "on" if fake.limits else "off"}
        if self.data_folder:
            del env["REDIS_URL"]
            env |= {"PATH": "", "TAPPO_DATA_DIR": str(self.data_folder)}
        env |= self.env
        if self._webhook or "WEB_URL" in env:
            env.setdefault("PORT", str(free_port()))
        if self._webhook:
            env["PUBLIC_URL"] = f"http://{HOST}:{env['PORT']}"
        with self._log.open("a") as log:
            command = [sys.executable, *program]
            process = subprocess.Popen(command, cwd=self.code, env=env, stdout=log, stderr=log)
        self.processes.append(process)
        if "PORT" in env:
            self._ports[process] = int(env["PORT"])
        return process

    def ports(self) -> list[int]:
        """Those of the processes that are alive."""
        return [port for process, port in self._ports.items() if process.poll() is None]

    async def start(self, program: Sequence[str] = BOT) -> subprocess.Popen[bytes]:
        """Launch a process, and wait until every platform is heard."""
        fakes = self.platforms.values()
        if isinstance(telegram := self.platforms.get("telegram"), FakeTelegram):
            telegram.updates.polling = 0  # it cannot tell that a bot died between two polls
        await until("the last process to hang up", lambda: not any(f.listeners for f in fakes))
        process = self.launch(program)

        def heard() -> bool:
            if process.poll() is not None:
                raise Stuck(f"The bot did not start: see {self._log}")
            return all(fake.listeners for fake in fakes)

        await until("the bot to listen", heard, every=0.005)
        return process

    async def stop(self, process: subprocess.Popen[bytes]) -> None:
        process.terminate()
        await until("the bot to stop", lambda: process.poll() is not None)

    @contextlib.asynccontextmanager
    async def store(self) -> AsyncIterator[TableStore]:
        """The bot's own way to its tables, for the measures that prepare some."""
        async with Redis.from_url(self.redis.url) as redis:
            yield TableStore(redis)

    def _show(self, message: Message) -> None:
        if reader := self.readers.get(message.place):
            reader(message)


@contextlib.asynccontextmanager
async def rigged(
    names: Iterable[str],
    log: Path,
    *,
    limits: bool = False,
    record: bool = False,
    redis_options: Sequence[str] = (),
    latency: random.Random | None = None,
    webhook: bool = False,
    server: bool = True,
) -> AsyncIterator[Rig]:
    """`limits` turns on both the platforms' send limits and the bot's own budgets.

    `latency` seeds a network with delays. `webhook` has Telegram push its updates.
    Without `server`, the bot keeps its games in a data folder.
    """
    async with contextlib.AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer(*redis_options))
        fakes = [
            await stack.enter_async_context(_FAKES[name](limits=limits, record=record))
            for name in names
        ]
        if latency:
            for fake in fakes:
                fake.latency = Latency(latency.random())
                if isinstance(fake, FakeDiscord):
                    fake.skew = latency.choice((-SKEW, SKEW))
        rig = Rig(redis, fakes, log, webhook)
        if not server:
            rig.data_folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        try:
            yield rig
        finally:
            for process in rig.processes:
                process.kill()
                process.wait()
