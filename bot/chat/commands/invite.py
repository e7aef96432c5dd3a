"""The lobby's invite button."""

from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.requests.invite_codes import with_invite
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.table_lookup import require_table
from bot.chat.screens.lobby import invite_lines
from bot.errors import UserError
from bot.table.seats import require_lobby
from bot.text.formatting import heading


async def invite(request: Request, press: payloads.Invite) -> Reply:
    table = await require_table(request, press.table)
    require_lobby(table)
    if table.host != request.key:
        raise UserError("host-invites")
    table = await with_invite(request, table)
    lines = invite_lines(table, table.invite or "", request.words)
    return Reply(Screen(((heading(table, request.words),), *lines)), Visibility.PRIVATE)
