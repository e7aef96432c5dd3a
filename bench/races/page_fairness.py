"""How often the truly slowest loses a race on the page, and what a page that lies can gain.

As in the chats' measure, no cards are passed: sets are put into the stored deal.
"""

import asyncio
import random
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

import aiohttp

from bench.races.fairness import BOT_CALLS_EVERY, Pacer, Race, deal_set
from bench.report import Findings, Run, Target, percentile, ratio
from bench.rigs.rig import meanwhile
from bench.robots.diary import Reaction
from bench.robots.page_tables import PageHost, ask, page_host
from bench.robots.party import NAMES
from bench.robots.player import JITTER, human_reaction
from bot.store.tables import TableStore
from core.cries import SETTLING_TIME
from tests.fakes.latency import LEG_JITTER, SLOW_LEGS, SLOWER_BY
from tests.fakes.page import PageSocket

RACES = 800
TARGET = Target(least=93)

_NEAREST, _FURTHEST = 0.02, 0.3  # seconds there and back
LATE_PONGS = 0.4  # as much as any allowance
_TABLES = 60


class Way(NamedTuple):
    claims: bool = True
    spikes: bool = False
    liar: bool = False  # one page of each table claims no time at all
    late_pongs: bool = False
    target: Target | None = None


ROWS = {
    "page": Way(target=TARGET),
    "page-server-timing": Way(claims=False),
    "page-spikes": Way(spikes=True),
    "page-liar": Way(liar=True),
    "page-liar-late-pongs": Way(liar=True, late_pongs=True),
}


class TimedRace(NamedTuple):
    race: Race
    last_finger: str  # whom a perfect clock on each phone would name
    liar: str | None
    gain: float  # ms that the liar's time is under their finger's


async def measure(run: Run, rows: Collection[str] = ROWS, count: int | None = None) -> Findings:
    count = count or (40 if run.quick else RACES)
    findings = Findings(f"Fairness on the page, {count:,} races a row")
    for name in filter(ROWS.__contains__, rows):
        pacer = Pacer()
        report(findings, name, await _row(run, name, count, pacer))
        findings.add(f"{name}: the robots' own lag, p99", percentile(pacer.lags, 99), "ms")
    error = 100 * (0.94 * 0.06 / count) ** 0.5
    findings.notes.append(f"Near 94%, the standard error is {error:.1f} points.")
    return findings


def report(findings: Findings, name: str, races: Sequence[TimedRace]) -> None:
    way, count = ROWS[name], len(races)
    if raced := [each for each in races if each.liar]:
        share = _share(sum(each.race.loser == each.liar for each in raced), len(raced))
        due = _share(sum(each.last_finger == each.liar for each in raced), len(raced))
        findings.add(f"{name}: the liar loses", share, "%")
        findings.add(f"{name}: the liar was last", due, "%")
        findings.add(f"{name}: the liar gains", fmean(each.gain for each in raced), "ms")
        return
    fair = _share(sum(each.race.fair for each in races), count)
    best = sum(each.race._replace(loser=each.last_finger).fair for each in races)
    far_off = _share(sum(each.race.far_off for each in races), count)
    findings.add(f"{name}: the truly slowest loses", fair, "%", way.target)
    findings.add(f"{name}: a perfect clock would give", _share(best, count), "%")
    findings.add(f"{name}: the loser was over 100 ms faster", far_off, "%")
    findings.add(f"{name}: honest false starts", sum(each.race.false_starts for each in races))


def round_trips(luck: random.Random) -> dict[str, float]:
    """Each player's, evenly spaced."""
    step = (_FURTHEST - _NEAREST) / (len(NAMES) - 1)
    return {name: _NEAREST + n * step for n, name in enumerate(luck.sample(NAMES, len(NAMES)))}


def leg_time(way: Way, luck: random.Random, round_trip: float) -> float:
    spike = luck.uniform(*SLOWER_BY) if way.spikes and luck.random() < SLOW_LEGS else 0
    return round_trip / 2 + luck.expovariate(1 / LEG_JITTER) + spike


def reaction(luck: random.Random) -> Reaction:
    drawn = human_reaction(luck, "", "")
    return Reaction(0, drawn, max(0, drawn + luck.gauss(0, JITTER)))


def claim(way: Way, lies: bool, slap: Reaction) -> float | None:
    """A browser stamps the touch itself, however late its script then runs."""
    return 0 if lies else 1000 * slap.due if way.claims else None


def judged(race: Race, times: dict[str, int | None], liar: str | None) -> TimedRace:
    fingers = {name: 1000 * each.due for name, each in race.reactions.items()}
    liar = liar if liar in fingers else None
    gain = fingers[liar] - (times.get(liar) or fingers[liar]) if liar else 0
    return TimedRace(race, max(fingers, key=fingers.__getitem__), liar, gain)


