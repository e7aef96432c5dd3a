"""Gets a reply to its reader: as the event's own answer where it fits, else as a message."""

import contextlib
import dataclasses

from adapters.contract import ChatError
from adapters.events import LINE_LENGTH, Answer, Press, Room
from adapters.screen import Screen, plain_text
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import open_dm_screen, text_screen


async def addressed(request: Request, reply: Reply) -> Reply:
    """A command that a reply suggests must arrive when it is typed in the group that asked."""
    if request.group:
        screen = await request.adapter.addressed(request.group, reply.screen)
        return dataclasses.replace(reply, screen=screen)
    return reply


def send_reply(request: Request, reply: Reply) -> Answer | None:
    event, services, screen = request.event, request.services, reply.screen
    if reply.visibility == Visibility.REPLACE and isinstance(event, Press):
        edit = services.sender.post(event.chat, screen, "", over=event.message, via=event.handle)
        services.tasks.spawn(edit)
        return None
    if _fits(screen, event.room):
        return Answer(screen, brief=reply.visibility == Visibility.BRIEF, opens=reply.opens)
    if reply.visibility == Visibility.BRIEF:
        return None
    services.tasks.spawn(_post(request, reply))
    if event.room == Room.LINE and request.group and reply.visibility != Visibility.HERE:
        return Answer(text_screen(request.words("see-my-dm")))
    return None


def _fits(screen: Screen, room: Room) -> bool:
    if room == Room.LINE:
        return not screen.buttons and len(screen.lines) == 1 and _length(screen) <= LINE_LENGTH
    return room == Room.SCREEN


def _length(screen: Screen) -> int:
    return len(plain_text(screen).encode("utf-16-le")) // 2


async def _post(request: Request, reply: Reply) -> None:
    event, sender, screen = request.event, request.services.sender, reply.screen
    key = f"reply:{request.event_key}"
    if request.group and reply.visibility != Visibility.HERE and not event.anonymous:
        with contextlib.suppress(ChatError):
            if await sender.post(await request.adapter.dm(event.person), screen, key):
                return
    if request.group and reply.visibility == Visibility.SECRET:
        return
    if request.group and reply.visibility == Visibility.PRIVATE:
        screen = open_dm_screen(
            request.words, request.name, reply.opens or request.adapter.dm_link("hello")
        )
    await sender.post(event.chat, screen, key)
