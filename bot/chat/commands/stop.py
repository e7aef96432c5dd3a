"""/stop."""

from bot.chat import payloads
from bot.chat.requests.permissions import require_may_close
from bot.chat.requests.request import Reply, Request
from bot.chat.requests.table_lookup import require_table
from bot.model.table import Table
from bot.table import seats
from bot.text.formatting import heading


async def stop(request: Request, press: payloads.Stop) -> Reply:
    table = await require_table(request, press.table)
    in_charge = request.key == table.host or await request.is_admin(table.home)

    def end(current: Table) -> None:
        if not in_charge:
            require_may_close(request, current)
        seats.stop(current, request.event.at)

    await request.change(table.id, end)
    return request.confirm("stopped", table=heading(table, request.words))
