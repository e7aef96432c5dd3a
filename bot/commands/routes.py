"""Which function answers each command, button and other event."""

import difflib
from collections.abc import Awaitable, Callable
from typing import Any

from adapters.events import Command, Deletion, Membership, Migration, Text
from bot import payloads
from bot.commands import arrivals, invites, lobby, opening, seating, settings, showing
from bot.commands.finding import table_in, tables_of, which_table
from bot.commands.forgetting import forget
from bot.commands.visit import Reply, Visit
from bot.refused import Refused
from bot.screens.names import safe_name
from bot.tables.table import Table

_Route = Callable[[Visit, Any], Awaitable[Reply | None]]


def _at_table(
    ask: Callable[[str], payloads.Request], likely: Callable[[Table], bool] = lambda table: True
) -> _Route:
    """A command that does what a button does, to the group's table or the one meant in a DM."""

    async def route(visit: Visit, _: str) -> Reply | None:
        if visit.group:
            table = await table_in(visit.house, visit.group)
            if table is None:
                raise Refused("no-table")
            return await request(visit, ask(table.id))
        tables = await tables_of(visit.house, visit.key, queued=ask is payloads.Leave)
        tables = list(filter(likely, tables)) or tables
        if not tables:
            raise Refused("no-tables")
        if len(tables) > 1:
            return which_table(visit, tables, ask)
        return await request(visit, ask(tables[0].id))

    return route


COMMANDS: dict[str, _Route] = {
    "new": opening.new,
    "join": seating.join_command,
    "leave": _at_table(payloads.Leave),
    "go": _at_table(payloads.Go, likely=lambda table: table.game is None),
    "hand": _at_table(payloads.ShowHand, likely=lambda table: table.game is not None),
    "games": showing.games,
    "stop": _at_table(payloads.Stop),
    "kick": _at_table(payloads.ShowKick),
    "rules": showing.rules_command,
    "help": showing.help_command,
    "language": settings.language,
    "settings": settings.settings,
    "notify": settings.notify,
    "stats": showing.stats,
    "privacy": showing.privacy,
    "forgetme": forget,
    "start": arrivals.start,
}

_REQUESTS: dict[type, _Route] = {
    payloads.New: lambda visit, _: opening.new(visit, ""),
    payloads.Practice: opening.practice,
    payloads.Rematch: opening.rematch,
    payloads.Join: seating.join,
    payloads.Queue: seating.join,
    payloads.Leave: seating.leave,
    payloads.ShowKick: seating.show_kick,
    payloads.Kick: seating.kick,
    payloads.Invite: invites.invite,
    payloads.AddComputer: lobby.add_computer,
    payloads.Panel: lobby.panel,
    payloads.Switch: lobby.switch,
    payloads.Go: lobby.go,
    payloads.Stop: lobby.stop,
    payloads.ShowHand: showing.hand,
    payloads.ShowOrders: showing.hand,
    payloads.ShowRules: showing.rules,
    payloads.Prefer: settings.prefer,
    payloads.Configure: settings.configure,
}

NOTICES: dict[type, _Route] = {
    Membership: arrivals.membership,
    Migration: arrivals.migration,
    Deletion: arrivals.deletion,
}


async def command(visit: Visit, event: Command) -> Reply | None:
    if event.name not in COMMANDS:
        nearest = difflib.get_close_matches(event.name[:32], COMMANDS, n=1, cutoff=0.5) or ["help"]
        raise Refused("unknown-command", typed=safe_name(event.name), nearest=nearest[0])
    return await COMMANDS[event.name](visit, event.text.strip())


async def request(visit: Visit, payload: payloads.Request | None) -> Reply | None:
    if payload is None:
        raise Refused("old-button")
    return await _REQUESTS[type(payload)](visit, payload)


async def private_text(visit: Visit, event: Text) -> Reply | None:
    if invites.read_code(event.text):
        return await seating.join_command(visit, event.text)
    raise Refused("not-understood")
