"""Keeps the bot's shards connected, and passes on what they hear as raw payloads."""

import asyncio
import logging
import math
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import aiohttp
import discord
import structlog
from yarl import URL

from adapters.contract import ACTIVE_FOR, BadCredentials, ChatError, Now, Unreachable
from adapters.discord import internals
from adapters.discord.errors import Unauthorized
from adapters.discord.failures import cause_of
from adapters.discord.internals import DiscordWebSocket, ReconnectWebSocket, Route
from adapters.discord.logins import Logins, turn_for
from adapters.discord.render import Json
from adapters.discord.rest import Rest
from adapters.discord.watchdog import Watchdog
from adapters.optional import Hooks

log = structlog.get_logger()

Sink = Callable[[str, Json], None]

EVENTS = (
    "READY",
    "RESUMED",
    "GUILD_CREATE",
    "GUILD_DELETE",
    "INTERACTION_CREATE",
    "MESSAGE_CREATE",
    "MESSAGE_DELETE",
    "MESSAGE_DELETE_BULK",
    "MESSAGE_REACTION_ADD",
)
BAD_TOKEN = "Discord refused DISCORD_TOKEN: copy a new one from the Developer Portal's Bot page."
FATAL = {
    4004: BAD_TOKEN,
    4010: "Discord refused this shard: check DISCORD_SHARD_COUNT and DISCORD_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards: raise DISCORD_SHARD_COUNT.",
    4014: "DISCORD_MESSAGE_CONTENT is on, but the Message Content intent is off on the "
    "Developer Portal's Bot page.",
}
SESSION_OVER = {4007, 4009}
DROPS = (ReconnectWebSocket, discord.ConnectionClosed, aiohttp.ClientError, OSError, ChatError)
MAX_RESUMES = 8

# Seconds.
FIRST_RETRY = 0.1
LONGEST_RETRY = 60.0
CONNECT_WAIT = 30.0
CLOSE_WAIT = 1.0


async def ask_gateway(rest: Rest) -> Json:
    """Where to connect, with how many shards, and how many logins are left today."""
    try:
        advice: Json = await rest.request(Route("GET", "/gateway/bot"), quiet=True)
    except Unreachable:
        advice = {}  # a proxy need not serve this route
    return {"url": str(DiscordWebSocket.DEFAULT_GATEWAY), "shards": 1, **advice}


def make_shards(
    rest: Rest,
    now: Now,
    hooks: Hooks,
    *,
    url: str | None,
    message_content: bool,
    count: int,
    ids: Sequence[int] | None,
) -> dict[str, "Shard | None"]:
    """By the feed that each carries. None is another process's."""
    ids = range(count) if ids is None else ids
    if not ids or not set(ids) <= set(range(count)):
        raise BadCredentials(
            f"DISCORD_SHARD_IDS must be numbers below DISCORD_SHARD_COUNT ({count})."
        )
    # At DEBUG the library logs whole events: players' messages and interaction tokens.
    logging.getLogger("discord.gateway").setLevel(logging.WARNING)
    internals.silence_voice_warnings()
    intents = discord.Intents(
        guilds=True, messages=True, reactions=True, message_content=message_content
    )
    logins = Logins(count)
    own = {n: Shard(rest, now, hooks, logins, url, intents, n, count) for n in ids}
    return {f"discord:{n}/{count}": own.get(n) for n in range(count)}


class Shard(discord.Client):
    """The library's socket (heartbeats, compression, resuming) without its models or caches."""

    def __init__(
        self,
        rest: Rest,
        now: Now,
        hooks: Hooks,
        logins: Logins,
        url: str | None,
        intents: discord.Intents,
        number: int,
        count: int,
    ) -> None:
        super().__init__(intents=intents, shard_id=number, shard_count=count, max_messages=None)
        internals.use_http(self, rest)
        self._rest = rest
        self._now = now
        self._logins = logins
        self._url = url
        self._number = number
        self._bot_hooks = hooks
        self._socket: DiscordWebSocket | None = None
        self._watchdog: Watchdog | None = None
        self._since: int | None = None
        self.confirmed_until = 0
        self._last_event = -math.inf  # by the loop's clock, which a host's sleep does not move

    @property
    def since(self) -> int | None:
        return self._since if self._socket and self._socket.open else None

    def ask_to_confirm(self) -> None:
        if self._watchdog:
            self._watchdog.ask()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """`Logins` has done the waiting, before the socket was opened."""

    async def keep_connected(self, sink: Sink) -> None:
        internals.set_parsers(self, {name: partial(self._hear, sink, name) for name in EVENTS})
        failures, logged = 0, ""
        while True:
            try:
                self._socket = await self._connect(may_resume=failures < MAX_RESUMES)
                self._watchdog = Watchdog(
                    self._socket, self._in_use, self._note_frame, self._bot_hooks.any_live_game
                )
                await self._watchdog.read()
            except Unauthorized:
                raise BadCredentials(BAD_TOKEN) from None
            except DROPS as drop:
                code = drop.code if isinstance(drop, discord.ConnectionClosed) else None
                if code in FATAL:
                    raise BadCredentials(FATAL[code]) from None
                if self._since is not None or cause_of(drop) != logged:
                    logged = cause_of(drop)
                    log.warning("discord.disconnected", shard=self._number, error=logged)
                failures = 0 if self._since is not None else failures + 1
                await self._hang_up(for_good=False)
            except BaseException:
                await self._hang_up(for_good=True)
                raise
            wait = min(FIRST_RETRY * 2 ** min(failures, 10), LONGEST_RETRY)
            await asyncio.sleep(wait * random.uniform(0.5, 1))

    def _in_use(self) -> bool:
        return (self.loop.time() - self._last_event) * 1000 < ACTIVE_FOR

    def _note_frame(self) -> None:
        """Frames come in order, so any frame shows that no earlier one is held up."""
        if self._since is not None:
            self.confirmed_until = self._now()

    def _hear(self, sink: Sink, name: str, data: Json) -> None:
        self._last_event = self.loop.time()
        if self._since is None:
            self._since = self._now()
            log.info("discord.connected", shard=self._number, resumed=name != "READY")
        sink(name, {"shard": self._number} if name == "RESUMED" else data)

    async def _connect(self, *, may_resume: bool) -> DiscordWebSocket:
        last = self._socket
        if may_resume and last and last.session_id and last.socket.close_code not in SESSION_OVER:
            url, session, sequence = last.gateway, last.session_id, last.sequence
        else:
            url, session, sequence = await self._await_login(), None, None
        async with asyncio.timeout(CONNECT_WAIT):
            return await DiscordWebSocket.from_client(
                self,
                gateway=url,
                shard_id=self._number,
                session=session,
                sequence=sequence,
                resume=session is not None,
            )

    async def _await_login(self) -> URL:
        advice = await ask_gateway(self._rest)
        limit = advice.get("session_start_limit", {})
        wait = self._logins.book(self._number, self.loop.time(), limit)
        if wait > 0:
            log.info("discord.login_waits", shard=self._number, seconds=round(wait))
            await asyncio.sleep(wait)
        # Discord counts the other processes' logins with ours.
        await self._bot_hooks.take_turn(*turn_for(self._number, limit))
        return URL(self._url or advice["url"])

    async def _hang_up(self, *, for_good: bool) -> None:
        """Code 1000 ends the session, and any other leaves it to be resumed."""
        socket, self._since = self._socket, None
        if for_good:
            self._socket = None
        if socket:
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSE_WAIT):
                    await socket.close(1000 if for_good else 4000)
