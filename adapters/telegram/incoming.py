"""Telegram's updates as the contract's events."""

import re
from typing import Any, NamedTuple

import msgspec
import structlog
from telegram.constants import ChatID

from adapters.events import (
    Change,
    Chat,
    Command,
    Event,
    Membership,
    Migration,
    Person,
    Press,
    Reaction,
    Room,
    Text,
    language_of,
)
from adapters.telegram import wire
from adapters.telegram.threads import possible_thread_of, thread_of

log = structlog.get_logger()

PLATFORM = "telegram"

# In ms. Well inside the hour for which the bot remembers that a command was carried out.
_CORRECTABLE_FOR = 30 * 60_000

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?[!?.,;:]*(?:\s+(.*))?", re.DOTALL)

# What a person can post. A message with none of these is one of Telegram's own notices.
_CONTENT = frozenset(
    {"text", "rich_message", "sticker", "animation", "photo", "live_photo", "video", "video_note"}
    | {"voice", "audio", "document", "paid_media", "story", "dice", "poll", "checklist", "game"}
    | {"contact", "location"}
)


class Arrival(NamedTuple):
    event: Event
    query: str | None = None  # what answers a press


def update_id(raw: Any) -> int | None:
    number = raw.get("update_id") if isinstance(raw, dict) else None
    return number if isinstance(number, int) else None


def read(raw: dict[str, Any], at: int, me: wire.Me) -> Arrival | None:
    """None for an update that is garbled or means nothing to us."""
    try:
        update = msgspec.convert(raw, wire.Update)
    except ValueError as error:
        log.warning("telegram.update_garbled", update=update_id(raw), reason=str(error))
        return None
    stamp = {"id": str(update.update_id), "at": at, "order": update.update_id}
    if query := update.callback_query:
        return Arrival(_press(query, stamp), query.id)
    event: Event | None = None
    if update.message_reaction:
        event = _reaction(update.message_reaction, stamp)
    elif update.my_chat_member:
        event = _membership(update.my_chat_member, stamp)
    elif update.chat_member:
        event = _member_change(update.chat_member, stamp)
    elif update.message and _CONTENT.isdisjoint(raw["message"]):
        event = _notice(update.message, stamp)
    elif update.message:
        event = _post(update.message, stamp, me)
    elif update.edited_message:
        event = _correction(update.edited_message, stamp, me)
    return Arrival(event) if event else None


def _person(user: wire.User) -> Person:
    name = f"{user.first_name} {user.last_name}".strip()
    return Person(PLATFORM, str(user.id), name, language_of(user.language_code), user.username)


def _origin(chat: wire.Chat, user: wire.User, thread: str | None = None) -> dict[str, Any]:
    private = chat.type == "private"
    return {
        "chat": Chat(PLATFORM, str(chat.id), None if private else thread, private),
        "person": _person(user),
        "title": chat.title,
    }


def _press(query: wire.CallbackQuery, stamp: dict[str, Any]) -> Press:
    if message := query.message:
        origin = _origin(message.chat, query.sender, thread_of(message))
    else:
        origin = _origin(wire.Chat(query.sender.id, "private"), query.sender)
    pressed = str(message.message_id) if message else ""
    return Press(**stamp, **origin, room=Room.LINE, payload=query.data, message=pressed)


def _reaction(change: wire.ReactionChange, stamp: dict[str, Any]) -> Reaction | None:
    if change.new_reaction <= change.old_reaction:
        return None
    fields: dict[str, Any] = stamp | {"message": str(change.message_id)}
    if change.actor_chat and change.actor_chat.id == change.chat.id:
        origin = _origin(change.chat, wire.User(ChatID.ANONYMOUS_ADMIN.value))
        return Reaction(**fields, **origin, anonymous=True, admin=True)
    if change.user is None or change.user.is_bot:
        return None
    return Reaction(**fields, **_origin(change.chat, change.user))


