"""Raw gateway payloads as the contract's events."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from cachetools import FIFOCache, LRUCache
from discord import AppCommandOptionType, InteractionType, MessageType
from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.contract import MenuEntry, Now
from adapters.discord import rights
from adapters.discord.clock import GatewayLag, order_at, shard_of, time_of
from adapters.discord.handle import Handle
from adapters.discord.render import EPHEMERAL, Json, payload_of
from adapters.discord.rights import THREADS
from adapters.events import (
    Change,
    Chat,
    Command,
    Deletion,
    Event,
    Membership,
    Person,
    Press,
    Reaction,
    Room,
    Text,
    language_of,
)
from adapters.optional import Draft

PLATFORM = "discord"
NOBODY = Person(PLATFORM, "")  # Discord does not say who deleted a message or added the bot
WRITTEN = {MessageType.default.value, MessageType.reply.value}
INTERACTIONS = {
    InteractionType.application_command.value,
    InteractionType.component.value,
    InteractionType.autocomplete.value,
}
TYPED_COMMAND = re.compile(r"\s*/(\w+)(?:@\S+)?[!?.,;:]*(?:\s+(.*))?", re.DOTALL)


class Reader:
    def __init__(
        self, now: Now, bot_id: str, *, message_content: bool, shard_count: int = 1
    ) -> None:
        self._now = now
        self._bot_id = bot_id
        self._message_content = message_content
        self._shard_count = shard_count
        self._lags: defaultdict[int, GatewayLag] = defaultdict(GatewayLag)  # by shard
        self._reactions = itertools.count()
        self._guilds: set[str] = set()
        self._guild_of: LRUCache[str, str] = LRUCache(4096)  # by channel
        self._positions: dict[tuple[str, str], int] = {}
        # Messages whose deletion is no news: other people's, and those that we delete ourselves.
        self._unwatched: FIFOCache[str, None] = FIFOCache(20_000)

    def ignore_deletion(self, message: str) -> None:
        self._unwatched[message] = None

    def learn(self, menu: Sequence[MenuEntry]) -> None:
        """Options arrive in the order that they were typed, and are read in the menu's."""
        self._positions = {
            (entry.name, parameter.name): position
            for entry in menu
            for position, parameter in enumerate(entry.parameters)
        }

    def guild_of(self, channel: str) -> str | None:
        return self._guild_of.get(channel)

    def is_outsider(self, channel: str) -> bool:
        """Whether commands come from that channel though the bot is not in its server."""
        return channel in self._guild_of and self._guild_of[channel] not in self._guilds

    def interaction(self, data: Json) -> tuple[Event, Handle] | None:
        pressed = data["type"] == InteractionType.component.value
        if data["type"] not in INTERACTIONS:
            return None
        stamp, member, chat = self._stamp(data), data.get("member"), _chat(data)
        person = _person(member["user"] if member else data["user"], member, data.get("locale"))
        if not chat.private:
            self._guild_of[chat.id] = data["guild_id"]
            chat = replace(chat, server=data["guild_id"])
        granted = int(member["permissions"]) if member else 0
        message = data["message"] if pressed else {}
        ephemeral = bool(message.get("flags", 0) & EPHEMERAL)
        handle = Handle(
            data["id"], data["token"], stamp["at"], person.id, chat.id, message.get("id"), ephemeral
        )
        common: dict[str, Any] = {
            **stamp,
            "chat": chat,
            "person": person,
            "title": data.get("channel", {}).get("name") or "",
            "chat_language": language_of(data.get("guild_locale")),
            "admin": bool(granted & rights.ADMIN) if member else None,
            "server_admin": bool(granted & rights.SERVER_ADMIN),
            "abilities": self._abilities(data),
            "room": Room.SCREEN,
            "handle": handle.encode(),
        }
        if pressed:
            payload = payload_of(data["data"]["custom_id"])
            return Press(payload=payload, message=message["id"], **common), handle
        if data["type"] == InteractionType.autocomplete.value:
            return _draft(data["data"], common), handle
        return self._command(data["data"], common), handle

    def events(self, name: str, data: Json) -> Iterator[Event]:
        """Whatever else the gateway sends that the bot has a use for."""
        if name == "MESSAGE_CREATE" and data["author"]["id"] != self._bot_id:
            self.ignore_deletion(data["id"])
        match name:
            case "MESSAGE_REACTION_ADD":
                yield from self._reaction(data)
            case "MESSAGE_CREATE" if data["type"] in WRITTEN and not data["author"].get("bot"):
                yield self._message(data)
            case "MESSAGE_CREATE":
                self._lag(data).note(data["id"], self._now())  # our own calls come back this way
            case "RESUMED":
                self._lags.pop(data["shard"], None)  # replayed events show the gap, not the lag
            case "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK":
                yield from self._deletions(data)
            case "READY":
                self._guilds.update(guild["id"] for guild in data["guilds"])
            case "GUILD_CREATE" | "GUILD_DELETE" if data.get("unavailable"):
                self._guilds.add(data["id"])  # an outage: its next GUILD_CREATE is not a join
            case "GUILD_CREATE" if data["id"] not in self._guilds:
                self._guilds.add(data["id"])
                yield from self._added(data)
            case "GUILD_DELETE":
                self._guilds.discard(data["id"])

    def lateness(self, data: Json) -> int:
        """How much longer than usual an interaction took to be read, as after a stall."""
        made_at, now = time_of(data["id"]), self._lag(data).made_at(self._now())
        return max(0, (now or made_at) - made_at)

    def _lag(self, data: Json) -> GatewayLag:
        return self._lags[shard_of(data.get("guild_id"), self._shard_count)]

    def _stamp(self, data: Json) -> dict[str, Any]:
        """The id and times of an event that has an id of its own."""
        at, snowflake = self._now(), data["id"]
        self._lag(data).note(snowflake, at)
        return {
            "id": snowflake,
            "at": at,
            "platform_at": time_of(snowflake),
            "order": int(snowflake),
        }

    def _abilities(self, data: Json) -> Abilities | None:
        if (granted := rights.in_interaction(data)) is None:
            return None
        return rights.abilities(granted, message_content=self._message_content)

    def _command(self, data: Json, common: dict[str, Any]) -> Command:
        name, words, about = data["name"], [], None
        options = data.get("options", ())
        for option in sorted(options, key=lambda o: self._positions.get((name, o["name"]), 0)):
            value = option["value"]
            if option["type"] == AppCommandOptionType.user.value:
                resolved = data["resolved"]
                about = _person(resolved["users"][value], resolved.get("members", {}).get(value))
            else:
                words.append(str(value).strip())
        return Command(name=name, text=" ".join(words), about=about, **common)

    def _reaction(self, data: Json) -> Iterator[Reaction]:
        member, emoji = data.get("member"), data["emoji"]
        user = member["user"] if member else {"id": data["user_id"]}
        on_ours = data.get("message_author_id", self._bot_id) == self._bot_id
        if on_ours and user["id"] != self._bot_id and not user.get("bot"):
            at = self._now()
            made = self._lag(data).made_at(at)
            yield Reaction(
                id=f"{data['message_id']}:{user['id']}:{emoji['id'] or emoji['name']}",
                at=at,
                platform_at=made,
                order=order_at(made or at, next(self._reactions)),
                chat=_chat(data),
                person=_person(user, member),
                message=data["message_id"],
            )

    def _message(self, data: Json) -> Command | Text:
        stamp, chat = self._stamp(data), _chat(data)
        person = _person(data["author"], data.get("member"))
        text = data["content"] if chat.private or self._message_content else ""
        if chat.private and (typed := TYPED_COMMAND.fullmatch(text)):
            name, rest = typed[1].lower(), (typed[2] or "").strip()
            return Command(**stamp, chat=chat, person=person, name=name, text=rest)
        is_reply = data["type"] == MessageType.reply.value
        return Text(
            **stamp,
            chat=chat,
            person=person,
            message=data["id"],
            text=text,
            reply_to=data.get("message_reference", {}).get("message_id") if is_reply else None,
        )

    def _deletions(self, data: Json) -> Iterator[Deletion]:
        for message in data["ids"] if "ids" in data else [data["id"]]:
            if message not in self._unwatched:
                yield Deletion(
                    id=f"deleted:{message}",
                    at=self._now(),
                    chat=_chat(data),
                    person=NOBODY,
                    message=message,
                )

    def _added(self, guild: Json) -> Iterator[Membership]:
        if channel := rights.greeting_channel(guild, self._bot_id):
            yield Membership(
                id=f"added:{guild['id']}:{guild['joined_at']}",
                at=self._now(),
                chat=Chat(PLATFORM, channel["id"]),
                person=NOBODY,
                title=channel["name"],
                chat_language=language_of(guild.get("preferred_locale")),
                change=Change.BOT_ADDED,
            )


def _draft(data: Json, common: dict[str, Any]) -> Draft:
    [focused] = (option for option in data["options"] if option.get("focused"))
    others = " ".join(str(option["value"]) for option in data["options"] if option is not focused)
    return Draft(
        name=data["name"], parameter=focused["name"], text=focused["value"], others=others, **common
    )


def _chat(data: Json) -> Chat:
    channel = data.get("channel") or {}
    parent = channel.get("parent_id") if channel.get("type") in THREADS else None
    return Chat(PLATFORM, data["channel_id"], parent=parent, private=not data.get("guild_id"))


def _person(user: Json, member: Json | None, locale: str | None = None) -> Person:
    nick, username = (member or {}).get("nick"), user.get("username", "")
    name = nick or user.get("global_name") or username
    return Person(PLATFORM, user["id"], name, language_of(locale), username, nickname=bool(nick))
