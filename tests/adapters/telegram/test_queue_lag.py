import math

import pytest

from adapters.telegram.polling import FULL_BATCH, MOST_LAG
from adapters.telegram.queue_lag import QueueLag

START = 1_800_000_000_000


def lags(rate, trips, skew=0, dated=True):
    """The estimate and the truth after each poll, with `rate` updates a second from START on."""
    queue, at, taken = QueueLag(), START, 0
    queue.after({}, at, full=False)
    for trip in trips:
        at += trip
        numbers = range(taken, min(taken + FULL_BATCH, (at - START) * rate // 1000))
        made = {number: START + number * 1000 // rate for number in numbers}
        kind = "message" if dated else "callback_query"
        updates = {n: {kind: {"date": (ms + skew) // 1000}} for n, ms in made.items()}
        taken, full = taken + len(numbers), len(numbers) == FULL_BATCH
        yield queue.after(updates, at, full=full), at - made[taken - 1] if full else 0


@pytest.mark.parametrize("skew", [0, -7300, 3_600_450])
def test_a_slow_poll_near_the_limit_is_measured_and_is_no_outage(skew):
    found = list(lags(880, [110] * 30 + [500] + [110] * 150, skew))
    assert sum(truth > 0 for _, truth in found) > 100
    assert max(abs(estimate - truth) for estimate, truth in found) < 110  # one poll
    assert max(estimate for estimate, _ in found) < MOST_LAG


def test_past_the_limit_the_lag_is_seen_however_slowly_it_grows():
    *_, (estimate, truth) = lags(1000, [101] * 1500)
    assert truth > 1400
    assert estimate == pytest.approx(truth, abs=110)


def test_presses_have_no_date_so_their_lag_is_the_run_of_full_batches():
    assert [estimate for estimate, _ in lags(2000, [100] * 3, dated=False)] == [0, 100, 200]


def test_that_run_is_counted_again_from_when_the_queue_was_seen_to_be_short():
    queue, presses = QueueLag(), {1: {"callback_query": {}}}
    queue.after({}, START, full=False)
    queue.after(presses, START + 200, full=True)
    assert queue.guessing
    queue.note_short(START + 1100)
    assert queue.after(presses, START + 1400, full=True) == 300


def test_what_gathered_before_the_start_is_late_until_it_is_all_in():
    queue = QueueLag()
    assert queue.after({1: {"message": {"date": 5}}}, START, full=True) == math.inf
    assert queue.after({2: {"message": {"date": "garbled"}}}, START, full=False) == 0


def test_a_step_of_our_clock_is_not_taken_for_a_queue():
    queue, message = QueueLag(), {"message": {"date": START // 1000}}
    queue.after({1: message}, START, full=False)
    queue.after({}, START + 30_000, full=False)
    assert queue.after({2: message}, START + 30_100, full=True) == 100
