"""The Bot API's methods. Each takes a decoded request and returns its result or refuses."""

import math
import re

from yarl import URL

from tests.fakes.platform import Button
from tests.fakes.telegram import markup, model
from tests.fakes.telegram.errors import BadRequest, FloodWait, Forbidden, Malformed, TooMany
from tests.fakes.telegram.limits import SendLimits
from tests.fakes.telegram.updates import LOOPBACK

QUERY_LIFE = 15_000
DELETABLE_FOR = 48 * 3_600_000
MAX_PHOTO = 10 * 1024 * 1024
GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
FEATURES = (  # the rest of a BotFullInfo, as of Bot API 10.5
    *("supports_guest_queries", "supports_inline_queries", "needs_inline_query_location"),
    *("can_connect_to_business", "has_main_web_app", "has_topics_enabled", "has_topic_sidebar"),
    *("allows_users_to_create_topics", "can_manage_bots", "supports_join_request_queries"),
)
SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)


class Methods:
    """The public names here are the API's own."""

    def __init__(self, world):
        self._world = world
        self._limits = SendLimits()
        self._webhook_set_at = None

    def getMe(self, body):
        return model.BOT | {
            "can_join_groups": self._world.can_join_groups,
            "can_read_all_group_messages": not self._world.privacy_mode,
            "active_usernames": [self._world.username, *self._world.other_usernames],
            **dict.fromkeys(FEATURES, False),
        }

    def getWebhookInfo(self, body):
        updates = self._world.updates
        info = {"url": updates.webhook or "", "has_custom_certificate": False}
        return info | {"pending_update_count": len(updates.queue)} | updates.webhook_error

    async def getUpdates(self, body):
        self._allow(body)
        limit = min(max(body.get("limit", 100), 1), 100)
        return await self._world.updates.poll(body.get("offset", 0), limit, body.get("timeout", 0))

    def setWebhook(self, body):
        url, secret, now = URL(body["url"]), body.get("secret_token"), self._world.now()
        if url.scheme != "https" and url.host not in LOOPBACK:
            raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
        if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise Malformed("secret token contains unallowed characters")
        last = self._webhook_set_at
        if self._world.limits and last is not None and now < last + 1000:
            raise TooMany(1)
        self._webhook_set_at = now
        self._allow(body)
        self._world.updates.set_webhook(body["url"], secret)
        return True

    def deleteWebhook(self, body):
        self._allow(body)
        self._world.updates.set_webhook(None)
        return True

    def _allow(self, body):
        updates = self._world.updates
        updates.allowed = body.get("allowed_updates", updates.allowed)
        if body.get("drop_pending_updates"):
            updates.drop(lambda update: True)

    def setMyCommands(self, body):
        commands = body["commands"]
        if len(commands) > 100:
            raise Malformed("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise Malformed("BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise Malformed("BOT_COMMAND_DESCRIPTION_INVALID")
        listed = {command["command"]: command["description"] for command in commands}
        self._world.commands[_scope(body), _language(body)] = listed
        return True

    def deleteMyCommands(self, body):
        self._world.commands.pop((_scope(body), _language(body)), None)
        return True

    def getMyDescription(self, body):
        return {"description": self._world.descriptions.get(_language(body), "")}

    def getMyShortDescription(self, body):
        return {"short_description": self._world.short_descriptions.get(_language(body), "")}

    def setMyDescription(self, body):
        if len(text := body.get("description", "")) > 512:
            raise Malformed("BOT_DESC_INVALID")
        self._world.descriptions[_language(body)] = text
        return True

    def setMyShortDescription(self, body):
        if len(text := body.get("short_description", "")) > 120:
            raise Malformed("BOT_SHARETEXT_INVALID")
        self._world.short_descriptions[_language(body)] = text
        return True

    def getChat(self, body):
        chat = self._chat(body)
        details = model.chat_json(chat) | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys((*GIFTS, "gifts_from_channels"), False),
        }
        if not chat.owner:
            everything = model.rights_json(model.MEMBER_RIGHTS, True)
            details["permissions"] = everything | {"can_send_photos": chat.photos_allowed}
        if chat.reactions is not None:
            details["available_reactions"] = [{"type": "emoji", "emoji": e} for e in chat.reactions]
        return details

    def getChatAdministrators(self, body):
        chat = self._chat(body)
        admins = [*chat.admins, *([None] if chat.bot_admin else [])]
        return [model.member_json(chat, admin) for admin in admins]

    def getChatMember(self, body):
        chat, user = self._chat(body), self._world.users.get(body["user_id"])
        if user is None and body["user_id"] != model.BOT["id"]:
            raise BadRequest("user not found")
        return model.member_json(chat, user)

    def sendMessage(self, body):
        return self._send(body, _text(body), None)

    def sendPhoto(self, body):
        return self._send(body, _caption(body), _photo(body["photo"]))

    def _send(self, body, content, picture):
        buttons = _buttons(body)
        place = chat = self._chat(body)
        _check_mini_apps(chat, buttons)
        if chat.bot_muted:
            raise BadRequest("not enough rights to send text messages to the chat")
        if picture and not (chat.photos_allowed or chat.bot_admin):
            raise BadRequest("not enough rights to send photos to the chat")
        thread = body.get("message_thread_id")
        if thread is not None and thread not in chat.comments:  # where it is ignored
            if not (place := chat.topics.get(thread)):
                raise BadRequest("message thread not found")
        elif reply := body.get("reply_parameters"):
            place = chat.comments.get(reply["message_id"], chat)
            if place is chat and not reply.get("allow_sending_without_reply"):
                raise BadRequest("message to be replied not found")
        self._spend(chat)
        message = self._world.post(place, None, "")
        message.silent = body.get("disable_notification", False)
        self._show(message, content, buttons, picture)
        self._world.replied(message)
        return self._announce(message)

    def editMessageText(self, body):
        content, message = _text(body), self._own(body)
        if message.picture:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, body, content, None)

    def editMessageCaption(self, body):
        content, message = _caption(body), self._own(body)
        if not message.picture:
            raise BadRequest("there is no caption in the message to edit")
        return self._edit(message, body, content, message.picture)

    def editMessageMedia(self, body):
        media = body["media"]
        if media["type"] != "photo":
            raise Malformed("can't parse InputMedia: type is unsupported")
        return self._edit(self._own(body), body, _caption(media), _photo(media["media"]))

    def editMessageReplyMarkup(self, body):
        message = self._own(body)
        return self._edit(message, body, (message.text, message.marked_up), message.picture)

    def _edit(self, message, body, content, picture):
        buttons = _buttons(body)
        _check_mini_apps(model.chat_of(message.place), buttons)
        self._spend(model.chat_of(message.place))
        shown = (message.text, message.marked_up), message.buttons, message.picture
        if shown == (content, buttons, picture):
            raise BadRequest(NOT_MODIFIED)
        self._show(message, content, buttons, picture)
        message.edits += 1
        return self._announce(message)

    def _show(self, message, content, buttons, picture):
        (message.text, message.marked_up), message.buttons = content, buttons
        message.picture = picture
        message.pings = [text for kind, text in message.marked_up if kind.endswith("mention")]

    def _announce(self, message):
        result = model.message_json(message)
        for watcher in self._world.watchers:
            watcher(message)
        return result

    def deleteMessage(self, body):
        message = self._message(body, "delete")
        if message.author or self._world.now() - message.at >= DELETABLE_FOR:
            raise BadRequest("message can't be deleted for everyone")
        message.deleted = True
        return True

    def deleteMessages(self, body):
        chat, ids = self._chat(body), body["message_ids"]
        if not 1 <= len(ids) <= 100:
            raise Malformed("too many message identifiers specified")
        found = [m for m in map(chat.by_id.get, ids) if m and not m.deleted]
        if any(m.author or self._world.now() - m.at >= DELETABLE_FOR for m in found):
            raise BadRequest("message can't be deleted for everyone")
        for message in found:
            message.deleted = True
        return True

    def setMessageReaction(self, body):
        emoji = [reaction["emoji"] for reaction in body.get("reaction", ())]
        if len(emoji) > 1:
            raise Malformed("REACTIONS_TOO_MANY")
        if emoji and emoji[0] not in model.REACTIONS:
            raise Malformed("REACTION_INVALID")
        message = self._message(body, "react")
        offered = model.chat_of(message.place).reactions
        if emoji and offered is not None and emoji[0] not in offered:
            raise BadRequest("REACTION_INVALID")
        message.bot_reaction = emoji[0] if emoji else None
        return True

    def answerCallbackQuery(self, body):
        text, url = body.get("text", ""), body.get("url")
        if markup.units(text) > 200:
            raise Malformed("MESSAGE_TOO_LONG")
        if url is not None and not self._world.start_link.fullmatch(url):
            raise Malformed("URL_INVALID")
        receipt, pressed_at = self._world.queries.pop(body["callback_query_id"], (None, 0))
        if receipt is None or self._world.now() - pressed_at > QUERY_LIFE:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        receipt.acknowledged, receipt.text, receipt.url = True, text, url
        return True

    def _chat(self, body):
        chat = self._world.chats.get(body["chat_id"])
        if chat is None:
            raise BadRequest("chat not found")
        if chat.id != body["chat_id"]:
            reason = "group chat was upgraded to a supergroup chat"
            raise BadRequest(reason, migrate_to_chat_id=chat.id)
        if not chat.bot_present and chat.owner:
            raise Forbidden("bot was blocked by the user")
        if not chat.bot_present:
            raise Forbidden("bot was kicked from the supergroup chat")
        if chat.owner and not chat.owner.dm_open:
            raise Forbidden("bot can't initiate conversation with a user")
        return chat

    def _message(self, body, verb):
        message = self._chat(body).by_id.get(body["message_id"])
        if message is None or message.deleted:
            raise BadRequest(f"message to {verb} not found")
        return message

    def _own(self, body):
        message = self._message(body, "edit")
        if message.author:
            raise Malformed("message can't be edited")
        return message

    def _spend(self, chat):
        if (left := chat.flooded_until - self._world.now()) > 0:
            raise FloodWait(math.ceil(left / 1000))
        if self._world.limits:
            self._limits.spend(chat.id, self._world.now())


