"""How soon /readyz or a platform's metric tells of a fault, and of its end."""

import contextlib
from collections.abc import Iterator, Sequence

from bench.report import Figure, Run, Target
from bench.rigs.rig import Rig, rigged, seconds_until
from tests.fakes.platform import Fault
from tests.redis_servers import free_port

SOON = Target(most=5)


async def readiness(run: Run, platforms: Sequence[str]) -> list[Figure]:
    port, figures = free_port(), []
    async with rigged(platforms, run.log("outages-readyz")) as rig:
        rig.env = {"PORT": str(port)}
        await rig.start()
        await seconds_until(port)
        with _no_writes(rig):
            seconds = await seconds_until(port, status=503)
        figures.append(Figure("Redis takes no write: /readyz says 503 after", seconds, "s", SOON))
        seconds = await seconds_until(port)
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


async def _seconds_until_up(port: int, platform: str, up: int) -> float:
    return await seconds_until(
        port, "/metrics", text=f'tappo_platform_up{{platform="{platform}"}} {up}'
    )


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
