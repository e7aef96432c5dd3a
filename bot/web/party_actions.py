"""What a person does on the page that concerns their party, and not only its table."""

from bot.errors import UserError
from bot.model.page_links import link_to
from bot.model.table import Table
from bot.party import hosting, joining
from bot.party.record import Party
from bot.party.sync import Synced, change_party
from bot.table.actor import Actor
from bot.table.services import Services
from bot.text.names import typed_name
from bot.web import protocol
from bot.web.state.lobby import qr_rows
from bot.web.visit import Visit


async def act_in_party(
    services: Services,
    visit: Visit,
    by: Actor,
    synced: Synced,
    shown: Table,
    message: protocol.PartyAction | protocol.Leave,
) -> None:
    """`shown` is the table that their page shows."""
    party, table = synced
    me = party.person(by.key).member
    if isinstance(message, protocol.Rename | protocol.MoveSeat) and not me.guest:
        raise UserError("party-guests-only")
    match message:
        case protocol.Rematch():
            await _play_next(services, by, synced, shown)
        case protocol.SitOut():
            await change_party(services, table, lambda party: party.sit_out(by.key))
        case protocol.Leave():
            await change_party(services, table, lambda party: party.leave(by.key))
        case protocol.Rename():
            name = typed_name(message.name)
            await change_party(services, table, lambda party: _rename(party, by.key, name))
        case protocol.MoveSeat():
            link = link_to(services.page_url, "seat", f"{party.id}.{me.seat_token}")
            visit.connection.send(protocol.SeatLink(link, qr_rows(link)))
        case protocol.Remove():
            await hosting.remove(services, by, table, message.number)
        case protocol.HostControl():
            await hosting.control(services, by, table, message.what)


async def _play_next(services: Services, by: Actor, synced: Synced, shown: Table) -> None:
    """When two ask at once, one opens the lobby and the other sits down in it."""
    me = synced.party.person(by.key).member
    if synced.party.stage == "game" and synced.party.is_seated(by.key):
        raise UserError("under-way")
    if synced.table.over:
        lobby = await joining.next_lobby(services, by, synced, shown, me)
        synced = await joining.open_table(services, lobby) or synced
    if not synced.party.is_seated(by.key):
        await joining.ask_for_seat(services, by, synced, me)


def _rename(party: Party, key: str, name: str) -> None:
    if party.stage == "game" and party.is_seated(key):
        raise UserError("party-rename-later")
    party.rename(key, name)
