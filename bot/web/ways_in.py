"""From a page's `Hello` to the table that it may see, and as whom."""

import hashlib
import secrets
from collections.abc import Iterable

from adapters.contract import Adapter
from bot.errors import UserError
from bot.model.records import person_key
from bot.model.table import WEB, Member, Table
from bot.table.invites import invited_table
from bot.table.services import Services
from bot.web.protocol import Hello
from bot.web.state import Viewer
from bot.web.visit import Ticket, same_secret


async def find_ticket(
    services: Services, adapters: Iterable[Adapter], hello: Hello
) -> tuple[Ticket, Table] | None:
    """None if it holds no way in. Raises `UserError` if it holds one that does not work."""
    if hello.seat:
        ticket, table = await _by_seat_token(services, hello.seat)
    elif hello.init_data:
        ticket, table = await _by_init_data(services, adapters, hello)
    elif hello.watch:
        ticket, table = await _by_watch_code(services, hello.watch)
    elif hello.join:
        ticket, table = await _by_invite(services, hello)
    else:
        return None
    ticket.check(table, services.clock.now())
    return ticket, table


def guest_key(secret: str) -> str:
    """The key is stored and the secret is not, so reading Redis lets nobody act as a guest.

    A page that sends no secret is a new guest each time.
    """
    digest = hashlib.blake2b((secret or secrets.token_hex()).encode(), digest_size=12)
    return f"{WEB}:{digest.hexdigest()}"


async def find_seat(services: Services, link: str) -> tuple[Member, Table]:
    """Whose seat TABLE.TOKEN is, even if they have left it or the game is over."""
    table_id, _, token = link.partition(".")
    table = await _table(services, table_id)
    for member in table.members:
        if same_secret(token, member.seat_token):
            return member, table
    raise UserError("page-link-dead")


async def _by_seat_token(services: Services, link: str) -> tuple[Ticket, Table]:
    member, table = await find_seat(services, link)
    if member not in table.seated:
        raise UserError("page-link-dead")
    return Ticket.for_seat(table, member), table


async def _by_watch_code(services: Services, link: str) -> tuple[Ticket, Table]:
    table_id, _, code = link.partition(".")
    table = await _table(services, table_id)
    if not same_secret(code, table.watch_code):
        raise UserError("page-link-dead")
    return Ticket.to_watch(table), table


async def _by_init_data(
    services: Services, adapters: Iterable[Adapter], hello: Hello
) -> tuple[Ticket, Table]:
    people = (adapter.identify(hello.init_data) for adapter in adapters)
    if (person := next(filter(None, people), None)) is None:
        raise UserError("page-open-again")
    table = await _table(services, hello.table)
    member = table.member(person_key(person))
    if member is None or member.dm is None:
        raise UserError("page-link-dead")
    return Ticket.for_seat(table, member), table


async def _by_invite(services: Services, hello: Hello) -> tuple[Ticket, Table]:
    """Wrong codes are not counted, as a visitor has no name to count by. Each costs a socket."""
    table, code = await invited_table(services, hello.join)
    if member := table.member(guest_key(hello.guest)):
        return Ticket.for_seat(table, member), table
    return Ticket(table.id, Viewer("visitor"), code), table


async def _table(services: Services, table_id: str) -> Table:
    """A table that never was is refused as a wrong secret is, so neither can be found alone."""
    table = await services.tables.read(table_id) if table_id.isalnum() else None
    if table is None or not table.opened:
        raise UserError("page-link-dead")
    return table
