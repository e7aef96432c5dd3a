"""Who loses time, and who gets it back, when the host's clock is set or a feed goes down.

Each row has a bot and a Redis of its own, and all run together.
"""

import asyncio
import random
import signal
import time
from collections import Counter
from collections.abc import Sequence

from bench.failures.audit import Kind, breaches
from bench.failures.readiness import readiness
from bench.failures.unplayed import Unplayed, UnplayedOnPage
from bench.launchers.stepped import HostClock
from bench.report import Figure, Findings, Run, Target
from bench.rigs.rig import PATIENCE, Rig, meanwhile, rigged, seconds_until, until
from bench.robots.party import Party, gather, keep_trying
from bench.robots.player import Habits
from bot.clock import HOUR, SECOND
from tests.fakes.platform import Fault, Receipt

NONE = Target(most=0)
# The deal and the forced pass each take a moment to show.
UNTOUCHED = Target(least=-1, most=1.5)
GIVEN_BACK = Target(least=-1, most=10)

_STEPS = {"+30 s": 30 * SECOND, "+13 h": 13 * HOUR, "-1 h": -HOUR, "asleep for 8 h": 8 * HOUR}
_AUDITED = Kind.UNFINISHED, Kind.MOVE_LOST, Kind.PUNISHED
_FROZEN_SECONDS = 3  # of a sleep, in real time
_DOWN_SECONDS = 20
_TABLES = 2  # that are played, on each platform: the last over days
# They never press twice, so a press that is lost shows as a missed move.
_PROMPT = Habits(lambda luck: luck.uniform(1, 3), lambda luck, *_: luck.uniform(0.25, 0.45))


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    rows = [_clock_step(run, platforms, name) for name in _STEPS]
    rows += [_shards(run)] if "discord" in platforms else []
    rows += [_web(run, platforms[0]), readiness(run, platforms)]
    findings = Findings("Clock steps, lost feeds and /readyz")
    with run.progress("Outages", len(rows)) as advance:
        async with asyncio.TaskGroup() as group:
            tasks = []
            for row in rows:
                tasks.append(group.create_task(row))
                tasks[-1].add_done_callback(lambda _: advance(1))
                await asyncio.sleep(4)  # start-ups are the only heavy work
    findings.figures += [figure for task in tasks for figure in task.result()]
    return findings


async def _clock_step(run: Run, platforms: Sequence[str], name: str) -> list[Figure]:
    luck, label = random.Random(run.seed), f"outages-clock{_STEPS[name] // SECOND:+}"
    clock = HostClock(run.folder / f"{label}.offset")
    async with rigged(platforms, run.log(label), limits=True, latency=luck) as rig:
        bot = await rig.start(clock.program)
        paces = [*["hands=2"] * (_TABLES - 1), "hands=1 async"]
        parties = [
            Party(rig, gather(rig, [platform], 4), _PROMPT, luck, pace)
            for platform in platforms
            for pace in paces
        ]
        unplayed = [Unplayed(rig, platform) for platform in platforms]
        async with meanwhile(party.play() for party in parties):
            await until("the first picks", lambda: all(p.diary.moves for p in parties))
            await asyncio.gather(*(table.deal() for table in unplayed))
            await asyncio.sleep(2)
            if name.startswith("asleep"):
                bot.send_signal(signal.SIGSTOP)
                await asyncio.sleep(_FROZEN_SECONDS)
                for fake in rig.platforms.values():
                    fake.drop_connections()
            clock.step(_STEPS[name], rig.redis)
            bot.send_signal(signal.SIGCONT)
            answered = await asyncio.gather(*(_ask_for_help(rig, each) for each in platforms))
            extra = [await table.extra_seconds() for table in unplayed]
            give_up = time.monotonic() + 2 * PATIENCE
            while time.monotonic() < give_up and not all(p.diary.finished for p in parties):
                await asyncio.sleep(0.5)
    found = [(p, b) for p in parties for b in breaches(p.diary) if b.kind in _AUDITED]
    for party, breach in found:
        run.console.print(f"{name}, {party.diary.title}: {breach.detail}", markup=False)
    kinds = Counter(breach.kind for _, breach in found)
    frozen = _FROZEN_SECONDS if name.startswith("asleep") else 0
    return [
        *(Figure(f"{name}: {kind.value}", kinds[kind], "", NONE) for kind in _AUDITED),
        Figure(f"{name}: /help answered", max(answered), "s", Target(most=10)),
        Figure(f"{name}: least extra time to pick", min(extra) - frozen, "s", GIVEN_BACK),
        Figure(f"{name}: most extra time to pick", max(extra) - frozen, "s", GIVEN_BACK),
    ]


