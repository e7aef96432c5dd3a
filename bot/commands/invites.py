"""Invite codes, which seat someone from any chat on any platform."""

import re
import secrets

from adapters.screen import Screen
from bot import payloads
from bot.clock import MINUTE
from bot.commands.finding import existing
from bot.commands.house import House
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.lobby import invite_lines
from bot.screens.scene import heading
from bot.tables.seats import require_lobby
from bot.tables.table import Table

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that is read as something else
_LENGTH = 10  # 49 bits
_CODE = re.compile(rf"[{_ALPHABET}]{{{_LENGTH}}}")
_LEAD = re.compile(r"JOIN(?:@\w+)?[-_\s]")
MOST_TRIES, TRIES_WINDOW = 10, 10 * MINUTE


def read_code(text: str) -> str | None:
    """The code in what was typed or pasted: the code itself, its link, or the whole invitation."""
    *lead, rest = _LEAD.split(text[:1000].upper())
    letters = re.sub(r"[\W_]", "", rest)
    found = _CODE.match(letters) if lead else _CODE.fullmatch(letters)
    return found[0] if found else None


async def new_code(house: House, table_id: str) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    await house.directory.invites.put(code, table_id)
    return code


def set_invite(house: House, table: Table, code: str) -> None:
    links = {name: adapter.dm_link(f"join-{code}") for name, adapter in house.adapters.items()}
    table.invite, table.invite_links = code, tuple(filter(None, links.values()))
    table.invite_bots = tuple(
        f"{name.capitalize()}: {house.identities[name].name}" for name in links if not links[name]
    )


async def invited_table(visit: Visit, text: str) -> Table:
    house, event = visit.house, visit.event
    who = f"invites:{visit.key}"
    wrong = await house.guards.count(TRIES_WINDOW, who=who, at=event.at)
    if wrong >= MOST_TRIES:
        raise Refused("invite-tries", minutes=TRIES_WINDOW // MINUTE)
    code = read_code(text)
    table_id = await house.directory.invites.get(code) if code else ""
    if not table_id:
        await house.guards.count(TRIES_WINDOW, who=who, at=event.at, add=event.id)
        raise Refused("invite-wrong")
    table = await house.croupier.read(table_id)
    if table and table.game and not table.over:
        raise Refused("invite-started")
    if table is None or table.over or table.invite != code:
        raise Refused("invite-expired")
    return table


async def invite(visit: Visit, press: payloads.Invite) -> Reply:
    table = await existing(visit, press.table)
    require_lobby(table)
    if table.host != visit.key:
        raise Refused("host-invites")
    if table.invite is None:
        code = await new_code(visit.house, table.id)

        def keep(current: Table) -> Table:
            require_lobby(current)
            if current.invite is None:
                set_invite(visit.house, current, code)
            return current

        table = await visit.change(table.id, keep)
    lines = invite_lines(table, table.invite or "", visit.words)
    return Reply(Screen(((heading(table, visit.words),), *lines)), Manner.PRIVATE)
