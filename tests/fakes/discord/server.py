"""What a test does to the loopback Discord, and what it can see there."""

import asyncio

from aiohttp import web

from adapters.tasks import wait_at_most
from tests.fakes.discord import world
from tests.fakes.discord.gateway import RECONNECT, Gateway
from tests.fakes.discord.interactions import Interactions
from tests.fakes.discord.messages import Messages
from tests.fakes.discord.rest import ROOT, Rest
from tests.fakes.discord.world import Channel, Guild, Posted
from tests.fakes.platform import Platform, Receipt, User, wall_clock

EPOCH = 1_420_070_400_000
QUIET_ROUND_TRIPS = 4  # time for an answer to follow its acknowledgement
LOOK_EVERY = 0.02  # real seconds, for what ends with no request


class FakeDiscord(Platform):
    """A group is a server with one channel. Successive groups fall on successive shards.

    A channel's `denied`, `blocked_words`, `archived` and `locked` restrict the bot there.
    A server whose `has_bot` is false still has its commands, as after an install without the bot.
    """

    name = "discord"

    def __init__(
        self,
        now=wall_clock,
        limits=False,
        record=True,
        allow_message_content=True,
        latency=None,
        skew=0,
    ):
        super().__init__(now, limits, record, latency)
        self.skew = skew  # ms by which the clock in Discord's ids is ahead of `now`
        self.token = world.TOKEN
        self.allow_message_content = allow_message_content
        self.acknowledge_within = 3.0  # real seconds
        self.shards_needed = 1
        self.cap_old_edits = False  # Discord does not say when this cap and the next begin
        self.throttle_dms = False
        self.identifies = 0
        self.max_concurrency = 16
        self.identify_window = 0  # real seconds between IDENTIFYs that share a slot: 5 on Discord
        self.banned_until = 0  # the bot's address, on every route
        self.application = {}  # settings in the Developer Portal, over the usual ones
        self.entry_point = None
        self.commands = {}
        self.users = {}
        self.guilds = []
        self.channels = {}
        self.gateway = Gateway(self)
        self.messages = Messages(self)
        self.interactions = Interactions(self)
        self._rest = Rest(self)
        self._dms = {}
        self._guilds_of = {}
        self._late_copies = set()
        self._drained_at = None

    async def __aenter__(self):
        application = web.Application(client_max_size=25 * 1024 * 1024)
        self._rest.add_routes(application.router)
        application.router.add_get("/", self.gateway.serve)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{ROOT}"
        self.gateway_url = f"ws://127.0.0.1:{port}/"
        return self

    async def __aexit__(self, *error):
        for timer in (*self._late_copies, *self.interactions.waiting.values()):
            timer.cancel()
        self.gateway.cut()
        await self._runner.cleanup()

    @property
    def env(self):
        return {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
        }

    @property
    def listeners(self):
        """Connected sessions: one a process, or one a shard where it has several."""
        return sum(session.connected for session in self.gateway.sessions.values())

    @property
    def menu(self):
        return {
            name: {"en": command["description"]}
            | {
                locale[:2]: text
                for locale, text in (command.get("description_localizations") or {}).items()
            }
            for name, command in self.commands.items()
        }

    @property
    def thinking(self):
        """The receipts of the commands that were deferred and still show no reply."""
        return [i.receipt for i in self.interactions.by_token.values() if i.thinking]

    async def drained(self):
        rest, quiet = self._rest, 0
        while quiet < (1 if self._traffic() == self._drained_at else QUIET_ROUND_TRIPS):
            ended = rest.answers_ended
            await self.gateway.round_trip()
            quiet = 0 if self._unfinished() or rest.answers_begun > ended else quiet + 1
            while self._unfinished():
                rest.answered.clear()
                await wait_at_most(LOOK_EVERY, rest.answered)
        self._drained_at = self._traffic()

    def _unfinished(self):
        owed = any(interaction.owed for interaction in self.interactions.waiting)
        answering = self._rest.answers_begun > self._rest.answers_ended
        return owed or answering or self._late_copies or self.gateway.resuming

    def _traffic(self):
        sessions = [(s.connection, s.sequence) for s in self.gateway.sessions.values()]
        return sessions, self._rest.answers_begun

    def add_user(self, name, language="en", dm_open=True):
        user = User(self.snowflake(), name, language, dm_open)
        self.users[str(user.id)] = user
        return user

    def add_group(self, title, members, admins=(), bot_admin=True, language="en"):
        guild = Guild((1_000_000 + len(self.guilds)) << 22, language)
        self.guilds.append(guild)
        group = self._add_channel(title, guild=guild, members=list(members), admins=list(admins))
        for user in group.members:
            self._guilds_of.setdefault(user, []).append(guild)
        # The bot was there all along, so a connected one learns of it as after an outage.
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id), "unavailable": True}, guild)
        back = world.guild_create_json(guild) | {"unavailable": False}
        self.gateway.dispatch("GUILD_CREATE", back, guild)
        return group

    def add_channel(self, group, title):
        """Another channel of the same server."""
        channel = self._add_channel(
            title, guild=group.guild, members=group.members, admins=group.admins
        )
        self.gateway.dispatch("CHANNEL_CREATE", world.channel_json(channel), group.guild)
        return channel

    def add_thread(self, group, title):
        thread = self._add_channel(
            title, guild=group.guild, parent=group, members=group.members, admins=group.admins
        )
        self.gateway.dispatch("THREAD_CREATE", world.channel_json(thread), group.guild)
        return thread

    def dm(self, user):
        if user not in self._dms:
            self._dms[user] = self._add_channel("", owner=user, members=[user])
        return self._dms[user]

    def command(self, user, place, line, about=None):
        """Raises ValueError for a command or an option that the bot has not registered."""
        return self.interactions.command(user, place, line, about)

    def autocomplete(self, user, place, name, focused, text="", **filled):
        """Type `text` into a command's option, with its other options `filled`."""
        return self.interactions.autocomplete(user, place, name, focused, filled | {focused: text})

    def press(self, user, message, button):
        if button.url:
            return Receipt(acknowledged=True, url=button.url)
        return self.interactions.press(user, message, button.payload)

    def react(self, user, message, emoji="👏", remove=False):
        if message.only_for:
            raise ValueError("an ephemeral message takes no reactions")
        place = message.place
        data = world.where_json(place) | {
            "user_id": str(user.id),
            "message_id": str(message.id),
            "emoji": {"id": None, "name": emoji},
            "burst": False,
            "type": 0,
        }
        if not remove:
            data["message_author_id"] = str((message.author or world.BOT).id)
        if place.guild and not remove:
            data["member"] = world.member_json(user, place.guild)
        self.emit("MESSAGE_REACTION_REMOVE" if remove else "MESSAGE_REACTION_ADD", data, place)

    def say(self, user, place, text, reply_to=None):
        message = Posted(
            self.snowflake(), place, text, self.now(), author=user, content=text, reply_to=reply_to
        )
        self.messages.keep(message)
        data = world.message_json(message) | world.where_json(place)
        if place.guild:
            data["member"] = world.member_json(user, place.guild)
            del data["member"]["user"]
        self.emit("MESSAGE_CREATE", data, place)
        return message

    def enable_activities(self):
        """Discord then adds a command of its own, which no bulk overwrite may leave out."""
        self.entry_point = {
            "id": str(self.snowflake()),
            "application_id": world.APPLICATION_ID,
            "version": "1",
            "type": 4,
            "name": "launch",
            "description": "Launch an activity",
            "description_localizations": {"it": "Avvia"},
            "handler": 2,
        }

    def set_dm_open(self, user, is_open):
        user.dm_open = is_open

    def add_bot(self, group, by):
        guild = group.guild
        if guild.has_bot:
            self.remove_bot(group, by)
        guild.has_bot = True
        guild.joins += 1
        data = world.guild_create_json(guild)
        self.each_copy(lambda: self.gateway.dispatch("GUILD_CREATE", data, guild))

    def remove_bot(self, group, by):
        group.guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(group.guild.id)}, group.guild)

    def mute_bot(self, group, muted=True):
        denied = (group.parent or group).denied
        if muted:
            denied.add("send")
        else:
            denied.discard("send")

    def mute(self, user, group, muted=True):
        (group.muted.add if muted else group.muted.discard)(user)

    def time_out(self, user, group, ms):
        """In the whole server. The bot is not told: that takes a privileged intent."""
        group.guild.timeouts[user] = self.now() + ms

    def leave_group(self, user, group):
        """The bot is not told: that takes a privileged intent."""
        group.members.remove(user)

    def delete_message(self, message):
        self.messages.delete(message)

    def drop_connections(self, resumable=True):
        self.gateway.cut()
        if not resumable:
            self.gateway.sessions.clear()

    def hang_connections(self):
        for connection in self.gateway.connections:
            connection.hang()

    def ask_to_reconnect(self):
        for connection in self.gateway.connections:
            connection.send(RECONNECT)

    def shares_a_server(self, user):
        """Someone who was given no group is taken to have met the bot in another server."""
        guilds = self._guilds_of.get(user)
        return not guilds or any(g.has_bot and user in g.channels[0].members for g in guilds)

    def snowflake(self):
        return max(self.now() + self.skew - EPOCH, 1) << 22 | next(self._ids) % (1 << 22)

    def emit(self, name, data, channel):
        guild = channel.guild
        if guild is None or (guild.has_bot and channel.allows("view")):
            self.each_copy(lambda: self.gateway.dispatch(name, data, guild))

    def each_copy(self, deliver):
        for delay in self.copies():
            if delay:
                self._deliver_later(delay, deliver)
            else:
                deliver()

    def _deliver_later(self, delay, deliver):
        def arrive():
            self._late_copies.discard(timer)
            deliver()

        timer = asyncio.get_running_loop().call_later(delay, arrive)
        self._late_copies.add(timer)

    def _add_channel(self, title, **fields):
        channel = Channel(self.snowflake(), title, **fields)
        self.channels[str(channel.id)] = channel
        if channel.guild:
            channel.guild.channels.append(channel)
        return channel
