"""Whole games in a storm of faults, and an audit of each.

One token's send limits carry a few dozen brisk tables, so several bots play side by side. Each has
its own platforms, Redis and storm. `fault_mix` has the games, and `storm` the faults.

One robot in each race dawdles. Losing to that one is a punishment, as is any move made for a robot.
The seed does not fix the deals or the timing. Figures so far are in `faults-so-far.json`, and all
that the players saw of each broken game is in `faults-broken.txt`.
"""

import asyncio
import contextlib
import random
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from pathlib import Path

import aiohttp
import msgspec

from bench.failures.audit import Breach, Duplicate, Kind, breaches, duplicates, hands_played
from bench.failures.fault_mix import Plan, full_mix, quick_mix, seat
from bench.failures.storm import SHARDS, Blow, Storm
from bench.launchers.stepped import HostClock
from bench.report import Findings, Run, Target, percentile
from bench.rigs.balancer import balancer
from bench.rigs.rig import PATIENCE, Rig, meanwhile, own_lag, rigged
from bench.robots.party import Party
from bench.robots.player import Player
from bench.robots.web_party import Connect
from tests.fakes.discord import FakeDiscord
from tests.fakes.latency import Latency
from tests.fakes.page import PageSocket

NONE = Target(most=0)

# Tables a bot. Robots play thrice as fast as people, so few of theirs fill a Telegram token.
_IN_TELEGRAM_CHATS, _ELSEWHERE = 5, 12
_GAMES_A_BOT, _MOST_BOTS = 100, 3
_WEB_URL = "https://tappo.example"  # only a name: the pages connect to the balancer
_STALL_SECONDS = 240  # with no new hand or seal for anyone, before a game is called lost
_EXPIRY_SECONDS = 15  # for a first hand that was on its way when a spare lobby expired
RECORD_SECONDS = 90  # a record that a crash interrupted is written a minute later
_LAST_GUST = 30  # seconds of storm after the last game has begun
_SHOWN = 10
_QUICK_BLOWS = "failover", "kill -9"
# So that a kill of Redis itself loses nothing that it had confirmed.
_DURABLE = ("--appendfsync", "always")


