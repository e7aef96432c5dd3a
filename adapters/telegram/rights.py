"""What the bot can do in a chat, from its own standing there and the chat's settings."""

from telegram.constants import ReactionEmoji

from adapters.abilities import Abilities, Lack
from adapters.telegram import wire


def spelled(emoji: str) -> str:
    """Telegram writes its reactions without the variation selector."""
    return emoji.replace("\ufe0f", "")


EMOJI = tuple(spelled(emoji.value) for emoji in ReactionEmoji)

IN_DM = Abilities(emoji=EMOJI)


def in_group(me: wire.Me, standing: wire.Member, group: wire.ChatDetails) -> Abilities:
    members, offered = group.permissions, group.available_reactions
    may_react = members.can_react_to_messages
    if may_react is None:
        may_react = members.can_send_messages
    reactions = may_react and offered != ()
    binding = () if standing.admin else (members, standing)
    held: dict[Lack, bool] = {
        "admin": standing.admin,
        "reactions": reactions,
        "send": standing.present and all(rights.can_send_messages for rights in binding),
        "attach": all(rights.can_send_photos or not rights.can_send_messages for rights in binding),
    }
    emoji = EMOJI if offered is None else tuple(r.emoji for r in offered if r.emoji)
    reads = standing.admin or me.can_read_all_group_messages
    return Abilities(
        sees_reactions=standing.admin and reactions,
        sees_messages=reads,
        reads_messages=reads,
        emoji=emoji if reactions else (),
        lacks=tuple(right for right, has in held.items() if not has),
    )
