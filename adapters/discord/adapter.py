"""The contract, on Discord."""

import asyncio
import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from discord.utils import oauth_url
from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.contract import (
    Adapter,
    BadCredentials,
    Gone,
    Handler,
    Identity,
    Limit,
    MenuEntry,
    Now,
    Unreachable,
)
from adapters.discord import rights
from adapters.discord.application import failures, warnings
from adapters.discord.clock import shard_key_of, time_of
from adapters.discord.errors import Unauthorized
from adapters.discord.failures import FailureLog
from adapters.discord.gateway import BAD_TOKEN, Shard, ask_gateway, make_shards
from adapters.discord.handle import Handle
from adapters.discord.inbox import Inbox
from adapters.discord.incoming import PLATFORM, Reader
from adapters.discord.interaction import Interaction
from adapters.discord.internals import Route
from adapters.discord.menu import entry_points, slash_command
from adapters.discord.render import new_message, replacement
from adapters.discord.rest import Rest
from adapters.events import Answer, Chat, Event, Person
from adapters.proxies import DIRECT, Proxies
from adapters.screen import Screen

COMMANDS = "/applications/{id}/commands"
MESSAGES = "/channels/{channel_id}/messages"
MESSAGE = "/channels/{channel_id}/messages/{message_id}"

# Discord allows 50 a second and 5 in 5 s. The margins are for other requests, and for one that
# takes 250 ms longer to arrive than a later one.
WHOLE_BOT = Limit("", 48, 1250)
CHANNEL_COUNT, CHANNEL_WINDOW = 5, 5250


