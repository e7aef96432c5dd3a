"""The hours of a person's day in which a game over days leaves them alone."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.clock import HOUR, SECOND

MINUTES_A_DAY = 24 * 60
LONGEST_NIGHT = 16 * 60  # so that every day has room for a deadline
_TIME_TO_WAKE = HOUR


class Night(Struct, frozen=True):
    """From and to, in minutes after the person's own midnight."""

    start: int = 23 * 60
    end: int = 8 * 60

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % MINUTES_A_DAY

    @property
    def is_allowed(self) -> bool:
        in_a_day = 0 <= self.start < MINUTES_A_DAY and 0 <= self.end < MINUTES_A_DAY
        return in_a_day and 0 < self.minutes <= LONGEST_NIGHT


class QuietHours(Struct, frozen=True, omit_defaults=True):
    zone: str  # a name such as "Europe/Rome", or a fixed offset such as "+0545"
    night: Night
    clock_lead: int = 0  # how far the times given and returned are ahead of the wall clock's

    def covers(self, at: int) -> bool:
        return self.first_ring(at) != at

    def first_ring(self, at: int) -> int:
        """The first moment from `at` on when their phone may ring."""
        return self._past_the_night(at, 0)

    def first_deadline(self, at: int) -> int:
        """The first moment from `at` on when their time may run out."""
        return self._past_the_night(at, _TIME_TO_WAKE)

    def last_morning(self, at: int) -> int:
        """When the last night that is over by `at` ended."""
        return max(end for _, end in self._nights(at) if end <= at)

    def _past_the_night(self, at: int, margin: int) -> int:
        ends = (end + margin for start, end in self._nights(at) if start <= at < end + margin)
        return next(ends, at)

    def _nights(self, at: int) -> Iterator[tuple[int, int]]:
        """Those that begin on the day of `at` and the two before, by the clock on the wall."""
        today = local_time(self.zone, at - self.clock_lead)
        midnight = datetime.combine(today.date(), time(), today.tzinfo)
        for days in (2, 1, 0):
            start = midnight + timedelta(days=-days, minutes=self.night.start)
            end = start + timedelta(minutes=self.night.minutes)
            yield self._time_of(start), self._time_of(end)

    def _time_of(self, moment: datetime) -> int:
        return int(moment.timestamp()) * SECOND + self.clock_lead


def local_time(zone: str, at: int) -> datetime:
    return datetime.fromtimestamp(at // SECOND, _rules_of(zone))


def is_offset(zone: str) -> bool:
    return zone.startswith(("+", "-"))


def _rules_of(zone: str) -> tzinfo | None:
    return datetime.strptime(zone, "%z").tzinfo if is_offset(zone) else ZoneInfo(zone)
