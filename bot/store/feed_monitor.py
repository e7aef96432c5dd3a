"""Tracks, across processes, until when each platform's events have been received, and outages.

A deadline does not pass while moves may still be on their way, and a game's clocks are credited
with the time when no process was listening. Each process writes a heartbeat to Redis for this.
"""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping
from itertools import takewhile
from typing import Protocol

from adapters.contract import ACTIVE_FOR
from adapters.events import Chat
from adapters.optional import Sharded, carries
from bot.clock import SECOND, Clock, SteadyClock, lead_of
from bot.model.table import WEB
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.heartbeats import Beat, Downtime, Heartbeats
from bot.store.page_hosts import PageHosts

BEAT_SECONDS = 0.5
IDLE_BEAT_SECONDS = 15
_SHARED_BEAT_SECONDS = 0.1  # while other processes hold pages: each web deadline waits for a beat
_FROZEN_SECONDS = 5  # a process that has stood still for this long was not listening either
# A host that has slept may hold dead connections, and adapters take this long to find that out.
SETTLING = 7 * SECOND

_Hearing = dict[str, dict[str, int | None]]


class Listener(Protocol):
    def hearing(self) -> Mapping[str, int | None]:
        """As `Adapter.hearing`."""


class FeedMonitor:
    def __init__(
        self,
        redis: Redis,
        clock: Clock,
        adapters: Mapping[str, Listener],
        live_here: Callable[[], Collection[str]] = tuple,
        holds_pages: Callable[[], bool] = bool,
    ) -> None:
        """`live_here` gives the platforms on which this process has seen a live game lately.

        `holds_pages` says whether it holds a page of a running web table.
        """
        self.any_urgent: Callable[[], bool] = lambda: True  # any table, in any process
        self._heartbeats = Heartbeats(redis)
        self._clock = clock
        self._steady = clock if isinstance(clock, SteadyClock) else None
        self._listeners = adapters
        self._live_here = live_here
        self._holds_pages = holds_pages
        self._held_pages = False
        self._page_hosts = PageHosts()
        self._web_known_until: int | None = 0  # None while we beat often enough to know its hosts
        self._beating = asyncio.Lock()
        self._hearing: _Hearing = {}
        self._good_until = clock.now()
        self._ticked = self._beaten = time.monotonic()
        self._drops = self._drops_reported = 0
        self._jump_reported = self._first_jump = self._jumped_at
        self._failure: Exception | None = None
        self._signed_off = False

    @property
    def outages(self) -> list[Downtime]:
        """Newest first."""
        return [outage for _, outage in self._heartbeats.outages]

    @property
    def clock_lead(self) -> int:
        return lead_of(self._clock)

    @property
    def pause(self) -> float:
        """Seconds until the next `tick`."""
        return _SHARED_BEAT_SECONDS if self._page_hosts else BEAT_SECONDS

    def outages_after(self, at: int) -> list[tuple[str, Downtime]]:
        """Those that ended later, each with its feed."""
        return list(takewhile(lambda each: each[1].until > at, self._heartbeats.outages))

    def shard_key(self, chat: Chat) -> int | None:
        listener = self._listeners.get(chat.platform)
        return listener.shard_key(chat) if isinstance(listener, Sharded) else None

    def heard_until(self, platform: str, now: int, shard_key: int | None = None) -> int:
        if platform not in self._listeners:
            return now
        feeds = self._hearing.get(platform, {})
        until = now if feeds else 0
        for feed, since in feeds.items():
            heard = self._heartbeats.last(feed).at
            if (since is None or heard < since) and carries(feed, shard_key):
                until = min(until, heard)
        if platform == WEB:
            until = self._page_hosts.heard_until(min(until, self._web_known_until or until))
        return until

    async def all_heard(self) -> bool:
        """Whether every feed has a process that hears it."""
        hearing = [listener.hearing() for listener in self._listeners.values()]
        others = [feed for feeds in hearing for feed, since in feeds.items() if since is None]
        beats = await self._heartbeats.peek() if others else {}
        recently = self._clock.now() - (IDLE_BEAT_SECONDS + _FROZEN_SECONDS) * SECOND
        theirs = (beats.get(feed, Beat()) for feed in others)
        return all(hearing) and all(beat.by_another and beat.at > recently for beat in theirs)

    def live_game_on(self, platform: str) -> bool:
        """In any process. After a jump of the clock there may be one that looks long over."""
        now = self._clock.now()
        return (
            platform in self._live_here()
            or now - self._heartbeats.last_live_game(platform) < ACTIVE_FOR
            or now - self._jumped_at < SETTLING
        )

    def dropped(self) -> None:
        """An event could not be stored, which counts as an outage."""
        self._drops += 1

    async def check(self) -> None:
        """Bring what we know up to date, if anything has broken since the last beat."""
        if not self._stale():
            return
        earlier = self._failure
        async with self._beating:
            if self._failure and self._failure is not earlier:
                raise self._failure  # or each one in the queue would wait out its own time-out
            if self._stale():
                await self._beat()

    async def tick(self) -> None:
        """Call this after each `pause`. While nobody is in a hurry, it seldom asks Redis."""
        async with self._beating:
            now = self._clock.now()
            if self._stale() or self._beat_is_due():
                await self._beat()
            else:
                self._good_until, self._ticked = now, time.monotonic()

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def sign_off(self) -> None:
        """A last beat, after which a successor need not wait to see if we are still there."""
        self._signed_off = True
        await self.beat()

    async def _beat(self) -> None:
        first, reported = not self._heartbeats.latest_time, self._jump_reported
        broken = self._broken()
        await self._write()
        if broken and self._clock.now() - self._good_until > SECOND:
            self.dropped()  # Redis hung, and the outage went on while this beat waited
            await self._write()
        if self._steady:
            self._steady.catch_up(self._heartbeats.latest_time)
        if first:  # the time that a new process skips is time that the others have lived
            self._good_until, self._first_jump = self._clock.now(), self._jumped_at
        # A jump takes two beats: one records it, and the next stops trusting our feeds.
        if self._jumped_at != self._jump_reported:
            await self._write()
        if self._jump_reported != reported:
            await self._write()

    async def _write(self) -> None:
        now, broken = self._clock.now(), self._broken()
        hearing, drops, jumped_at = self._listening(), self._drops, self._jumped_at
        feeds = [
            (platform, feed, since)
            for platform, heard in hearing.items()
            for feed, since in heard.items()
            if since is not None
        ]
        holds_pages, vouched = self._answers_for_pages(hearing), ""
        if holds_pages and (since := hearing[WEB][WEB]) is not None:
            feeds.append((WEB, vouched := self._heartbeats.own_pages, since))
        if broken:
            self._page_hosts.wait_afresh(now)
        try:
            await self._heartbeats.write(
                now,
                feeds,
                good_until=self._good_until,
                broken=broken,
                live=self._live_here(),
                holds_pages=holds_pages,
                gone=self._page_hosts.gone(now),
                last=self._signed_off,
            )
        except STORE_ERRORS as error:
            self._failure = error
            self.dropped()
            raise
        hosts = self._heartbeats.of_pages()
        hosts.pop(vouched, None)
        self._page_hosts.note(hosts, now)
        self._held_pages = holds_pages
        self._web_known_until = None if holds_pages or self.live_game_on(WEB) else now
        self._hearing, self._good_until = hearing, now
        self._ticked = self._beaten = time.monotonic()
        self._drops_reported, self._jump_reported = drops, jumped_at

    def _answers_for_pages(self, hearing: _Hearing) -> bool:
        """Pages that left because we could not serve them are still owed an outage."""
        if not self._held_pages:
            return self._holds_pages()
        served = hearing[WEB][WEB] is not None and hearing[WEB] == self._hearing[WEB]
        return self._holds_pages() or self._signed_off or not served

    def _beat_is_due(self) -> bool:
        # Where processes divide the shards, each one's deadlines wait for the others' beats.
        divided = any(
            None in feeds.values() and any(feeds.values()) for feeds in self._hearing.values()
        )
        return (
            (divided and self.any_urgent())
            or bool(self._page_hosts)
            or (WEB in self._listeners and self._web_known_until is None)
            or any(map(self.live_game_on, self._listeners))
            or time.monotonic() - self._beaten >= IDLE_BEAT_SECONDS
        )

    @property
    def _jumped_at(self) -> int:
        return self._steady.jumped_at if self._steady else 0

    def _broken(self) -> bool:
        return (
            time.monotonic() - self._ticked > _FROZEN_SECONDS
            or self._drops != self._drops_reported
            or self._jumped_at != self._jump_reported
        )

    def _stale(self) -> bool:
        return (
            self._broken()
            or self._hearing != self._listening()
            or (not self._held_pages and self._holds_pages())
            or (self._web_known_until is not None and WEB in self._live_here())
        )

    def _listening(self) -> _Hearing:
        hearing = {name: dict(listener.hearing()) for name, listener in self._listeners.items()}
        if self._jump_reported and self._jump_reported == self._jumped_at:
            # A new process has no dead connections, and must record its outage before any slap.
            new = self._jump_reported == self._first_jump
            settled = self._jump_reported + (1 if new else SETTLING)
            trusted = new or self._clock.now() >= settled
            for feeds in hearing.values():
                for feed, since in feeds.items():
                    feeds[feed] = max(since, settled) if since is not None and trusted else None
        return hearing
