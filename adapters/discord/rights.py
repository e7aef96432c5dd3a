"""Who may do what in a channel."""

import asyncio
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from discord import ChannelType, Permissions

from adapters.abilities import Abilities, Lack
from adapters.contract import Unreachable
from adapters.discord.rest import Rest

Payload = Mapping[str, Any]

WANTED = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    add_reactions=True,
    read_message_history=True,
    attach_files=True,
)
SERVER_ADMIN = Permissions(administrator=True, manage_guild=True).value
ADMIN = SERVER_ADMIN | Permissions(manage_channels=True, manage_messages=True).value
_LEFT_IN_A_TIMEOUT = Permissions(view_channel=True, read_message_history=True).value
THREADS = {
    ChannelType.news_thread.value,
    ChannelType.public_thread.value,
    ChannelType.private_thread.value,
}
VOICE = {ChannelType.voice.value, ChannelType.stage_voice.value}


def in_channel(guild: Payload, channel: Payload, member: Payload) -> Permissions:
    """A member's roles, then the channel's exceptions for everyone, those roles and the member."""
    user, roles = member["user"]["id"], set(member["roles"])
    value = 0
    for role in guild["roles"]:
        if role["id"] in roles or role["id"] == guild["id"]:
            value |= int(role["permissions"])
    granted = Permissions(value)
    if granted.administrator or user == guild["owner_id"]:
        return Permissions.all()
    for subjects in ({guild["id"]}, roles, {user}):
        allow = deny = 0
        for overwrite in channel.get("permission_overwrites", ()):
            if overwrite["id"] in subjects:
                allow |= int(overwrite["allow"])
                deny |= int(overwrite["deny"])
        granted.value = granted.value & ~deny | allow
    return granted if granted.view_channel else Permissions.none()


async def fetch(rest: Rest, channel_id: str, user_id: str, now: int) -> Permissions:
    """Asked afresh, since the server may be on another process's shard."""
    try:
        channel: Payload = await rest.get_channel(channel_id)
        kind = channel["type"]
        if kind in THREADS:
            channel = await rest.get_channel(channel["parent_id"])
        guild, member = await asyncio.gather(
            rest.get_guild(channel["guild_id"]), rest.get_member(channel["guild_id"], user_id)
        )
    except Unreachable:
        return Permissions.none()
    granted = in_channel(guild, channel, member)
    if _timed_out(member, now) and not granted.administrator:
        granted.value &= _LEFT_IN_A_TIMEOUT
    return _sending(granted, kind)


def _timed_out(member: Payload, now: int) -> bool:
    """Discord leaves the end of a timeout in place once it has passed."""
    until = member.get("communication_disabled_until")
    return until is not None and datetime.fromisoformat(until).timestamp() * 1000 > now


def in_interaction(data: Payload) -> Permissions | None:
    """The bot's own come with a command or press, but not whether it is in a private thread."""
    kind = data.get("channel", {}).get("type")
    if "member" not in data or kind == ChannelType.private_thread.value:
        return None
    return _sending(Permissions(int(data["app_permissions"])), kind)


def _sending(granted: Permissions, kind: int | None) -> Permissions:
    """Makes `send_messages` and `connect` say what they mean for posting in such a channel."""
    if kind in THREADS:
        granted.send_messages = granted.send_messages_in_threads
    if kind not in VOICE:
        granted.connect = True
    elif not granted.connect:
        granted.send_messages = False
    return granted


def abilities(granted: Permissions, *, message_content: bool) -> Abilities:
    has: dict[Lack, bool] = {
        "view": granted.view_channel,
        "send": granted.send_messages,
        "react": granted.add_reactions,
        "history": granted.read_message_history,
        "attach": granted.attach_files,
        "connect": granted.connect or granted.send_messages or not granted.view_channel,
        "message_content": message_content,
    }
    return Abilities(
        sees_reactions=has["view"],
        sees_messages=has["view"],
        reads_messages=has["view"] and message_content,
        emoji=None if has["react"] and has["history"] else (),
        lacks=tuple(right for right, held in has.items() if not held),
    )


def greeting_channel(guild: Payload, bot_id: str) -> Payload | None:
    """The server's system channel, or else the first in which the bot may post."""
    bot = next((member for member in guild["members"] if member["user"]["id"] == bot_id), None)
    return min(
        (
            channel
            for channel in guild["channels"]
            if bot
            and channel["type"] == ChannelType.text.value
            and in_channel(guild, channel, bot).send_messages
        ),
        key=lambda channel: (channel["id"] != guild.get("system_channel_id"), channel["position"]),
        default=None,
    )
