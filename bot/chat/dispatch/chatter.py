"""Drops chatter: the messages, reactions and deletions in a group that no table listens for."""

import asyncio

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from adapters.events import Chat, Deletion, Event, Reaction, Text
from bot.chat.commands.talk import is_any_call, is_call, listens_to_talk
from bot.model.records import person_key
from bot.model.table import Table
from bot.store.table_chats import TableChats, chat_name
from bot.table.lookup import tables_in
from bot.table.services import Services

_MOST_CHATS = 20_000
_LOOKUPS_AT_ONCE = 2  # for chatter, which must leave Redis's connections to moves


class _Interest(Struct, frozen=True):
    """Whom one table listens to in its group. It changes a few times in the table's life."""

    table: str
    language: str
    game: str
    talkers: frozenset[str] = frozenset()  # any message of theirs counts
    shouters: frozenset[str] = frozenset()  # the call does, if they type it
    reactors: frozenset[str] = frozenset()
    anonymous: bool = False  # a reaction without a name may be a player's

    def covers(self, event: Event) -> bool:
        person = person_key(event.person)
        match event:
            case Reaction():
                return self.anonymous if event.anonymous else person in self.reactors
            case Text():
                return person in self.talkers or (
                    person in self.shouters and is_call(event.text, self.game, self.language)
                )
        return True  # a deleted message may be the table's


def _interest_of(table: Table) -> _Interest | None:
    if table.over:
        return None
    interest = _Interest(table.id, table.language, table.setup.game)
    if table.game is None:
        return replace(interest, talkers=frozenset([table.host]))
    if table.on_page:
        return interest
    players, nobody = frozenset(member.key for member in table.people), frozenset[str]()
    return replace(
        interest,
        talkers=players if listens_to_talk(table) else nobody,
        shouters=players if table.game.rules.shout else nobody,
        reactors=players if table.live else nobody,
        anonymous=any(member.anonymous for member in table.members),
    )


def may_be_a_slap(event: Event) -> bool:
    """At any table at all: for a chat whose tables are not known yet."""
    return isinstance(event, Reaction) or (isinstance(event, Text) and is_any_call(event.text))


_Interests = tuple[_Interest, ...]  # a forum has a table in each topic


class ChatterFilter:
    def __init__(self, services: Services, chats: TableChats) -> None:
        self._services = services
        self._chats = chats
        self._known: LRUCache[str, _Interests] = LRUCache(_MOST_CHATS)
        self._lookups: dict[str, asyncio.Task[_Interests]] = {}
        self._turns = asyncio.Semaphore(_LOOKUPS_AT_ONCE)
        self._announced: LRUCache[str, int] = LRUCache(_MOST_CHATS)  # by table
        chats.on_change = self._forget

    def listened_for(self, event: Event) -> bool | None:
        """None if only `look_up` can tell. What is addressed to the bot is always listened for."""
        if not isinstance(event, Text | Reaction | Deletion):
            return True
        if event.chat.private:
            return not isinstance(event, Deletion)  # only a group's messages are sent again
        chat = chat_name(event.chat)
        if not self._chats.may_have_table(chat):
            return False
        interests = self._known.get(chat)
        return None if interests is None else any(each.covers(event) for each in interests)

    async def look_up(self, event: Event) -> bool:
        if may_be_a_slap(event):  # it waits behind nothing
            interests = await self._interests_in(event.chat)
        else:
            async with self._turns:
                interests = await self._interests_in(event.chat)
        return any(each.covers(event) for each in interests)

    def note(self, table: Table) -> None:
        """Called after each commit.

        A process announces every table that is new to it. So if a crash loses an announcement, the
        process that next wakes that table repeats it.
        """
        if table.home:
            digest = hash((table.home, _interest_of(table)))
            if self._announced.get(table.id) != digest:
                self._announced[table.id] = digest
                self.announce(table.home, table.id)

    def announce(self, chat: Chat, table_id: str = "") -> None:
        async def tell_the_others() -> None:
            if not await self._chats.announce(chat_name(chat)):
                self._announced.pop(table_id, None)  # so that its next commit tries again

        self._chats.note_change(chat_name(chat))
        self._services.tasks.spawn(tell_the_others())

    def _forget(self, chat: str | None) -> None:
        if chat is None:
            self._known.clear()
            self._lookups.clear()
        else:
            self._known.pop(chat, None)
            self._lookups.pop(chat, None)

    async def _interests_in(self, chat: Chat) -> _Interests:
        name = chat_name(chat)
        if (interests := self._known.get(name)) is not None:
            return interests
        if name not in self._lookups:
            self._lookups[name] = asyncio.create_task(self._fetch(chat, self._chats.complete))
        return await asyncio.shield(self._lookups[name])

    async def _fetch(self, chat: Chat, keep: bool) -> _Interests:
        name = chat_name(chat)
        try:
            tables = await tables_in(self._services, chat)
        finally:
            # If the chat has changed meanwhile, what was read may be from before.
            if current := self._lookups.get(name) is asyncio.current_task():
                del self._lookups[name]
        interests = tuple(filter(None, map(_interest_of, tables)))
        if keep and current:
            self._known[name] = interests
        return interests
