"""One person's one request, and the reply to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from adapters.contract import Adapter
from adapters.events import Chat, Event, Press
from adapters.screen import Button, Screen
from bot.chat.delivery.duplicates import note_if_duplicate
from bot.chat.delivery.sender import Sender
from bot.chat.payloads import Payload
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.records import ChatSettings, Preferences, person_key
from bot.model.table import Member, Table, username_digest
from bot.table.actions import Action, apply
from bot.table.actor import Actor, is_admin, note_actor
from bot.table.lookup import require_table, settings_of
from bot.table.seats import follow_page
from bot.table.services import Services
from bot.table.setups import offered_setup
from bot.text.formatting import heading
from bot.text.game_options import default_setup, typed_setup
from bot.text.names import safe_name
from bot.text.words import Words, choose_language, words_in
from core.options import Setup
from core.options.catalogue import WEB

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class ChatServices(Services):
    sender: Sender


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
    def __init__(self, services: ChatServices, event: Event) -> None:
        self.services = services
        self.event = event
        self.key = person_key(event.person)
        self.preferences = Preferences()
        self.settings = ChatSettings()  # the group's
        self.language = choose_language(event.person.language, event.chat_language)

    async def fetch_settings(self) -> None:
        """Fetch the person's and the chat's settings. Moves skip this, to stay quick."""
        event = self.event
        self.preferences = await self.services.stores.preferences.get(self.key)
        self.settings = await settings_of(self.services, self.group)
        self.language = choose_language(
            self.preferences.language,
            event.person.language,
            self.settings.language,
            event.chat_language,
        )

    @property
    def actor(self) -> Actor:
        return Actor(self.key, self.event.at, self.language, self.event)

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

    def which_table(self, tables: Sequence[Table], ask: Callable[[str], Payload]) -> Reply:
        rows = tuple((Button(heading(table, self.words), str(ask(table.id))),) for table in tables)
        question = self.words("which-table", action=ask(tables[0].id).tag)
        return Reply(Screen(((question,),), rows), Visibility.PRIVATE)

    def at_home(self, table: Table) -> bool:
        return self.actor.is_in(table.home)

    def chat_setup(self, settings: ChatSettings | None = None) -> Setup:
        """The chat's default. One for a page that is no longer served is played live."""
        setup = default_setup(settings or self.settings, self.chat_language)
        if setup.get("pace") == WEB and not self.offers_web:
            return typed_setup("live", setup)
        return setup

    def chosen_setup(self, text: str, base: Setup) -> Setup:
        return offered_setup(
            text, base, self.language, polite=self.settings.polite, web=self.offers_web
        )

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

    async def is_admin(self) -> bool:
        return await is_admin(self.services, self.actor, self.group)

    async def act(self, table_id: str, action: Action[T]) -> T:
        table = await require_table(self.services, table_id)
        ready = await action.prepare(self.services, table)
        return await self.change(table_id, lambda current: apply(current, ready))

    async def change(self, table_id: str, change: Callable[[Table], T]) -> T:
        """Change a table once for this event, and keep what the event tells of its messages."""

        def once(table: Table) -> T:
            table.mark_seen(self.event_key)
            follow_page(table, self.services.page_url)
            self.note_pressed_message(table)
            result = change(table)
            self.save_handle(table)
            return result

        return await self.services.tables.change(table_id, once)

    def note_person(self, table: Table) -> None:
        note_actor(table, self.actor)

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
        if isinstance(event, Press):
            for posted in chat_state.messages.values():
                if posted.message == event.message:
                    posted.via = event.handle
