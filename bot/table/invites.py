"""Invite codes, which seat someone from any chat on any platform, or from a browser."""

import re
import secrets

from msgspec import Struct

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


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


async def new_invitation(services: Services, id_: str) -> Invitation:
    """For the table or the party that has this id."""
    code = new_code(_LENGTH)
    await services.stores.invites.put(code, id_)
    links = {name: adapter.dm_link(f"join-{code}") for name, adapter in services.adapters.items()}
    unlinked = (name for name in links if not links[name])
    bots = tuple(f"{name.capitalize()}: {services.identities[name].name}" for name in unlinked)
    return Invitation(code, tuple(filter(None, links.values())), bots)