async def _ask_for_help(rig: Rig, platform: str) -> float:
    fake, began = rig.platforms[platform], time.monotonic()
    user = fake.add_user("Zoe")
    asked: list[Receipt] = []
    async with asyncio.timeout(PATIENCE):
        await keep_trying(
            lambda: asked.append(fake.command(user, fake.dm(user), "/help")),
            lambda: any(receipt.text for receipt in asked),
        )
    return time.monotonic() - began


async def _shards(run: Run) -> list[Figure]:
    async with rigged(["discord"], run.log("outages-shards"), limits=True) as rig:

        async def start(count: int, shards: str, listeners: int) -> None:
            rig.env = {"DISCORD_SHARD_COUNT": str(count), "DISCORD_SHARD_IDS": shards}
            rig.launch()
            await until("the shards", lambda: rig.platforms["discord"].listeners == listeners)

        async def deal() -> list[Unplayed]:
            """Successive groups fall on successive shards, starting with shard 0."""
            tables = [Unplayed(rig, "discord") for _ in range(2)]
            await asyncio.gather(*(table.deal() for table in tables))
            await asyncio.sleep(2)
            return tables

        await start(2, "0", 1)
        await start(2, "1", 2)
        heard, unheard = await deal()
        rig.processes[-1].kill()
        killed = time.monotonic()
        await asyncio.sleep(_DOWN_SECONDS)
        await start(2, "1", 2)
        down = time.monotonic() - killed
        on_heard, on_unheard = await heard.extra_seconds(), await unheard.extra_seconds() - down

        tables = await deal()
        killed = time.monotonic()
        for process in rig.processes:
            process.kill()
        await asyncio.sleep(_DOWN_SECONDS)
        await start(3, "0-2", 3)
        down = time.monotonic() - killed
        after_change = min([await table.extra_seconds() for table in tables]) - down
    return [
        Figure("a shard down: other tables paused for", on_heard, "s", UNTOUCHED),
        Figure("a shard down: its table's extra time", on_unheard, "s", GIVEN_BACK),
        Figure("2 shards become 3: least extra time", after_change, "s", GIVEN_BACK),
    ]


async def _web(run: Run, platform: str) -> list[Figure]:
    async with rigged([platform], run.log("outages-web"), limits=True) as rig:
        rig.env = {"WEB_URL": "https://tappo.example"}
        fake, figures = rig.platforms[platform], []
        await rig.start()

        async with (table := UnplayedOnPage(rig, platform)).dealt(rig.ports):
            rig.processes[-1].kill()
            killed = time.monotonic()
            await asyncio.sleep(_DOWN_SECONDS)
            await rig.start()
            down = time.monotonic() - killed
            extra = await table.extra_seconds() - down
            figures.append(Figure("web, the bot killed: extra time", extra, "s", GIVEN_BACK))

        rig.launch()
        await seconds_until(rig.ports()[-1])
        async with (table := UnplayedOnPage(rig, platform)).dealt(rig.ports):
            rig.processes[-1].kill()
            extra, waited = await table.extra_seconds(), Target(least=4, most=10)
            figures.append(Figure("web, one process of two killed: extra time", extra, "s", waited))

        async with (table := UnplayedOnPage(rig, platform)).dealt(rig.ports):
            fake.fault = lambda *_: Fault(status=502)
            fake.drop_connections()
            extra = await table.extra_seconds()
            figures.append(Figure(f"web, {platform} down: paused for", extra, "s", UNTOUCHED))
    return figures
