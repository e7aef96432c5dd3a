"""Commands in messages that can be edited. A message is carried out at most once."""

import contextlib

from adapters.events import Command
from bot.chat.dispatch import routes
from bot.chat.requests.request import Reply, Request
from bot.errors import UserError


class _NothingDone(Exception):
    pass


def version_key(request: Request) -> str:
    """The same for each copy of an event, and for an edit that leaves a command as it was."""
    event = request.event
    if isinstance(event, Command) and event.message:
        return f"{_message_key(event)}:{event.addressed}:{event.name} {event.text}"
    return request.event_key


async def run_command(request: Request, event: Command) -> Reply | None:
    """Do nothing if another version of its message has been carried out."""
    if event.message is None:
        return await routes.command(request, event)
    reply, limits = None, request.services.event_limits
    with contextlib.suppress(_NothingDone):
        async with limits.handle_once(_message_key(event), (UserError, _NothingDone)) as first:
            reply = await routes.command(request, event) if first else None
            if reply and reply.asks:
                raise _NothingDone
    return reply


def _message_key(event: Command) -> str:
    return f"typed:{event.chat.platform}:{event.chat.id}:{event.message}"
