"""How often the truly slowest of twelve racers loses.

Two things keep the run short. Several lanes race at once, each a bot process with its own Redis,
platforms and budgets, and one race at a time. And no cards are passed: a set is put into the stored
deal. From the caller's slap to the result, a race is the real thing.
"""

import asyncio
import itertools
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bench.audit import verdicts
from bench.diary import Reaction
from bench.party import Club, Party, gather
from bench.player import HUMAN, Habits
from bench.report import Findings, Plot, Run, Target, percentile, ratio
from bench.rig import PLATFORMS, Rig, meanwhile, rigged
from bot.clock import DAY
from bot.store.tables import TableStore
from bot.tables.commit import TABLE
from core.state import Game
from tests.fakes.platform import Fault, Place

PLAYERS = 13
TARGET = Target(least=90)
LOAD = 12  # other tables on each platform of a loaded lane

_DELIVERY = 0.4
_SENDS = ("send", "edit", "POST /channels", "PATCH /channels")
_TABLES = 3  # take turns in a lane: one group's budget cannot carry a race every few seconds
_PAUSE = 0.5  # from the last hand drawn to the next call


class Variant(NamedTuple):
    platforms: Sequence[str]
    loaded: bool = False


VARIANTS = {
    "telegram": Variant(["telegram"]),
    "discord": Variant(["discord"]),
    "both at one table": Variant(PLATFORMS),
    "telegram, loaded": Variant(["telegram"], loaded=True),
}


class Race(NamedTuple):
    reactions: dict[str, Reaction]
    loser: str | None
    calling: float  # seconds from the caller's slap to the last copy shown

    @property
    def fair(self) -> bool:
        """A race with no loser, or one that a racer never saw, counts against the bot."""
        return self._complete and self.loser == self._slowest

    @property
    def fair_by_arrival(self) -> bool:
        return self._complete and self._last(lambda reaction: reaction.due) == self._slowest

    @property
    def _complete(self) -> bool:
        return len(self.reactions) == PLAYERS - 1

    @property
    def _slowest(self) -> str:
        return self._last(lambda reaction: reaction.drawn)

    def _last(self, by: Callable[[Reaction], float]) -> str:
        return max(self.reactions, key=lambda name: by(self.reactions[name]))


async def measure(run: Run, platforms: Sequence[str]) -> Findings:
    lanes, each = (2, 10) if run.quick else (8, 63)
    plot = Plot("% of races that the truly slowest loses", line=TARGET.least)
    findings = Findings(f"Fairness, {PLAYERS} players, {lanes * each} races each", plots=[plot])
    for name, variant in VARIANTS.items():
        if not set(variant.platforms) <= set(platforms):
            continue
        log = run.log(f"fairness-{'-'.join(variant.platforms)}{'-loaded' * variant.loaded}")
        lags: list[float] = []
        with run.progress(f"Races: {name}", lanes * each) as advance:
            async with meanwhile([_note_lag(lags)]), asyncio.TaskGroup() as group:
                running = [
                    group.create_task(
                        _lane(variant, each, random.Random(f"{run.seed} {name} {n}"), log, advance)
                    )
                    for n in range(lanes)
                ]
        races = [race for lane in running for race in lane.result()]
        fair = 100 * ratio(sum(race.fair for race in races), len(races))
        by_arrival = 100 * ratio(sum(race.fair_by_arrival for race in races), len(races))
        findings.add(f"{name}: the truly slowest loses", fair, "%", TARGET)
        findings.add(f"{name}: by arrival order", by_arrival, "%")
        findings.add(f"{name}: races with no loser", sum(not race.loser for race in races))
        calling = percentile([1000 * race.calling for race in races], 50)
        findings.add(f"{name}: slap to last call shown, p50", calling, "ms")
        findings.add(f"{name}: the robots' own lag, p99", percentile(lags, 99), "ms")
        plot.add("own clocks", name, fair)
        plot.add("arrival order", name, by_arrival)
    error = 100 * (0.9 * 0.1 / (lanes * each)) ** 0.5
    findings.notes.append(f"Near 90%, the standard error is {error:.1f} points.")
    findings.notes.append(f"Loaded: each process also serves {LOAD} live tables a platform.")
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


async def _note_lag(lags: list[float]) -> None:
    """On a crowded machine robots slap late, which adds to the jitter."""
    while True:
        began = time.monotonic()
        await asyncio.sleep(0.05)
        lags.append(1000 * (time.monotonic() - began - 0.05))


async def _lane(
    variant: Variant, count: int, luck: random.Random, log: Path, advance: Callable[[float], None]
) -> list[Race]:
    def delivery(name: str, _: Place | None) -> Fault | None:
        return Fault(delay=luck.uniform(0, _DELIVERY)) if name.startswith(_SENDS) else None

    names = PLATFORMS if variant.loaded else variant.platforms
    async with rigged(names, log, limits=True) as rig, rig.store() as store:
        await rig.start()
        parties = [await _table(rig, variant, luck) for _ in range(_TABLES)]
        for fake in rig.platforms.values():
            fake.fault = delivery
        clubs = [Club(rig, n, LOAD, HUMAN, luck.getrandbits(32)) for n in names if variant.loaded]
        races = []
        async with meanwhile(club.run() for club in clubs):
            for club in clubs:
                await club.under_way()
            for party in itertools.islice(itertools.cycle(parties), count):
                await asyncio.sleep(_PAUSE)
                races.append(await _race(party, store, luck))
                advance(1)
        return races


async def _table(rig: Rig, variant: Variant, luck: random.Random) -> Party:
    friends = gather(rig, variant.platforms, PLAYERS)
    party = Party(rig, friends, Habits(think=None), luck, "clock=1h")
    await party.start()
    await party.reach(1)
    return party


async def _race(party: Party, store: TableStore, luck: random.Random) -> Race:
    caller = luck.choice(party.players)
    hand = caller.turn.hand
    await _deal_set(store, party.table, caller.name)
    called = time.time()
    caller.call()
    await party.reach(hand + 1)
    reactions = {p.name: seen[0] for p in party.players if (seen := p.page.reactions.get(hand))}
    shown = max((reaction.seen for reaction in reactions.values()), default=time.time())
    (verdict,) = verdicts([caller.page.sights[-4:]])[hand]
    return Race(reactions, verdict.loser, shown - called)


async def _deal_set(store: TableStore, table_id: str, name: str) -> None:
    while True:
        stored = await store.load(table_id)
        table = TABLE.read(stored)
        assert table.game
        table.game = with_set(table.game, [member.name for member in table.members].index(name))
        # Waking it at once lets the bot put back the deadline that this commit replaces.
        now = int(1000 * time.time())
        if await store.commit(table_id, stored, TABLE.write(table), life=DAY, wake=now) is True:
            return
