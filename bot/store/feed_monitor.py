"""Tracks, across processes, until when each platform's events have been received, and outages.

A deadline does not pass while moves may still be on their way, and a game's clocks are credited
with the time when no process was listening. Each process writes a heartbeat to Redis for this.
"""

import asyncio
import secrets
import time
from collections.abc import Mapping
from typing import NamedTuple

from adapters.contract import Adapter
from bot.clock import DAY, Clock
from bot.store.connection import STORE_ERRORS, Redis
from bot.store.receipts import OnceScript

BEAT_SECONDS = 0.5
_FROZEN_SECONDS = 5  # a process that has not beaten for this long was not listening either
_KEYS = "tappo:{pulse}:heard", "tappo:{pulse}:outages"
_LIFE = 60 * DAY

# ARGV: now, this process ('' when it signs off), the newest outage it knows, the keys' life; then
# for each feed it hears: platform, feed, heard since, and since when it dropped events (or '').
# A new process leaves a feed to one whose heartbeat is under 1.5 s old, as it may still be running.
_BEAT = """
local now, outage = tonumber(ARGV[1]), false
for i = 5, #ARGV, 4 do
  local feed, since, gap = ARGV[i+1], tonumber(ARGV[i+2]), ARGV[i+3]
  local last, holder = string.match(redis.call('HGET', KEYS[1], feed) or '', '^1 (%d+) (.*)')
  local unheard = last and since > tonumber(last)
  if not (unheard and holder ~= '' and holder ~= ARGV[2] and now - tonumber(last) < 1500) then
    if unheard and (gap == '' or tonumber(last) < tonumber(gap)) then gap = last end
    if gap ~= '' and tonumber(gap) < now then
      outage = true
      redis.call('LPUSH', KEYS[2], table.concat({1, ARGV[i], gap, ARGV[1]}, ' '))
      redis.call('LTRIM', KEYS[2], 0, 199)
      redis.call('PEXPIRE', KEYS[2], ARGV[4])
    end
    if not last or tonumber(last) < now then last = ARGV[1] end
    redis.call('HSET', KEYS[1], feed, table.concat({1, last, ARGV[2]}, ' '))
    redis.call('PEXPIRE', KEYS[1], ARGV[4])
  end
end
local known = (redis.call('LINDEX', KEYS[2], 0) or '') == ARGV[3]
local reply = {redis.call('HGETALL', KEYS[1]), known and {} or redis.call('LRANGE', KEYS[2], 0, -1)}
return outage and wrote(reply) or reply
"""


class Downtime(NamedTuple):
    platform: str
    since: int
    until: int


class FeedMonitor:
    def __init__(self, redis: Redis, clock: Clock, adapters: Mapping[str, Adapter]) -> None:
        self.outages: list[Downtime] = []  # newest first
        self._write_beat = OnceScript(redis, _BEAT)
        self._clock = clock
        self._adapters = adapters
        self._name = secrets.token_hex(4)
        self._beating = asyncio.Lock()
        self._newest = b""
        self._heard: dict[str, int] = {}
        self._hearing: dict[str, dict[str, int | None]] = {}
        self._beaten = clock.now()
        self._beaten_monotonic = time.monotonic()
        self._drops = self._drops_reported = 0
        self._failure: Exception | None = None

    def heard_until(self, platform: str, now: int) -> int:
        if platform not in self._adapters:
            return now
        feeds = self._hearing.get(platform, {})
        until = now if feeds else 0
        for feed, since in feeds.items():
            heard = self._heard.get(feed, 0)
            if since is None or heard < since:
                until = min(until, heard)
        return until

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

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def sign_off(self) -> None:
        """A last beat, after which a successor need not wait to see if we are still there."""
        self._name = ""
        await self.beat()

    async def _beat(self) -> None:
        hearing, now, drops = self._listening(), self._clock.now(), self._drops
        gap = self._beaten if self._broken() else ""
        feeds = [
            term
            for platform, heard in hearing.items()
            for feed, since in heard.items()
            if since is not None
            for term in (platform, feed, since, gap)
        ]
        try:
            heard, outages = await self._write_beat(
                _KEYS, [now, self._name, self._newest, _LIFE, *feeds]
            )
        except STORE_ERRORS as error:
            self._failure = error
            self.dropped()
            raise
        self._hearing, self._beaten, self._beaten_monotonic = hearing, now, time.monotonic()
        self._drops_reported = drops
        self._learn(heard, outages)

    def _learn(self, heard: list[bytes], outages: list[bytes]) -> None:
        beats = zip(heard[::2], heard[1::2], strict=True)
        self._heard = {feed.decode(): int(beat.split()[1]) for feed, beat in beats}
        if outages:
            self._newest = outages[0]
            self.outages = [
                Downtime(platform.decode(), int(since), int(until))
                for _, platform, since, until in map(bytes.split, outages)
            ]

    def _broken(self) -> bool:
        frozen = time.monotonic() - self._beaten_monotonic > _FROZEN_SECONDS
        return frozen or self._drops != self._drops_reported

    def _stale(self) -> bool:
        return self._broken() or self._hearing != self._listening()

    def _listening(self) -> dict[str, dict[str, int | None]]:
        return {name: dict(adapter.hearing()) for name, adapter in self._adapters.items()}
