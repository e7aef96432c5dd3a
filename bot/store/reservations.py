"""The parts of a platform's send budget that live tables have reserved, in every process."""

from collections.abc import Sequence

from bot.clock import MINUTE, Clock
from bot.store.connection import Redis

LIFE = 2 * MINUTE  # of one that is not renewed

# A hash of "rate, until" by holder. Running it twice does no more than once.
# ARGV: now, the life, the holder, its rate, the most that all may add up to, whom it replaces.
_RESERVE = """
local now, life, total = tonumber(ARGV[1]), tonumber(ARGV[2]), 0
local all = redis.call('HGETALL', KEYS[1])
for i = 1, #all, 2 do
  local rate, ends = string.match(all[i+1], '^(%d+) (%d+)')
  if tonumber(ends) <= now then redis.call('HDEL', KEYS[1], all[i])
  elseif all[i] ~= ARGV[3] and all[i] ~= ARGV[6] then total = total + rate end
end
if ARGV[5] ~= '' and total > 0 and total + ARGV[4] > tonumber(ARGV[5]) then return 0 end
redis.call('HDEL', KEYS[1], ARGV[6])
redis.call('HSET', KEYS[1], ARGV[3], string.format('%s %.0f', ARGV[4], now + life))
redis.call('PEXPIRE', KEYS[1], life)
return 1
"""

_TAKEN = """
local total, all = 0, redis.call('HGETALL', KEYS[1])
for i = 1, #all, 2 do
  local rate, ends = string.match(all[i+1], '^(%d+) (%d+)')
  if all[i] ~= ARGV[2] and tonumber(ends) > tonumber(ARGV[1]) then total = total + rate end
end
return total
"""

_RELEASE = "redis.call('HDEL', KEYS[1], unpack(ARGV))"


class Reservations:
    def __init__(self, redis: Redis, clock: Clock) -> None:
        self._reserve = redis.register_script(_RESERVE)
        self._taken = redis.register_script(_TAKEN)
        self._release = redis.register_script(_RELEASE)
        self._clock = clock

    async def reserve(
        self, platform: str, holder: str, rate: int, *, most: int | None, replaces: str = ""
    ) -> bool:
        """Unless the platform's rates would add up to over `most`. A first one always fits."""
        terms = holder, rate, "" if most is None else most, replaces
        return bool(await self._reserve([_key(platform)], [self._clock.now(), LIFE, *terms]))

    async def taken(self, platform: str, *, but: str) -> int:
        """The sum of the other holders' rates."""
        return int(await self._taken([_key(platform)], [self._clock.now(), but]))

    async def release(self, platform: str, holders: Sequence[str]) -> None:
        await self._release([_key(platform)], holders)


def _key(platform: str) -> str:
    return f"tappo:{{{platform}}}:reserved"
