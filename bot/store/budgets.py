"""Send budgets, shared by every process. The less urgent a send, the more it leaves for others."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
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
# For each send in turn, it spends from all of its limits or none, and returns each limit's wait.
# A limit's `key` and `only_until` are places in KEYS.
_SPEND = """
local now, sends, replies, spent = tonumber(ARGV[1]), cjson.decode(ARGV[2]), {}, false
local function full_at(key) return math.max(now, tonumber(redis.call('GET', key) or 0)) end
local function wait_for(limit, key)
  if limit.refills then return full_at(key) - (limit.allowed - 1) * limit.window - now end
  local oldest = redis.call('LINDEX', key, limit.allowed - 1)
  return oldest and tonumber(oldest) + limit.window - now or 0
end
local function spend(limit, key)
  if limit.refills then
    redis.call('SET', key, string.format('%.0f', full_at(key) + limit.window), 'PX', 60000)
  else
    redis.call('LPUSH', key, ARGV[1])
    redis.call('LTRIM', key, 0, limit.count - 1)
    redis.call('PEXPIRE', key, limit.window + 60000)
  end
end
for n, send in ipairs(sends) do
  local waits, applying, free = {}, {}, send.spend
  for i, limit in ipairs(send.limits) do
    waits[i] = 0
    if not limit.only_until or full_at(KEYS[limit.only_until]) > now then
      waits[i] = wait_for(limit, KEYS[limit.key])
      table.insert(applying, limit)
    end
    free = free and waits[i] <= 0
  end
  if free then
    for _, limit in ipairs(applying) do spend(limit, KEYS[limit.key]) end
  end
  replies[n], spent = waits, spent or free
end
return spent and wrote(replies) or replies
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


class BudgetDelay(NamedTuple):
    """In ms, until each kind of budget has a send to spend."""

    whole_bot: int
    chat: int


class _Batch:
    """The sends that ask in one turn of the event loop, as a commit's do, share a Redis call."""

    def __init__(self, reply: asyncio.Task[list[list[int]]]) -> None:
        self.reply = reply
        self.keys: dict[str, int] = {}
        self.sends: list[object] = []

    def place(self, key: str) -> int:
        return self.keys.setdefault(key, len(self.keys) + 1)

    def term(self, platform: str, limit: Limit, share: int) -> dict[str, int]:
        key = f"tappo:{{{platform}}}:budget:{id_digest(limit.scope)}:{limit.window}"
        return {
            "key": self.place(key),
            "count": limit.count,
            "allowed": max(1, limit.count * share // 100),
            "window": limit.window,
            "refills": limit.refills,
        }


class Budgets:
    def __init__(self, redis: Redis, clock: Clock, *, enforced: bool) -> None:
        self._redis = redis
        self._spend = OnceScript(redis, _SPEND)
        self._add_to_crowd = redis.register_script(_NOTE_CROWD)
        self._slow_down = redis.register_script(_SLOW_DOWN)
        self._clock = clock
        self.enforced = enforced
        self._batches: dict[str, _Batch] = {}  # by platform
        self._noted: dict[str, int] = {}

    async def wait(
        self, platform: str, limits: Sequence[Limit], urgency: Urgency, slower: Limit | None = None
    ) -> int:
        """How long until there is a send to spend. It spends nothing."""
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
    ) -> BudgetDelay:
        """Spend one send and return no delay, or return how long until there is one to spend.

        `slower` applies only after `slow_down` for its scope, and never keeps a call waiting.
        An unhurried send gets only the spare part of the whole bot's budget. One that goes
        `beside_games` gets the games' share of it, but no more of its chat's.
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
        return BudgetDelay(min(wait.whole_bot, max(other)), 0)

    async def _ask(
        self,
        platform: str,
        shares: Mapping[Limit, int],
        urgency: Urgency,
        slower: Limit | None,
        spend: bool = True,
    ) -> BudgetDelay:
        if not (self.enforced and shares):
            return BudgetDelay(0, 0)
        if slower:
            slowed = replace(slower, count=_ANY) if urgency == Urgency.CALL else slower
            shares = {**shares, slowed: urgency}
        if (batch := self._batches.get(platform)) is None:
            batch = self._batches[platform] = _Batch(asyncio.create_task(self._run(platform)))
        terms = [batch.term(platform, limit, share) for limit, share in shares.items()]
        if slower:
            terms[-1]["only_until"] = batch.place(self._slow_key(platform, slower.scope))
        number = len(batch.sends)
        batch.sends.append({"spend": spend, "limits": terms})
        waits = (await asyncio.shield(batch.reply))[number]
        # A send that a host with a fast clock has stamped must not make a wait endless.
        by_limit = [
            (x, min(wait, x.window * (x.count if x.refills else 1)))
            for x, wait in zip(shares, waits, strict=True)
        ]
        return BudgetDelay(
            whole_bot=max([0, *(wait for limit, wait in by_limit if not limit.scope)]),
            chat=max([0, *(wait for limit, wait in by_limit if limit.scope)]),
        )

    async def _run(self, platform: str) -> list[list[int]]:
        batch = self._batches.pop(platform)
        sends = msgspec.json.encode(batch.sends)
        waits: list[list[int]] = await self._spend([*batch.keys], [self._clock.now(), sends])
        return waits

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
