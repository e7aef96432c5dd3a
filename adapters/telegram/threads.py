"""A chat's thread is a forum's topic, or the comments under a channel's post."""

from typing import Any

from adapters.events import Chat
from adapters.telegram import wire

_POST = "post-"


def thread_of(message: wire.MessageStub) -> str | None:
    if message.is_topic_message and message.message_thread_id:
        return str(message.message_thread_id)
    quoted = message.reply_to_message
    return f"{_POST}{quoted.message_id}" if quoted and quoted.is_automatic_forward else None


def possible_thread_of(message: wire.MessageStub) -> str | None:
    """A reply to a comment looks the same as any other chain of replies, which is no thread."""
    root = message.message_thread_id
    return f"{_POST}{root}" if root and thread_of(message) is None else None


def post_of(chat: Chat) -> int | None:
    thread = chat.thread or ""
    return int(thread.removeprefix(_POST)) if thread.startswith(_POST) else None


def placement(chat: Chat) -> dict[str, Any]:
    """The fields that put a new message in this chat's thread."""
    if post := post_of(chat):
        # A thread id is ignored there.
        return {"reply_parameters": {"message_id": post, "allow_sending_without_reply": True}}
    return {"message_thread_id": chat.thread}