def _share(part: int, whole: int) -> float:
    return 100 * ratio(part, whole)


async def _row(run: Run, name: str, count: int, pacer: Pacer) -> list[TimedRace]:
    luck, numbers = random.Random(f"{run.seed} {name}"), iter(range(count))
    async with page_host(run.log(name)) as host, host.rig.store() as store:
        size = min(_TABLES, count // 5 + 1)
        tables = [_Table(store, ROWS[name], random.Random(luck.random())) for _ in range(size)]
        with run.progress(f"Races: {name}", count) as advance:
            async with meanwhile([pacer.watch()]):
                await asyncio.gather(*(t.race(host, numbers, pacer, advance) for t in tables))
    return [race for table in tables for race in table.races]


class _Line:
    """One way of a connection: all that is sent takes a leg, and nothing overtakes."""

    def __init__(self, leg: Callable[[], float]) -> None:
        self._leg = leg
        self._on_the_way: deque[tuple[float, Callable[[], Awaitable[None]]]] = deque()
        self._carrier: asyncio.Task[None] | None = None

    def carry(self, deliver: Callable[[], Awaitable[None]]) -> None:
        self._on_the_way.append((asyncio.get_running_loop().time() + self._leg(), deliver))
        if self._carrier is None or self._carrier.done():
            self._carrier = asyncio.create_task(self._deliver())

    async def _deliver(self) -> None:
        while self._on_the_way:
            due, deliver = self._on_the_way.popleft()
            await asyncio.sleep(due - asyncio.get_running_loop().time())
            await deliver()


class _FarPage(PageSocket):
    def __init__(
        self, socket: aiohttp.ClientWebSocketResponse, leg: Callable[[], float], pongs_wait: float
    ) -> None:
        PageSocket.__init__(self, socket, record=False)
        self._down, self._up = _Line(leg), _Line(leg)
        self._pongs_up = _Line(lambda: leg() + pongs_wait) if pongs_wait else self._up

    async def _arrive(self, frame: aiohttp.WSMessage) -> None:
        self._down.carry(partial(super()._arrive, frame))

    async def _write(self, data: bytes, kind: aiohttp.WSMsgType) -> None:
        line = self._pongs_up if kind == aiohttp.WSMsgType.PONG else self._up
        line.carry(partial(super()._write, data, kind))


class _Table:
    def __init__(self, store: TableStore, way: Way, luck: random.Random) -> None:
        self.races: list[TimedRace] = []
        self._store = store
        self._way = way
        self._luck = luck
        self._liar = luck.choice(NAMES) if way.liar else None

    async def race(
        self,
        host: PageHost,
        numbers: Iterator[int],
        pacer: Pacer,
        advance: Callable[[float], None],
    ) -> None:
        await pacer.wait()
        seats = [
            partial(
                _FarPage,
                leg=partial(leg_time, self._way, self._luck, trip),
                pongs_wait=LATE_PONGS if self._way.late_pongs and name == self._liar else 0,
            )
            for name, trip in sorted(round_trips(self._luck).items())
        ]
        pages = dict(zip(NAMES, await host.open_lobby("clock=1h", seats), strict=True))
        await ask([*pages.values()], "go", "game")
        await asyncio.sleep(SETTLING_TIME / 1000)
        for number in numbers:
            await pacer.wait()
            self.races.append(await self._race(pages, bot_calls=number % BOT_CALLS_EVERY == 0))
            advance(1)

    async def _race(self, pages: dict[str, PageSocket], *, bot_calls: bool) -> TimedRace:
        first = pages[NAMES[0]]
        hand, caller = first.state["hand"], None if bot_calls else self._luck.choice(NAMES)
        await deal_set(self._store, first.state["table"], caller)
        if caller:
            await pages[caller].slap()
        racers = [name for name in NAMES if name != caller]
        slaps = await asyncio.gather(*(self._react(name, pages[name], hand) for name in racers))
        result = (await first.until(lambda: first.phase == "result" and first.state))["result"]
        for page in pages.values():
            await page.until(lambda page=page: page.turn[0] > hand and page.phase == "passing")
        reactions = dict(zip(racers, slaps, strict=True))
        times = {NAMES[lane["player"]]: lane["ms"] for lane in result["lanes"]}
        loser = None if result["loser"] is None else NAMES[result["loser"]]
        race = Race(reactions, len(racers), loser, int(result["reason"] == "false_start"))
        return judged(race, times, self._liar)

    async def _react(self, name: str, page: PageSocket, hand: int) -> Reaction:
        await page.until(lambda: page.phase == "cry" and page.turn[0] == hand)
        slap = reaction(self._luck)
        fields = page.slap_fields(claim(self._way, name == self._liar, slap))
        await asyncio.sleep(slap.due)
        await page.send("slap", **fields)
        return slap
