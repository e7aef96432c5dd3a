"""How often the truly slowest racer loses, on a network with delays in both directions.

To keep the run short, several bot processes race at once, send limits are off, and no cards are
passed: sets are put into the stored deal. From there to the result, a race is the real thing.

Reaction times are log-normal (median 700 ms, sigma 0.3) with 20 ms of jitter, which alone limits
any rule to about 94%. The network's delays are those of `tests/fakes/latency.py`. At 1,000 races a
row, the standard error is about 1 point.
"""

import asyncio
import contextlib
import dataclasses
import gc
import random
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bench.failures.audit import verdicts
from bench.report import Findings, Plot, Run, Target, percentile, ratio
from bench.rigs.rig import PLATFORMS, Rig, meanwhile, own_lag, rigged
from bench.robots.diary import Reaction
from bench.robots.party import Party, gather
from bench.robots.player import Habits
from bot.clock import DAY, HOUR
from bot.store.tables import TABLE, TableStore
from core.deal import begin_pass
from core.state import Game

RACES = 1000
FAR = 0.1  # seconds
BOT_CALLS_EVERY = 5  # races; only then can an honest slap be taken for a false start

_PROCESSES = 16
# One process hears as many slaps at either size. More would flatter Telegram, where other
# tables' updates help to date a slap.
_TABLES_A_PROCESS = {4: 3, 13: 1}
_TOO_LATE = 15  # ms


class Way(NamedTuple):
    """How slaps reach the bot. The targets hold at 13 players."""

    platforms: Sequence[str]
    webhook: bool = False
    reactions: bool = False  # every other player's on the group's copy, the rest on their own
    fair: Target | None = None
    far_off: Target | None = None


_WAYS = {
    "discord": Way(["discord"], fair=Target(least=92), far_off=Target(most=0.5)),
    "webhook": Way(["telegram"], webhook=True, fair=Target(least=86), far_off=Target(most=5)),
    "polling": Way(["telegram"], fair=Target(least=85), far_off=Target(most=3.5)),
    "discord-reactions": Way(["discord"], reactions=True),
    "webhook-reactions": Way(["telegram"], webhook=True, reactions=True),
    "both": Way(PLATFORMS),
}
ROWS = {f"{name}-{size}": (way, size) for size in _TABLES_A_PROCESS for name, way in _WAYS.items()}


class Race(NamedTuple):
    reactions: dict[str, Reaction]
    racers: int
    loser: str | None
    false_starts: int = 0

    @property
    def fair(self) -> bool:
        """A race with no loser, or one that a racer never saw, counts against the bot."""
        return self._margin(self.loser) == 0

    @property
    def far_off(self) -> bool:
        return self._margin(self.loser) > FAR

    @property
    def by_arrival(self) -> "Race":
        """As it would have ended if the last slap to reach the platform lost."""
        last = max(self.reactions, key=lambda name: self.reactions[name].due, default=None)
        return self._replace(loser=last)

    def _margin(self, loser: str | None) -> float:
        """By how much the loser was faster than the slowest."""
        if len(self.reactions) != self.racers or loser not in self.reactions:
            return float("inf")
        return max(each.drawn for each in self.reactions.values()) - self.reactions[loser].drawn


async def measure(
    run: Run,
    platforms: Sequence[str],
    rows: Collection[str] = ROWS,
    count: int | None = None,
    players: int | None = None,
) -> Findings:
    count = count or (40 if run.quick else RACES)
    plots = {size: Plot(f"% that the truly slowest of {size} loses") for size in _TABLES_A_PROCESS}
    findings = Findings(f"Fairness, {count:,} races a row")
    for name in rows:
        way, size = ROWS[name]
        if not set(way.platforms) <= set(platforms) or players not in (None, size):
            continue
        gc.collect()
        races, lags = await _row(run, name, count)
        arrivals = [race.by_arrival for race in races]
        fair, fair_by_arrival = (_share([r.fair for r in each]) for each in (races, arrivals))
        far_off, far_by_arrival = (_share([r.far_off for r in each]) for each in (races, arrivals))
        targets = (way.fair, way.far_off) if size == 13 else (None, None)
        findings.add(f"{name}: the truly slowest loses", fair, "%", targets[0])
        findings.add(f"{name}: the loser was over 100 ms faster", far_off, "%", targets[1])
        findings.add(f"{name}: by arrival, the slowest loses", fair_by_arrival, "%")
        findings.add(f"{name}: by arrival, over 100 ms faster", far_by_arrival, "%")
        findings.add(f"{name}: honest false starts", sum(race.false_starts for race in races))
        findings.add(f"{name}: races with no loser", sum(not race.loser for race in races))
        findings.add(f"{name}: the robots' own lag, p99", percentile(lags, 99), "ms")
        label = name.removesuffix(f"-{size}").replace("-", "\n")
        plots[size].add("own clocks", label, fair)
        plots[size].add("arrival order", label, fair_by_arrival)
    findings.plots = [plot for plot in plots.values() if plot.series]
    error = 100 * (0.9 * 0.1 / count) ** 0.5
    findings.notes.append(f"Near 90%, the standard error is {error:.1f} points.")
    findings.notes.append(f"The bot calls one race in {BOT_CALLS_EVERY}. Send limits are off.")
    return findings


