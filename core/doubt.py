"""Whether a race's times are good enough to name its loser."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.rules import Rules
from core.state import Copy, Touch
from core.timing import is_stamped
from core.view import Time

MOST_RERUNS = 2  # in one hand, or a busy host might never finish a race


class Reading(NamedTuple):
    """A racer's time, and how far from it the truth may be."""

    time: Time
    less: int = 0
    more: int = 0
    unsure_start: bool = False  # it may have been a false start


def reading_of(time: Time, copy: Copy | None, touch: Touch, *, unsure_start: bool) -> Reading:
    """How far our own stalls may have put this time out. `copy` is in the chat of the touch."""
    if copy and is_stamped(copy, touch):
        return Reading(time)
    more = copy.delay if copy else 0
    # If it was timed from an earlier copy, it also includes the stall that held this copy up.
    less = max(touch.delay, more if time.retimed else 0)
    return Reading(
        replace(time, rough=bool(less or more or unsure_start)), less, more, unsure_start
    )


def in_doubt(readings: Sequence[Reading], rules: Rules) -> list[Reading]:
    """Those who may be the loser, unless it is clear who is."""
    if any(reading.time.false_start for reading in readings):
        return []
    return [reading for reading in readings if reading.unsure_start] or may_be_slowest(
        readings, rules
    )


def may_be_slowest(readings: Sequence[Reading], rules: Rules) -> list[Reading]:
    """The racers whose times are too close to tell apart. Empty if the slowest is clear."""
    liable = [reading for reading in readings if not reading.time.excused]
    times = [r.time.ms - rules.head_start(r.time.player) for r in liable if r.time.ms is not None]
    if not times or len(times) < len(liable):
        return []  # a false start, or someone who never slapped, settles it
    slowest = liable[times.index(max(times))]
    least = max(times) - slowest.less
    rivals = [
        reading
        for reading, ms in zip(liable, times, strict=True)
        if reading is not slowest and ms + reading.more > least
    ]
    return [slowest, *rivals] if rivals else []


def nobody_loses(readings: Sequence[Reading]) -> list[Time]:
    return [replace(reading.time, excused=True) for reading in readings]
