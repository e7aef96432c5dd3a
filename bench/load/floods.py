"""What one busy group, or one player who never stops pressing, does to eight other tables.

Each row has a bot of its own, and a platform's rows run at once. All have the same deals and
robots, so that a difference in hands finished is the flood's doing and not luck.
"""

import asyncio
import contextlib
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from adapters.telegram.polling import FULL_BATCH
from bench.report import Findings, Plot, Run, Target, ratio
from bench.rigs.balancer import balancer
from bench.rigs.rig import Rig, cpu_seconds, meanwhile, rigged, until
from bench.robots.crowd import Flood, changing_picks
from bench.robots.diary import Diary
from bench.robots.party import Friends, Party, gather
from bench.robots.player import HUMAN, Habits, Player
from bot.chat.dispatch.allowance import A_SECOND, AT_ONCE
from tests.fakes.latency import FarLatency
from tests.fakes.platform import Place, Platform, Receipt
from tests.fakes.telegram import FakeTelegram

TABLES = 8
HANDS = Target(least=90)  # % of the usual
COMMANDS_A_MESSAGE = Target(most=0.02)  # none, give or take the difference between two runs

_PROGRAM = "-m", "bench.launchers.same_deals"
_REDIS_AWAY = {"telegram": 0, "discord": 0.020}  # seconds
_CHANNELS_WITHOUT_A_TABLE = 40
_TOO_MANY_FOR = 15  # seconds: a queue that grows for longer slows the platform in every row


class Row(NamedTuple):
    platform: str
    messages: int = 0  # a second
    picks: int = 0  # a second, by one player
    processes: int = 1
    too_many: bool = False  # a poll brings 100 updates and takes 190 ms: about 520 a second

    def __str__(self) -> str:
        load = f"{self.messages:,} messages/s" if self.messages else f"{self.picks} picks/s"
        shared = f", {self.processes} processes" if self.processes > 1 else ""
        return f"{self.platform}, {'quiet' if self == self.quiet else load}{shared}"

    @property
    def quiet(self) -> "Row":
        return Row(self.platform, processes=self.processes)


ROWS = (
    Row("telegram"),
    Row("telegram", messages=200),
    Row("telegram", messages=400),
    Row("telegram", messages=1000, too_many=True),
    Row("telegram", picks=300),
    Row("discord"),
    Row("discord", messages=1000),
    Row("discord", processes=2),
    Row("discord", messages=1000, processes=2),
)


@dataclass
class Outcome:
    hands: int = 0
    reruns: int = 0
    flood: int = 0  # messages or presses
    commands: int = 0  # of Redis, with those in scripts
    cpu: float = 0  # the bot's, in seconds
    log: str = ""
    receipts: list[Receipt] = field(default_factory=list)
    full_polls: list[float] = field(default_factory=list)  # seconds from a full batch to the next

    @property
    def picks_taken(self) -> int:
        return sum(receipt.text.startswith("You pass") for receipt in self.receipts)


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    plot = Plot("% of the usual hands", line=HANDS.least)
    findings = Findings("Floods, with send limits on and 80 to 300 ms a request", plots=[plot])
    seconds = 40 if run.quick else 180
    for platform in platforms:
        rows = [row for row in ROWS if row.platform == platform]
        ready = asyncio.Barrier(len(rows) + 1)
        async with asyncio.TaskGroup() as group:
            tasks = {
                row: group.create_task(
                    play(row, run.log(f"floods-{platform}-{number}"), seconds, run.seed, ready)
                )
                for number, row in enumerate(rows)
            }
            await ready.wait()
            await run.watch(f"Floods on {platform}", seconds)
        for row, task in tasks.items():
            outcome, usual = task.result(), tasks[row.quiet].result()
            _report(findings, row, outcome, usual, seconds)
            if outcome is not usual and not row.too_many:
                plot.add(str(row), platform, 100 * ratio(outcome.hands, usual.hands))
    return findings


def _report(findings: Findings, row: Row, outcome: Outcome, usual: Outcome, seconds: int) -> None:
    def add(name: str, value: float, unit: str = "", target: Target | None = None) -> None:
        findings.add(f"{row}: {name}", value, unit, target)

    if row.platform == "telegram" and outcome is not usual:
        advised = outcome.log.count("use a webhook")
        add("advice to use a webhook", advised, "times", Target(least=1) if row.too_many else None)
        trip = ratio(sum(outcome.full_polls), len(outcome.full_polls))
        add("polling carries at most", FULL_BATCH / trip, "a second")
    if row.too_many:
        return
    add("hands", outcome.hands)
    add("Redis commands a second", outcome.commands / seconds)
    add("the bot's CPU", 100 * outcome.cpu / seconds, "% of a core")
    if outcome is usual:
        return
    add("the flood, as sent", outcome.flood / seconds, "a second")
    share = 100 * ratio(outcome.hands, usual.hands)
    add("of the usual hands", share, "%", HANDS)
    add("races run again", outcome.reruns)
    add("warnings", outcome.log.count("warning"))
    if row.picks:
        allowed = Target(most=A_SECOND + AT_ONCE / seconds)
        add("picks taken a second", outcome.picks_taken / seconds, "", allowed)
    else:
        extra = ratio(outcome.commands - usual.commands, outcome.flood)
        add("Redis commands a message", extra, "", COMMANDS_A_MESSAGE)


