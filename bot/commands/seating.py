"""/join, /leave and /kick."""

from adapters.events import Command
from adapters.screen import Button, Screen
from bot import payloads
from bot.commands.finding import existing, note_whereabouts, require_room, table_in
from bot.commands.invites import invited_table, new_code, set_invite
from bot.commands.reaching import open_dm, place_for_hand
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.menus import text_screen
from bot.screens.names import safe_name
from bot.screens.scene import heading
from bot.screens.symbols import in_rows
from bot.store.directory import person_key
from bot.tables import seats
from bot.tables.table import Member, Table
from core.options import fold


async def join_command(visit: Visit, text: str) -> Reply:
    if text:
        table = await invited_table(visit, text)
        return await take_seat(visit, table, remote=not visit.at_home(table))
    if visit.group is None:
        raise Refused("join-needs-code")
    here = await table_in(visit.house, visit.group)
    if here is None:
        raise Refused("no-table")
    return await (_queue(visit, here) if here.game else take_seat(visit, here, remote=False))


async def join(visit: Visit, press: payloads.Join | payloads.Queue) -> Reply:
    table = await existing(visit, press.table)
    if not visit.at_home(table):
        raise Refused("old-button")
    if isinstance(press, payloads.Queue):
        # The rematch may be open already.
        return await (join_command(visit, "") if table.over else _queue(visit, table))
    return await take_seat(visit, table, remote=False)


async def take_seat(visit: Visit, table: Table, *, remote: bool) -> Reply:
    visit.require_person()
    seats.check_newcomer(table, visit.key, remote=remote)
    await require_room(visit, table.id)
    dm = await place_for_hand(visit, table)
    if dm is None and (remote or table.dm_link is None):
        raise Refused("open-my-dm")
    await note_whereabouts(visit.house, visit.key, table.id)
    await visit.change(table.id, lambda t: seats.sit(t, visit.as_member(dm, remote=remote)))
    if dm is None:
        return _to_dm(visit, table)
    if dm.only_for:
        return visit.say("seated-here")
    # A guest's DM gets the lobby itself.
    manner = Manner.BRIEF if visit.group or remote else Manner.DISCREET
    return visit.say("seated", manner, table=heading(table, visit.words))


async def leave(visit: Visit, press: payloads.Leave) -> Reply:
    def get_up(table: Table) -> str:
        if table.over:
            raise Refused("refusal-game_over")
        seats.get_up(table, visit.key, visit.event.at)
        return heading(table, visit.words)

    return visit.confirm("left", table=await visit.change(press.table, get_up))


async def show_kick(visit: Visit, press: payloads.ShowKick) -> Reply:
    """Remove whoever the command names, or ask whom."""
    table = await existing(visit, press.table)
    await require_authority(visit, table)
    if isinstance(visit.event, Command) and (named := _named(table, visit.event)):
        return await kick(visit, payloads.Kick(table.id, named.number))
    buttons = [
        Button(member.name, str(payloads.Kick(table.id, member.number)))
        for member in table.people
        if member.key != visit.key
    ]
    if not buttons:
        raise Refused("kick-nobody")
    lines = (heading(table, visit.words),), (visit.words("kick-whom"),)
    return Reply(Screen(lines, in_rows(buttons, 2)))


async def kick(visit: Visit, press: payloads.Kick) -> Reply:
    before = await existing(visit, press.table)
    await require_authority(visit, before)
    fresh = await new_code(visit.house, before.id) if before.invite else None

    def remove(table: Table) -> str:
        member = next((m for m in table.people if m.number == press.number), None)
        if member is None or table.over:
            raise Refused("old-button")
        seats.get_up(table, member.key, visit.event.at, kicked=True)
        if member.remote and table.invite and fresh:
            set_invite(visit.house, table, fresh)  # or their code would let them straight back
        return member.name

    return visit.confirm("kicked", name=await visit.change(press.table, remove))


async def require_authority(visit: Visit, table: Table) -> None:
    if visit.key != table.host and not await visit.is_admin(table.home):
        raise Refused("host-or-admin")


async def _queue(visit: Visit, table: Table) -> Reply:
    visit.require_person()
    if table.game is None or table.over:
        raise Refused("old-button")
    seats.check_latecomer(table, visit.key)
    title = heading(table, visit.words)
    member = visit.as_member(await open_dm(visit, visit.words("queued", table=title)), remote=False)
    await note_whereabouts(visit.house, visit.key, table.id)
    await visit.change(table.id, lambda current: seats.queue(current, member))
    return visit.say("queued", Manner.BRIEF if member.dm else Manner.DISCREET, table=title)


def _to_dm(visit: Visit, table: Table) -> Reply:
    return Reply(text_screen(visit.words("open-my-dm")), Manner.PRIVATE, opens=table.dm_link)


def _named(table: Table, command: Command) -> Member | None:
    if command.about:
        found = [member for member in table.people if member.key == person_key(command.about)]
    elif command.text:
        typed = fold(safe_name(command.text.lstrip("@")))
        found = [member for member in table.people if fold(member.name) == typed]
        found = found or [m for m in table.people if fold(m.name).startswith(typed)]
    else:
        return None
    if not found and command.about:
        raise Refused("kick-not-seated")
    return found[0] if len(found) == 1 else None
