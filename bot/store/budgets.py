"""Send budgets, shared by every process. The less urgent a send, the more it leaves for others."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from adapters.contract import Limit
from bot.clock import SECOND, Clock
from bot.model.messages import Urgency
from bot.store.connection import Redis
from bot.store.event_limits import id_digest
from bot.store.receipts import OnceScript

_CROWD_WINDOW = 10 * SECOND
_CROWDED_SECONDS = 5
_ANY = 1000  # a burst that no chat reaches
# More than they get of a chat's, or replies would hardly move while the live games are many.
_LOBBY_SHARE_OF_BOT = 80
# What games over days may send even while live ones leave nothing spare.
_UNHURRIED = Limit("unhurried", 2, SECOND)


# A window's key lists its latest sends. A refilling one holds when its bucket will be full again.
# Returns each limit's wait, and spends from all of them or none.
# One key more than there are limits says until when the last of them applies.
_SPEND = """
local now, spend, waits = tonumber(ARGV[1]), ARGV[2] == '1', {}
local function limit(i)
  return tonumber(ARGV[4*i-1]), tonumber(ARGV[4*i]), tonumber(ARGV[4*i+1]), ARGV[4*i+2] == '1'
end
local function full_at(key) return math.max(now, tonumber(redis.call('GET', key) or 0)) end
if #KEYS > (#ARGV - 2) / 4 and full_at(table.remove(KEYS)) == now then table.remove(KEYS) end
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

_SLOW_DOWN = """
if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
end
"""

_NOTE_CROWD = """
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
"""


class Wait(NamedTuple):
    """In ms, until each kind of budget has a send to spend."""

    whole_bot: int
    chat: int


class Budgets:
    def __init__(self, redis: Redis, clock: Clock, *, enforced: bool) -> None:
        self._redis = redis
        self._spend = OnceScript(redis, _SPEND)
        self._add_to_crowd = redis.register_script(_NOTE_CROWD)
        self._slow_down = redis.register_script(_SLOW_DOWN)
        self._clock = clock
        self.enforced = enforced
        self._noted: dict[str, int] = {}

    async def wait(
        self,
        platform: str,
        limits: Sequence[Limit],
        urgency: Urgency,
        *,
        spend: bool = True,
        slower: Limit | None = None,
    ) -> int:
        """Spend one send and return 0, or return how long until there is one to spend.

        `slower` applies only after `slow_down` for its scope, and never keeps a call waiting.
        """
        if spend:
            return max(await self.spend(platform, limits, urgency, slower=slower))
        shares = dict.fromkeys(limits, urgency)
        return max(await self._ask(platform, shares, urgency, slower, spend=False))

    async def spend(
        self,
        platform: str,
        limits: Sequence[Limit],
        urgency: Urgency,
        *,
        slower: Limit | None = None,
        unhurried: bool = False,
        beside_games: bool = False,
    ) -> Wait:
        """As `wait`. An unhurried send gets only the spare part of the whole bot's budget.

        One that goes `beside_games` gets their share of it, but no more of its chat's.
        """
        if not unhurried:
            of_bot = _LOBBY_SHARE_OF_BOT if urgency == Urgency.LOBBY else urgency
            of_bot = Urgency.GAME if beside_games else of_bot
            shares = {x: urgency if x.scope else of_bot for x in limits}
            wait = await self._ask(platform, shares, urgency, slower)
            if wait.whole_bot and urgency >= Urgency.GAME:
                await self._note_crowd(platform)
            return wait
        spare = {x: urgency if x.scope else Urgency.SPARE for x in limits}
        wait = await self._ask(platform, spare, urgency, slower)
        if wait.chat or not wait.whole_bot:
            return wait
        least = {x: urgency if x.scope else Urgency.GAME for x in limits}
        other = await self._ask(platform, least | {_UNHURRIED: Urgency.CALL}, urgency, slower)
        return Wait(min(wait.whole_bot, max(other)), 0)

    async def _ask(
        self,
        platform: str,
        shares: Mapping[Limit, int],
        urgency: Urgency,
        slower: Limit | None,
        spend: bool = True,
    ) -> Wait:
        if not (self.enforced and shares):
            return Wait(0, 0)
        if slower:
            slowed = replace(slower, count=_ANY) if urgency == Urgency.CALL else slower
            shares = {**shares, slowed: urgency}
        keys = [f"tappo:{{{platform}}}:budget:{id_digest(x.scope)}:{x.window}" for x in shares]
        keys += [self._slow_key(platform, slower.scope)] if slower else []
        terms = [
            term
            for x, share in shares.items()
            for term in (x.count, max(1, x.count * share // 100), x.window, int(x.refills))
        ]
        waits: list[int] = await self._spend(keys, [self._clock.now(), int(spend), *terms])
        # A send that a host with a fast clock has stamped must not make a wait endless.
        by_limit = [
            (x, min(wait, x.window * (x.count if x.refills else 1)))
            for x, wait in zip(shares, waits, strict=False)
        ]
        return Wait(
            whole_bot=max([0, *(wait for limit, wait in by_limit if not limit.scope)]),
            chat=max([0, *(wait for limit, wait in by_limit if limit.scope)]),
        )

    async def slow_down(self, platform: str, scope: str, ms: int) -> None:
        if self.enforced:
            await self._slow_down([self._slow_key(platform, scope)], [self._clock.now() + ms, ms])

    async def crowded(self, platform: str) -> bool:
        """Whether running games have lately been waiting for the whole bot's budget."""
        if not self.enforced:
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
    def _slow_key(platform: str, scope: str) -> str:
        return f"tappo:{{{platform}}}:slow:{id_digest(scope)}"

    @staticmethod
    def _crowd_key(platform: str, at: int) -> str:
        return f"tappo:{{{platform}}}:crowd:{at // _CROWD_WINDOW}"
