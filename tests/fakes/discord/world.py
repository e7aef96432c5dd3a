"""Servers, channels and messages, and how Discord writes them on the wire."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.fakes.platform import Message, Place, User

BOT = User(900_000_000_000_000_001, "Tappo")
APPLICATION_ID = "900000000000000002"
OWNER = User(900_000_000_000_000_003, "Owner")  # of every server, and never a player
TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.loopbk.only-for-the-loopback-discord"
TIMESTAMP = "2025-01-01T00:00:00+00:00"
LOCALES = {"en": "en-US", "es": "es-ES", "pt": "pt-BR"}

MANAGE_GUILD, MANAGE_MESSAGES = 1 << 5, 1 << 13
RIGHTS = {
    "react": 1 << 6,
    "view": 1 << 10,
    "send": 1 << 11 | 1 << 38,  # in the channel and in its threads
    "attach": 1 << 15,
    "history": 1 << 16,
    "connect": 1 << 20,
}
EVERYONE = sum(RIGHTS.values())

SUPPRESS_EMBEDS, EPHEMERAL, LOADING, SILENT = 1 << 2, 1 << 6, 1 << 7, 1 << 12


@dataclass(eq=False)
class Guild:
    id: int
    language: str
    channels: list["Channel"] = field(default_factory=list)  # the first holds the members
    has_bot: bool = True
    joins: int = 0
    timeouts: dict = field(default_factory=dict)  # when each ends, or ended

    @property
    def admin_role(self):
        return str(self.id + 1)


@dataclass(eq=False, repr=False)
class Channel(Place):
    guild: Guild | None = None
    denied: set[str] = field(default_factory=set)  # the names in RIGHTS that the bot lacks here
    muted: set[User] = field(default_factory=set)  # they may not send here
    moderators: set[User] = field(default_factory=set)  # they manage this channel's messages
    blocked_words: list[str] = field(default_factory=list)  # AutoMod's
    archived: bool = False
    locked: bool = False
    voice: bool = False  # its text chat

    def __repr__(self):
        return f"Channel({self.title!r})"

    def allows(self, right):
        return right not in (self.parent or self).denied

    def overwrite(self, user):
        """The bits that this channel allows and denies to one member."""
        channel = self.parent or self
        if user is BOT:
            return 0, self.denied_bits
        allow = MANAGE_MESSAGES if user in channel.moderators else 0
        return allow, RIGHTS["send"] if user in channel.muted else 0

    @property
    def denied_bits(self):
        return sum(RIGHTS[right] for right in (self.parent or self).denied)


@dataclass(eq=False)
class Posted(Message):
    content: str = ""
    components: list = field(default_factory=list)
    flags: int = 0
    alt_text: str | None = None
    reply_to: Message | None = None


def locale(language):
    return LOCALES.get(language, language)


def user_json(user):
    return {
        "id": str(user.id),
        "username": (user.username or f"user{user.id}") if user is not BOT else user.name,
        "global_name": user.name,
        "discriminator": "0",
        "avatar": None,
        "bot": user is BOT,
    }


def member_json(user, guild):
    until = guild.timeouts.get(user)
    return {
        "communication_disabled_until": until
        and datetime.fromtimestamp(until / 1000, UTC).isoformat(),
        "user": user_json(user),
        "nick": user.nick,
        "roles": [guild.admin_role] if user in guild.channels[0].admins else [],
        "joined_at": TIMESTAMP,
        "flags": 0,
        "deaf": False,
        "mute": False,
    }


def where_json(channel):
    """The ids that place an event."""
    where = {"channel_id": str(channel.id)}
    return where | {"guild_id": str(channel.guild.id)} if channel.guild else where


def channel_json(channel):
    if channel.owner:
        return {"id": str(channel.id), "type": 1, "recipients": [user_json(channel.owner)]}
    common = {"id": str(channel.id), "guild_id": str(channel.guild.id), "name": channel.title}
    if channel.parent:
        return common | {
            "type": 11,
            "parent_id": str(channel.parent.id),
            "owner_id": str(OWNER.id),
            "message_count": len(channel.messages),
            "member_count": len(channel.members),
            "thread_metadata": {
                "archived": channel.archived,
                "locked": channel.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": TIMESTAMP,
            },
        }
    overwrites = [
        {"id": str(user.id), "type": 1, "allow": str(bits[0]), "deny": str(bits[1])}
        for user in {BOT, *channel.muted, *channel.moderators}
        if any(bits := channel.overwrite(user))
    ]
    return common | {
        "type": 2 if channel.voice else 0,
        "position": channel.guild.channels.index(channel),
        "permission_overwrites": overwrites,
    }


def guild_json(guild):
    roles = {str(guild.id): ("@everyone", EVERYONE), guild.admin_role: ("admins", MANAGE_GUILD)}
    return {
        "id": str(guild.id),
        "name": guild.channels[0].title,
        "owner_id": str(OWNER.id),
        "preferred_locale": locale(guild.language),
        "system_channel_id": str(guild.channels[0].id),
        "roles": [
            {"id": role, "name": name, "permissions": str(bits), "position": position}
            for position, (role, (name, bits)) in enumerate(roles.items())
        ],
    }


def guild_create_json(guild):
    return guild_json(guild) | {
        "joined_at": f"2025-01-01T00:00:00.{guild.joins:06}+00:00",
        "member_count": len(guild.channels[0].members) + 1,
        "members": [member_json(BOT, guild)],  # the others need a privileged intent
        "channels": [channel_json(c) for c in guild.channels if not c.parent],
        "threads": [channel_json(c) for c in guild.channels if c.parent and not c.archived],
    }


def message_json(message):
    wire = {
        "id": str(message.id),
        "channel_id": str(message.place.id),
        "type": 19 if message.reply_to else 0,
        "author": user_json(message.author or BOT),
        "content": message.content,
        "components": message.components,
        "attachments": [_attachment_json(message)] if message.picture else [],
        "flags": message.flags,
        "timestamp": TIMESTAMP,
        "edited_timestamp": TIMESTAMP if message.edits else None,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    if message.reply_to:
        reference = {"type": 0, "message_id": str(message.reply_to.id)}
        wire["message_reference"] = reference | where_json(message.place)
    return wire


def guild_install(scopes, permissions=0):
    """The Installation page's settings."""
    return {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}}


def application_json(message_content):
    return {
        "id": APPLICATION_ID,
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user_json(OWNER),
        "integration_types_config": guild_install(["applications.commands", "bot"], EVERYONE),
        "verify_key": "0" * 64,
        "flags": 1 << 19 if message_content else 0,
    }


def _attachment_json(message):
    address = f"http://127.0.0.1/attachments/{message.id}"
    return {
        "id": str(message.id),
        "filename": "picture.png",
        "description": message.alt_text,
        "size": len(message.picture),
        "url": address,
        "proxy_url": address,
    }
