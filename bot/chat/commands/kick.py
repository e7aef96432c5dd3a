"""/kick, and the buttons that choose whom."""

from adapters.events import Command
from adapters.screen import Button, Screen
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request
from bot.chat.screens.buttons import in_rows
from bot.errors import UserError
from bot.model.records import person_key
from bot.model.table import Member, username_digest
from bot.party import hosting
from bot.party.record import Party, Person
from bot.party.sync import sync
from bot.table.actions import Kick
from bot.table.actor import is_admin
from bot.table.lookup import require_table
from bot.table.permissions import require_host_or_admin
from bot.text.formatting import heading
from bot.text.names import safe_name
from core.options import fold

_MOST_BUTTONS = 24


async def show_kick(request: Request, press: payloads.ShowKick) -> Reply:
    """Remove whoever the command names, or ask whom."""
    table = await require_table(request.services, press.table)
    synced = await sync(request.services, table)
    party = synced.party if synced else None
    # A game that started without the party's host has one of its own, but the party is theirs.
    hosts_only_party = party is not None and request.key == party.host != table.host
    if not (hosts_only_party or request.key == table.host):
        admin = await is_admin(request.services, request.actor, table.home)
        require_host_or_admin(table, request.actor, admin=admin)
    seated = [] if table.over or hosts_only_party else table.people
    others = _others(party, seated) if party else {}
    people = [*seated, *(person.member for person in others.values())]

    def press_for(member: Member) -> payloads.Kick | payloads.Remove:
        if person := others.get(member.key):
            return payloads.Remove(table.id, person.number)
        return payloads.Kick(table.id, member.number)

    if isinstance(request.event, Command) and (named := named_in(people, request.event)):
        match press_for(named):
            case payloads.Kick() as meant:
                return await kick(request, meant)
            case meant:
                return await remove(request, meant)
    buttons = [Button(m.name, str(press_for(m))) for m in people if m.key != request.key]
    if not buttons:
        raise UserError("kick-nobody")
    lines = (heading(table, request.words),), (request.words("kick-whom"),)
    return Reply(Screen(lines, in_rows(buttons[:_MOST_BUTTONS], 2)), asks=True)


async def kick(request: Request, press: payloads.Kick) -> Reply:
    name = await request.act(press.table, Kick(request.actor, press.number))
    await sync(request.services, await require_table(request.services, press.table))
    return request.confirm("kicked", name=name)


async def remove(request: Request, press: payloads.Remove) -> Reply:
    table = await require_table(request.services, press.table)
    name = await hosting.remove(request.services, request.actor, table, press.number)
    return request.confirm("kicked", name=name)


def _others(party: Party, seated: list[Member]) -> dict[str, Person]:
    """The latest to come first."""
    keys = {member.key for member in seated}
    return {key: person for key, person in reversed(party.staying.items()) if key not in keys}


def named_in(people: list[Member], command: Command) -> Member | None:
    """Whom the command means, or None if that is in any doubt. What is typed outranks a reply."""
    if command.about and (command.mentions or not command.text):
        key = person_key(command.about)
        if member := next((member for member in people if member.key == key), None):
            return member
        raise UserError("kick-not-seated")
    found = [member for member in people if _goes_by(member, command.text.strip())]
    return found[0] if len(found) == 1 else None


def _goes_by(member: Member, typed: str) -> bool:
    if member.username and member.username == username_digest(typed.removeprefix("@")):
        return True
    # With an @ it is a username, whose owner may be watching. "Ann" may not be short for "Anna".
    name = "" if typed.startswith("@") else fold(safe_name(typed, otherwise=""))
    return bool(name) and f" {name} " in f" {fold(member.name)} "
