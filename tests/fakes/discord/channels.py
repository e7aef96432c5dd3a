"""The routes that take the bot's token."""

from collections import defaultdict, deque

from tests.fakes.discord import forms, world
from tests.fakes.discord.refusals import invalid, rate_limited, refusal

MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = MESSAGES + "/{message_id}"
NONCE_LIFETIME = 5 * 60_000
HOUR = 3_600_000
GLOBAL_LIMIT, CHANNEL_LIMIT = (50, 1000), (5, 5000)  # requests, in so many ms
LIMITED = {f"POST {MESSAGES}", f"PATCH {MESSAGE}"}


class Channels:
    def __init__(self, discord):
        self._discord = discord
        self._nonces = {}
        self._spent = defaultdict(deque)
        self.routes = {
            "GET /users/@me": lambda call: world.user_json(world.BOT),
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway,
            "GET /applications/{application_id}/commands": self._commands,
            "PUT /applications/{application_id}/commands": self._register,
            "POST /users/@me/channels": self._open_dm,
            "GET /guilds/{guild_id}": lambda call: world.guild_json(self._guild(call)),
            "GET /guilds/{guild_id}/channels": self._list_channels,
            "GET /guilds/{guild_id}/members/{user_id}": self._member,
            "GET /channels/{channel_id}": lambda call: world.channel_json(self._channel(call)),
            f"POST {MESSAGES}": self._send,
            f"PATCH {MESSAGE}": self._edit,
            f"DELETE {MESSAGE}": self._delete,
            f"PUT {MESSAGE}/reactions/{{emoji_name}}/@me": self._react,
        }

    def spend(self, call):
        """Draw on the send limits, and say in the reply's headers what is left."""
        now, channel = self._discord.now(), call.path["channel_id"]
        for scope, (count, window) in ((None, GLOBAL_LIMIT), (channel, CHANNEL_LIMIT)):
            times = self._spent[scope]
            while times and times[0] <= now - window:
                times.popleft()
            if len(times) >= count:
                raise rate_limited((times[0] + window - now) / 1000, everywhere=scope is None)
        self._spent[None].append(now)
        times.append(now)
        call.headers |= {
            "X-RateLimit-Bucket": "messages",
            "X-RateLimit-Limit": str(count),
            "X-RateLimit-Remaining": str(count - len(times)),
            "X-RateLimit-Reset": str((times[0] + window) / 1000),
            "X-RateLimit-Reset-After": str((times[0] + window - now) / 1000),
        }

    def _application(self, call):
        return (
            world.application_json(self._discord.allow_message_content) | self._discord.application
        )

    def _gateway(self, call):
        discord = self._discord
        limit = {
            "total": 1000,
            "remaining": max(1000 - discord.identifies, 0),
            "reset_after": 24 * HOUR,
            "max_concurrency": discord.max_concurrency,
        }
        shards = discord.shards_needed
        return {"url": discord.gateway_url, "shards": shards, "session_start_limit": limit}

    def _commands(self, call):
        hidden = (
            () if call.query.get("with_localizations") == "true" else ("description_localizations",)
        )
        commands = filter(None, (*self._discord.commands.values(), self._discord.entry_point))
        return [{name: c[name] for name in c if name not in hidden} for c in commands]

    def _register(self, call):
        if call.path["application_id"] != world.APPLICATION_ID:
            raise refusal(50001)
        forms.check_commands(call.body)
        own = {"application_id": world.APPLICATION_ID, "version": "1"}
        entry_point = next((command for command in call.body if command.get("type") == 4), None)
        if self._discord.entry_point and not entry_point:
            raise refusal(50240)
        self._discord.entry_point = entry_point and entry_point | own
        ids = {name: command["id"] for name, command in self._discord.commands.items()}
        self._discord.commands = {
            command["name"]: command
            | own
            | {"id": ids.get(command["name"]) or str(self._discord.snowflake())}
            for command in call.body
            if command is not entry_point
        }
        return self._commands(call)

    def _open_dm(self, call):
        recipient = str(call.body.get("recipient_id"))
        if not recipient.isdigit():
            raise invalid("recipient_id", "NUMBER_TYPE_COERCE", "Value is not snowflake.")
        if recipient not in self._discord.users:
            raise refusal(50033)
        if self._discord.throttle_dms:
            raise refusal(40003)
        return world.channel_json(self._discord.dm(self._discord.users[recipient]))

    def _guild(self, call):
        for guild in self._discord.guilds:
            if str(guild.id) == call.path["guild_id"] and guild.has_bot:
                return guild
        raise refusal(10004)

    def _list_channels(self, call):
        return [world.channel_json(c) for c in self._guild(call).channels if not c.parent]

    def _member(self, call):
        guild = self._guild(call)
        for user in (world.BOT, *guild.channels[0].members):
            if str(user.id) == call.path["user_id"]:
                return world.member_json(user, guild)
        raise refusal(10007)

    def _channel(self, call, *rights):
        channel = call.place
        if channel is None:
            raise refusal(10003)
        if channel.guild and not (channel.guild.has_bot and channel.allows("view")):
            raise refusal(50001)
        if channel.voice and not channel.allows("connect"):
            raise refusal(50001)
        if not all(map(channel.allows, (*rights, "attach") if call.files else rights)):
            raise refusal(50013)
        if any(word in (call.body.get("content") or "") for word in channel.blocked_words):
            raise refusal(200000)
        return channel

    def _message(self, call, *rights):
        channel = self._channel(call, *rights)
        message = self._discord.messages.find(call.path["message_id"])
        if message.place is not channel or message.only_for:
            raise refusal(10008)
        return message

    def _send(self, call):
        discord, channel, body = self._discord, self._channel(call, "send"), call.body
        if channel.locked:
            raise refusal(160005)
        if channel.owner and discord.throttle_dms:
            raise refusal(40003)
        if channel.owner and not discord.shares_a_server(channel.owner):
            raise refusal(50278)
        if channel.owner and not channel.owner.dm_open:
            raise refusal(50007)
        if (body.get("flags") or 0) & world.EPHEMERAL:
            discord.violations.append("a channel message cannot be ephemeral: everyone sees it")
        earlier = self._nonces.get(body.get("nonce")) if body.get("enforce_nonce") else None
        if earlier and discord.now() - earlier.at < NONCE_LIFETIME:
            return world.message_json(earlier)
        draft = discord.messages.draft(channel, (body.get("flags") or 0) & ~world.EPHEMERAL)
        message = discord.messages.write(draft, body, call.files)
        channel.archived = False
        if "nonce" in body:
            self._nonces[body["nonce"]] = message
        return world.message_json(message)

    def _edit(self, call):
        discord, message = self._discord, self._message(call)
        if message.author:
            raise refusal(50005)
        if message.place.archived:
            raise refusal(50083)
        if discord.cap_old_edits and discord.now() - message.at > HOUR:
            raise refusal(30046, retry_after=5)
        return world.message_json(discord.messages.write(message, call.body, call.files))

    def _delete(self, call):
        message = self._message(call)
        if message.author:
            raise refusal(50013)
        self._discord.messages.delete(message)

    def _react(self, call):
        message, emoji = self._message(call, "react", "history"), call.path["emoji_name"]
        if emoji.isascii():
            raise refusal(10014)
        if message.place.archived:
            raise refusal(50083)
        message.bot_reaction = emoji
        self._discord.react(world.BOT, message, emoji)
