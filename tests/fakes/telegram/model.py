"""What Telegram knows of a chat, and how the Bot API spells people, chats and messages."""

import itertools
from dataclasses import dataclass, field

from tests.fakes.platform import Place

BOT = {"id": 7000001, "is_bot": True, "first_name": "Tappo", "username": "tappo_test_bot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
CHANNEL = {"id": -1_002_000_000_000, "type": "channel", "title": "News"}

REACTIONS = (
    *"❤👍👎🔥🥰👏😁🤔🤯😱🤬😢🎉🤩🤮💩🙏👌🕊🤡🥱🥴😍🐳🌚🌭💯🤣⚡🍌🏆💔🤨😐🍓",
    *"🍾💋🖕😈😴😭🤓👻👀🎃🙈😇😨🤝✍🤗🫡🎅🎄☃💅🤪🗿🆒💘🙉🦄😘💊🙊😎👾🤷😡",
    *("❤\u200d🔥", "👨\u200d💻", "🤷\u200d♂", "🤷\u200d♀"),
)
SENDABLE = ("messages", "audios", "documents", "photos", "videos", "video_notes", "voice_notes")
MEMBER_RIGHTS = (
    *(f"send_{kind}" for kind in (*SENDABLE, "polls", "other_messages")),
    *("add_web_page_previews", "react_to_messages", "edit_tag", "change_info", "invite_users"),
    *("pin_messages", "manage_topics"),
)
ADMIN_RIGHTS = (
    *("be_edited", "delete_messages", "manage_video_chats", "restrict_members", "promote_members"),
    *("change_info", "invite_users", "post_stories", "edit_stories", "delete_stories"),
)


@dataclass(eq=False)
class Chat(Place):
    """A group or a DM. A topic is a plain `Place` whose id is that of its root message."""

    bot_present: bool = True  # in a DM: not blocked
    bot_admin: bool = False
    bot_muted: bool = False
    bot_spoke: bool = False  # since anyone else did: it then hears a bare /command
    photos_allowed: bool = True
    reactions: tuple[str, ...] | None = None
    big: bool = False  # it posts no notice when someone leaves
    flooded_until: int = 0
    anonymous: list = field(default_factory=list)  # of its admins
    banned: list = field(default_factory=list)
    muted: set = field(default_factory=set)
    topics: dict = field(default_factory=dict)
    comments: dict = field(default_factory=dict)
    by_id: dict = field(default_factory=dict)
    message_ids: itertools.count = field(default_factory=lambda: itertools.count(1))


class Comments(Place):
    """The replies to a channel's post, whose id it has."""


def chat_of(place):
    return place.parent or place


def user_json(user):
    if user is None:
        return BOT
    body = {"id": user.id, "is_bot": False, "first_name": user.name, "language_code": user.language}
    return body | ({"username": user.username} if user.username else {})


def chat_json(chat):
    if chat.owner:
        return {"id": chat.id, "type": "private", "first_name": chat.owner.name}
    forum = {"is_forum": True} if chat.topics else {}
    return {"id": chat.id, "type": "supergroup", "title": chat.title, **forum}


def message_json(message):
    place = message.place
    body = {
        "message_id": message.id,
        "date": max(message.at // 1000, 1),  # zero marks a message as inaccessible
        "chat": chat_json(chat_of(place)),
        "from": user_json(message.author),
    }
    if isinstance(place, Comments):
        body |= {"message_thread_id": place.id, "reply_to_message": _post_json(place)}
    elif place.parent:
        body |= {"message_thread_id": place.id, "is_topic_message": True}
    if message.picture:
        name = f"photo{message.id}"
        body["photo"] = [{"file_id": name, "file_unique_id": name, "width": 1, "height": 1}]
    if message.text:
        body["caption" if message.picture else "text"] = message.text
    if message.buttons:
        body["reply_markup"] = {"inline_keyboard": [[_button_json(b) for b in message.buttons]]}
    return body


def _post_json(comments):
    body = {"message_id": comments.id, "date": 1, "chat": chat_json(comments.parent)}
    return body | {"from": TELEGRAM, "sender_chat": CHANNEL, "is_automatic_forward": True}


def _button_json(button):
    action = {"url": button.url} if button.url else {"callback_data": button.payload}
    return {"text": button.label, **({"web_app": action} if button.mini_app else action)}


def rights_json(names, granted):
    return {f"can_{name}": granted for name in names}


def member_json(chat, user=None):
    """The standing of `user`, or of the bot."""
    body = {"user": user_json(user)}
    if user in chat.banned:
        return body | {"status": "kicked", "until_date": 0}
    if user and user not in chat.members:
        return body | {"status": "left"}
    if not user and not chat.bot_present:
        return body | {"status": "kicked", "until_date": 0}
    if user in chat.muted if user else chat.bot_muted:
        body |= {"status": "restricted", "is_member": True, "until_date": 0}
        return body | rights_json(MEMBER_RIGHTS, False)
    if user in chat.admins if user else chat.bot_admin:
        body |= {"status": "administrator", "can_manage_chat": True}
        body["is_anonymous"] = user in chat.anonymous
        return body | rights_json(ADMIN_RIGHTS, False)
    return body | {"status": "member"}
