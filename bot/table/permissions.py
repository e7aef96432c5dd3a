"""Who may do what at a table. Each raises `UserError` if they may not."""

import math

from adapters.events import Chat
from bot.clock import HOUR, MINUTE, SECOND
from bot.errors import UserError
from bot.model.records import ChatSettings
from bot.model.table import Table
from bot.table import seats
from bot.table.actor import Actor, is_admin, require_not_muted
from bot.table.lookup import settings_of
from bot.table.services import Services
from bot.text.formatting import duration
from bot.text.words import words_in
from core.commands import Bluff
from core.outcomes import Refusal
from core.step import step

# A game over days has a host who is not expected to watch its lobby, and who has to sleep.
_HOST_WAIT, _ASYNC_HOST_WAIT = 2 * MINUTE, 12 * HOUR


async def require_may_open(services: Services, by: Actor, group: Chat) -> ChatSettings:
    """Returns the settings that hold there."""
    settings = await settings_of(services, group)
    if not settings.allows(group):
        raise UserError("not-in-this-channel")
    if settings.admins_only and not await is_admin(services, by, group):
        raise UserError("admins-open-tables")
    return settings


async def require_may_bluff(services: Services, by: Actor, table: Table) -> None:
    """The platform is asked only about a bluff that the game would take."""
    if table.group and (game := table.game):
        bluff = Bluff(by.at, require_player(table, by), game.hand)
        if not isinstance(step(game, bluff), Refusal):
            await require_not_muted(services, by, table.group)


def require_player(table: Table, by: Actor) -> int:
    """Returns their number in the game."""
    player = table.player(by.key)
    if player is None or table.game is None:
        idle = "refusal-not_playing" if by.on_page else "onlooker"
        raise UserError("refusal-game_over" if table.over else idle)
    if table.on_page and not by.on_page:
        raise UserError("web-moves-on-page")
    return player


def require_host_or_admin(table: Table, by: Actor, *, admin: bool) -> None:
    if not (by.hosts(table) or admin):
        raise UserError("host-or-admin")


def require_lobby_member(table: Table, by: Actor) -> None:
    if table.game and not table.over and table.member(by.key):
        raise UserError("under-way")
    seats.require_lobby(table)
    if not table.member(by.key):
        raise UserError("sit-first")


def require_may_set_up(table: Table, by: Actor) -> None:
    """Unless it is locked, anyone in a lobby may: they are friends, and the host can /kick."""
    require_lobby_member(table, by)
    if table.locked and not by.hosts(table):
        raise UserError("rules-locked")


def require_may_start(table: Table, by: Actor) -> None:
    require_lobby_member(table, by)
    host = table.member(table.host)
    if by.hosts(table) or not (wait := _wait_for_host(table, by)):
        return
    if host and host.dm is None:
        raise UserError("host-expected", name=host.name, wait=wait)
    if table.locked:
        raise UserError("start-locked", wait=wait)


def require_may_stop(table: Table, by: Actor, *, admin: bool) -> None:
    """Once its host is quiet, a lobby's members may close it. Anyone may, if it has no others."""
    if by.hosts(table) or admin:
        return
    alone = all(member.key == table.host for member in table.people)
    if table.game or table.closed or not (alone or table.member(by.key)):
        raise UserError("host-or-admin")
    seats.require_not_kicked(table, by.key)
    if wait := _wait_for_host(table, by):
        raise UserError("close-later", wait=wait)


def _wait_for_host(table: Table, by: Actor) -> str:
    """How much longer a lobby's host must stay quiet before the others can do without them."""
    host = table.member(table.host)
    over_days = not table.live and host is not None and host.dm is not None
    seen = table.host_seen or table.expires - seats.lobby_life(table)
    wait = seen + (_ASYNC_HOST_WAIT if over_days else _HOST_WAIT) - by.at
    unit = HOUR if wait > 2 * HOUR else MINUTE if wait > 2 * MINUTE else SECOND
    return duration(words_in(by.language), math.ceil(wait / unit) * unit) if wait > 0 else ""
