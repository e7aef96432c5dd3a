"""Reads the heartbeats: until when has each platform been heard, and what outages were there?

A deadline does not pass while moves may still be on their way, and a game's clocks are credited
with the time when no process was listening. All this is known from the processes' heartbeats.
"""

from itertools import takewhile

from adapters.events import Chat
from adapters.optional import carries
from bot.clock import SECOND, Clock, lead_of
from bot.model.table import WEB
from bot.store.heartbeat_writer import IDLE_BEAT_SECONDS, HeartbeatWriter
from bot.store.heartbeats import Beat, Downtime
from bot.store.interruptions import FROZEN_SECONDS
from core.stalls import Stall


class FeedMonitor:
    def __init__(self, writer: HeartbeatWriter, clock: Clock) -> None:
        self.writer = writer
        self._heartbeats = writer.heartbeats
        self._listeners = writer.listeners
        self._clock = clock

    @property
    def clock_lead(self) -> int:
        return lead_of(self._clock)

    def outages_after(self, at: int) -> list[tuple[str, Downtime]]:
        """The outages that ended after `at`, newest first, each with its feed."""
        return list(takewhile(lambda each: each[1].until > at, self._heartbeats.outages))

    def stalls_after(self, at: int) -> list[Stall]:
        """Oldest first. Another process's counts too, as it may hold a table's players."""
        stalls = list(takewhile(lambda stall: stall[1] > at, reversed(self._clock.stalls())))
        if (shared := self._heartbeats.latest_stall)[1] > at and shared not in stalls:
            stalls.append(shared)
        return sorted(stalls)

    def shard_key(self, chat: Chat) -> int | None:
        listener = self._listeners.get(chat.platform)
        return listener.shard_key(chat) if listener else None

    def heard_until(self, platform: str, now: int, shard_key: int | None = None) -> int:
        if platform not in self._listeners:
            return now
        feeds = self.writer.hearing.get(platform, {})
        until = self.writer.read_until(now) if feeds else 0
        for feed, since in feeds.items():
            heard = self._heartbeats.last(feed).at
            if (since is None or heard < since) and carries(feed, shard_key):
                until = min(until, heard)
        return self.writer.page_hosts.heard_until(until) if platform == WEB else until

    def confirm(self, platform: str, at: int, shard_key: int | None = None) -> bool:
        """Whether the platform's feeds are known to have been alive at `at`.

        A hung connection looks like a quiet one, so a feed in doubt is asked for a sign of life.
        """
        confirmed = True
        for feed in self.writer.hearing.get(platform, ()) if self.writer.doubts_quiet_feeds else ():
            listener = self._listeners[platform]
            own = listener.confirmed_until(feed) if carries(feed, shard_key) else None
            if own is not None and max(own, self._heartbeats.confirmed_until(feed)) < at:
                listener.ask_to_confirm(feed)
                confirmed = False
        return confirmed

    async def all_heard(self, platform: str) -> bool:
        """Whether each of its feeds has a process that hears it."""
        feeds = self._listeners[platform].hearing()
        others = [feed for feed, since in feeds.items() if since is None]
        beats = await self._heartbeats.peek() if others else {}
        recently = self._clock.now() - (IDLE_BEAT_SECONDS + FROZEN_SECONDS) * SECOND
        theirs = (beats.get(feed, Beat()) for feed in others)
        return bool(feeds) and all(beat.by_another and beat.at > recently for beat in theirs)