def _membership(update: wire.MemberChange, stamp: dict[str, Any]) -> Membership | None:
    if update.chat.type == "channel":
        return None
    if not update.new_chat_member.present:
        change = Change.BOT_REMOVED
    elif update.old_chat_member.present or update.chat.type == "private":
        change = Change.BOT_RIGHTS
    else:
        change = Change.BOT_ADDED
    return Membership(**stamp, **_origin(update.chat, update.sender), change=change)


def _member_change(update: wire.MemberChange, stamp: dict[str, Any]) -> Membership | None:
    """A big group posts no notice when someone leaves or is banned."""
    old, new = update.old_chat_member, update.new_chat_member
    if update.chat.type == "channel" or new.user is None or new.user.is_bot:
        return None
    if new.status == "kicked" or (old.present and not new.present):
        return Membership(**stamp, **_origin(update.chat, new.user), change=Change.PERSON_LEFT)
    if old.is_anonymous != new.is_anonymous:
        return Membership(**stamp, **_origin(update.chat, new.user), change=Change.BOT_RIGHTS)
    return None


def _notice(message: wire.Message, stamp: dict[str, Any]) -> Event | None:
    chat = message.chat
    if (leaver := message.left_chat_member) and not leaver.is_bot:
        return Membership(**stamp, **_origin(chat, leaver), change=Change.PERSON_LEFT)
    # Both the old chat and the new one announce a move, and either may come first.
    old, new = message.migrate_from_chat_id or chat.id, message.migrate_to_chat_id or chat.id
    if old == new:
        return None
    origin = _origin(wire.Chat(old, "group", chat.title), message.sender or wire.User(0))
    return Migration(**stamp, **origin, to=str(new))


def _post(message: wire.Message, stamp: dict[str, Any], me: wire.Me) -> Event | None:
    sender, mask = message.sender, message.sender_chat
    if sender is None or message.is_automatic_forward or (sender.is_bot and mask is None):
        return None
    fields = stamp | _origin(message.chat, sender, thread_of(message))
    fields["possible_thread"] = possible_thread_of(message)
    if mask:
        fields |= {"anonymous": True, "admin": mask.id == message.chat.id}
    quoted = _quoted(message)
    if typed := _COMMAND.fullmatch(message.text.strip()):
        name, addressee, rest = typed.groups("")
        if addressee and not me.goes_by(addressee):
            return None
        replied_to = quoted.sender if quoted else None
        to_us = message.chat.type == "private" or (replied_to and replied_to.id == me.id)
        return Command(
            **fields,
            **_about(message, replied_to),
            name=name.lower(),
            text=rest,
            addressed=bool(addressee or to_us),
            message=str(message.message_id),
        )
    return Text(
        **fields,
        message=str(message.message_id),
        text=message.text or message.caption,
        reply_to=str(quoted.message_id) if quoted else None,
    )


def _correction(message: wire.Message, stamp: dict[str, Any], me: wire.Me) -> Command | None:
    """Edited talk is not said again."""
    event = _post(message, stamp, me)
    recent = stamp["at"] - message.date * 1000 < _CORRECTABLE_FOR
    return event if recent and isinstance(event, Command) else None


def _quoted(message: wire.Message) -> wire.Quoted | None:
    """Every message in a thread replies to its root, which its writer never chose."""
    quoted = message.reply_to_message
    if quoted is None or quoted.forum_topic_created or quoted.is_automatic_forward:
        return None
    return None if str(quoted.message_id) == thread_of(message) else quoted


def _about(message: wire.Message, replied_to: wire.User | None) -> dict[str, Any]:
    """Only someone who has no username is mentioned by their id."""
    mentioned = [entity.user for entity in message.entities if entity.user]
    user = mentioned[0] if mentioned else replied_to
    if user is None or user.is_bot or len(mentioned) > 1:
        return {}
    return {"about": _person(user), "mentions": bool(mentioned)}
