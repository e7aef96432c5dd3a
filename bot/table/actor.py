"""Who asks for something, and what only their platform can say about them and their group."""

import asyncio

import structlog
from msgspec import Struct

from adapters.abilities import Abilities
from adapters.contract import ChatError, RetryLater
from adapters.events import Chat, Event, Membership, Person
from bot.clock import SECOND
from bot.errors import UserError
from bot.model.table import Table, username_digest
from bot.table.member_names import rename
from bot.table.services import Services

log = structlog.get_logger()

_ABILITIES_SECONDS = _MUTES_SECONDS = 5
_STILL_MUTED = 10 * SECOND  # so that pressing again and again costs the platform no requests


class Actor(Struct, frozen=True):
    key: str
    at: int
    language: str
    event: Event | None = None  # in a chat; None on the page
    as_host: bool = False  # their party gives them the host's powers

    @property
    def on_page(self) -> bool:
        return self.event is None

    @property
    def platform(self) -> str:
        return self.key.partition(":")[0]

    def hosts(self, table: Table) -> bool:
        return self.as_host or self.key == table.host

    def is_in(self, group: Chat | None) -> bool:
        """They ask from that very chat."""
        if group is None or self.event is None:
            return False
        return (group.platform, group.id) == (self.event.chat.platform, self.event.chat.id)


def note_actor(table: Table, by: Actor) -> None:
    """Keep what a request tells of its sender: their name, and that a host is still there."""
    member = table.member(by.key)
    if member is None or table.over or isinstance(by.event, Membership):
        return
    if table.game is None and table.host == by.key:
        table.host_seen = by.at
    if by.event is None or not (person := by.event.person).name:
        return
    if table.home and not table.home.server and by.event.chat.server and by.is_in(table.home):
        table.home = by.event.chat  # one stored by an earlier release does not name its server
    member.username = username_digest(person.username)
    # A nickname in the table's group outranks the account's name, which is all that a DM has.
    elsewhere = (member.account_name or member.remote) and not person.nickname
    if elsewhere or by.is_in(table.home):
        member.account_name = not person.nickname
        rename(table, member, person.name)


async def is_admin(services: Services, by: Actor, group: Chat | None) -> bool:
    if group is None or group.platform != by.platform:
        return False
    if by.event and by.event.admin is not None and by.is_in(group):
        return by.event.admin
    if group.platform not in services.adapters:
        raise UserError("try-again")
    person = by.event.person if by.event else _person(by.key)
    try:
        return await services.adapters[group.platform].is_admin(group, person)
    except RetryLater:
        raise UserError("try-again") from None
    except ChatError:
        return False


async def abilities_in(
    services: Services, by: Actor, group: Chat | None, *, ask: bool = True
) -> Abilities | None:
    """None where there is no group, or the platform does not say, or is not to be asked."""
    if group is None or group.platform not in services.adapters:
        return None
    if by.event and by.event.abilities and group == by.event.chat:
        return by.event.abilities
    if not ask:
        return None
    try:
        async with asyncio.timeout(_ABILITIES_SECONDS):
            return await services.adapters[group.platform].abilities(group)
    except (ChatError, TimeoutError):
        return None
    except Exception:
        log.exception("rights cannot be read", platform=group.platform)  # a game can do without
        return None


async def require_in_group(services: Services, by: Actor, table: Table, *, remote: bool) -> None:
    """A button or link outlives its reader's place in the group, so the platform is asked."""
    if not (by.is_in(table.home) or await may_sit(services, by.key, table.home, remote=remote)):
        raise UserError("not-in-group")


async def require_not_muted(services: Services, by: Actor, group: Chat | None) -> None:
    """The bot must not speak in a group for someone whom its moderators have silenced."""
    adapter = services.adapters.get(by.platform)
    if not (group and group.platform == by.platform and adapter):
        return
    limits, who = services.event_limits, f"muted:{by.key}:{group.id}"
    if not await limits.count(_STILL_MUTED, who=who, at=by.at):
        try:
            async with asyncio.timeout(_MUTES_SECONDS):
                if not await adapter.is_muted(group, _person(by.key)):
                    return
        except (ChatError, TimeoutError):
            raise UserError("try-again") from None
        await limits.count(_STILL_MUTED, who=who, at=by.at, add=str(by.at))
    raise UserError("muted")


async def may_sit(services: Services, key: str, group: Chat | None, *, remote: bool) -> bool:
    """Someone invited need not be in the group, but may not be banned from it."""
    person = _person(key)
    adapter = services.adapters.get(person.platform)
    if not (group and group.platform == person.platform and adapter):
        return True
    try:
        presence = await adapter.presence(group, person)
    except ChatError:
        raise UserError("try-again") from None
    return presence != "banned" and (remote or presence != "absent")


def _person(key: str) -> Person:
    platform, _, person = key.partition(":")
    return Person(platform, person)
