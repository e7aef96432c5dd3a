import json
import math

import pytest
from rich.console import Console

from bench.core_alone import record
from bench.diary import Reaction
from bench.fairness import Race, with_set
from bench.report import Figure, Findings, Plot, Run, Target, percentile
from core.deck import set_in


@pytest.mark.parametrize(("value", "met"), [(0.5, True), (0.51, False), (math.nan, False)])
def test_a_figure_meets_its_target_or_misses_it(value, met):
    assert Figure("cost", value, target=Target(most=0.5)).met is met


def test_percentiles_are_by_nearest_rank():
    values = list(range(200, 0, -1))
    assert (percentile(values, 50), percentile(values, 99)) == (100, 198)


def test_a_miss_is_shown_plotted_and_saved(tmp_path):
    findings = Findings("Fairness", plots=[Plot("%", {"own clocks": {"telegram": 89}}, 90)])
    findings.add("the slowest loses", 89, "%", Target(least=90))
    console = Console(record=True, width=100)
    Run(tmp_path, console=console).publish("fairness", findings)
    assert "MISSED" in console.export_text()
    assert (tmp_path / "fairness.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((tmp_path / "fairness.json").read_text())["figures"][0]["met"] is False


@pytest.mark.parametrize(("loser", "fair"), [("Slow", True), ("Late", False), (None, False)])
def test_a_race_is_judged_by_reaction_time_and_not_by_arrival(loser, fair):
    reactions = {str(n): Reaction(seen=0, drawn=0.5, due=0.5) for n in range(10)}
    reactions |= {"Slow": Reaction(0, 0.9, 0.9), "Late": Reaction(0.4, 0.6, 1.0)}
    race = Race(reactions, loser, calling=0.4)
    assert (race.fair, race.fair_by_arrival) == (fair, False)


@pytest.mark.parametrize("seed", range(5))
def test_a_prepared_deal_holds_a_set_and_the_same_cards(seed):
    dealt = record(seed).first
    game = with_set(dealt, 2)
    assert set_in(game.seat(2).cards, game.rules.set_of)
    assert [len(seat.cards) for seat in game.seats] == [4] * 4
    assert {c for s in game.seats for c in s.cards} == {c for s in dealt.seats for c in s.cards}
