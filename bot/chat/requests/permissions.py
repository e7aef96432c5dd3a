"""Who may do what at a table."""

import math

from bot.chat.requests.request import Request
from bot.clock import HOUR, MINUTE, SECOND
from bot.errors import UserError
from bot.model.table import Table
from bot.table import seats
from bot.text.formatting import duration


async def require_host_or_admin(request: Request, table: Table) -> None:
    if request.key != table.host and not await request.is_admin(table.home):
        raise UserError("host-or-admin")


def require_lobby_member(request: Request, table: Table) -> None:
    if table.game and not table.over and table.member(request.key):
        raise UserError("under-way")
    seats.require_lobby(table)
    if not table.member(request.key):
        raise UserError("sit-first")


def require_may_set_up(request: Request, table: Table) -> None:
    """Unless it is locked, anyone in a lobby may: they are friends, and the host can /kick."""
    require_lobby_member(request, table)
    if table.locked and request.key != table.host:
        raise UserError("rules-locked")


def require_may_start(request: Request, table: Table) -> None:
    require_lobby_member(request, table)
    host = table.member(table.host)
    if host is None or host.key == request.key or not seats.wait_for_host(table, request.event.at):
        return
    if host.dm is None:
        raise UserError("host-expected", name=host.name, wait=_wait_in_words(request, table))
    if table.locked:
        raise UserError("start-locked", wait=_wait_in_words(request, table))


def require_may_close(request: Request, table: Table) -> None:
    """For someone who is neither the host nor an admin."""
    alone = all(member.key == table.host for member in table.people)
    if table.game or table.closed or not (alone or table.member(request.key)):
        raise UserError("host-or-admin")
    seats.require_not_kicked(table, request.key)
    if seats.wait_for_host(table, request.event.at):
        raise UserError("close-later", wait=_wait_in_words(request, table))


def _wait_in_words(request: Request, table: Table) -> str:
    wait = seats.wait_for_host(table, request.event.at)
    unit = HOUR if wait > 2 * HOUR else MINUTE if wait > 2 * MINUTE else SECOND
    return duration(request.words, math.ceil(wait / unit) * unit)
