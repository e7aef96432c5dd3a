"""The processes that hold pages of running web tables.

Any of them may hold a table's last racer, so web deadlines wait for the beats of all. One whose
beat stops is given up on once its pages have had time to reconnect, and that time is an outage.
"""

import time
from collections.abc import Mapping
from typing import NamedTuple

from bot.clock import SECOND
from bot.store.heartbeats import Beat

RETURN_TIME = 5 * SECOND  # for pages to find another process
SILENT_SECONDS = 5  # in real time, before a process that did not sign off is taken for dead


class _Sighting(NamedTuple):
    beat: Beat
    first_at: int
    first_monotonic: float


class PageHosts:
    def __init__(self) -> None:
        self.known_until: int | None = 0  # None while we beat often enough to know them all
        self._seen: dict[str, _Sighting] = {}

    def __bool__(self) -> bool:
        return bool(self._seen)

    def note(self, beats: Mapping[str, Beat], now: int) -> None:
        """`beats` are the other processes', and our own while we cannot serve our pages."""
        self._seen = {
            feed: seen
            if (seen := self._seen.get(feed)) and seen.beat == beat
            else _Sighting(beat, now, time.monotonic())
            for feed, beat in beats.items()
        }

    def wait_afresh(self, now: int) -> None:
        """After an outage of our own, which may have silenced the others too."""
        beats = {feed: seen.beat for feed, seen in self._seen.items()}
        self._seen = {}
        self.note(beats, now)

    def heard_until(self, now: int) -> int:
        return min([now, self.known_until or now, *(seen.beat.at for seen in self._seen.values())])

    def gone(self, now: int) -> dict[str, int]:
        """Their feeds, each with its last beat."""
        return {
            feed: beat.at
            for feed, (beat, first_at, first_monotonic) in self._seen.items()
            if now - first_at >= RETURN_TIME
            and (not beat.by_another or time.monotonic() - first_monotonic >= SILENT_SECONDS)
        }
