"""Invite codes, which seat someone from any chat on any platform."""

import re
import secrets

from bot.chat.requests.request import Request
from bot.chat.requests.services import Services
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.table import Table
from bot.table.seats import require_lobby

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that is read as something else
_LENGTH = 10  # 49 bits
_CODE = re.compile(rf"[{_ALPHABET}]{{{_LENGTH}}}")
_LEAD = re.compile(r"JOIN(?:@\w+)?[-_=\s]")
MOST_TRIES, TRIES_WINDOW = 10, 10 * MINUTE


def read_code(text: str) -> str | None:
    """The code in what was typed or pasted: the code itself, its link, or the whole invitation."""
    *lead, rest = _LEAD.split(text[:1000].upper())
    letters = re.sub(r"[\W_]", "", rest)
    found = _CODE.match(letters) if lead else _CODE.fullmatch(letters)
    return found[0] if found else None


async def new_code(services: Services, table_id: str) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    await services.stores.invites.put(code, table_id)
    return code


def set_invite(services: Services, table: Table, code: str) -> None:
    links = {name: adapter.dm_link(f"join-{code}") for name, adapter in services.adapters.items()}
    table.invite, table.invite_links = code, tuple(filter(None, links.values()))
    table.invite_bots = tuple(
        f"{name.capitalize()}: {services.identities[name].name}"
        for name in links
        if not links[name]
    )


async def with_invite(request: Request, table: Table) -> Table:
    """The lobby, once it has an invite."""
    if table.invite:
        return table
    code = await new_code(request.services, table.id)

    def keep(current: Table) -> Table:
        require_lobby(current)
        if current.invite is None:
            set_invite(request.services, current, code)
        request.note_person(current)
        return current

    return await request.services.tables.change(table.id, keep)


async def invited_table(request: Request, text: str) -> Table:
    services, event = request.services, request.event
    who = f"invites:{request.key}"
    wrong = await services.event_limits.count(TRIES_WINDOW, who=who, at=event.at)
    if wrong >= MOST_TRIES:
        raise UserError("invite-tries", minutes=TRIES_WINDOW // MINUTE)
    code = read_code(text)
    table_id = await services.stores.invites.get(code) if code else ""
    if not table_id:
        await services.event_limits.count(TRIES_WINDOW, who=who, at=event.at, add=event.id)
        raise UserError("invite-wrong")
    table = await services.tables.read(table_id)
    if table and table.game and not table.over:
        raise UserError("invite-started")
    if table is None or table.over or table.invite != code:
        raise UserError("invite-expired")
    return table
