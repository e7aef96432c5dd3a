"""What the bot is allowed in a chat."""

from typing import Literal

from msgspec import Struct

Lack = Literal[
    "admin",
    "reactions",
    "message_content",
    "view",
    "send",
    "react",
    "history",
    "attach",
    "connect",  # to the voice channel that the chat belongs to
    "member",  # the group has the bot's commands, but not the bot
]


class Abilities(Struct, frozen=True):
    """What the bot can do in one chat."""

    sees_reactions: bool = True
    sees_messages: bool = True  # that someone wrote, and in reply to what
    reads_messages: bool = True  # what they wrote
    emoji: tuple[str, ...] | None = None  # the reactions it may add; None for any
    lacks: tuple[Lack, ...] = ()  # what would have to be granted for the rest
    anonymous: tuple[str, ...] = ()  # the ids of those whose reactions come without their name
