"""Brings a group's lobby back to the bottom of its chat, when a command may be looking for it."""

import contextlib
from collections.abc import AsyncIterator

from adapters.events import Press
from bot.chat.requests.request import Request
from bot.clock import SECOND
from bot.errors import UserError
from bot.model.messages import GROUP
from bot.model.table import Table

_REPOST_EVERY = 30 * SECOND


def repost_lobby(request: Request, table: Table) -> None:
    """Part of a change to the table."""
    if not _is_due(request, table):
        return
    table.reposts, table.reposted_at = table.reposts + 1, request.event.at
    # Before a game, these are only copies of the lobby.
    for posted in table.chat_state(GROUP).messages.values():
        posted.fleeting = True


@contextlib.asynccontextmanager
async def lobby_after_refusal(request: Request, table: Table) -> AsyncIterator[None]:
    """A refusal undoes its change, so the lobby and the person's name need one of their own."""

    def answer(current: Table) -> None:
        request.note_person(current)
        repost_lobby(request, current)

    try:
        yield
    except UserError:
        if _is_open(table) and (table.member(request.key) or _is_due(request, table)):
            await request.services.tables.change(table.id, answer)
        raise


def _is_open(table: Table) -> bool:
    return table.game is None and not table.closed


def _is_due(request: Request, table: Table) -> bool:
    event = request.event
    # Whoever presses one of the lobby's own buttons has found it.
    found = isinstance(event, Press) and any(
        posted.message == event.message for posted in table.chat_state(GROUP).messages.values()
    )
    rested = event.at - table.reposted_at >= _REPOST_EVERY
    return rested and not found and _is_open(table) and request.at_home(table)
