"""Who may do what at a table."""

from bot.errors import UserError
from bot.model.table import Table
from bot.requests.request import Request
from bot.tables import seats


async def require_host_or_admin(request: Request, table: Table) -> None:
    if request.key != table.host and not await request.is_admin(table.home):
        raise UserError("host-or-admin")


def require_lobby_member(request: Request, table: Table) -> None:
    """Anyone in a lobby may set it up: they are friends, and the host can /kick."""
    if table.game and not table.over and table.member(request.key):
        raise UserError("under-way")
    seats.require_lobby(table)
    if not table.member(request.key):
        raise UserError("sit-first")
