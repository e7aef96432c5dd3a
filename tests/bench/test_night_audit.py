from types import SimpleNamespace

import pytest

from bench.failures import night_audit
from bench.failures.night_audit import miscounts, misdeals
from bot.model.table import NightRound

TABLES = {
    id_: SimpleNamespace(
        night=NightRound("night", number, 2, 1), members=[SimpleNamespace(key="k", name="P1")]
    )
    for id_, number in (("a", 1), ("b", 2), ("c", 2))
}


@pytest.mark.parametrize(
    ("tables", "hands", "faults"), [("ab", 1, 0), ("a", 1, 1), ("abc", 1, 1), ("ab", 2, 1)]
)
def test_a_round_that_is_missed_or_dealt_twice_is_found(tables, hands, faults):
    attendee = SimpleNamespace(name="P1", dealt_at=tables, first_hands={"a": range(hands)})
    assert len([*misdeals(SimpleNamespace(people=[attendee], rounds=2), TABLES)]) == faults


@pytest.mark.parametrize(
    ("text", "faults"),
    [("🏆 P1 · 10 pts", 0), ("1. P1 · 13.3 pts · 4 games", 1), ("1. P1 · 6.7 pts", 1), ("", 1)],
)
def test_points_that_are_lost_or_counted_twice_are_found(monkeypatch, text, faults):
    monkeypatch.setattr(night_audit, "points_of", lambda _: {"k": 10 / 3})
    assert len([*miscounts(text, TABLES, 1)]) == faults
