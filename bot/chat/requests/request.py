"""One person's one request, and the reply to it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

import structlog

from adapters.abilities import Abilities
from adapters.contract import Adapter, ChatError, RetryLater
from adapters.events import Chat, Event, Membership, Press
from adapters.screen import Screen
from bot.chat.delivery.duplicates import note_if_duplicate
from bot.chat.delivery.sender import SEND_SECONDS
from bot.chat.requests.services import Services
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.records import ChatSettings, Preferences, chat_key, person_key
from bot.model.table import Member, Table, username_digest
from bot.table.member_names import rename
from bot.text.names import safe_name
from bot.text.words import Words, choose_language, words_in

log = structlog.get_logger()

T = TypeVar("T")


class Visibility(Enum):
    BRIEF = auto()  # repeats what an edited message shows, so sent only if it costs no budget
    DISCREET = auto()  # private if there is any way, else in the chat
    PRIVATE = auto()  # never in a group
    SECRET = auto()  # private or not at all: even a pointer to the DM would give something away
    HERE = auto()  # in the chat that asked, for its sender alone where that is possible
    REPLACE = auto()  # in the place of the pressed message


@dataclass(frozen=True, slots=True)
class Reply:
    screen: Screen
    visibility: Visibility = Visibility.DISCREET
    opens: str | None = None
    asks: bool = False  # what was meant: nothing has been done yet


class Request:
    def __init__(self, services: Services, event: Event) -> None:
        self.services = services
        self.event = event
        self.key = person_key(event.person)
        self.preferences = Preferences()
        self.settings = ChatSettings()  # the group's
        self.language = choose_language(event.person.language, event.chat_language)

    async def fetch_settings(self) -> None:
        """Fetch the person's and the chat's settings. Moves skip this, to stay quick."""
        stores, event = self.services.stores, self.event
        self.preferences = await stores.preferences.get(self.key)
        if self.group:
            self.settings = await stores.chat_settings.get(chat_key(self.group))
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
        return self.services.adapters[self.event.chat.platform]

    @property
    def offers_web(self) -> bool:
        return bool(self.services.page_url)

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

    def say(
        self, key: str, visibility: Visibility = Visibility.DISCREET, /, **details: str | int
    ) -> Reply:
        return Reply(text_screen(self.words(key, **details)), visibility)

    def confirm(self, key: str, /, **details: str | int) -> Reply:
        """A group sees the table change. In a DM there may be nothing else to see."""
        return self.say(key, Visibility.BRIEF if self.group else Visibility.DISCREET, **details)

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
            edits_are_free=self.adapter.whispers,
            pictures=self.preferences.pictures,
            username=username_digest(self.event.person.username),
            account_name=not self.event.person.nickname,
            quiet_hours=self.preferences.quiet_hours,
            ask_zone=self.preferences.ask_zone,
        )

    def require_person(self) -> None:
        if self.event.anonymous:
            raise UserError("anonymous")

    async def is_admin(self, group: Chat | None) -> bool:
        if group is None or group.platform != self.event.chat.platform:
            return False
        if self.event.admin is not None and group.id == self.event.chat.id:
            return self.event.admin
        try:
            return await self.adapter.is_admin(group, self.event.person)
        except RetryLater:
            raise UserError("try-again") from None
        except ChatError:
            return False

    async def abilities(self, group: Chat | None, *, ask: bool = True) -> Abilities | None:
        """None where there is no group, or the platform does not say, or is not to be asked."""
        if group is None or group.platform not in self.services.adapters:
            return None
        if self.event.abilities and group == self.event.chat:
            return self.event.abilities
        if not ask:
            return None
        try:
            async with asyncio.timeout(SEND_SECONDS):
                return await self.services.adapters[group.platform].abilities(group)
        except (ChatError, TimeoutError):
            return None
        except Exception:
            log.exception("rights cannot be read", platform=group.platform)  # a game can do without
            return None

    async def change(self, table_id: str, apply: Callable[[Table], T]) -> T:
        """Change a table once for this event, and update the messages that this affects."""

        def once(table: Table) -> T:
            table.mark_seen(self.event_key)
            self.note_page_url(table)
            self.note_pressed_message(table)
            result = apply(table)
            self.save_handle(table)
            self.note_person(table)
            table.mark_stale()
            return result

        return await self.services.tables.change(table_id, once)

    def note_page_url(self, table: Table) -> None:
        """The host may have moved the page since the table was opened."""
        if table.page_url and self.offers_web:
            table.page_url = self.services.page_url

    def require_page(self, table: Table) -> None:
        if table.on_page and not self.offers_web:
            raise UserError("web-off")

    def note_person(self, table: Table) -> None:
        """Keep what an action tells of its sender: their name, and that a host is still there."""
        member, person = table.member(self.key), self.event.person
        if member is None or table.over or isinstance(self.event, Membership):
            return
        if table.game is None and table.host == self.key:
            table.host_seen = self.event.at
        if person.name:  # an event without one has no username either
            member.username = username_digest(person.username)
        # A nickname in the table's group outranks the account's name, which is all that a DM has.
        elsewhere = (member.account_name or member.remote) and not person.nickname
        if person.name and (elsewhere or self.at_home(table)):
            member.account_name = not person.nickname
            rename(table, member, person.name)

    def note_pressed_message(self, table: Table) -> None:
        if isinstance(self.event, Press):
            note_if_duplicate(table, self.key, self.event)

    def save_handle(self, table: Table) -> None:
        """Keep this event's handle, through which the person's next messages can be sent."""
        event, member = self.event, table.member(self.key)
        if event.handle is None or member is None or member.dm is None:
            return
        chat_state = table.chat_state(self.key)
        if member.dm.only_for and self.at_home(table):
            chat_state.handle = event.handle
            if member.unreachable:
                member.asked += 1
                chat_state.stale = True
        if isinstance(event, Press):
            for posted in chat_state.messages.values():
                if posted.message == event.message:
                    posted.via = event.handle
