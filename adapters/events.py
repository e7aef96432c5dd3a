"""What comes in from a chat, and the private answer that goes back. Times are Unix milliseconds."""

import re
from enum import Enum, auto

from msgspec import Struct

from adapters.abilities import Abilities
from adapters.screen import Screen


class Chat(Struct, frozen=True, omit_defaults=True):
    """A place that holds messages. Ids are opaque outside the adapter."""

    platform: str
    id: str
    thread: str | None = None  # a topic that shares its group's id
    private: bool = False  # a DM
    only_for: str | None = None  # a group as one person alone sees it: see `Adapter.whispers`
    parent: str | None = None  # of a thread with its own id; known from commands and presses
    server: str | None = None  # what its channel belongs to, where there is such a thing; likewise


def language_of(tag: str | None) -> str | None:
    """The language without its region: "pt" for "pt-BR", and "de" for "de_AT.UTF-8"."""
    found = re.match(r"[a-z]{2,3}(?![a-z])", (tag or "").lower())
    return found[0] if found else None


class Person(Struct, frozen=True):
    platform: str
    id: str
    name: str = ""  # as the platform gives it: not yet safe to show
    language: str | None = None  # as `language_of` gives it
    username: str = ""  # unique on its platform, without the @
    nickname: bool = False  # the name holds only in this group, and a DM gives another


class Room(Enum):
    """How much a private answer to an event can hold."""

    NONE = auto()
    LINE = auto()  # up to `LINE_LENGTH` characters and no buttons
    SCREEN = auto()


LINE_LENGTH = 200


class Event(Struct, frozen=True, kw_only=True):
    id: str  # unique on its platform, and the same for every copy in every process
    at: int  # its arrival, before any queue of ours, less any wait on the platform's side
    chat: Chat
    person: Person
    title: str = ""  # the group's name, where the event carries it
    chat_language: str | None = None
    admin: bool | None = None  # None: ask `Adapter.is_admin`
    server_admin: bool = False  # of all `chat.server`, where `admin` may be of one channel
    abilities: Abilities | None = None  # None: ask `Adapter.abilities`
    anonymous: bool = False  # `person` is a stand-in for someone posting as a group or channel
    room: Room = Room.NONE
    handle: str | None = None  # a secret that any process may pass as `via` for a while
    platform_at: int | None = None  # when it was made, on the clock of `Timestamps.posted_at`
    order: int = 0  # the platform's own order, which breaks ties; fits in 64 bits
    possible_thread: str | None = None  # `chat.thread`, if the chat has a thread of that id


class Command(Event, frozen=True, kw_only=True):
    name: str  # lower case, without the slash or the bot's name
    text: str = ""
    about: Person | None = None  # whom it replies to or mentions
    mentions: bool = False  # `text` is a mention of `about`
    addressed: bool = True  # False where it may be meant for another bot
    message: str | None = None  # where it can be edited, and then comes again as a new event


class Press(Event, frozen=True, kw_only=True):
    payload: str  # untrusted
    message: str


class Reaction(Event, frozen=True, kw_only=True):
    """An emoji was added. `chat.thread` may be missing."""

    message: str


class Text(Event, frozen=True, kw_only=True):
    message: str
    text: str  # empty where the bot may not read it
    reply_to: str | None = None


class Change(Enum):
    BOT_ADDED = auto()
    BOT_REMOVED = auto()  # in a DM: blocked
    BOT_RIGHTS = auto()  # promoted, demoted or restricted, or other `Abilities`; in a DM: unblocked
    PERSON_LEFT = auto()  # `person` is the one who left


class Membership(Event, frozen=True, kw_only=True):
    change: Change


class Migration(Event, frozen=True, kw_only=True):
    """The group has a new id."""

    to: str


class Deletion(Event, frozen=True, kw_only=True):
    message: str


class Answer(Struct, frozen=True):
    """Shown only to the event's sender. It must fit the event's `room`."""

    screen: Screen
    brief: bool = False  # a mere confirmation: a toast, or nothing if a redraw shows the same
    opens: str | None = None  # a `dm_link` to open at once, where a press can


# To one of a flood of presses. An adapter need not spend a request on acknowledging it.
NO_ANSWER = Answer(Screen(()), brief=True)
