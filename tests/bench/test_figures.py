import json
import math

import pytest
from rich.console import Console

from bench.cost.core_alone import record
from bench.races.fairness import Race, with_all_sets, with_set
from bench.report import Figure, Findings, Plot, Run, Target, percentile
from bench.robots.diary import Reaction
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


REACTIONS = {
    "Slow": Reaction(seen=0, drawn=0.9, due=0.9),
    "Close": Reaction(0, 0.81, 0.81),
    "Late": Reaction(0.4, 0.79, 1.19),
}


@pytest.mark.parametrize(
    ("loser", "fair", "far_off"),
    [("Slow", True, False), ("Close", False, False), ("Late", False, True), (None, False, True)],
)
def test_a_race_is_judged_by_reaction_time_and_not_by_arrival(loser, fair, far_off):
    race = Race(REACTIONS, 3, loser)
    assert (race.fair, race.far_off, race.by_arrival.loser) == (fair, far_off, "Late")


def test_a_race_that_someone_never_saw_counts_against_the_bot():
    race = Race(REACTIONS, 4, "Slow")
    assert (race.fair, race.far_off) == (False, True)


@pytest.mark.parametrize("seed", range(5))
def test_with_a_set_each_the_bot_is_about_to_call(seed):
    assert with_all_sets(record(seed).first).showdown


@pytest.mark.parametrize("seed", range(5))
def test_a_prepared_deal_holds_a_set_and_the_same_cards(seed):
    dealt = record(seed).first
    game = with_set(dealt, 2)
    assert set_in(game.seat(2).cards, game.rules.set_of)
    assert [len(seat.cards) for seat in game.seats] == [4] * 4
    assert {c for s in game.seats for c in s.cards} == {c for s in dealt.seats for c in s.cards}