async def play(
    row: Row, log: Path, seconds: float, seed: int, ready: asyncio.Barrier, tables: int = TABLES
) -> Outcome:
    """The tables open during the flood, and open again after every three hands."""
    outcome = Outcome()
    if row.too_many:
        seconds = min(seconds, _TOO_MANY_FOR)
    diaries: list[Diary] = []
    async with contextlib.AsyncExitStack() as stack:
        rig = await stack.enter_async_context(rigged([row.platform], log, limits=True))
        fake = rig.platforms[row.platform]
        fake.latency = FarLatency(seed)
        if isinstance(fake, FakeTelegram):
            _time_full_polls(fake, outcome)
        if away := _REDIS_AWAY[row.platform]:
            proxy = balancer(lambda: [rig.redis.port], random.Random(seed), lambda: away / 2)
            rig.redis.url = f"redis://{await stack.enter_async_context(proxy)}"
        bots = [await rig.start(_PROGRAM), *(rig.launch(_PROGRAM) for _ in range(1, row.processes))]
        await until("every process to listen", lambda: fake.listeners == row.processes)
        clubs = [gather(rig, [row.platform], 4) for _ in range(tables)]
        noisy = _PartyInOrder(
            rig, gather(rig, [row.platform], 4), Habits(None), random.Random(seed), "clock=10m"
        )
        await noisy.start()
        act = changing_picks(noisy, outcome.receipts) if row.picks else None
        flood = Flood(act or _chatter(fake, noisy, clubs, seed))
        await ready.wait()

        def spent() -> tuple[int, float]:
            with rig.redis.client() as client:
                commands = client.info("stats")["total_commands_processed"]
            return commands, sum(cpu_seconds(bot.pid) for bot in bots)

        games = [_play_on(rig, club, seed, number, diaries) for number, club in enumerate(clubs)]
        commands, cpu = spent()
        async with meanwhile([*games, flood.run(row.messages or row.picks)]):
            await asyncio.sleep(seconds)
        commands_after, cpu_after = spent()
        outcome.flood = flood.sent
        outcome.commands, outcome.cpu = commands_after - commands, cpu_after - cpu
        outcome.hands = sum(_messages_with("💥", diary) for diary in diaries)
        outcome.reruns = sum(_messages_with("run again", diary) for diary in diaries)
    outcome.log = log.read_text()
    return outcome


def _time_full_polls(telegram: FakeTelegram, outcome: Outcome) -> None:
    """A busy machine lengthens them, and polling then carries less than the network allows."""
    updates: Any = telegram.updates
    poll, full_at = updates.poll, 0.0

    async def timed(offset: int, limit: int, timeout: int) -> object:
        nonlocal full_at
        batch = await poll(offset, limit, timeout)
        if full_at:
            outcome.full_polls.append(time.monotonic() - full_at)
        full_at = time.monotonic() if len(batch) >= FULL_BATCH else 0
        return batch

    updates.poll = timed


class _PartyInOrder(Party):
    """Guests sit down one at a time, so that each has the same cards in every row."""

    async def _seat(self, guest: Player) -> None:
        previous = self.players[self.players.index(guest) - 1]
        while not (self._lobby and f"• {previous.name}" in self._lobby.text):
            await asyncio.sleep(0.1)
        await super()._seat(guest)


async def _play_on(rig: Rig, club: Friends, seed: int, number: int, diaries: list[Diary]) -> None:
    luck = random.Random(f"{seed} {number}")
    await asyncio.sleep(number)
    while True:
        party = _PartyInOrder(rig, club, HUMAN, luck, "hands=3")
        diaries.append(party.diary)
        await party.play()


def _chatter(
    fake: Platform, noisy: Party, clubs: Sequence[Friends], seed: int
) -> Callable[[], object]:
    """Players and onlookers in a group with a game on. On Discord, in every channel."""
    luck = random.Random(seed)
    onlookers = [fake.add_user(f"Onlooker {number}") for number in range(20)]
    places: list[Place | None] = [noisy.group]
    if fake.name == "discord":
        places += [club.group for club in clubs]
        places += [fake.add_group("Chat", onlookers) for _ in range(_CHANNELS_WITHOUT_A_TABLE)]
    speakers = [(user, place) for place in places if place for user in onlookers]
    speakers += [(player.person.user, noisy.group) for player in noisy.players if noisy.group]
    return lambda: fake.say(*luck.choice(speakers), "did you see the match last night?")


def _messages_with(text: str, diary: Diary) -> int:
    return len({sight.message for sight in diary.group if text in sight.text})
