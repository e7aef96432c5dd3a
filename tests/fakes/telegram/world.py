"""What people do on Telegram, and which of it the bot gets to hear."""

import asyncio
import re
from contextlib import contextmanager

from yarl import URL

from tests.fakes.platform import Message, Place, Platform, Receipt, User, wall_clock
from tests.fakes.telegram import markup, model
from tests.fakes.telegram.model import BOT, Chat, chat_json, chat_of, message_json, user_json
from tests.fakes.telegram.server import Server
from tests.fakes.telegram.updates import Updates

COMMAND = re.compile(r"/\w+(@\w+)?")


class FakeTelegram(Platform):
    name = "telegram"
    token = f"{BOT['id']}:loopback-token-of-the-fake-telegram"
    username = BOT["username"]
    start_link = re.compile(rf"(?:https://)?t\.me/{username}\?start=([A-Za-z0-9_-]{{1,64}})")

    def __init__(self, now=wall_clock, limits=False, record=True, privacy_mode=True, latency=None):
        super().__init__(now, limits, record, latency)
        self.privacy_mode = privacy_mode
        self.can_join_groups = True
        self.other_usernames = []
        self.longest_hold = 8  # seconds
        self.pause = asyncio.sleep  # how a hold passes
        self.users = {}
        self.chats = {}  # a migrated group is here under its old id too
        self.commands = {}  # by scope and language
        self.descriptions = {}  # by language
        self.short_descriptions = {}
        self.queries = {}
        self.updates = Updates(self)
        self._server = Server(self)
        self._reactions = {}
        self._heard = {}  # people's messages, as the bot got them
        self._awaiting_reply = {}

    async def __aenter__(self):
        self.url = await self._server.start()
        return self

    async def __aexit__(self, *error):
        await self._server.close()
        await self.updates.close()

    @property
    def env(self):
        return {"TELEGRAM_TOKEN": self.token, "TELEGRAM_API_URL": self.url}

    @property
    def listeners(self):
        return int(bool(self.updates.webhook or self.updates.polling))

    @property
    def menu(self):
        menu = {}
        for (_, language), commands in self.commands.items():
            for name, description in commands.items():
                menu.setdefault(name, {})[language] = description
        return menu

    def menu_for(self, user, place):
        """The commands that this person is offered there: those of the narrowest scope set."""
        scopes = ["all_private_chats" if place.owner else "all_group_chats", "default"]
        if user in place.admins:
            scopes.insert(0, "all_chat_administrators")
        keys = [(scope, language) for scope in scopes for language in (user.language, "en")]
        return next((self.commands[key] for key in keys if self.commands.get(key)), {})

    async def drained(self):
        await self.updates.drained()

    def flood(self, place, seconds):
        """Take no send or edit in that chat for so long."""
        chat_of(place).flooded_until = self.now() + seconds * 1000

    def hang_connections(self):
        self._server.hung = True

    def drop_connections(self):
        self._server.cut_polls()

    def add_user(self, name, language="en", dm_open=True):
        user = User(5_000_000_000 + next(self._ids), name, language, dm_open)
        self.users[user.id] = user
        self.chats[user.id] = Chat(user.id, owner=user, members=[user])
        return user

    def add_group(self, title, members, admins=(), bot_admin=True, language="en"):
        """Telegram's groups have no language."""
        members = list(dict.fromkeys((*members, *admins)))
        group = Chat(0, title, members=members, admins=list(admins), bot_admin=bot_admin)
        self._number(group)
        return group

    def _number(self, group):
        group.id = -1_001_000_000_000 - next(self._ids)
        self.chats[group.id] = group

    def add_thread(self, group, title):
        next(group.message_ids)  # 1 is the General topic, which takes no thread id
        root = next(group.message_ids)
        topic = Place(root, title, parent=group, members=group.members, admins=group.admins)
        group.topics[root] = topic
        return topic

    def add_post(self, group):
        """A channel's post, forwarded to its discussion group. Returns the comments under it."""
        comments = model.Comments(next(group.message_ids), parent=group)
        comments.members, comments.admins = group.members, group.admins
        group.comments[comments.id] = comments
        return comments

    def dm(self, user):
        return self.chats[user.id]

    def post(self, place, author, text):
        """Put a message in a chat without telling the bot."""
        chat = chat_of(place)
        message = Message(next(chat.message_ids), place, text, self.now(), author=author)
        chat.by_id[message.id] = message
        place.messages.append(message)
        chat.bot_spoke = author is None
        return message

    def replied(self, message):
        """A command has no private reply here: the next message in its chat or DM stands in."""
        if message.silent and not message.place.owner:
            return  # a table's own message, such as a lobby brought back
        receipt = self._awaiting_reply.pop(message.place, None)
        if receipt and receipt.message is None:
            receipt.text, receipt.message = message.text, message

    def command(self, user, place, line, about=None, anonymous=False):
        quoted = self.post(place, about, "…") if about else None
        receipt = self._await_reply(user, place)
        self._write(user, place, line.strip(), quoted, anonymous, receipt)
        return receipt

    def say(self, user, place, text, reply_to=None):
        return self._write(user, place, text, reply_to)

    def edit(self, message, text):
        """Its writer changes a message. The same text stands for a change that bots cannot see."""
        message.text, chat = text, chat_of(message.place)
        receipt = self._await_reply(message.author, message.place)
        if body := self._heard.get(message):
            edited = {"text": text, "edit_date": self.now() // 1000}
            self.updates.emit("edited_message", body | edited, chat.id, receipt)
        return receipt

    def _await_reply(self, user, place):
        receipt = self._awaiting_reply[place] = self._awaiting_reply[self.dm(user)] = Receipt()
        return receipt

    def follow(self, user, url):
        """Open a t.me link and tap Start."""
        link = self.start_link.fullmatch(url)
        if link is None:
            raise ValueError(f"{url} does not start this bot")
        return self.command(user, self.dm(user), f"/start {link[1]}")

    def groups_offered(self, user, url):
        """A link that asks for rights lists only the groups where this person can grant them."""
        link = URL(url)
        if link.path != f"/{self.username}" or "startgroup" not in link.query:
            raise ValueError(f"{url} does not add this bot to a group")
        groups = dict.fromkeys(chat for chat in self.chats.values() if not chat.owner)
        return [g for g in groups if user in (g.admins if "admin" in link.query else g.members)]

    def _hears_all(self, chat):
        return bool(chat.owner) or chat.bot_admin or not self.privacy_mode

    def _write(self, user, place, text, quoted=None, anonymous=False, receipt=None):
        chat, word = chat_of(place), COMMAND.match(text)
        if user in chat.muted:
            raise ValueError("someone who is muted cannot write there")
        if chat.owner:
            self.set_dm_open(user, True)
        names = [f"@{name}" for name in (self.username, *self.other_usernames)]
        ours = word and (word[1].lower() in names if word[1] else chat.bot_spoke)
        heard = self._hears_all(chat) or ours or (quoted and quoted.author is None)
        message = self.post(place, user, text)
        body = message_json(message)
        if word:
            length = markup.units(word[0])
            body["entities"] = [{"type": "bot_command", "offset": 0, "length": length}]
        if quoted:
            body["reply_to_message"] = message_json(quoted)
            if not chat.owner:
                body.setdefault("message_thread_id", quoted.id)
        elif place.parent and not isinstance(place, model.Comments):
            root = message_json(Message(place.id, place, "", 0, author=chat.members[0]))
            created = {"name": place.title, "icon_color": 0x6FB9F0}
            body["reply_to_message"] = root | {"forum_topic_created": created}
        if anonymous or user in chat.anonymous:
            body |= {"from": model.ANONYMOUS_ADMIN, "sender_chat": chat_json(chat)}
        if heard and chat.bot_present:
            self._heard[message] = body
            self.updates.emit("message", body, chat.id, receipt)
        return message

    def press(self, user, message, button):
        if button.url:
            return Receipt(acknowledged=True, url=button.url)  # the bot hears nothing of it
        chat, query, receipt = chat_of(message.place), str(next(self._ids)), Receipt()
        self.queries[query] = receipt, self.now()
        inaccessible = {"message_id": message.id, "chat": chat_json(chat), "date": 0}
        body = {
            "id": query,
            "from": user_json(user),
            "chat_instance": str(chat.id),
            "message": inaccessible if message.deleted else message_json(message),
        }
        if button.payload is not None:
            body["data"] = button.payload
        self.updates.emit("callback_query", body, user.id)
        return receipt

    def react(self, user, message, emoji="👏", remove=False):
        chat, emoji = chat_of(message.place), emoji.replace("\ufe0f", "")
        if emoji not in (model.REACTIONS if chat.reactions is None else chat.reactions):
            raise ValueError(f"Telegram does not offer {emoji} in this chat")
        old = self._reactions.get((message, user), [])
        new = self._reactions[message, user] = [] if remove else [{"type": "emoji", "emoji": emoji}]
        if old != new and chat.bot_present and (chat.owner or chat.bot_admin):
            actor = {"actor_chat": chat_json(chat)} if user in chat.anonymous else {}
            body = {"message_id": message.id, **(actor or {"user": user_json(user)})}
            body |= {"old_reaction": old, "new_reaction": new}
            self.updates.emit("message_reaction", self._dated(chat) | body, chat.id)

    def _dated(self, chat):
        return {"chat": chat_json(chat), "date": max(self.now() // 1000, 1)}

    @contextmanager
    def _changing_bot(self, chat, by=None):
        old = model.member_json(chat)
        yield
        if (new := model.member_json(chat)) != old:
            by = by or (chat.admins or chat.members)[0]
            body = {"from": user_json(by), "old_chat_member": old, "new_chat_member": new}
            self.updates.emit("my_chat_member", self._dated(chat) | body, chat.id)

    def _notice(self, chat, by, **what):
        if chat.bot_present:
            body = {"message_id": next(chat.message_ids), "from": user_json(by), **what}
            self.updates.emit("message", self._dated(chat) | body, chat.id)

    def set_dm_open(self, user, is_open):
        with self._changing_bot(self.dm(user)):
            user.dm_open = self.dm(user).bot_present = is_open

    def add_bot(self, group, by):
        group.bot_present = False
        with self._changing_bot(group, by):
            group.bot_present = True
        self._notice(group, by, new_chat_members=[BOT])

    def remove_bot(self, group, by):
        self._notice(group, by, left_chat_member=BOT)
        with self._changing_bot(group, by):
            group.bot_present = False

    def mute_bot(self, group, muted=True):
        with self._changing_bot(chat := chat_of(group)):
            chat.bot_muted = muted

    def mute(self, user, group, muted=True):
        with self._changing_member(group, user, group.admins[0]):
            (group.muted.add if muted else group.muted.discard)(user)

    def set_bot_admin(self, group, is_admin):
        with self._changing_bot(group):
            group.bot_admin = is_admin

    def restrict_reactions(self, group, emoji):
        """Offer only these, none if it is empty, or all again for None. The bot is not told."""
        group.reactions = None if emoji is None else tuple(emoji)

    def leave_group(self, user, group):
        with self._changing_member(group, user, user):
            group.members.remove(user)
        if not group.big:
            self._notice(group, user, left_chat_member=user_json(user))

    def make_anonymous_admin(self, user, group):
        with self._changing_member(group, user, group.admins[0]):
            group.admins.append(user)
            group.anonymous.append(user)

    def ban(self, user, group):
        """As in a big group, no notice is posted."""
        with self._changing_member(group, user, group.admins[0]):
            group.banned.append(user)
            if user in group.members:
                group.members.remove(user)

    @contextmanager
    def _changing_member(self, chat, user, by):
        old = model.member_json(chat, user)
        yield
        if chat.bot_present and chat.bot_admin and (new := model.member_json(chat, user)) != old:
            body = {"from": user_json(by), "old_chat_member": old, "new_chat_member": new}
            self.updates.emit("chat_member", self._dated(chat) | body, chat.id)

    def migrate(self, group):
        """Give the group a new id. Its messages so far are out of the bot's reach."""
        old, by = Chat(group.id, group.title), group.members[0]
        for message in group.by_id.values():
            message.deleted = True
        self._number(group)
        self._notice(old, by, migrate_to_chat_id=group.id)
        self._notice(group, by, migrate_from_chat_id=old.id)
        return group

    def delete_message(self, message):
        message.deleted = True
