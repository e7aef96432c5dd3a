"""What only a party's host may do."""

from typing import Literal

from bot.errors import UserError
from bot.model.table import Table
from bot.party.record import Party
from bot.party.sync import Synced, change_party, require_party
from bot.table import seats
from bot.table.actor import Actor, is_admin
from bot.table.invites import new_invitation
from bot.table.services import Services

Control = Literal[
    "close", "open", "show_invite", "hide_invite", "invite", "new_invite", "new_watch_link"
]


async def control(services: Services, by: Actor, known: Table, what: Control) -> Synced:
    """Unlike "new_invite", "invite" makes one only if there is none."""
    party, table = await require_party(services, known)
    _require_host(party, table, by)
    wanted = what == "new_invite" or (what == "invite" and not party.invitation)
    invitation = await new_invitation(services, party.id) if wanted else None
    watch_code = seats.new_seat_token()

    def change(current: Party) -> None:
        _require_host(current, table, by)
        match what:
            case "close" | "open":
                current.closed = what == "close"
            case "show_invite" | "hide_invite":
                current.invite_on_screens = what == "show_invite"
            case "invite":
                current.invitation = current.invitation or invitation
            case "new_invite":
                current.invitation, current.short_code_ends = invitation, 0
            case "new_watch_link":
                current.watch_code, current.watch_code_replaced = watch_code, True

    return await change_party(services, table, change)


async def remove(services: Services, by: Actor, known: Table, number: int) -> str:
    """Returns the name of whoever had this `Person.number`."""
    party, table = await require_party(services, known)
    if by.key == party.host or not await is_admin(services, by, table.home):
        _require_host(party, table, by)
    member = next((p.member for p in party.people.values() if p.number == number), None)
    if member is None:
        raise UserError("old-button")

    def tell(current: Table) -> None:
        if current.over or not current.member(member.key):  # else they hear as they lose the seat
            seats.turn_away(current, member)

    # The table goes first, since the party learns from it if we are killed in between.
    if not member.guest and member.key in party.staying:
        await services.tables.change(table.id, tell)
    await change_party(services, table, lambda current: current.remove(member.key))
    return member.name


def _require_host(party: Party, table: Table, by: Actor) -> None:
    # A game that started without the party's host has one of its own.
    hosts_game = by.key == table.host and table.game is not None and not table.over
    if not (hosts_game or party.has_host_powers(by.key, by.at, on_page=by.on_page)):
        raise UserError("party-host-only")
