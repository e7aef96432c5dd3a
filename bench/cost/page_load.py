"""Many pages on one process: how long from a pass's last pick until the last player sees it."""

import asyncio
import contextlib
import gc
import math
import os
import random
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial

import psutil

from bench.report import Findings, Plot, Run, Target, percentile
from bench.rigs.rig import Stuck, cpu_seconds, meanwhile, own_lag
from bench.robots.diary import Turn
from bench.robots.page_player import PagePlayer, State
from bench.robots.page_tables import PageHost, ask, page_host
from bench.robots.player import HUMAN, Habits
from tests.fakes.page import PageSocket

SIZES = (2000, 3000)
SEATS = 4
TARGET = Target(most=100)

_WARM_UP = 15  # games begin all through it, so that the tables are not in step
# In seconds. Games last only one to five hands, so in the second period several end each second.
_PERIODS = {"first games": 30, "rematches": 90}
_LAST_VIEWS = 2  # seconds for those still on their way when the run ends


async def measure(run: Run, players: int | None = None, *, server: bool = True) -> Findings:
    plot = Plot("ms from last pick to last view", line=TARGET.most)
    findings = Findings("Pages on one process, from last pick to last view", plots=[plot])
    for size in [players] if players else [100] if run.quick else SIZES:
        await _measure_size(run, size, findings, server)
    return findings


async def _measure_size(run: Run, size: int, findings: Findings, server: bool) -> None:
    luck = random.Random(run.seed)
    tables = [PageTable(random.Random(luck.random())) for _ in range(math.ceil(size / SEATS))]
    async with page_host(run.log(f"page-load-{size}"), server=server) as host:
        warm_up = 5 if run.quick else _WARM_UP
        async with playing(host, tables, warm_up):
            await asyncio.sleep(warm_up)
            for name, seconds in _PERIODS.items():
                label = f"{size:,} players, {name}"
                with _no_collections():
                    await _time(run, label, 10 if run.quick else seconds, host, tables, findings)


async def _time(
    run: Run,
    label: str,
    seconds: int,
    host: PageHost,
    tables: Sequence["PageTable"],
    findings: Findings,
) -> None:
    pids = {"the bot": host.rig.processes[0].pid, "the robots": os.getpid()}
    if host.rig.data_folder is None:
        pids["Redis"] = host.rig.redis.pid
    lags: list[float] = []
    games = sum(len(table.games) for table in tables)
    async with meanwhile([_watch_lag(lags)]):
        since, before = time.time(), {name: cpu_seconds(pid) for name, pid in pids.items()}
        await run.watch(label, seconds)
        end, after = time.time(), {name: cpu_seconds(pid) for name, pid in pids.items()}
    games = sum(len(table.games) for table in tables) - games
    await asyncio.sleep(_LAST_VIEWS)
    passes = (each for table in tables for game in table.games for each in game.passes())
    took = [1000 * (seen - picked) for picked, seen in passes if since <= picked <= end]
    for rank in (50, 99):
        wait = percentile(took, rank)
        findings.add(f"{label}: p{rank}", wait, "ms", TARGET if rank == 99 else None)
        findings.plots[0].add(f"p{rank}", label, wait)
    for name in pids:
        share = (after[name] - before[name]) / (end - since)
        findings.add(f"{label}: CPU of {name}", 100 * share, "% of a core")
    memory = psutil.Process(pids["the bot"]).memory_info().rss
    findings.add(f"{label}: memory of the bot", memory / 2**20, "MB")
    findings.add(f"{label}: the robots' own lag, p99", percentile(lags, 99), "ms")
    findings.notes.append(f"{label}: {len(took):,} passes were timed, and {games} rematches began")


@contextlib.asynccontextmanager
async def playing(
    host: PageHost, tables: Sequence["PageTable"], seconds: float
) -> AsyncIterator[None]:
    """The tables begin one by one over so many seconds, and play until the block ends."""
    await asyncio.gather(*(table.open(host) for table in tables))
    async with meanwhile(table.play(seconds * n / len(tables)) for n, table in enumerate(tables)):
        yield


@contextlib.contextmanager
def _no_collections() -> Iterator[None]:
    """Our garbage collector stops the robots for up to 250 ms, which would look like a slow bot."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _watch_lag(lags: list[float]) -> None:
    while True:
        lags.append(await own_lag())


class Game:
    def __init__(self, players: Sequence[PagePlayer]) -> None:
        self.players = players
        self._views: defaultdict[Turn, dict[str, float]] = defaultdict(dict)
        for player in players:
            player.on_state = partial(self._note, player.name)

    def passes(self) -> Iterator[tuple[float, float]]:
        """Each pass's last pick, and when its last view came, which may be never."""
        for turn in self.players[0].picks:
            if all(turn in player.picks for player in self.players):
                views = self._views[turn.following]
                seen = max(views.get(player.name, math.inf) for player in self.players)
                yield max(player.picks[turn][0] for player in self.players), seen

    def _note(self, name: str, state: State) -> None:
        if "hand" in state:
            self._views[Turn(state["hand"], state["pass_number"])].setdefault(name, time.time())


class PageTable:
    """Four players, who play game after game."""

    def __init__(self, luck: random.Random, habits: Habits = HUMAN) -> None:
        self.games: list[Game] = []
        self._luck = luck
        self._habits = habits

    @property
    def picks(self) -> int:
        """In the passes that its players have seen the end of."""
        passes = (seen for game in self.games for _, seen in game.passes())
        return SEATS * sum(map(math.isfinite, passes))

    async def open(self, host: PageHost) -> None:
        # Games differ in length, so that the tables do not all end together.
        seats = [partial(PageSocket, record=False)] * SEATS
        self._pages = await host.open_lobby(f"hands={self._luck.randint(1, 5)}", seats)

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            await ask(self._pages, "go", "game")
            game = Game([PagePlayer(str(seat), self._habits, self._luck) for seat in range(SEATS)])
            self.games.append(game)
            await asyncio.gather(*map(PagePlayer.play, game.players, self._pages))
            if any(page.closed is not None for page in self._pages):
                raise Stuck("A page lost its socket")
            for page in self._pages:
                await ask([page], "rematch", "lobby")
