"""Invite codes, which seat someone from any chat on any platform, or from a browser."""

import re
import secrets

from msgspec import Struct

from bot.errors import UserError
from bot.model.table import Table
from bot.table.services import Services

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # nothing that is read as something else
_LENGTH = 10  # 49 bits
_CODE = re.compile(rf"[{_ALPHABET}]{{{_LENGTH}}}")
_LEAD = re.compile(r"JOIN(?:@\w+)?[-_=\s]")


class Invitation(Struct, frozen=True):
    code: str
    links: tuple[str, ...]
    bots: tuple[str, ...]  # the bot's name on each platform that has no such link

    def put_on(self, table: Table) -> None:
        table.invite, table.invite_links, table.invite_bots = self.code, self.links, self.bots


def read_code(text: str) -> str | None:
    """The code in what was typed or pasted: the code itself, its link, or the whole invitation."""
    *lead, rest = _LEAD.split(text[:1000].upper())
    letters = re.sub(r"[\W_]", "", rest)
    found = _CODE.match(letters) if lead else _CODE.fullmatch(letters)
    return found[0] if found else None


async def new_invitation(services: Services, table_id: str) -> Invitation:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    await services.stores.invites.put(code, table_id)
    links = {name: adapter.dm_link(f"join-{code}") for name, adapter in services.adapters.items()}
    unlinked = (name for name in links if not links[name])
    bots = tuple(f"{name.capitalize()}: {services.identities[name].name}" for name in unlinked)
    return Invitation(code, tuple(filter(None, links.values())), bots)


async def invited_table(services: Services, text: str) -> tuple[Table, str]:
    """The table that a typed or pasted invite was made for, and its code, which may be dead."""
    code = read_code(text)
    if not (code and (table_id := await services.stores.invites.get(code))):
        raise UserError("invite-wrong")
    if (table := await services.tables.read(table_id)) is None:
        raise UserError("invite-expired")
    return table, code


def require_invite(table: Table, code: str) -> None:
    if table.over or table.invite != code:
        raise UserError("invite-started" if table.game and not table.over else "invite-expired")
