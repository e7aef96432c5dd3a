"""What async tables cost while nobody moves. Real tables are played to mid-game, then cloned."""

import asyncio
import itertools
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import psutil

from bench.report import Findings, Plot, Run, Target
from bench.rigs.rig import Rig, Stuck, cpu_seconds, meanwhile, rigged
from bench.robots.party import Party, gather
from bench.robots.player import BRISK
from bot.clock import DAY, HOUR
from bot.model.table import table_id
from bot.store.tables import TableStore, table_key

SIZE = Target(most=8000)
# "Does not grow", with room for the noise between two runs of the same thing.
FLAT = Target(most=1.25)

_MODELS = 5  # on each platform
_BATCH = 500
_STARTS = 3


class Model(NamedTuple):
    """A stored table, with every other key that names it, its group or its players."""

    table: str
    stored: bytes
    ids: list[bytes]
    keys: dict[bytes, bytes]


class Rest(NamedTuple):
    cpu: float  # ms a second, bot and Redis
    memory: float  # MB
    start: float  # seconds


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    sizes = (1_000, 10_000) if run.quick else (10_000, 100_000)
    plot = Plot("against no tables", line=FLAT.most)
    findings = Findings("Idle async tables of 4", plots=[plot])
    # An append-only file would be rewritten in the background for a while after the cloning.
    rigging = rigged(platforms, run.log("idle"), redis_options=("--appendonly", "no"))
    async with rigging as rig, rig.store() as store:
        models = itertools.cycle(await _play_models(run, rig, store))
        with rig.redis.client() as redis:
            redis.flushall()
        empty = await _rest(run, rig, 0)
        floor, made = _used_memory(rig), 0
        _add(findings, "no tables", empty)
        for size in sizes:
            with run.progress(f"Cloning to {size:,} tables", size - made) as advance:
                for first in range(made, size, _BATCH):
                    batch = zip(range(first, first + _BATCH), models, strict=False)
                    await _clone(rig, store, list(batch))
                    advance(_BATCH)
            made, label = size, f"{size:,} tables"
            findings.add(f"{label}: Redis a table", (_used_memory(rig) - floor) / size, "B", SIZE)
            rest = await _rest(run, rig, size)
            if await store.count() != size:
                raise Stuck("The bot did not take the clones for tables in play")
            _add(findings, label, rest)
            for what, value, base in zip(("CPU", "memory", "start-up"), rest, empty, strict=True):
                findings.add(f"{label}: {what} against none", value / base, "×", FLAT)
                plot.add(label, what, value / base)
    return findings


async def store_tables(run: Run, rig: Rig, size: int) -> None:
    """Leave the rig's Redis with that many tables in mid-game, and nothing else."""
    async with rig.store() as store:
        models = itertools.cycle(await _play_models(run, rig, store))
        with rig.redis.client() as redis:
            redis.flushall()
        await _clone(rig, store, list(zip(range(size), models, strict=False)))


def _add(findings: Findings, label: str, rest: Rest) -> None:
    findings.add(f"{label}: idle CPU, bot and Redis", rest.cpu, "ms/s")
    findings.add(f"{label}: process memory", rest.memory, "MB")
    findings.add(f"{label}: start-up, best of {_STARTS}", rest.start, "s")


async def _play_models(run: Run, rig: Rig, store: TableStore) -> list[Model]:
    bot, luck, hand = await rig.start(), random.Random(run.seed), 2 if run.quick else 3
    friends = [gather(rig, [name], 4) for name in rig.platforms for _ in range(_MODELS)]
    parties = [Party(rig, each, replace(BRISK, retry=2), luck, "async") for each in friends]
    with run.progress(f"Playing to hand {hand} of 5", len(parties)) as advance:

        async def play_half(party: Party) -> None:
            async with meanwhile([party.play()]):
                await party.reach(hand)
                await asyncio.sleep(1)
            advance(1)

        await asyncio.gather(*map(play_half, parties))
    await asyncio.sleep(1)  # for the last messages to be reported
    await rig.stop(bot)
    return [_model(rig, party, await store.load(party.table)) for party in parties]


def _model(rig: Rig, party: Party, stored: bytes) -> Model:
    assert party.group
    numbers = abs(party.group.id), *(player.person.user.id for player in party.players)
    ids = [party.table.encode(), *(b"%d" % number for number in numbers)]
    with rig.redis.client() as client:
        redis: Any = client
        names = {name for each in ids for name in redis.scan_iter(b"*%b*" % each, count=1000)}
        keys = {name: redis.get(name) for name in names - {table_key(party.table).encode()}}
    return Model(party.table, stored, ids, keys)


async def _clone(rig: Rig, store: TableStore, batch: Sequence[tuple[int, Model]]) -> None:
    wake = int(1000 * time.time()) + 6 * HOUR
    with rig.redis.client() as redis, redis.pipeline(transaction=False) as pipeline:
        for serial, model in batch:
            table = table_id(f"clone {serial}")
            # Ids of the same length keep the MessagePack around them valid.
            new = {old: b"7%0*d%d" % (len(old) - 2, serial, n) for n, old in enumerate(model.ids)}
            new[model.table.encode()] = table.encode()
            await store.commit(table, b"", _renamed(model.stored, new), life=30 * DAY, wake=wake)
            for key, value in model.keys.items():
                pipeline.set(_renamed(key, new), _renamed(value, new), px=30 * DAY)
        pipeline.execute()


def _renamed(text: bytes, new: dict[bytes, bytes]) -> bytes:
    for old, name in new.items():
        text = text.replace(old, name)
    return text


async def _rest(run: Run, rig: Rig, tables: int) -> Rest:
    starts = []
    for attempt in range(_STARTS):
        if attempt:
            await rig.stop(rig.processes[-1])
        began = time.monotonic()
        bot = await rig.start()
        starts.append(time.monotonic() - began)
    await asyncio.sleep(2)
    pids, seconds = (bot.pid, rig.redis.pid), 5 if run.quick else 30
    before = sum(map(cpu_seconds, pids))
    await run.watch(f"Idle with {tables:,} tables", seconds)
    cpu = 1000 * (sum(map(cpu_seconds, pids)) - before) / seconds
    memory = psutil.Process(bot.pid).memory_info().rss / 1e6
    await rig.stop(bot)
    return Rest(cpu, memory, min(starts))


def _used_memory(rig: Rig) -> int:
    with rig.redis.client() as client:
        redis: Any = client
        # Receipts last for seconds, so they are no part of what an idle table costs.
        if receipts := redis.keys("tappo:receipt:*"):
            redis.delete(*receipts)
        return int(redis.info("memory")["used_memory"])
