"""The lobby's invite button."""

from adapters.screen import Screen
from bot import payloads
from bot.errors import UserError
from bot.model.table import Table
from bot.requests.invite_codes import new_code, set_invite
from bot.requests.request import Reply, Request, Visibility
from bot.requests.table_lookup import require_table
from bot.screens.formatting import heading
from bot.screens.lobby import invite_lines
from bot.tables.seats import require_lobby


async def invite(request: Request, press: payloads.Invite) -> Reply:
    table = await require_table(request, press.table)
    require_lobby(table)
    if table.host != request.key:
        raise UserError("host-invites")
    if table.invite is None:
        code = await new_code(request.services, table.id)

        def keep(current: Table) -> Table:
            require_lobby(current)
            if current.invite is None:
                set_invite(request.services, current, code)
            return current

        table = await request.change(table.id, keep)
    lines = invite_lines(table, table.invite or "", request.words)
    return Reply(Screen(((heading(table, request.words),), *lines)), Visibility.PRIVATE)
