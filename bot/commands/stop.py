"""/stop."""

from bot import payloads
from bot.requests.permissions import require_host_or_admin
from bot.requests.request import Reply, Request
from bot.requests.table_lookup import require_table
from bot.screens.formatting import heading
from bot.tables import seats


async def stop(request: Request, press: payloads.Stop) -> Reply:
    table = await require_table(request, press.table)
    await require_host_or_admin(request, table)
    await request.change(table.id, lambda current: seats.stop(current, request.event.at))
    return request.confirm("stopped", table=heading(table, request.words))