class DiscordAdapter(Adapter):
    platform = PLATFORM
    exclusive = False
    whispers = True

    # Known once `start` has logged in.
    _rest: Rest
    _inbox: Inbox
    _bot_id: str
    _application: str

    def __init__(
        self,
        token: str,
        *,
        now: Now,
        api_url: str | None = None,
        gateway_url: str | None = None,
        message_content: bool = False,
        shard_count: int | None = None,
        shard_ids: Sequence[int] | None = None,
        proxies: Proxies = DIRECT,
    ) -> None:
        self._token = token
        self._proxies = proxies
        self._now = now
        self._api_url = api_url
        self._message_content = message_content
        self._shard_count = shard_count
        self._make_shards = partial(
            make_shards, url=gateway_url, message_content=message_content, ids=shard_ids
        )
        self._shards: dict[str, Shard | None] = {}  # empty until it has logged in
        self._dms: LRUCache[str, Chat] = LRUCache(10_000)
        self.logins = len(shard_ids or ()) or shard_count or 1

    async def start(self) -> Identity:
        await self.close()
        self._rest = rest = Rest(self._now, self._api_url, self._proxies)
        try:
            user = await rest.static_login(self._token)
            application = await rest.application_info()
            shards = self._shard_count or (await ask_gateway(rest))["shards"]
            self._shards = self._make_shards(rest, self._now, self.hooks, count=shards)
        except BaseException as error:
            await rest.close()
            if isinstance(error, Unauthorized):
                raise BadCredentials(BAD_TOKEN) from None
            raise
        self._bot_id, self._application = str(user["id"]), str(application["id"])
        reader = Reader(
            self._now, self._bot_id, message_content=self._message_content, shard_count=shards
        )
        self._inbox = Inbox(rest, self._application, reader, self.hooks)
        invite = oauth_url(self._application, permissions=rights.WANTED)
        rest.failures = FailureLog(self._now)
        return Identity(
            user["username"],
            invite,
            warnings(application),
            failures(application, message_content=self._message_content),
        )

    async def publish(self, menu: Sequence[MenuEntry]) -> None:
        self._inbox.reader.learn(menu)
        commands = [slash_command(entry) for entry in menu]
        with suppress(Unreachable):  # a proxy need not serve this route
            listing = Route("GET", f"{COMMANDS}?with_localizations=true", id=self._application)
            commands += entry_points(await self._rest.request(listing, quiet=True) or ())
        route = Route("PUT", COMMANDS, id=self._application)
        registered = await self._rest.request(route, json=commands, quiet=True)
        self._inbox.command_ids = {
            command["name"]: command["id"]
            for command in registered or ()
            if "id" in command and not entry_points([command])
        }

    async def listen(self, handler: Handler) -> None:
        sink = partial(self._inbox.take, partial(self._handle_event, handler))
        try:
            async with asyncio.TaskGroup() as group:
                for shard in filter(None, self._shards.values()):
                    group.create_task(shard.keep_connected(sink))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            await self._inbox.tasks.finish()

    def hearing(self) -> Mapping[str, int | None]:
        return {feed: shard.since if shard else None for feed, shard in self._shards.items()}

    def confirmed_until(self, feed: str) -> int:
        return shard.confirmed_until if (shard := self._shards.get(feed)) else 0

    def ask_to_confirm(self, feed: str) -> None:
        if shard := self._shards.get(feed):
            shard.ask_to_confirm()

    def shard_key(self, chat: Chat) -> int | None:
        if chat.private:
            return 0
        guild = self._inbox.reader.guild_of(chat.id) if self._shards else None
        return shard_key_of(guild) if guild else None

    async def close(self) -> None:
        if self._shards:
            await self._inbox.tasks.finish()
            await self._rest.close()

    async def send(self, chat: Chat, screen: Screen, *, key: str, via: str | None = None) -> str:
        if chat.only_for:
            return await self._whisper(chat, screen, via)
        nonce = hashlib.blake2s(f"{chat.id} {key}".encode(), digest_size=12).hexdigest()
        post = new_message(
            screen, command_ids=self._inbox.command_ids, nonce=nonce, enforce_nonce=True
        )
        try:
            message = await self._rest.post(Route("POST", MESSAGES, channel_id=chat.id), post)
        except Gone as error:
            raise Unreachable(*error.args) from None  # an archived thread that will not reopen
        return str(message["id"])

    def posted_at(self, message: str) -> int:
        return time_of(message)

    async def edit(
        self,
        chat: Chat,
        message: str,
        screen: Screen,
        *,
        via: str | None = None,
        same_picture: bool = False,
    ) -> None:
        post = replacement(screen, same_picture=same_picture, command_ids=self._inbox.command_ids)
        if interaction := self._reaching(chat, message, via):
            with suppress(Unreachable):
                return await interaction.edit(message, post)
        await self._rest.post(_in_channel("PATCH", chat, message), post)
        return None

    async def delete(self, chat: Chat, message: str, *, via: str | None = None) -> None:
        self._inbox.reader.ignore_deletion(message)  # its echo can overtake the reply
        if interaction := self._reaching(chat, message, via):
            with suppress(Unreachable):
                return await interaction.delete(message)
        await self._rest.request(_in_channel("DELETE", chat, message))
        return None

    async def react(self, chat: Chat, message: str, emoji: str) -> None:
        if not chat.only_for:  # an ephemeral message takes no reactions
            await self._rest.add_reaction(chat.id, message, emoji)

    async def dm(self, person: Person) -> Chat:
        if (chat := self._dms.get(person.id)) is None:
            channel = await self._rest.start_private_message(person.id)
            chat = self._dms[person.id] = Chat(PLATFORM, str(channel["id"]), private=True)
        return chat

    async def abilities(self, chat: Chat) -> Abilities:
        if chat.private:
            return Abilities()
        granted = await rights.fetch(self._rest, chat.id, self._bot_id, self._now())
        can = rights.abilities(granted, message_content=self._message_content)
        if not granted.view_channel and self._inbox.reader.is_outsider(chat.id):
            return replace(can, lacks=("member", *can.lacks))
        return can

    async def is_admin(self, chat: Chat, person: Person) -> bool:
        if chat.private:
            return False
        granted = await rights.fetch(self._rest, chat.id, person.id, self._now())
        return bool(granted.value & rights.ADMIN)

    async def is_muted(self, chat: Chat, person: Person) -> bool:
        """Someone who cannot see the channel at all is no member of it, but may be a guest."""
        granted = await rights.fetch(self._rest, chat.id, person.id, self._now())
        return granted.view_channel and not granted.send_messages

    async def channels(self, server: str) -> Sequence[Chat]:
        found = await self._rest.get_all_guild_channels(server)
        return [Chat(PLATFORM, str(channel["id"]), server=server) for channel in found]

    def limits(self, chat: Chat, via: str | None = None) -> Sequence[Limit]:
        if chat.only_for or Handle.fresh(via, self._now()):
            return ()
        return WHOLE_BOT, Limit(chat.id, CHANNEL_COUNT, CHANNEL_WINDOW)

    async def _handle_event(self, handler: Handler, event: Event) -> Answer | None:
        if event.chat.private and event.person.id:
            self._dms[event.person.id] = event.chat  # Discord throttles a bot that opens many
        return await handler(event)

    async def _whisper(self, chat: Chat, screen: Screen, via: str | None) -> str:
        handle = self._handle(chat, via)
        if handle is None:
            raise Unreachable("no fresh interaction of that person in that channel")
        post = new_message(screen, ephemeral=True, command_ids=self._inbox.command_ids)
        return await self._inbox.whisper(handle, post)

    def _handle(self, chat: Chat, via: str | None) -> Handle | None:
        handle = Handle.fresh(via, self._now())
        if handle and handle.channel == chat.id and chat.only_for in (None, handle.user):
            return handle
        return None

    def _reaching(self, chat: Chat, message: str, via: str | None) -> Interaction | None:
        """The interaction through which that message can be changed, if `via` is one."""
        handle = self._handle(chat, via)
        if handle is None:
            return None
        if handle.pressed == message:
            # One person's screen must never replace a message that everyone sees.
            reaches = handle.ephemeral or not chat.only_for
        else:
            reaches = bool(chat.only_for)
        return self._inbox.interaction(handle) if reaches else None


def _in_channel(method: str, chat: Chat, message: str) -> Route:
    if chat.only_for:
        raise Gone("only a fresh interaction reaches an ephemeral message")
    return Route(method, MESSAGE, channel_id=chat.id, message_id=message)
