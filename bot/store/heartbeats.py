"""The heartbeats in Redis: when each feed was last heard and by whom, and the gaps between.

A feed is one way by which moves reach the bot: Telegram's updates, a Discord shard, or the pages.
Each beat says which feeds a process hears. If nobody had heard one of them for a while, the script
records that gap as an outage. `heartbeat_writer.py` decides when to beat, and `feed_monitor.py`
answers the tables' questions from the result.
"""

import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from bot.clock import DAY
from bot.model.table import WEB
from bot.store.connection import Redis
from bot.store.receipts import OnceScript
from core.stalls import Stall

_KEYS = "tappo:{pulse}:heard", "tappo:{pulse}:outages"
_LIFE = 60 * DAY

# Beside the feeds, the hash holds the latest time of any process, and where a game is live.
_CLOCK, _LIVE = "clock", "live:"
_PAGES = "pages:"  # and a process's name: the feed of the pages that it holds
_CONFIRMED = "confirmed:"  # and a feed: until when it is known not to have hung
_STALL_SINCE, _STALL_UNTIL = "stall:since", "stall:until"  # the latest of any process

# ARGV: a `Report` as JSON, this process's name, and the newest outage that it knows.
_BEAT = (
    f"local life, web = {_LIFE}, '{WEB}'"
    + """
local report, me, newest_known = cjson.decode(ARGV[1]), ARGV[2], ARGV[3]
local now, good_until, holder = report.now, report.good_until, report.last and '' or me
local stored, beats, changed, outage = redis.call('HGETALL', KEYS[1]), {}, {}, false
local function text(beat) return string.format('1 %.0f %s', beat.at, beat.holder) end
local function write(name, at, by) beats[name], changed[name] = {at = at, holder = by}, true end
local function record(feed, platform, since)
  if since >= now then return end
  outage = true
  redis.call('LPUSH', KEYS[2], string.format('%s %s %.0f %.0f', feed, platform, since, now))
  redis.call('LTRIM', KEYS[2], 0, 199)
  redis.call('PEXPIRE', KEYS[2], life)
end
local function remove(name)
  beats[name], changed[name] = nil, nil
  redis.call('HDEL', KEYS[1], name)
end
local function gcd(a, b) return b == 0 and a or gcd(b, a % b) end
local function shard_of(feed)
  local platform, shard, count = string.match(feed, '^(.*):(%d+)/(%d+)$')
  return platform, tonumber(shard), tonumber(count)
end

-- Under another shard count, a shard's chats were heard for as long as all that carried them were.
local function last_heard(feed)
  local last, by_count = beats[feed], {}
  local platform, shard, count = shard_of(feed)
  for other, beat in pairs(platform and beats or {}) do
    local p, s, c = shard_of(other)
    local overlaps = p == platform and (s - shard) % gcd(c, count) == 0
    if overlaps and (not by_count[c] or beat.at < by_count[c].at) then by_count[c] = beat end
  end
  for _, beat in pairs(by_count) do
    if not last or beat.at > last.at then last = beat end
  end
  return last
end

for i = 1, #stored, 2 do
  local name, at, by = stored[i], string.match(stored[i+1], '^1 (%d+) (.*)')
  if by == me and name == 'pages:' .. me and not report.holds_pages then
    remove(name)
  elseif by == me then
    write(name, string.find(name, '^live:') and 0 or math.max(tonumber(at), good_until), '')
  elseif at then
    beats[name] = {at = tonumber(at), holder = by}
  end
end
write('clock', math.max(now, beats.clock and beats.clock.at or 0), '')
for _, platform in ipairs(report.live) do write('live:' .. platform, now, holder) end
for feed, at in pairs(report.gone) do
  if beats[feed] and beats[feed].at == at then
    record(feed, web, at)
    remove(feed)
  end
end

for _, heard in ipairs(report.feeds) do
  local platform, feed, since = unpack(heard)
  local gap = report.broken and good_until or now
  local last = beats[feed]
  if not last or since > last.at then last = last_heard(feed) end
  local unheard = last and since > last.at
  -- A new process leaves a feed to one whose heartbeat is this fresh, as it may still be running.
  -- One that our clock has jumped to only looks fresh.
  local fresh = unheard and now - last.at < 1500 and last.at > report.jumped_at
  if not (fresh and last.holder ~= '') then
    if unheard then
      -- It may have hung for a while before anyone noticed.
      local confirmed = beats['confirmed:' .. feed] or last
      gap = math.min(gap, last.at, math.max(confirmed.at, last.at - 30000))
    end
    record(feed, platform, gap)
    write(feed, math.max(report.read_until, math.min(since, now), last and last.at or 0), holder)
  end
end
local function move_forward(name, at)
  if at > (beats[name] and beats[name].at or 0) then write(name, at, '') end
end
for feed, at in pairs(report.confirmed) do move_forward('confirmed:' .. feed, at) end
move_forward('stall:since', report.stall[1])
move_forward('stall:until', report.stall[2])

local all, writes = {}, {}
for name, beat in pairs(beats) do
  for _, list in ipairs(changed[name] and {all, writes} or {all}) do
    table.insert(list, name)
    table.insert(list, text(beat))
  end
end
redis.call('HSET', KEYS[1], unpack(writes))
redis.call('PEXPIRE', KEYS[1], life)
local known = (redis.call('LINDEX', KEYS[2], 0) or '') == newest_known
local reply = {all, known and {} or redis.call('LRANGE', KEYS[2], 0, -1)}
return outage and wrote(reply) or reply
"""
)


