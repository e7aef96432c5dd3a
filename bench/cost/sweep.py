"""What the search for due tables costs while no table is live, on a virtual clock."""

from typing import Any

from pydantic import SecretStr

from bench.report import Findings, Run, Target
from bot.cli.app import App
from bot.clock import DAY, HOUR, SECOND, VirtualClock
from bot.hosting.settings import Settings
from bot.model.table import table_id
from bot.store.connection import open_redis
from bot.store.tables import TableStore
from bot.table.timers import SWEEP_SECONDS
from tests.redis_servers import RedisServer

TARGET = Target(most=0.5)


async def measure(run: Run) -> Findings:
    findings = Findings("Redis commands a second to find due tables, counting those in scripts")
    for tables in (0, 5_000):
        with RedisServer("--appendonly", "no") as server:
            rate = await commands_a_second(server, tables, seconds=3600)
        findings.add(f"{tables:,} async tables waiting", rate, "", TARGET)
    return findings


async def commands_a_second(server: RedisServer, tables: int, seconds: int) -> float:
    clock = VirtualClock(DAY)
    async with open_redis(Settings(redis_url=SecretStr(server.url))) as redis:
        store, timers = TableStore(redis), App(redis, [], clock).timers
        for serial in range(tables):
            wake = clock.now() + 6 * HOUR
            await store.commit(table_id(str(serial)), b"", b"never read", life=DAY, wake=wake)
        await timers.sweep_as_needed()  # a start-up reads every partition once
        with server.client() as client:
            counter: Any = client
            counter.config_resetstat()
            for _ in range(seconds // SWEEP_SECONDS):
                clock.move_to(clock.now() + SWEEP_SECONDS * SECOND)
                await timers.sweep_as_needed()
            calls = counter.info("commandstats")
    return sum(each["calls"] for name, each in calls.items() if "config" not in name) / seconds
