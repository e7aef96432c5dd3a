from types import SimpleNamespace

import pytest

from bot.web import pacing

WAIT = 1 / 30


@pytest.fixture
def taken_at(monkeypatch):
    """When a pick that comes at some time is taken, both as multiples of the longest wait."""
    pacer = pacing.Pacing()

    def taken_at(table, at):
        monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: at * WAIT))
        return round(at + pacer.gather_pick(table) / WAIT, 6)

    return taken_at


def test_the_picks_of_a_process_with_one_table_never_wait(taken_at):
    assert [taken_at("ours", at) for at in (90.1, 90.2, 90.3)] == [90.1, 90.2, 90.3]


def test_picks_at_several_tables_wait_for_the_same_moment(taken_at):
    picks = ("a", 90.1), ("b", 90.2), ("c", 90.9), ("a", 91.5)
    assert [taken_at(*pick) for pick in picks] == [90.1, 91, 91, 92]


def test_a_pick_after_a_lull_does_not_wait(taken_at):
    assert [taken_at("a", 90.5), taken_at("b", 93.5)] == [90.5, 93.5]