class Downtime(NamedTuple):
    platform: str
    since: int
    until: int


class Beat(NamedTuple):
    at: int = 0
    by_another: bool = False  # it is from another process, which has not signed off


class Report(msgspec.Struct):
    """What one heartbeat says."""

    now: int
    feeds: list[tuple[str, str, int]]  # a platform, one of its feeds, and since when we hear it
    read_until: int  # earlier than `now` just after a stall
    confirmed: dict[str, int]  # by feed
    stall: Stall  # the latest
    good_until: int  # until then, the previous beat was still true
    jumped_at: int  # where our clock's latest jump landed
    broken: bool  # events were lost after that
    live: list[str]  # the platforms of this process's live games
    holds_pages: bool
    gone: dict[str, int]  # pages' feeds to end with an outage, unless they have beaten since
    last: bool  # this process is stopping


class Heartbeats:
    """Writes this process's beats, and keeps what the latest reply said of all processes."""

    def __init__(self, redis: Redis) -> None:
        self.outages: list[tuple[str, Downtime]] = []  # each with its feed, newest first
        self._redis = redis
        self._write = OnceScript(redis, _BEAT)
        self._name = secrets.token_hex(4)
        self._newest = b""
        self._beats: dict[str, Beat] = {}

    @property
    def latest_time(self) -> int:
        return self.last(_CLOCK).at

    @property
    def own_pages(self) -> str:
        """The feed of this process's pages."""
        return _PAGES + self._name

    def of_pages(self) -> dict[str, Beat]:
        return {feed: beat for feed, beat in self._beats.items() if feed.startswith(_PAGES)}

    def last(self, feed: str) -> Beat:
        return self._beats.get(feed, Beat())

    def confirmed_until(self, feed: str) -> int:
        return self.last(_CONFIRMED + feed).at

    @property
    def latest_stall(self) -> Stall:
        return self.last(_STALL_SINCE).at, self.last(_STALL_UNTIL).at

    def last_live_game(self, platform: str) -> int:
        """When a process last had one, or 0 if it has since said that it has none."""
        return self.last(_LIVE + platform).at

    async def write(self, report: Report) -> None:
        terms = msgspec.json.encode(report), self._name, self._newest
        beats, outages = await self._write(_KEYS, terms)
        self._beats = self._parse(zip(beats[::2], beats[1::2], strict=True))
        if outages:
            self._newest = outages[0]
            self.outages = [
                (feed.decode(), Downtime(platform.decode(), int(since), int(until)))
                for feed, platform, since, until in map(bytes.split, outages)
            ]

    async def peek(self) -> dict[str, Beat]:
        """The beats as they are now. They are not kept, as they come without their outages."""
        redis: Any = self._redis
        return self._parse((await redis.hgetall(_KEYS[0])).items())

    def _parse(self, fields: Iterable[tuple[bytes, bytes]]) -> dict[str, Beat]:
        beats = ((name.decode(), *beat.decode().split(" ")) for name, beat in fields)
        return {name: Beat(int(at), by not in ("", self._name)) for name, _, at, by in beats}
