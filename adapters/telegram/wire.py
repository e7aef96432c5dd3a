"""The Bot API's objects, cut down to the fields that we read."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field


class User(Struct):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    language_code: str = ""
    username: str = ""


class Me(Struct):
    id: int
    username: str = ""
    can_join_groups: bool = True
    can_read_all_group_messages: bool = False
    active_usernames: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.username = self.username or next(iter(self.active_usernames), "")
        if not self.username:
            raise ValueError("the bot has no username")

    def goes_by(self, username: str) -> bool:
        return username.lower() in map(str.lower, (self.username, *self.active_usernames))


class WebhookInfo(Struct):
    url: str = ""
    pending_update_count: int = 0
    last_error_date: int = 0
    last_error_message: str = ""


class Chat(Struct):
    id: int
    type: str = ""
    title: str = ""


class Entity(Struct):
    user: User | None = None


class Quoted(Struct):
    message_id: int
    sender: User | None = field(name="from", default=None)
    forum_topic_created: Any = None
    is_automatic_forward: bool = False


class MessageStub(Struct, kw_only=True):
    message_id: int
    chat: Chat
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_to_message: Quoted | None = None


class Sent(Struct):
    message_id: int


class Message(MessageStub, kw_only=True):
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    is_automatic_forward: bool = False
    text: str = ""
    caption: str = ""
    entities: tuple[Entity, ...] = ()
    left_chat_member: User | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None
    date: int = 0


class CallbackQuery(Struct):
    id: str
    sender: User = field(name="from")
    message: MessageStub | None = None
    data: str = ""


class ReactionType(Struct, frozen=True):
    emoji: str = ""
    custom_emoji_id: str = ""


class ReactionChange(Struct):
    chat: Chat
    message_id: int
    user: User | None = None
    old_reaction: frozenset[ReactionType] = frozenset()
    new_reaction: frozenset[ReactionType] = frozenset()
    actor_chat: Chat | None = None


class Permissions(Struct, kw_only=True):
    can_send_messages: bool = True
    can_send_photos: bool = True
    can_react_to_messages: bool | None = None


class Member(Permissions):
    status: str
    is_member: bool = True
    is_anonymous: bool = False
    user: User | None = None

    @property
    def present(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")

    @property
    def admin(self) -> bool:
        return self.status in ("creator", "administrator")


class MemberChange(Struct):
    chat: Chat
    sender: User = field(name="from")
    old_chat_member: Member
    new_chat_member: Member


class ChatDetails(Struct):
    permissions: Permissions = field(default_factory=Permissions)
    available_reactions: tuple[ReactionType, ...] | None = None


class Update(Struct):
    update_id: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    message: Message | None = None
    callback_query: CallbackQuery | None = None
    message_reaction: ReactionChange | None = None
    my_chat_member: MemberChange | None = None
    edited_message: Message | None = None
    chat_member: MemberChange | None = None


ALLOWED_UPDATES = [name for name in Update.__struct_fields__ if name != "update_id"]
