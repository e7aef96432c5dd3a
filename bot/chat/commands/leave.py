"""/leave, and its button."""

from bot.chat import payloads
from bot.chat.requests.request import Reply, Request
from bot.errors import UserError
from bot.model.table import Table
from bot.table import seats
from bot.text.formatting import heading


async def leave(request: Request, press: payloads.Leave) -> Reply:
    def get_up(table: Table) -> str:
        if table.over:
            raise UserError("refusal-game_over")
        seats.get_up(table, request.key, request.event.at)
        return heading(table, request.words)

    return request.confirm("left", table=await request.change(press.table, get_up))
