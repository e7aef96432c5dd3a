"""/go, and the buttons that start the game."""

from bot.chat import payloads
from bot.chat.commands.quiet_hours import note_zones_asked
from bot.chat.requests.lobby_repost import repost_lobby
from bot.chat.requests.permissions import require_may_start
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.table_lookup import require_table
from bot.model.records import chat_key
from bot.model.table import Table
from bot.table import seats
from bot.table.seats import learn_abilities
from bot.text.game_options import typed_setup


async def go(request: Request, press: payloads.Go | payloads.GoWithComputers) -> Reply:
    before = await require_table(request, press.table)
    require_may_start(request, before)
    request.require_page(before)
    abilities = await request.abilities(before.home, ask=not before.on_page)
    settings = request.services.stores.chat_settings
    polite = before.home is not None and (await settings.get(chat_key(before.home))).polite
    enough = isinstance(press, payloads.GoWithComputers) or not seats.missing_players(before)
    if request.services.admission and enough and not (before.game or before.closed):
        await request.services.admission.start_game(before)

    def begin(table: Table) -> Reply:
        require_may_start(request, table)
        if table.seated and (missing := seats.missing_players(table)):
            if isinstance(press, payloads.Go):
                return _offer_computers(request, table, missing)
            table.setup = typed_setup(f"bots={table.computers + missing}", table.setup)
        if table.host != request.key and all(m.key != table.host for m in table.seated):
            seats.hand_over(table, request.event.at)  # the game starts without its host
        table.polite = polite
        learn_abilities(table, abilities)
        table.repaid = request.services.clock.now()
        seats.begin(table, table.repaid)
        return request.say("started", Visibility.BRIEF)

    reply = await request.change(press.table, begin)
    await note_zones_asked(request.services, await require_table(request, press.table))
    return reply


def _offer_computers(request: Request, table: Table, missing: int) -> Reply:
    """The offer goes on the lobby, as the answer to a press may have no room for a button."""
    table.offers_computers, table.panel = True, False
    repost_lobby(request, table)
    if expected := [member.name for member in table.people if member.dm is None]:
        return request.say("still-expected", names=", ".join(expected[:3]))
    players = len(table.seated) + table.computers
    return request.say("too-few", count=players, fewest=players + missing)
