"""How soon /readyz or a platform's metric tells of a fault, and of its end."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence

import aiohttp

from bench.report import Figure, Run, Target
from bench.rigs.rig import PATIENCE, Rig, rigged
from tests.fakes.platform import Fault
from tests.redis_servers import HOST, free_port

SOON = Target(most=5)


async def readiness(run: Run, platforms: Sequence[str]) -> list[Figure]:
    port, figures = free_port(), []
    async with rigged(platforms, run.log("outages-readyz")) as rig:
        rig.env = {"PORT": str(port)}
        await rig.start()
        await seconds_until(port, 200)
        with _no_writes(rig):
            seconds = await seconds_until(port, 503)
        figures.append(Figure("Redis takes no write: /readyz says 503 after", seconds, "s", SOON))
        seconds = await seconds_until(port, 200)
        figures.append(Figure("Redis takes no write: and 200 again after", seconds, "s", SOON))
        for name in platforms:
            with (_no_polls if name == "telegram" else _no_gateway)(rig):
                seconds = await _seconds_until_up(port, name, 0)
            figures.append(
                Figure(f"{name} is not heard: its metric is 0 after", seconds, "s", SOON)
            )
            seconds = await _seconds_until_up(port, name, 1)
            figures.append(Figure(f"{name} is not heard: and 1 again after", seconds, "s", SOON))
    return figures


async def seconds_until(port: int, status: int) -> float:
    """Until /readyz answers so."""

    async def answers(session: aiohttp.ClientSession) -> bool:
        return (await session.head("/readyz")).status == status

    return await _poll(port, answers)


async def _seconds_until_up(port: int, platform: str, up: int) -> float:
    async def shows(session: aiohttp.ClientSession) -> bool:
        figures = await (await session.get("/metrics")).text()
        return f'tappo_platform_up{{platform="{platform}"}} {up}' in figures

    return await _poll(port, shows)


async def _poll(port: int, ask: Callable[[aiohttp.ClientSession], Awaitable[bool]]) -> float:
    began = time.monotonic()
    async with aiohttp.ClientSession(f"http://{HOST}:{port}") as session:
        while time.monotonic() < began + PATIENCE:
            with contextlib.suppress(aiohttp.ClientError):
                if await ask(session):
                    break
            await asyncio.sleep(0.02)
    return time.monotonic() - began


@contextlib.contextmanager
def _no_writes(rig: Rig) -> Iterator[None]:
    with rig.redis.client() as client:
        client.config_set("min-replicas-to-write", 1)
        yield
        client.config_set("min-replicas-to-write", 0)


@contextlib.contextmanager
def _no_polls(rig: Rig) -> Iterator[None]:
    telegram = rig.platforms["telegram"]
    telegram.fault = lambda *_: Fault(status=502)
    telegram.drop_connections()
    yield
    telegram.fault = lambda *_: None


@contextlib.contextmanager
def _no_gateway(rig: Rig) -> Iterator[None]:
    rig.platforms["discord"].drop_connections()
    yield
