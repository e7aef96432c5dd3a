"""/forgetme, and the buttons under /privacy that ask first.

The person's index is erased last, so that an interrupted run can be repeated.
"""

import contextlib

from adapters.events import Room
from adapters.screen import Screen
from bot import payloads
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.table import Member, Table
from bot.requests.request import Reply, Request, Visibility
from bot.screens.menus import forget_screen, text_screen
from bot.store.formats import Unreadable
from bot.tables.seats import get_up

_NOBODY = "…"
_QUESTION_LIFE = 10 * MINUTE  # or a question left in a DM would be one stray tap from erasing


async def forgetme_command(request: Request, _: str) -> Reply:
    request.require_person()
    services, key = request.services, request.key
    stores = services.stores

    def erase(table: Table) -> None:
        with contextlib.suppress(UserError):
            get_up(table, key, request.event.at)
        table.members = [
            Member("", _NOBODY, left=True) if member.key == key else member
            for member in table.members
        ]
        table.chat_states.pop(key, None)
        if table.host == key:
            table.host = ""
        table.mark_stale()

    index = await stores.person_index.get(key)
    for table_id in (*index.tables, *index.ended):
        with contextlib.suppress(UserError, Unreadable):
            await services.tables.change(table_id, erase)
    for chat in index.awaited:
        await stores.stop_listening(chat, key)
    await stores.erase_records(key)
    await stores.preferences.erase(key)
    await stores.person_index.erase(key)
    return request.say("forgotten")


async def ask_to_forget(request: Request, _: payloads.AskToForget) -> Reply:
    return Reply(forget_screen(request.words, request.event.at), Visibility.PRIVATE)


async def forget(request: Request, press: payloads.Forget) -> Reply:
    if request.event.at - press.asked_at > _QUESTION_LIFE:
        return _in_place_of_question(request, text_screen(request.words("erase-expired")))
    return _in_place_of_question(request, (await forgetme_command(request, "")).screen)


async def do_not_forget(request: Request, _: payloads.DoNotForget) -> Reply:
    return _in_place_of_question(request, text_screen(request.words("erase-cancelled")))


def _in_place_of_question(request: Request, screen: Screen) -> Reply:
    # The question is only put in private, so a message that a whole group sees is not it.
    private = request.group is None or request.event.room == Room.SCREEN
    return Reply(screen, Visibility.REPLACE if private else Visibility.DISCREET)
