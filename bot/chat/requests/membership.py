"""A button or link in a DM outlives its reader's place in the group, so the platform is asked."""

import asyncio
from collections.abc import Sequence

from adapters.contract import ChatError
from adapters.events import Person
from adapters.optional import ChecksMembers
from bot.chat.requests.request import Request
from bot.errors import UserError
from bot.model.table import Member, Table


async def require_in_group(request: Request, table: Table, *, remote: bool) -> None:
    if not (request.at_home(table) or await _may_sit(request, table, request.key, remote)):
        raise UserError("not-in-group")


async def still_in_group(request: Request, table: Table, members: Sequence[Member]) -> list[Member]:
    """Those who may sit at the group's next table. The asker is for `require_in_group` to check."""
    others = [member for member in members if member.key != request.key]
    allowed = await asyncio.gather(*(_may_sit(request, table, m.key, m.remote) for m in others))
    gone = {member.key for member, may in zip(others, allowed, strict=True) if not may}
    return [member for member in members if member.key not in gone]


async def _may_sit(request: Request, table: Table, key: str, remote: bool) -> bool:
    """An invited guest need not be in the group, but may not be banned from it."""
    platform, _, person = key.partition(":")
    adapter, home = request.services.adapters.get(platform), table.home
    if home is None or home.platform != platform or not isinstance(adapter, ChecksMembers):
        return True
    try:
        presence = await adapter.presence(home, Person(platform, person))
    except ChatError:
        raise UserError("try-again") from None
    return presence != "banned" and (remote or presence != "absent")
