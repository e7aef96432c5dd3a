"""/party, and the host's buttons under it."""

from typing import cast, get_args

from adapters.screen import Bold, Button, Line, Screen
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import control, in_rows
from bot.chat.screens.lobby import invite_lines
from bot.errors import UserError
from bot.model.table import Table
from bot.party import hosting
from bot.party.lookup import group_party_id, latest_with_friends, parties_of, table_or_latest
from bot.party.record import Party
from bot.party.sync import Synced, require_party, sync
from bot.present.party import place_in_line, points_figure
from bot.table.lookup import require_table, table_in, tables_of
from bot.text.formatting import heading
from bot.text.symbols import INVITE, LEAVE, LOCK, REMATCH, UNLOCK, WAITING, WATCH
from bot.text.words import Words

_MOST_LISTED = 30  # to fit one message


async def party_command(request: Request, _: str) -> Reply:
    if (table := await _table_meant(request)) is None:
        raise UserError("no-table" if request.group else "no-tables")
    synced = await require_party(request.services, table)
    return Reply(_party_screen(synced, request.key, request.words), Visibility.PRIVATE)


async def party_that_waits(request: Request) -> Reply | None:
    """For someone with no seat, who is in line or whose friends are playing on."""
    table = await latest_with_friends(request.services, request.key)
    synced = table and await sync(request.services, table)
    if not synced or (synced.table.over and request.key not in synced.party.line):
        return None
    return Reply(_party_screen(synced, request.key, request.words), Visibility.PRIVATE)


async def invite(request: Request, press: payloads.Invite) -> Reply:
    return await host_control(request, payloads.HostControl(press.table, "invite"))


async def host_control(request: Request, press: payloads.HostControl) -> Reply:
    if press.what not in get_args(hosting.Control):
        raise UserError("old-button")
    known, what = (
        await require_table(request.services, press.table),
        cast(hosting.Control, press.what),
    )
    party, table = synced = await hosting.control(request.services, request.actor, known, what)
    if party.invitation and what in ("invite", "new_invite"):
        party.invitation.put_on(table)
        lines = (heading(table, request.words),), *invite_lines(table, party.invite, request.words)
        return Reply(Screen(lines), Visibility.PRIVATE)
    if what == "new_watch_link":
        return request.say("party-watch-link-replaced")
    return Reply(_party_screen(synced, request.key, request.words), Visibility.PRIVATE)


async def _table_meant(request: Request) -> Table | None:
    services = request.services
    if group := request.group:
        return await table_in(services, group) or await table_or_latest(
            services, group_party_id(group)
        )
    for table in await tables_of(services, request.key):
        if not table.practice:
            return table
    latest = await parties_of(services, request.key)
    return await services.tables.read(latest[0].table) if latest else None


def _party_screen(synced: Synced, key: str, words: Words) -> Screen:
    party, table = synced
    best_first = sorted(party.staying, key=lambda other: -party.people[other].points)
    lines: list[Line] = [(Bold(heading(table, words)),)]
    lines += [(_person_line(party, other, words),) for other in best_first[:_MOST_LISTED]]
    if len(best_first) > _MOST_LISTED:
        lines.append((f"+{len(best_first) - _MOST_LISTED}",))
    if key in party.line:
        lines.append((f"{WAITING} ", place_in_line(party, key, words)))
    if party.closed:
        lines.append((f"{LOCK} ", words("party-closed")))
    buttons = _host_buttons(party, table, words) if key == party.host else []
    if key in party.staying:
        if party.last_game and not (party.is_seated(key) or key in party.line):
            again = payloads.Rematch(party.last_game)
            buttons.insert(0, control(REMATCH, words("button-rematch"), again, "main"))
        buttons.append(control(LEAVE, words("button-leave"), payloads.Leave(table.id)))
    return Screen(tuple(lines), in_rows(buttons, 2))


def _person_line(party: Party, key: str, words: Words) -> str:
    person = party.people[key]
    marks = (" 👑" if key == party.host else "") + (f" {WAITING}" if key in party.line else "")
    points = f" · {points_figure(words, person.points)}" if party.games else ""
    return f"• {person.member.name}{marks}{points}"


def _host_buttons(party: Party, table: Table, words: Words) -> list[Button]:
    def button(symbol: str, label: str, what: hosting.Control) -> Button:
        return control(symbol, label, payloads.HostControl(table.id, what))

    buttons = [
        button(INVITE, words("button-invite"), "invite"),
        button("♻️", words("button-new-invite"), "new_invite"),
        button(UNLOCK, words("button-open-party"), "open")
        if party.closed
        else button(LOCK, words("button-close-party"), "close"),
        control("➖", words("page-label.remove"), payloads.ShowKick(table.id)),
    ]
    if table.on_page:
        buttons.append(button(WATCH, words("button-new-watch-link"), "new_watch_link"))
    return buttons