def _language(body):
    if not re.fullmatch(r"([a-z]{2})?", language := body.get("language_code", "")):
        raise Malformed("invalid language code specified")
    return language or "en"


def _scope(body):
    if (scope := body.get("scope", {"type": "default"})["type"]) not in SCOPES:
        raise Malformed("can't parse BotCommandScope: Unsupported type specified")
    return scope


def _text(body):
    text, entities = markup.parse(body.get("text", ""), body.get("parse_mode"))
    if not text:
        raise Malformed("message text is empty")
    if markup.units(text) > 4096:
        raise Malformed("message is too long")
    return text, entities


def _caption(body):
    text, entities = markup.parse(body.get("caption", ""), body.get("parse_mode"))
    if markup.units(text) > 1024:
        raise Malformed("message caption is too long")
    return text, entities


def _photo(upload):
    if not isinstance(upload, bytes):
        raise Malformed("wrong file identifier/HTTP URL specified")
    if not upload.startswith((b"\x89PNG", b"\xff\xd8")):
        raise Malformed("IMAGE_PROCESS_FAILED")
    if len(upload) > MAX_PHOTO:
        raise Malformed("file is too big for a photo")
    return upload


def _buttons(body):
    rows = body.get("reply_markup", {}).get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Malformed("reply markup is too long")
    return [_button(fields) for row in rows for fields in row]


def _button(fields):
    label, payload, url = fields["text"], fields.get("callback_data"), fields.get("url")
    app = fields.get("web_app", {}).get("url")
    if not label or not (payload or url or app):
        raise Malformed("text buttons are unallowed in the inline keyboard")
    if payload and len(payload.encode()) > 64:
        raise Malformed("BUTTON_DATA_INVALID")
    if url and not re.match(r"https?://[^/:]+\.|tg://", url):  # a host needs a dot
        raise Malformed(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    if app and not app.startswith("https://"):
        raise Malformed(
            f"inline keyboard button Web App URL '{app}' is invalid: Only HTTPS links are allowed"
        )
    if fields.get("style") not in (None, "danger", "success", "primary"):
        raise Malformed("invalid button style specified")
    return Button(label, payload, url) if url or payload else Button(label, None, app, True)


def _check_mini_apps(chat, buttons):
    if chat.owner is None and any(button.mini_app for button in buttons):
        raise Malformed("BUTTON_TYPE_INVALID")
