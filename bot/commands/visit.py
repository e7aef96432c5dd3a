"""One person's one request, and the reply to it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

import structlog

from adapters.abilities import Abilities
from adapters.contract import Adapter, ChatError, RetryLater
from adapters.events import Chat, Event, Press
from adapters.screen import Screen
from bot.commands.house import House
from bot.drawing.courier import SEND_SECONDS
from bot.refused import Refused
from bot.screens.menus import text_screen
from bot.screens.names import safe_name
from bot.screens.words import Words, choose_language, words_in
from bot.store.directory import ChatSettings, Preferences, chat_key, person_key
from bot.tables.table import Member, Table

log = structlog.get_logger()

T = TypeVar("T")


class Manner(Enum):
    BRIEF = auto()  # a confirmation that a redraw makes anyway: given only where it is free
    DISCREET = auto()  # private if there is any way, else in the chat
    PRIVATE = auto()  # never in a group
    SECRET = auto()  # private or not at all: even a pointer to the DM would give something away
    HERE = auto()  # in the chat that asked, for its sender alone where that is possible
    REPLACE = auto()  # in the place of the pressed message


@dataclass(frozen=True, slots=True)
class Reply:
    screen: Screen
    manner: Manner = Manner.DISCREET
    opens: str | None = None


class Visit:
    def __init__(self, house: House, event: Event) -> None:
        self.house = house
        self.event = event
        self.key = person_key(event.person)
        self.preferences = Preferences()
        self.settings = ChatSettings()  # the group's
        self.language = choose_language(event.person.language, event.chat_language)

    async def look_up(self) -> None:
        """Fetch the person's and the chat's settings. Moves do without, to stay quick."""
        directory, event = self.house.directory, self.event
        self.preferences = await directory.preferences.get(self.key)
        if self.group:
            self.settings = await directory.chat_settings.get(chat_key(self.group))
        self.language = choose_language(
            self.preferences.language,
            event.person.language,
            self.settings.language,
            event.chat_language,
        )

    @property
    def words(self) -> Words:
        return words_in(self.language)

    @property
    def adapter(self) -> Adapter:
        return self.house.adapters[self.event.chat.platform]

    @property
    def event_key(self) -> str:
        return f"{self.event.chat.platform}:{self.event.id}"

    @property
    def group(self) -> Chat | None:
        return None if self.event.chat.private else self.event.chat

    @property
    def name(self) -> str:
        return safe_name(self.event.person.name)

    @property
    def chat_language(self) -> str:
        # Discord says English for every server that has not chosen, so that tells us nothing.
        chosen = self.event.chat_language if self.event.chat_language != "en" else None
        return choose_language(self.settings.language, chosen, self.language)

    def say(self, key: str, manner: Manner = Manner.DISCREET, /, **details: str | int) -> Reply:
        return Reply(text_screen(self.words(key, **details)), manner)

    def confirm(self, key: str, /, **details: str | int) -> Reply:
        """A group sees the table change. In a DM there may be nothing else to see."""
        return self.say(key, Manner.BRIEF if self.group else Manner.DISCREET, **details)

    def at_home(self, table: Table) -> bool:
        home, here = table.home, self.event.chat
        return home is not None and (home.platform, home.id) == (here.platform, here.id)

    def as_member(self, dm: Chat | None, *, remote: bool) -> Member:
        return Member(
            self.key,
            self.name,
            language=self.language,
            dm=dm,
            remote=remote,
            echo=self.adapter.whispers,
            pictures=self.preferences.pictures,
        )

    def require_person(self) -> None:
        if self.event.anonymous:
            raise Refused("anonymous")

    async def is_admin(self, group: Chat | None) -> bool:
        if group is None or group.platform != self.event.chat.platform:
            return False
        if self.event.admin is not None and group.id == self.event.chat.id:
            return self.event.admin
        try:
            return await self.adapter.is_admin(group, self.event.person)
        except RetryLater:
            raise Refused("try-again") from None
        except ChatError:
            return False

    async def abilities(self, group: Chat | None) -> Abilities | None:
        """None where there is no group, or the platform does not say."""
        if group is None or group.platform not in self.house.adapters:
            return None
        if self.event.abilities and group == self.event.chat:
            return self.event.abilities
        try:
            async with asyncio.timeout(SEND_SECONDS):
                return await self.house.adapters[group.platform].abilities(group)
        except (ChatError, TimeoutError):
            return None
        except Exception:
            log.exception("rights cannot be read", platform=group.platform)  # a game can do without
            return None

    async def change(self, table_id: str, apply: Callable[[Table], T]) -> T:
        """Change a table once for this event, and redraw whatever that changes."""

        def once(table: Table) -> T:
            table.note(self.event_key)
            result = apply(table)
            self.leave_handle(table)
            table.touch()
            return result

        return await self.house.croupier.change(table_id, once)

    def leave_handle(self, table: Table) -> None:
        """Keep this event's handle, through which the person's next screens can be drawn."""
        event, member = self.event, table.member(self.key)
        if event.handle is None or member is None or member.dm is None:
            return
        canvas = table.canvas(self.key)
        if member.dm.only_for and self.at_home(table):
            canvas.handle = event.handle
            if member.unreachable:
                member.asked += 1
                canvas.stale = True
        if isinstance(event, Press):
            for mark in canvas.marks.values():
                if mark.message == event.message:
                    mark.via = event.handle
