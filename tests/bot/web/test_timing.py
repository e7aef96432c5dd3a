import pytest

from bot.web.timing import Stopwatch


def score(claim, elapsed, round_trips):
    stopwatch = Stopwatch()
    for ms in round_trips:
        stopwatch.note_round_trip(ms)
    return stopwatch.stop(stopwatch.start(1, at=5000), claim, 5000 + elapsed).ms


@pytest.mark.parametrize(
    ("claim", "elapsed", "round_trips", "expected"),
    [
        (400.4, 700, [290], 400),  # honest, on a slow line
        (None, 700, [290], 700),
        (900, 700, [290], 700),
        (0, 700, [20], 580),
        (0, 700, [], 600),
        (0, 700, [5000], 300),  # delayed pongs
        (0, 700, [20, 5000, 20], 580),
        (0, 700, [5000] * 9 + [20] * 5, 580),
        (0, 150, [20], 100),
        (0, 60, [20], 60),
    ],
)
def test_a_claim_is_believed_within_bounds(claim, elapsed, round_trips, expected):
    assert score(claim, elapsed, round_trips) == expected


def test_neither_a_later_round_trip_nor_a_second_showing_helps():
    stopwatch = Stopwatch()
    call = stopwatch.start(1, at=0)
    stopwatch.note_round_trip(300)
    assert stopwatch.start(1, at=500) == call
    assert stopwatch.stop(call, 0, at=700) == (1, 600)
    assert stopwatch.stop("another", 0, at=700) is None