async def measure(
    run: Run, platforms: Sequence[str], games: int | None = None, server: bool = True
) -> Findings:
    games = games or (4 if run.quick else 1000)
    mix = quick_mix if run.quick else full_mix
    plans = mix(games, platforms, random.Random(run.seed))
    queues = [
        *[deque(plan for plan in plans if plan.in_telegram_chats)] * _IN_TELEGRAM_CHATS,
        *[deque(plan for plan in plans if not plan.in_telegram_chats)] * _ELSEWHERE,
    ]
    with run.progress("Games under faults", games) as advance:
        tally = _Tally(run, games, advance)
        async with meanwhile([tally.keep_up()]), asyncio.TaskGroup() as group:
            for number in range(min(_MOST_BOTS, 1 + games // _GAMES_A_BOT)):
                group.create_task(_serve(run, number, platforms, queues, tally, server))
                await asyncio.sleep(1)
    return tally.findings()


class _Tally:
    """The games so far. It is written out as it grows, so that a run cut short leaves figures."""

    def __init__(self, run: Run, games: int, advance: Callable[[float], None]) -> None:
        self.bots: list[tuple[Rig, Storm, Path]] = []
        self.expired = 0
        self._run = run
        self._games = games
        self._advance = advance
        self._began = time.monotonic()
        self._hands = 0
        self._lags: list[float] = []
        self._audited: dict[Party, list[Breach]] = {}
        self._duplicates: list[tuple[Party, Duplicate]] = []
        self._stories = run.folder / "faults-broken.txt"
        self._stories.write_text("")

    def audit(self, party: Party, blows: Sequence[Blow], log: Path) -> None:
        self._duplicates += [(party, duplicate) for duplicate in duplicates(party.diary)]
        self._hands += hands_played(party.diary)
        found = self._audited[party] = breaches(party.diary)
        if found:
            with self._stories.open("a") as file:
                file.write(f"{log.name} {_story(party, found, blows)}\n\n")
        self._advance(1)

    async def keep_up(self) -> None:
        while True:
            self._lags += [await own_lag() for _ in range(200)]
            so_far = msgspec.json.format(msgspec.json.encode(self.findings()))
            (self._run.folder / "faults-so-far.json").write_bytes(so_far)

    def findings(self) -> Findings:
        diaries = [party.diary for party in self._audited]
        kinds = Counter(breach.kind for each in self._audited.values() for breach in each)
        rigs, storms, logs = zip(*self.bots, strict=True) if self.bots else ((), (), ())
        violations = [v for rig in rigs for fake in rig.platforms.values() for v in fake.violations]
        findings = Findings(f"{self._games:,} games under faults, seed {self._run.seed}")
        add = findings.add
        add("games finished", len(diaries) - kinds[Kind.UNFINISHED], "", Target(least=self._games))
        add("of them on the web", sum(" web" in diary.title for diary in diaries))
        add("hands played", self._hands)
        add("picks made", sum(diary.moves for diary in diaries))
        add("blows", sum(len(storm.blows) // 2 for storm in storms))
        add("stalls", sum(len(storm.stalls) for storm in storms))
        for kind in Kind:
            if kind != Kind.UNFINISHED:
                add(kind.value, kinds[kind], "", NONE)
        add("requests that a platform would reject", len(violations), "", NONE)
        add("stops that took over 10 s", sum(storm.slow_stops for storm in storms), "", NONE)
        add("duplicate messages", len(self._duplicates))
        left = [(party, each) for party, each in self._duplicates if _is_left(party, each)]
        add("of them still in their chat", len(left))
        add("of those, pressed at some time", sum(_was_pressed(*each) for each in left))
        add("lobbies that expired in a sleep", self.expired)
        add("errors logged", sum(log.read_text().count('"level": "error"') for log in logs))
        add("the robots' own lag, p99", percentile(self._lags, 99), "ms")
        add("time taken", (time.monotonic() - self._began) / 60, "min")
        findings.notes += [
            "Games: " + listed(Counter(diary.game for diary in diaries)),
            "Opened on: " + listed(Counter(diary.title.split()[0] for diary in diaries)),
            "Paces: " + listed(Counter(diary.title.split()[3] for diary in diaries)),
            "Faults: " + listed(sum((storm.tally for storm in storms), Counter[str]())),
            *(f"{n} × {text}" for text, n in Counter(violations).most_common(_SHOWN)),
        ]
        broken = [(party, found[0]) for party, found in self._audited.items() if found]
        findings.notes += [f"{p.table} {p.diary.title}: {b.detail}" for p, b in broken[:_SHOWN]]
        if broken:
            findings.notes.append(f"All that the players saw of those games is in {self._stories}")
        return findings


@contextlib.asynccontextmanager
async def stormy_bot(
    run: Run, log: Path, platforms: Sequence[str], seed: str, lull: float, server: bool = True
) -> AsyncIterator[tuple[Rig, Storm, Connect]]:
    """A running bot, a storm that has yet to rage, and the way to the bot's page."""
    luck = random.Random(seed)
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        rig = await enter(
            rigged(platforms, log, limits=True, latency=luck, redis_options=_DURABLE, server=server)
        )
        rig.env = {"WEB_URL": _WEB_URL, "DISCORD_SHARD_COUNT": str(SHARDS)}
        if run.quick and isinstance(discord := rig.platforms.get("discord"), FakeDiscord):
            discord.acknowledge_within = PATIENCE  # a loaded machine is not the bot's fault
        address = "http://" + await enter(
            balancer(rig.ports, luck, Latency(luck.random()).leg_time)
        )
        browsers = await enter(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        connect = partial(PageSocket.connect, browsers, address, _WEB_URL, record=False)
        storm = Storm(rig, HostClock(log.with_suffix(".clock")), seed, lull)
        await storm.start()
        yield rig, storm, connect


async def _serve(
    run: Run,
    number: int,
    platforms: Sequence[str],
    queues: Sequence[deque[Plan]],
    tally: _Tally,
    server: bool,
) -> None:
    """One bot has a table on for each of `queues`, until they are empty."""
    log, seed = run.log(f"faults-{number}"), f"{run.seed} {number}"
    lull = 2 if run.quick else 24
    async with stormy_bot(run, log, platforms, seed, lull, server) as (rig, storm, connect):
        if not run.quick:
            await storm.crowd.sit()
        tally.bots.append((rig, storm, log))

        async def audit(party: Party) -> None:
            await _read_records(party)
            tally.audit(party, [*storm.blows, *storm.stalls], log)

        async def play_on(plans: deque[Plan]) -> None:
            while plans:
                plan = plans.popleft()
                # A loaded machine delays the robots too, so a short run's dawdler waits longer.
                while not await _play(party := seat(plan, rig, connect, 6 if run.quick else 0.5)):
                    tally.expired += 1
                group.create_task(audit(party))

        quick_blows = _QUICK_BLOWS if server else ["kill -9"] * 3
        async with asyncio.TaskGroup() as group:
            group.create_task(storm.rage(quick_blows if run.quick else ()))
            for plans in queues:
                if plans:
                    group.create_task(play_on(plans))
                    await asyncio.sleep(0.5)
            # Each outage reseals an async bluff, so the last games need some calm in which to end.
            while any(queues):
                await asyncio.sleep(0.5)
            if not run.quick:
                await asyncio.sleep(_LAST_GUST)
                storm.pass_over()


async def _play(party: Party) -> bool:
    """Until it ends or stalls. False if it never began, as its lobby rightly expired."""
    diary, began = party.diary, time.time()
    async with meanwhile([party.play()]):
        while not diary.finished and time.time() < _moved(party, began) + _STALL_SECONDS:
            await asyncio.sleep(0.5)
            if not diary.begun and _expired_before(party, time.time() - _EXPIRY_SECONDS):
                return False
    return True


def _expired_before(party: Party, at: float) -> bool:
    sights = *party.diary.group, *party.players[0].page.sights
    return any("Nobody started this table" in sight.text and sight.at < at for sight in sights)


def _is_left(party: Party, duplicate: Duplicate) -> bool:
    dms = {player.name: player.person.dm for player in party.players}
    place = dms[duplicate.reader] if duplicate.reader else party.group
    assert place
    showing = sum(m.id in duplicate.messages and not m.deleted for m in place.messages)
    return showing > (0 if duplicate.fleeting else 1)


def _was_pressed(party: Party, duplicate: Duplicate) -> bool:
    """A press tells the bot the id of the first copy, whose reply it never got."""
    page = party.diary.pages.get(duplicate.reader or "")
    return page is not None and duplicate.messages[0] in page.pressed


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} × {name}" for name, count in counts.most_common())


def _moved(party: Party, began: float) -> float:
    """A storm can seal an async bluff again many times over, and that game is still alive."""
    pages = [player.page for player in party.players]
    seals = [sight.at for page in pages for sight in page.sights if "✉️" in sight.text]
    return max(began, *seals, *(held.at for page in pages for held in page.hands.values()), 0)


async def _read_records(party: Party) -> None:
    async def ask(player: Player) -> str:
        receipt = party.command(player, "/stats")
        for _ in range(50):
            if receipt.text:
                break
            await asyncio.sleep(0.2)
        return receipt.text

    for player in party.players if party.diary.finished else ():
        for _ in range(RECORD_SECONDS // 3):
            text = party.diary.records[player.name] = await ask(player)
            if text.startswith("📊") and "No games yet" not in text:
                break
            await asyncio.sleep(3)
        else:
            return


def _story(party: Party, found: Sequence[Breach], blows: Sequence[Blow]) -> str:
    diary = party.diary
    lines = [(sight.at, f"group saw {sight.message}: {sight.text!r}") for sight in diary.group]
    for name, page in diary.pages.items():
        lines += [(s.at, f"{name} saw {s.message}: {s.text!r}") for s in page.sights]
        lines += [(p.at, f"{name}: {p}") for picks in page.picks.values() for p in picks]
        lines += [(at, f"{name} slapped with a set") for at in page.calls.values()]
        lines += [(r.due, f"{name} slapped") for each in page.reactions.values() for r in each]
    times = [at for at, _ in lines] or [0]
    lines += [(at, f"*** {name}") for at, name in blows if min(times) - 10 < at < max(times) + 10]
    heading = [f"{party.table} {diary.title}", *(f"{kind}: {detail}" for kind, detail in found)]
    return "\n".join([*heading, *(f"{at:.3f} {line}" for at, line in sorted(lines))])
