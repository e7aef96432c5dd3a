"""A request made on the page, in the form that the chats' commands take."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from adapters.contract import Adapter
from adapters.events import Chat, Event, Person
from bot.chat.requests.request import Request
from bot.chat.requests.services import Services
from bot.errors import UserError
from bot.model.table import WEB, Member, Table
from bot.web.visit import Ticket

T = TypeVar("T")


class PageRequest(Request):
    """To a command, the page is one more private chat on the member's own platform."""

    def __init__(
        self,
        services: Services,
        member: Member,
        ticket: Ticket | None = None,
        home: Chat | None = None,
    ) -> None:
        platform, _, person = member.key.partition(":")
        event = Event(
            id=secrets.token_hex(16),
            at=services.clock.now(),
            chat=Chat(platform, WEB, private=True),
            person=Person(platform, person, language=member.language),
        )
        super().__init__(services, event)
        self._member = member
        self._ticket = ticket
        self._platform = home.platform if home and member.guest else platform

    @property
    def adapter(self) -> Adapter:
        """A guest has none of their own, and acts through that of the table's group."""
        if self._platform not in self.services.adapters:
            raise UserError("try-again")
        return self.services.adapters[self._platform]

    def as_member(self, dm: Chat | None, *, remote: bool) -> Member:
        return replace(self._member, remote=remote, asked=0, unreachable=False)

    async def change(self, table_id: str, apply: Callable[[Table], T]) -> T:
        def with_ticket(table: Table) -> T:
            if self._ticket and self._ticket.table == table.id:
                self._ticket.check(table, self.event.at)
            result = apply(table)
            if not table.on_page:
                raise UserError("page-keeps-pace")
            return result

        return await super().change(table_id, with_ticket)
