"""/forgetme, and the buttons under /privacy that ask first."""

from adapters.events import Room
from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import forget_screen, text_screen
from bot.clock import MINUTE
from bot.table.forgetting import forget_person

_QUESTION_LIFE = 10 * MINUTE  # or a question left in a DM would be one stray tap from erasing


async def forgetme_command(request: Request, _: str) -> Reply:
    request.require_person()
    pending = await forget_person(request.services, request.key, request.event.at)
    if not pending:
        return request.say("forgotten")
    tables = {table for erasure in pending for table in erasure.tables}
    others = any(e.index or e.record or e.boards or e.awaited for e in pending)
    return request.say("forgotten-in-part", tables=len(tables), others="yes" if others else "no")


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
