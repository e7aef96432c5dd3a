"""The races of `page_fairness` at the real core and stopwatch, on a virtual clock.

There are no sockets, so a busy machine adds nothing to the network's delays.
"""

import random
from functools import partial

from bench.races.fairness import Race, with_set
from bench.races.page_fairness import (
    LATE_PONGS,
    ROWS,
    TimedRace,
    Way,
    claim,
    judged,
    leg_time,
    reaction,
    report,
    round_trips,
)
from bench.report import Findings, Run
from bench.robots.party import NAMES
from bot.text.game_options import nearest_rules, typed_setup
from bot.web.timing import ROUND_TRIPS_KEPT, Stopwatch
from core.commands import Command, Slap, Tick
from core.cries import SETTLING_TIME
from core.options import Setup
from core.outcomes import Refusal
from core.state import Game
from core.step import deadline, start, step

RACES = 3000


async def measure(run: Run, count: int | None = None) -> Findings:
    count = count or (200 if run.quick else RACES)
    findings = Findings(f"The page's timing rule on a virtual clock, {count:,} races a row")
    rules = nearest_rules(typed_setup("web", Setup("merda", ())), len(NAMES))
    dealt = start(rules, [False] * len(NAMES), b"races", 0)
    calls = [_after(with_set(dealt, n), Slap(SETTLING_TIME, n, 1)) for n in dealt.ring]
    for name, way in ROWS.items():
        luck = random.Random(run.seed)
        report(findings, name, [_race(luck.choice(calls), way, luck) for _ in range(count)])
    return findings


def _race(game: Game, way: Way, luck: random.Random) -> TimedRace:
    cry, trips, liar = game.cry, round_trips(luck), luck.choice(NAMES) if way.liar else None
    reactions, slaps = {}, []
    for racer in game.racers:
        name, stopwatch = NAMES[racer.player], Stopwatch()
        leg = partial(leg_time, way, luck, trips[name])
        late = LATE_PONGS if way.late_pongs and name == liar else 0
        for _ in range(ROUND_TRIPS_KEPT):
            stopwatch.note_round_trip(round(1000 * (leg() + late + leg())))
        call, reactions[name] = stopwatch.start(cry.number, cry.at), reaction(luck)
        at = cry.at + round(1000 * (leg() + reactions[name].due + leg()))
        timed = stopwatch.stop(call, claim(way, name == liar, reactions[name]), at)
        assert timed
        slaps.append(Slap(at, racer.player, game.hand, cry=timed.cry, measured=timed.ms))
    for slap in sorted(slaps, key=lambda slap: slap.at):
        if (due := deadline(game)) is not None and due <= slap.at:
            game = _after(game, Tick(due))
        if game.result:
            break
        game = _after(game, slap)
    result = game.result
    assert result
    loser = None if result.loser is None else NAMES[result.loser]
    race = Race(reactions, len(reactions), loser, sum(time.false_start for time in result.times))
    return judged(race, {NAMES[time.player]: time.ms for time in result.times}, liar)


def _after(game: Game, command: Command) -> Game:
    outcome = step(game, command)
    assert not isinstance(outcome, Refusal), outcome
    return outcome[0]