def with_set(game: Game, player: int) -> Game:
    """The same deal, after swapping one player's cards for a set."""
    held = game.seat(player).cards
    rank = held[0].rank
    spares = iter([card for card in held if card.rank != rank])
    the_set = tuple(card for seat in game.seats for card in seat.cards if card.rank == rank)
    seats = tuple(
        replace(seat, cards=the_set)
        if seat.player == player
        else replace(seat, cards=tuple(next(spares) if c.rank == rank else c for c in seat.cards))
        for seat in game.seats
    )
    return replace(game, seats=seats)


def with_all_sets(game: Game) -> Game:
    """As if a pass had just given everyone a set, so that the bot calls."""
    for player in game.ring:
        game = with_set(game, player)
    return begin_pass(game)


async def deal_set(store: TableStore, table_id: str, caller: str | None) -> None:
    """To the caller or, with none, to everyone."""
    while True:
        stored = await store.load(table_id)
        table, now = TABLE.read(stored), int(1000 * time.time())
        assert table.game
        # Drawn cards go back under the pile, so that the game never ends.
        drawn = [card for player in table.game.players for card in player.drawn]
        players = tuple(replace(player, drawn=()) for player in table.game.players)
        game = replace(table.game, now=now, players=players, pile=(*table.game.pile, *drawn))
        names = [member.name for member in table.members]
        table.game = with_set(game, names.index(caller)) if caller else with_all_sets(game)
        wake = now + HOUR if caller else now  # a caller's slap wakes it
        new = TABLE.write(table)
        if await store.commit(table.id, stored, new, life=DAY, wake=wake, urgent=True) is True:
            return


def _share(outcomes: Sequence[bool]) -> float:
    return 100 * ratio(sum(outcomes), len(outcomes))


async def _row(run: Run, name: str, count: int) -> tuple[list[Race], list[float]]:
    (way, size), luck = ROWS[name], random.Random(f"{run.seed} {name}")
    log, numbers = run.log(f"fairness-{name}"), iter(range(count))
    pacer = Pacer()
    async with contextlib.AsyncExitStack() as stack:
        rigs = [
            await stack.enter_async_context(
                rigged(way.platforms, log, latency=luck, webhook=way.webhook)
            )
            for _ in range(4 if run.quick else _PROCESSES)
        ]
        await asyncio.gather(*(rig.start() for rig in rigs))
        tables = [
            _Table(rig, await stack.enter_async_context(rig.store()), way, size, luck.random())
            for rig in rigs * _TABLES_A_PROCESS[size]
        ]
        await asyncio.gather(*(table.open() for table in tables))
        with run.progress(f"Races: {name}", count) as advance:
            async with meanwhile([pacer.watch()]):
                await asyncio.gather(*(table.race(numbers, pacer, advance) for table in tables))
    return [race for table in tables for race in table.races], pacer.lags


class Pacer:
    """Spaces races out while the robots run late, so that a crowded machine slows the run
    instead of adding to the jitter.
    """

    def __init__(self) -> None:
        self.lags: list[float] = []  # ms
        self._gap = 0.2  # seconds from one race's start to the next
        self._turn = asyncio.Lock()

    async def watch(self) -> None:
        while True:
            self.lags.append(await own_lag())
            change = 1.06 if self.lags[-1] > _TOO_LATE else 0.998
            self._gap = min(max(self._gap * change, 0.05), 2)

    async def wait(self) -> None:
        async with self._turn:
            await asyncio.sleep(self._gap)


class _Table:
    def __init__(self, rig: Rig, store: TableStore, way: Way, size: int, seed: float) -> None:
        self.races: list[Race] = []
        self._store = store
        self._luck = random.Random(seed)
        friends = gather(rig, way.platforms, size)
        self._party = Party(rig, friends, Habits(think=None), self._luck, "clock=1h")
        for seat, player in enumerate(self._party.players if way.reactions else ()):
            player.habits = dataclasses.replace(player.habits, emoji="💩", in_group=seat % 2 == 0)

    async def open(self) -> None:
        await self._party.start()
        await self._party.reach(1)

    async def race(
        self, numbers: Iterator[int], pacer: Pacer, advance: Callable[[float], None]
    ) -> None:
        for number in numbers:
            await pacer.wait()
            self.races.append(await self._race(bot_calls=number % BOT_CALLS_EVERY == 0))
            advance(1)

    async def _race(self, *, bot_calls: bool) -> Race:
        players = self._party.players
        hand = players[0].turn.hand
        caller = None if bot_calls else self._luck.choice(players)
        await deal_set(self._store, self._party.table, caller.name if caller else None)
        if caller:
            caller.call()
        await self._party.reach(hand + 1)
        racers = [player for player in players if player is not caller]
        reactions = {p.name: seen[0] for p in racers if (seen := p.page.reactions.get(hand))}
        (verdict,) = verdicts([players[0].page.sights[-4:]])[hand]
        game = TABLE.read(await self._store.load(self._party.table)).game
        assert game and game.result
        false_starts = sum(each.false_start for each in game.result.times)
        false_starts = false_starts or int(game.result.reason == "false_start")  # before the word
        return Race(reactions, len(racers), verdict.loser, false_starts)
