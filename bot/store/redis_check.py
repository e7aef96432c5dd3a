"""Whether the Redis in the settings lets the bot work, for start-up and the doctor."""

from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from redis import exceptions
from redis.asyncio import Redis as SingleRedis
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from bot.hosting.logs import Scrubber
from bot.hosting.settings import SettingError, Settings
from bot.store import connection
from bot.store.causes import explain, not_allowed
from bot.store.connection import REDIS_ERRORS, STORE_ERRORS, Redis
from bot.store.tables import table_channel

# Every command that the bot sends or its scripts call, but for those of its subscriptions, which
# are tried apart, and of backups. KEY stands for a key.
COMMANDS = (
    "SET KEY 1 PX 1000",
    "PING",
    "GET KEY",
    "GETRANGE KEY 0 0",
    "PTTL KEY",
    "PEXPIRE KEY 1000",
    "HDEL KEY a",
    "HGETALL KEY",
    "HSET KEY a 1",
    "LINDEX KEY 0",
    "LPUSH KEY 1",
    "LRANGE KEY 0 0",
    "LTRIM KEY 0 0",
    "SADD KEY 1",
    "SCARD KEY",
    "ZADD KEY 1 a",
    "ZCARD KEY",
    "ZRANGE KEY 0 0",
    "ZRANGEBYSCORE KEY 0 0",
    "ZREM KEY a",
    "DEL KEY",
)

# The key holds a string, so a command for another type gets as far as WRONGTYPE and writes nothing.
_TRY_EACH = """
local banned = {}
for i, command in ipairs(ARGV) do
  local words = {}
  for word in command:gmatch('%S+') do words[#words + 1] = word == 'KEY' and KEYS[1] or word end
  local reply = redis.pcall(unpack(words))
  local problem = type(reply) == 'table' and reply.err
  if problem and not problem:find('WRONGTYPE') then
    if not (problem:find('nknown') or problem:find("can't run") or problem:find('permission')) then
      return reply
    end
    banned[#banned + 1] = words[1]
    if i == 1 then break end
  end
end
return banned
"""


class Fault(NamedTuple):
    cause: str
    fatal: bool = False  # waiting will not mend it, and no game can be played
    is_outage: bool = False  # the client's own log gives the same cause


@contextmanager
def redis_explained(settings: Settings, advice: str = "") -> Iterator[None]:
    """Turns what Redis refuses into a sentence for the host."""
    try:
        yield
    except REDIS_ERRORS as error:
        raise SettingError(Scrubber(settings)(f"{explain(error)} {advice}".strip())) from None


async def find_fault(redis: Redis, settings: Settings) -> Fault | None:
    """It writes one key, and deletes it in the same step."""
    try:
        script = await redis.script_load(_TRY_EACH)
        banned = await redis.evalsha(script, 1, "tappo:check", *COMMANDS)
    except REDIS_ERRORS as error:
        outage = isinstance(error, STORE_ERRORS)
        if advice := await _address_advice(error, settings):
            return Fault(advice, fatal=not outage)
        return Fault(explain(error), fatal=not outage, is_outage=outage)
    if banned:
        return Fault(not_allowed(*(name.decode() for name in banned)))
    try:
        await _try_channels(redis)
    except REDIS_ERRORS as error:
        outage = isinstance(error, STORE_ERRORS)
        # Without channels, chats only cost more commands, but a page would never see a move.
        return Fault(explain(error), fatal=bool(settings.web_url) and not outage, is_outage=outage)
    return None


async def _try_channels(redis: Redis) -> None:
    """From Redis 7 on, a new user has none."""
    channels = "tappo:listener:check", table_channel("check")
    for channel in channels:
        await redis.publish(channel, "")
    async with redis.pubsub() as subscriber:
        await subscriber.subscribe(*channels, "tappo:chats")
        await subscriber.get_message(timeout=connection.TIMEOUT)


async def _address_advice(error: Exception, settings: Settings) -> str | None:
    url = settings.redis_url.get_secret_value() if settings.redis_url else ""
    parts = urlsplit(url)
    if not parts.hostname or isinstance(error, exceptions.ResponseError):
        return None
    if isinstance(error.__cause__ or error, exceptions.AuthenticationError):
        if parts.password is None and "password" not in parse_url(url):
            return "Redis wants a password: write REDIS_URL like redis://:password@host:6379."
        return None
    tls = parts.scheme == "rediss"
    if await _answers(url, tls=tls) or not await _answers(url, tls=not tls):
        return None
    if tls:
        return "Redis does not use TLS on that port: start REDIS_URL with redis://, not rediss://."
    return "Redis wants TLS on that port: start REDIS_URL with rediss://, not redis://."


async def _answers(url: str, *, tls: bool) -> bool:
    """Asked without the password, which must not go over a link that the host did not choose."""
    address = parse_url(url)
    client = SingleRedis(
        host=address["host"],
        port=address.get("port", 6379),
        ssl=tls,
        ssl_cert_reqs="none",
        ssl_check_hostname=False,
        protocol=2,
        driver_info=None,
        socket_timeout=connection.TIMEOUT,
        socket_connect_timeout=connection.TIMEOUT,
        retry=Retry(NoBackoff(), 0),
    )
    try:
        async with aclosing(client):
            await client.ping()
    except exceptions.RedisError as error:
        return isinstance(error, exceptions.AuthenticationError | exceptions.ResponseError)
    return True
