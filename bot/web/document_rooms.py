"""This process's open pages, by party or by night. Each room hears of every change to its own."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

import structlog

from bot.clock import Cancel
from bot.errors import UserError
from bot.model.document import Document
from bot.store.connection import STORE_ERRORS
from bot.store.formats import Unreadable
from bot.table.documents import Documents, Gone
from bot.table.services import Services
from bot.web.rooms import Rooms
from bot.web.tickets import Ticket
from bot.web.visit import Visit

log = structlog.get_logger()

D = TypeVar("D", bound=Document)


@dataclass(slots=True)
class Room(Generic[D]):
    document: D  # the newest that is known
    visits: dict[Visit, Ticket] = field(default_factory=dict)  # by what let each in
    gone: set[str] = field(default_factory=set)  # people whose page here has closed
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    update_waits: bool = False  # for its turn, and will show all that has happened by then
    cancel_alarm: Cancel = lambda: None

    def close_all(self, error: UserError) -> None:
        for visit in self.visits:
            visit.close(error)


class DocumentRooms(ABC, Generic[D]):
    def __init__(self, services: Services, rooms: Rooms, documents: Documents[D]) -> None:
        self._services = services
        self._tables = rooms
        self._documents = documents
        self._rooms: dict[str, Room[D]] = {}
        self._room_of: dict[Visit, Room[D]] = {}
        documents.watchers.append(self._show)

    async def enter(self, visit: Visit, ticket: Ticket, document: D) -> None:
        """A visitor enters again once they have joined."""
        self._check(visit, ticket, document)
        if visit.connection.closed:
            return
        if (room := self._rooms.get(document.id)) is None:
            room = self._rooms[document.id] = Room(document)
            channel, catch_up = self._documents.channel(document.id), partial(self._catch_up, room)
            self._tables.announcements.follow(channel, self._hear, catch_up)
        elif document.revision > room.document.revision:
            room.document = document
        room.visits[visit], self._room_of[visit] = ticket, room
        await self._update(room)

    def leave(self, visit: Visit) -> None:
        if room := self._room_of.pop(visit, None):
            room.gone.add(room.visits.pop(visit).viewer.key)
            self._update_soon(room)

    def show_again(self, visit: Visit) -> None:
        if room := self._room_of.get(visit):
            self._update_soon(room)

    @abstractmethod
    def _check(self, visit: Visit, ticket: Ticket, document: D) -> None:
        """Raises `UserError` if they may not come in."""

    @abstractmethod
    async def _bring_up_to_date(self, room: Room[D], gone: set[str]) -> None:
        """Take each page to its table, and show it what has changed."""

    @abstractmethod
    def _next_change(self, room: Room[D]) -> int:
        """When the mere passing of time changes something."""

    def _show(self, document: D) -> None:
        if (room := self._rooms.get(document.id)) and document.revision > room.document.revision:
            room.document = document
            self._update_soon(room)

    def _hear(self, announced: bytes) -> None:
        try:
            self._show(self._documents.decode(announced))
        except Unreadable:
            log.warning("announced document cannot be read")

    def _catch_up(self, room: Room[D]) -> None:
        self._services.tasks.spawn(self._update(room, reload=True))

    def _update_soon(self, room: Room[D]) -> None:
        if not room.update_waits:
            room.update_waits = True
            self._services.tasks.spawn(self._update(room))

    async def _update(self, room: Room[D], *, reload: bool = False) -> None:
        async with room.turn:
            room.cancel_alarm()
            room.update_waits = False
            gone, room.gone = room.gone, set()
            try:
                if reload:  # for what was stored while we were not subscribed
                    await self._reload(room)
                await self._bring_up_to_date(room, gone)
            except Gone:
                room.close_all(UserError("table-gone"))
            except STORE_ERRORS:
                room.close_all(UserError("page-paused"))
            id_ = room.document.id
            if room.visits:
                alarm = partial(self._update_soon, room)
                room.cancel_alarm = self._services.clock.call_at(self._next_change(room), alarm)
            elif not room.gone and self._rooms.get(id_) is room:
                del self._rooms[id_]
                self._tables.announcements.unfollow(self._documents.channel(id_))

    async def _reload(self, room: Room[D]) -> None:
        known, document = room.document, await self._documents.read(room.document.id)
        if document is None:
            raise Gone
        if room.document is known or document.revision > room.document.revision:
            room.document = document
