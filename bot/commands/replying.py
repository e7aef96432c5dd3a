"""Gets a reply to its reader: as the event's own answer where it fits, else as a message."""

import contextlib

from adapters.contract import ChatError
from adapters.events import LINE_LENGTH, Answer, Press, Room
from adapters.screen import Screen, plain_text
from bot.commands.visit import Manner, Reply, Visit
from bot.screens.menus import open_dm_screen, text_screen


def deliver(visit: Visit, reply: Reply) -> Answer | None:
    event, house, screen = visit.event, visit.house, reply.screen
    if reply.manner == Manner.REPLACE and isinstance(event, Press):
        edit = house.courier.post(event.chat, screen, "", over=event.message, via=event.handle)
        house.work.spawn(edit)
        return None
    if _fits(screen, event.room):
        return Answer(screen, brief=reply.manner == Manner.BRIEF, opens=reply.opens)
    if reply.manner == Manner.BRIEF:
        return None
    house.work.spawn(_post(visit, reply))
    if event.room == Room.LINE and visit.group and reply.manner != Manner.HERE:
        return Answer(text_screen(visit.words("see-my-dm")))
    return None


def _fits(screen: Screen, room: Room) -> bool:
    if room == Room.LINE:
        return not screen.buttons and len(screen.lines) == 1 and _length(screen) <= LINE_LENGTH
    return room == Room.SCREEN


def _length(screen: Screen) -> int:
    return len(plain_text(screen).encode("utf-16-le")) // 2


async def _post(visit: Visit, reply: Reply) -> None:
    event, courier, screen = visit.event, visit.house.courier, reply.screen
    key = f"reply:{visit.event_key}"
    if visit.group and reply.manner != Manner.HERE and not event.anonymous:
        with contextlib.suppress(ChatError):
            if await courier.post(await visit.adapter.dm(event.person), screen, key):
                return
    if visit.group and reply.manner == Manner.SECRET:
        return
    if visit.group and reply.manner == Manner.PRIVATE:
        screen = open_dm_screen(
            visit.words, visit.name, reply.opens or visit.adapter.dm_link("hello")
        )
    await courier.post(event.chat, screen, key)
