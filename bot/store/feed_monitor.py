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
from adapters.optional import ConfirmsFeeds, Sharded, carries
from bot.clock import SECOND, Clock, SteadyClock, SystemClock, lead_of
from bot.model.table import WEB
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.heartbeats import Beat, Downtime, Heartbeats
from bot.store.interruptions import FROZEN_SECONDS, SETTLING, Interruptions
from bot.store.page_hosts import PageHosts
from core.stalls import Stall, stalls_before

BEAT_SECONDS = 0.5
IDLE_BEAT_SECONDS = 15
_SHARED_BEAT_SECONDS = 0.1  # while other processes hold pages: each web deadline waits for a beat
_READING = 250  # how long we run after a stall before we count what was waiting as read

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
        # A clock that is moved by hand stands still while events travel, so no feed falls behind.
        self.doubts_quiet_feeds = isinstance(clock, SystemClock)
        self._interruptions = Interruptions(clock)
        self._listeners = adapters
        # Worked out once, since `isinstance` with a protocol is too slow for each commit.
        self._sharded = {name: a for name, a in adapters.items() if isinstance(a, Sharded)}
        self._confirming = {name: a for name, a in adapters.items() if isinstance(a, ConfirmsFeeds)}
        self._live_here = live_here
        self._holds_pages = holds_pages
        self._held_pages = False
        self._page_hosts = PageHosts()
        self._web_known_until: int | None = 0  # None while we beat often enough to know its hosts
        self._beating = asyncio.Lock()
        self._hearing: _Hearing = {}
        self._good_until = clock.now()
        self._beaten = time.monotonic()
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

    def stalls_after(self, at: int) -> list[Stall]:
        """Oldest first. Another process's counts too, as it may hold a table's players."""
        stalls = list(takewhile(lambda stall: stall[1] > at, reversed(self._clock.stalls())))
        if (shared := self._heartbeats.latest_stall)[1] > at and shared not in stalls:
            stalls.append(shared)
        return sorted(stalls)

    def shard_key(self, chat: Chat) -> int | None:
        listener = self._sharded.get(chat.platform)
        return listener.shard_key(chat) if listener else None

    def heard_until(self, platform: str, now: int, shard_key: int | None = None) -> int:
        if platform not in self._listeners:
            return now
        feeds = self._hearing.get(platform, {})
        until = self._read_until(now) if feeds else 0
        for feed, since in feeds.items():
            heard = self._heartbeats.last(feed).at
            if (since is None or heard < since) and carries(feed, shard_key):
                until = min(until, heard)
        if platform == WEB:
            until = self._page_hosts.heard_until(min(until, self._web_known_until or until))
        return until

    def confirm(self, platform: str, at: int, shard_key: int | None = None) -> bool:
        """Whether its feeds have shown that they had not hung by `at`. If not, ask them to."""
        listener = self._confirming.get(platform)
        if not (self.doubts_quiet_feeds and listener):
            return True
        unconfirmed = [
            feed
            for feed in self._hearing.get(platform, ())
            if carries(feed, shard_key)
            and max(listener.confirmed_until(feed), self._heartbeats.confirmed_until(feed)) < at
        ]
        for feed in unconfirmed:
            listener.ask_to_confirm(feed)
        return not unconfirmed

    async def all_heard(self, platform: str) -> bool:
        """Whether each of its feeds has a process that hears it."""
        feeds = self._listeners[platform].hearing()
        others = [feed for feed, since in feeds.items() if since is None]
        beats = await self._heartbeats.peek() if others else {}
        recently = self._clock.now() - (IDLE_BEAT_SECONDS + FROZEN_SECONDS) * SECOND
        theirs = (beats.get(feed, Beat()) for feed in others)
        return bool(feeds) and all(beat.by_another and beat.at > recently for beat in theirs)

    def live_game_on(self, platform: str) -> bool:
        """In any process. After a jump of the clock there may be one that looks long over."""
        now = self._clock.now()
        return (
            platform in self._live_here()
            or now - self._heartbeats.last_live_game(platform) < ACTIVE_FOR
            or now - self._interruptions.jumped_at < SETTLING
        )

    def dropped(self) -> None:
        """An event could not be stored, which counts as an outage."""
        self._interruptions.note_drop()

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
                self._good_until = now
                self._interruptions.note_running()

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def sign_off(self) -> None:
        """A last beat, after which a successor need not wait to see if we are still there."""
        self._signed_off = True
        await self.beat()

    async def _beat(self) -> None:
        interruptions = self._interruptions
        first, recorded = not self._heartbeats.latest_time, interruptions.recorded
        broken = interruptions.any_unrecorded
        await self._write()
        if broken and self._clock.now() - self._good_until > SECOND:
            self.dropped()  # Redis hung, and the outage went on while this beat waited
            await self._write()
        if isinstance(self._clock, SteadyClock):
            self._clock.catch_up(self._heartbeats.latest_time)
        if first:
            self._good_until = self._clock.now()
            interruptions.note_first_beat()
        # A jump takes two beats: one records it, and the next stops trusting our feeds.
        if interruptions.jumped_at != interruptions.recorded.jumped_at:
            await self._write()
        if interruptions.recorded.jumped_at != recorded.jumped_at:
            await self._write()

    async def _write(self) -> None:
        stalls, now = self._clock.stalls(), self._clock.now()
        broken, so_far = self._interruptions.any_unrecorded, self._interruptions.so_far
        hearing = self._listening()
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
                read_until=self._read_until(now),
                confirmed=self._confirmed(hearing),
                stall=stalls[-1] if stalls and feeds else (0, 0),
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
        self._beaten, self._interruptions.recorded = time.monotonic(), so_far
        self._interruptions.note_running()

    def _read_until(self, now: int) -> int:
        recent = stalls_before(self._clock.stalls(), now, _READING)
        return min((since for since, _ in recent), default=now)

    def _confirmed(self, hearing: _Hearing) -> dict[str, int]:
        return {
            feed: listener.confirmed_until(feed)
            for platform, listener in self._confirming.items()
            if self.doubts_quiet_feeds
            for feed, since in hearing[platform].items()
            if since is not None
        }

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

    def _stale(self) -> bool:
        return (
            self._interruptions.any_unrecorded
            or self._hearing != self._listening()
            or (not self._held_pages and self._holds_pages())
            or (self._web_known_until is not None and WEB in self._live_here())
        )

    def _listening(self) -> _Hearing:
        trusted = self._interruptions.trusted_since
        return {
            name: {feed: trusted(since) for feed, since in listener.hearing().items()}
            for name, listener in self._listeners.items()
        }
