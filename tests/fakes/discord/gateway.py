"""The gateway: sessions, shards, intents and resuming."""

import asyncio
import itertools
import time
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from tests.fakes.discord import world

GUILDS, MESSAGE_CONTENT = 1, 1 << 15
MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8
MESSAGES, REACTIONS = (1 << 9, 1 << 12), (1 << 10, 1 << 13)  # in a server, in a DM
INTENTS = {
    "GUILD_CREATE": (GUILDS, 0),
    "GUILD_DELETE": (GUILDS, 0),
    "THREAD_CREATE": (GUILDS, 0),
    "MESSAGE_CREATE": MESSAGES,
    "MESSAGE_UPDATE": MESSAGES,
    "MESSAGE_DELETE": MESSAGES,
    "MESSAGE_REACTION_ADD": REACTIONS,
    "MESSAGE_REACTION_REMOVE": REACTIONS,
}
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11
RESUME_WAIT = 3  # real seconds for which a bot that was cut off is expected back


class Connection:
    """One socket. Its frames go out in order, so a slow one holds up those behind it."""

    def __init__(self, socket, transport, discord):
        self.open = True
        self.session = None
        self.socket = socket
        self.pongs = deque()
        self._transport = transport
        self._discord = discord
        self._frames = asyncio.Queue()

    def send(self, op, data=None, name=None, sequence=None):
        frame = {"op": op, "d": data, "t": name, "s": sequence}
        leg = self._discord.latency and asyncio.create_task(self._discord.leg())
        self._frames.put_nowait((msgspec.json.encode(frame), WSMsgType.TEXT, leg))

    def ping(self):
        """Resolves once the bot has read everything before it, or has gone."""
        self.pongs.append(asyncio.get_running_loop().create_future())
        self._frames.put_nowait((b"", WSMsgType.PING, None))
        return self.pongs[-1]

    async def write(self):
        with suppress(ConnectionError):
            while True:
                frame, kind, leg = await self._frames.get()
                if leg:
                    await leg
                await self.socket.send_frame(frame, kind)

    def cut(self):
        self.open = False
        self._transport.abort()

    def hang(self):
        self.open = False
        self._transport.pause_reading()


class Session:
    def __init__(self, intents, shard):
        self.intents = intents
        self.shard = shard
        self.connection = None
        self.sequence = 0
        self.sent = deque(maxlen=1000)
        self.expected_until = 0

    @property
    def connected(self):
        return bool(self.connection and self.connection.open)

    def holds(self, guild):
        number, count = self.shard
        return number == ((guild.id >> 22) % count if guild else 0)

    def dispatch(self, name, data):
        self.sequence += 1
        self.sent.append((data, name, self.sequence))
        if self.connected:
            self.connection.send(DISPATCH, *self.sent[-1])


class Gateway:
    def __init__(self, discord):
        self.sessions = {}
        self.connections = set()
        self.heartbeats = 0
        self.shards_down = set()
        self._identified_at = {}  # by slot
        self._discord = discord
        self._numbers = itertools.count(1)

    def dispatch(self, name, data, guild):
        """Give an event to each session that should hear it; return the sockets that it went to."""
        reached = []
        for session in self.sessions.values():
            wanted = name not in INTENTS or session.intents & INTENTS[name][guild is None]
            if wanted and session.holds(guild):
                hidden = guild and "content" in data and not _may_read(session, data)
                session.dispatch(name, data | {"content": ""} if hidden else data)
                if session.connected:
                    reached.append(session.connection)
        return reached

    def cut(self):
        for connection in self.connections:
            if connection.session:
                connection.session.expected_until = time.monotonic() + RESUME_WAIT
            connection.cut()

    def take_down(self, shard):
        """Cut that shard off, and turn it away for as long as it is in `shards_down`."""
        self.shards_down.add(shard)
        for connection in self.connections:
            if connection.session and connection.session.shard[0] == shard:
                connection.cut()

    @property
    def resuming(self):
        now = time.monotonic()
        return any(not s.connected and s.expected_until > now for s in self.sessions.values())

    async def round_trip(self):
        pongs = [s.connection.ping() for s in self.sessions.values() if s.connected]
        if pongs:
            await asyncio.wait(pongs)

    async def serve(self, request):
        socket = web.WebSocketResponse(autoping=False, compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request.transport, self._discord)
        self.connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": 41250})
        try:
            await self._read(connection)
        finally:
            connection.open = False
            self.connections.discard(connection)
            writer.cancel()
            for pong in connection.pongs:
                pong.set_result(None)
        return socket

    async def _read(self, connection):
        while True:
            frame = await connection.socket.receive()
            if frame.type is WSMsgType.TEXT:
                await self._discord.leg()
            if frame.type is WSMsgType.PONG:
                connection.pongs.popleft().set_result(None)
            elif frame.type is not WSMsgType.TEXT:
                if frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001):
                    self.sessions = {
                        key: s for key, s in self.sessions.items() if s is not connection.session
                    }
                return
            elif close_code := self._obey(connection, msgspec.json.decode(frame.data)):
                await connection.socket.close(code=close_code)
                return

    def _obey(self, connection, frame):
        """Act on one frame. Returns a close code if it ends the connection."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            self.heartbeats += 1
            return connection.send(ACK)
        if op not in (IDENTIFY, RESUME):
            return None if connection.session else 4003
        if connection.session:
            return 4005
        if data["token"].removeprefix("Bot ") != self._discord.token:
            return 4004
        return (self._identify if op == IDENTIFY else self._resume)(connection, data)

    def _identify(self, connection, data):
        discord = self._discord
        discord.identifies += 1
        intents, (number, count) = data["intents"], data.get("shard", (0, 1))
        if not 0 <= number < count:
            return 4010
        if number in self.shards_down:
            return 4000
        if count < discord.shards_needed:
            return 4011
        if intents & MEMBERS_AND_PRESENCES or (
            intents & MESSAGE_CONTENT and not discord.allow_message_content
        ):
            return 4014
        slot, now = number % discord.max_concurrency, time.monotonic()
        if (
            slot in self._identified_at
            and now - self._identified_at[slot] < discord.identify_window
        ):
            return connection.send(INVALID, False)
        self._identified_at[slot] = now
        key = f"session-{next(self._numbers)}"
        session = self.sessions[key] = connection.session = Session(intents, (number, count))
        session.connection = connection
        guilds = [guild for guild in discord.guilds if guild.has_bot and session.holds(guild)]
        ready = {
            "v": 10,
            "user": world.user_json(world.BOT),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": key,
            "resume_gateway_url": discord.gateway_url,
            "shard": [number, count],
            "application": {"id": world.APPLICATION_ID, "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds if intents & GUILDS else ():
            session.dispatch(
                "GUILD_CREATE", world.guild_create_json(guild) | {"unavailable": False}
            )
        return None

    def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        if session is None or session.sequence - data["seq"] > len(session.sent):
            self.sessions.pop(data["session_id"], None)
            return connection.send(INVALID, False)
        if session.shard[0] in self.shards_down:
            return 4000
        if data["seq"] > session.sequence:
            return 4007
        connection.session, session.connection, session.expected_until = session, connection, 0
        for event in session.sent:
            if event[-1] > data["seq"]:
                connection.send(DISPATCH, *event)
        return session.dispatch("RESUMED", {})


def _may_read(session, message):
    bot = str(world.BOT.id)
    return (
        session.intents & MESSAGE_CONTENT
        or message["author"]["id"] == bot
        or f"<@{bot}>" in message["content"]
    )
