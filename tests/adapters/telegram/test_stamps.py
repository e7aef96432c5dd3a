import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.telegram.stamps import LONGEST_WAIT, PollStamps, WebhookStamps


class Polls:
    """One poll after another. The first took 100 ms and returned at 0."""

    def __init__(self):
        self.stamps, self.at, self.since = PollStamps(), -100, 0
        self.next(0, took=100, unheld=True)

    def next(self, count, took, pause=0, unheld=False):
        sent, self.at = self.at + pause, self.at + pause + took
        return self.stamps.spread(count, sent=sent, at=self.at, since=self.since, unheld=unheld)


@pytest.mark.parametrize(
    ("count", "took", "pause", "stamps"),
    [
        pytest.param(1, 100, 0, [50], id="one that waited"),
        pytest.param(3, 100, 0, [25, 50, 75], id="three that waited"),
        pytest.param(3, 100, 20, [30, 60, 90], id="and while a handler worked"),
        pytest.param(1, 300, 0, [300], id="one that woke the poll"),
        pytest.param(2, 900, 0, [900, 900], id="two that woke it together"),
        pytest.param(2, 475, 0, [100, 200], id="a leg 350 ms slow, either way"),
        pytest.param(2, 100, 60_000, [59_700, 59_900], id="after a stall of ours"),
    ],
)
def test_a_batch_is_spread_over_its_wait(count, took, pause, stamps):
    assert Polls().next(count, took, pause) == stamps


def test_a_repeated_poll_ends_the_wait_of_what_it_did_not_bring():
    polls = Polls()
    assert polls.next(0, 100, pause=20, unheld=True) == []
    assert polls.next(1, 100, pause=20, unheld=True) == [180]


def test_what_a_slow_poll_may_have_missed_is_spread_from_its_end():
    polls = Polls()
    polls.next(2, 475)
    assert polls.next(4, 125) == [360, 420, 480, 540]


def test_a_backlog_is_not_dated_before_the_hearing_began():
    polls = Polls()
    polls.since = 60_400
    assert polls.next(3, 400, pause=60_000, unheld=True) == [60_400] * 3


def test_held_polls_are_not_taken_for_a_slow_network():
    polls = Polls()
    for _ in range(100):
        assert polls.next(1, 1000) == [polls.at]


def test_a_network_that_has_become_slower_is_learnt():
    polls = Polls()
    for _ in range(32):
        polls.next(0, 300, unheld=True)
    assert polls.next(1, 300) == [polls.at - 150]


def test_a_slower_network_is_learnt_from_a_batch_with_no_other_sample():
    polls = Polls()
    polls.next(0, 1, unheld=True)
    assert len(set(polls.next(3, 100))) == 1
    while polls.stamps.needs_sample:
        polls.next(0, 100, unheld=True)
    assert polls.next(3, 100) == [polls.at - 75, polls.at - 50, polls.at - 25]


def test_one_slow_trip_is_not_taken_for_a_slower_network():
    polls = Polls()
    polls.stamps.note_trip(500)
    assert polls.stamps.needs_sample
    polls.next(0, 100, unheld=True)
    assert not polls.stamps.needs_sample
    assert polls.next(1, 300) == [polls.at]


@given(
    st.lists(
        st.tuples(st.integers(0, 5), st.integers(0, 5000), st.integers(0, 5000), st.booleans())
    )
)
def test_stamps_never_go_backwards_nor_far_back(replies):
    polls, last = Polls(), 0
    for reply in replies:
        for stamp in polls.next(*reply):
            assert max(last, polls.at - LONGEST_WAIT) <= stamp <= polls.at
            last = stamp


def test_an_overtaken_update_takes_the_first_arrival_of_a_later_one():
    stamps = WebhookStamps()
    arrivals = [(1, 0), (4, 50), (6, 90), (2, 100), (3, 200), (5, 300), (7, 310)]
    assert [stamps.stamp(*arrival) for arrival in arrivals] == [0, 50, 90, 50, 50, 90, 310]


def test_an_update_from_long_ago_or_with_a_fresh_id_keeps_its_arrival():
    stamps = WebhookStamps()
    stamps.stamp(1000, 0)
    assert stamps.stamp(5, LONGEST_WAIT + 1) == LONGEST_WAIT + 1
