"""/go, and the button that starts the game."""

from bot import payloads
from bot.model.records import chat_key
from bot.model.table import Table
from bot.requests.permissions import require_lobby_member
from bot.requests.request import Reply, Request, Visibility
from bot.requests.table_lookup import require_table
from bot.tables import seats
from bot.tables.seats import learn_abilities


async def go(request: Request, press: payloads.Go) -> Reply:
    before = await require_table(request, press.table)
    require_lobby_member(request, before)
    abilities, settings = (
        await request.abilities(before.home),
        request.services.stores.chat_settings,
    )
    polite = before.home is not None and (await settings.get(chat_key(before.home))).polite

    def begin(table: Table) -> None:
        require_lobby_member(request, table)
        table.polite = polite
        learn_abilities(table, abilities)
        table.repaid = request.services.clock.now()
        seats.begin(table, table.repaid)

    await request.change(press.table, begin)
    return request.say("started", Visibility.BRIEF)
