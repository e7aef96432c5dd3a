"""How soon /readyz tells of a fault, and of its end."""

import asyncio
import contextlib
import time
from collections.abc import Iterator, Sequence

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
        faults = {"Redis takes no write": _no_writes(rig)}
        faults |= {"Telegram's polls fail": _no_polls(rig)} if "telegram" in platforms else {}
        faults |= {"Discord's gateway drops": _no_gateway(rig)} if "discord" in platforms else {}
        for name, fault in faults.items():
            with fault:
                seconds = await seconds_until(port, 503)
            figures.append(Figure(f"{name}: /readyz says 503 after", seconds, "s", SOON))
            seconds = await seconds_until(port, 200)
            figures.append(Figure(f"{name}: and 200 again after", seconds, "s", SOON))
    return figures


async def seconds_until(port: int, status: int) -> float:
    """Until /readyz answers so."""
    began = time.monotonic()
    async with aiohttp.ClientSession(f"http://{HOST}:{port}") as session:
        while time.monotonic() < began + PATIENCE:
            with contextlib.suppress(aiohttp.ClientError):
                if (await session.head("/readyz")).status == status:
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
