"""Send budgets, shared by every process. The less urgent a send, the more it leaves for others."""

from collections.abc import Sequence

from adapters.contract import Limit
from bot.clock import SECOND, Clock
from bot.model.messages import Urgency
from bot.store.connection import Redis
from bot.store.event_limits import id_digest
from bot.store.receipts import OnceScript

_CROWD_WINDOW = 10 * SECOND
_CROWDED_SECONDS = 5


# A window's key lists its latest sends. A refilling one holds when its bucket will be full again.
# Returns each limit's wait, and spends from all of them or none.
_SPEND = """
local now, spend, waits = tonumber(ARGV[1]), ARGV[2] == '1', {}
local function limit(i)
  return tonumber(ARGV[4*i-1]), tonumber(ARGV[4*i]), tonumber(ARGV[4*i+1]), ARGV[4*i+2] == '1'
end
local function full_at(key) return math.max(now, tonumber(redis.call('GET', key) or 0)) end
for i, key in ipairs(KEYS) do
  local _, allowed, window, refills = limit(i)
  if refills then waits[i] = full_at(key) - (allowed - 1) * window - now
  else waits[i] = tonumber(redis.call('LINDEX', key, allowed - 1) or -window) + window - now end
  if waits[i] > 0 then spend = false end
end
if spend then
  for i, key in ipairs(KEYS) do
    local count, _, window, refills = limit(i)
    if refills then
      redis.call('SET', key, string.format('%.0f', full_at(key) + window), 'PX', 60000)
    else
      redis.call('LPUSH', key, ARGV[1])
      redis.call('LTRIM', key, 0, count - 1)
      redis.call('PEXPIRE', key, window + 60000)
    end
  end
  return wrote(waits)
end
return waits
"""

_NOTE_CROWD = """
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
"""


class Budgets:
    def __init__(self, redis: Redis, clock: Clock, *, enforced: bool) -> None:
        self._redis = redis
        self._spend = OnceScript(redis, _SPEND)
        self._add_to_crowd = redis.register_script(_NOTE_CROWD)
        self._clock = clock
        self._enforced = enforced
        self._noted: dict[str, int] = {}

    async def wait(
        self, platform: str, limits: Sequence[Limit], urgency: Urgency, *, spend: bool = True
    ) -> int:
        """Spend one send and return 0, or return how long until there is one to spend."""
        if not (self._enforced and limits):
            return 0
        keys = [f"tappo:{{{platform}}}:budget:{id_digest(x.scope)}:{x.window}" for x in limits]
        terms = [
            term
            for x in limits
            for term in (x.count, max(1, x.count * urgency // 100), x.window, int(x.refills))
        ]
        waits: list[int] = await self._spend(keys, [self._clock.now(), int(spend), *terms])
        if urgency >= Urgency.GAME and any(
            wait > 0 and not limit.scope for wait, limit in zip(waits, limits, strict=True)
        ):
            await self._note_crowd(platform)
        return max(0, *waits)

    async def crowded(self, platform: str) -> bool:
        """Whether running games have lately been waiting for the whole bot's budget."""
        if not self._enforced:
            return False
        now = self._clock.now()
        keys = [self._crowd_key(platform, at) for at in (now, now - _CROWD_WINDOW)]
        return max([await self._redis.scard(key) for key in keys]) >= _CROWDED_SECONDS

    async def _note_crowd(self, platform: str) -> None:
        now = self._clock.now()
        if self._noted.get(platform) != now // SECOND:
            self._noted[platform] = now // SECOND
            key = self._crowd_key(platform, now)
            await self._add_to_crowd([key], [now // SECOND, 2 * _CROWD_WINDOW])

    @staticmethod
    def _crowd_key(platform: str, at: int) -> str:
        return f"tappo:{{{platform}}}:crowd:{at // _CROWD_WINDOW}"
