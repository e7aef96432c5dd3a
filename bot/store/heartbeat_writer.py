"""Writes this process's heartbeat: which feeds it hears, and what has kept it from listening."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping

from adapters.contract import ACTIVE_FOR
from adapters.optional import Listener
from bot.clock import SECOND, Clock, SteadyClock, SystemClock
from bot.model.table import WEB
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.heartbeats import Heartbeats, Report
from bot.store.interruptions import SETTLING, Interruptions
from bot.store.page_hosts import PageHosts
from core.stalls import stalls_before

BEAT_SECONDS = 0.5
IDLE_BEAT_SECONDS = 15
_SHARED_BEAT_SECONDS = 0.1  # while other processes hold pages: each web deadline waits for a beat
_READING = 250  # how long we run after a stall before we count what was waiting as read

_Hearing = dict[str, dict[str, int | None]]


class HeartbeatWriter:
    def __init__(
        self,
        redis: Redis,
        clock: Clock,
        listeners: Mapping[str, Listener],
        live_here: Callable[[], Collection[str]] = tuple,
        holds_pages: Callable[[], bool] = bool,
    ) -> None:
        """`live_here` gives the platforms on which this process has seen a live game lately.

        `holds_pages` says whether it holds a page of a running web table.
        """
        self.any_urgent: Callable[[], bool] = lambda: True  # any table, in any process
        self.heartbeats = Heartbeats(redis)
        self._clock = clock
        # A clock that is moved by hand stands still while events travel, so no feed falls behind.
        self.doubts_quiet_feeds = isinstance(clock, SystemClock)
        self._interruptions = Interruptions(clock)
        self.listeners = listeners
        self._live_here = live_here
        self._holds_pages = holds_pages
        self._held_pages = False
        self.page_hosts = PageHosts()
        self._beating = asyncio.Lock()
        self.hearing: _Hearing = {}  # as its last beat said
        self._good_until = clock.now()
        self._beaten = time.monotonic()
        self._failure: Exception | None = None
        self._signed_off = False

    @property
    def pause(self) -> float:
        """Seconds until the next `tick`."""
        return _SHARED_BEAT_SECONDS if self.page_hosts else BEAT_SECONDS

    def live_game_on(self, platform: str) -> bool:
        """In any process. After a jump of the clock there may be one that looks long over."""
        now = self._clock.now()
        return (
            platform in self._live_here()
            or now - self.heartbeats.last_live_game(platform) < ACTIVE_FOR
            or now - self._interruptions.jumped_at < SETTLING
        )

    def dropped(self) -> None:
        """An event could not be stored, which counts as an outage."""
        self._interruptions.note_drop()

    async def check(self) -> None:
        """Before each commit: beat now if an outage has begun or ended since the last beat."""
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
        first, recorded = not self.heartbeats.latest_time, interruptions.recorded
        broken = interruptions.any_unrecorded
        await self._write()
        if broken and self._clock.now() - self._good_until > SECOND:
            self.dropped()  # Redis hung, and the outage went on while this beat waited
            await self._write()
        if isinstance(self._clock, SteadyClock):
            self._clock.catch_up(self.heartbeats.latest_time)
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
        confirmed = {
            feed: until
            for platform, feed, _ in feeds
            if self.doubts_quiet_feeds and (until := self.listeners[platform].confirmed_until(feed))
        }
        holds_pages, vouched = self._answers_for_pages(hearing), ""
        if holds_pages and (since := hearing[WEB][WEB]) is not None:
            feeds.append((WEB, vouched := self.heartbeats.own_pages, since))
        if broken:
            self.page_hosts.wait_afresh(now)
        report = Report(
            now,
            feeds,
            read_until=self.read_until(now),
            confirmed=confirmed,
            stall=stalls[-1] if stalls and feeds else (0, 0),
            good_until=self._good_until,
            jumped_at=so_far.jumped_at,
            broken=broken,
            live=[*self._live_here()],
            holds_pages=holds_pages,
            gone=self.page_hosts.gone(now),
            last=self._signed_off,
        )
        try:
            await self.heartbeats.write(report)
        except STORE_ERRORS as error:
            self._failure = error
            self.dropped()
            raise
        hosts = self.heartbeats.of_pages()
        hosts.pop(vouched, None)
        self.page_hosts.note(hosts, now)
        self._held_pages = holds_pages
        self.page_hosts.known_until = None if holds_pages or self.live_game_on(WEB) else now
        self.hearing, self._good_until = hearing, now
        self._beaten, self._interruptions.recorded = time.monotonic(), so_far
        self._interruptions.note_running()

    def read_until(self, now: int) -> int:
        """All that came before this has been read. Just after a stall, it is the stall's start."""
        recent = stalls_before(self._clock.stalls(), now, _READING)
        return min((since for since, _ in recent), default=now)

    def _answers_for_pages(self, hearing: _Hearing) -> bool:
        """Whether this beat should say that we hold pages.

        If they left because we could not serve them, it still does, so that they get an outage.
        """
        if not self._held_pages:
            return self._holds_pages()
        served = hearing[WEB][WEB] is not None and hearing[WEB] == self.hearing[WEB]
        return self._holds_pages() or self._signed_off or not served

    def _beat_is_due(self) -> bool:
        # Where processes divide the shards, each one's deadlines wait for the others' beats.
        divided = any(
            None in feeds.values() and any(feeds.values()) for feeds in self.hearing.values()
        )
        return (
            (divided and self.any_urgent())
            or bool(self.page_hosts)
            or (WEB in self.listeners and self.page_hosts.known_until is None)
            or any(map(self.live_game_on, self.listeners))
            or time.monotonic() - self._beaten >= IDLE_BEAT_SECONDS
        )

    def _stale(self) -> bool:
        return (
            self._interruptions.any_unrecorded
            or self.hearing != self._listening()
            or (not self._held_pages and self._holds_pages())
            or (self.page_hosts.known_until is not None and WEB in self._live_here())
        )

    def _listening(self) -> _Hearing:
        trusted = self._interruptions.trusted_since
        return {
            name: {feed: trusted(since) for feed, since in listener.hearing().items()}
            for name, listener in self.listeners.items()
        }
