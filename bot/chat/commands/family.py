"""/headstart, and the button that nudges."""

from msgspec.structs import replace

from adapters.events import Command
from adapters.screen import Button, Screen
from bot.chat import payloads
from bot.chat.commands.kick import named_in
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import in_rows, plain_lines
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.table import HEAD_STARTS, Member, Table
from bot.present.rules import head_start_note
from bot.table import family_actions
from bot.table.lookup import require_table
from bot.text.formatting import heading, seconds
from bot.text.head_starts import read_head_start
from bot.text.names import safe_name


async def nudge(request: Request, press: payloads.Nudge) -> Reply:
    names = await request.act(press.table, family_actions.Nudge(request.actor))
    return request.say("nudged", names=", ".join(names[:3]) + "…" * (len(names) > 3))


async def ask_whose_head_start(request: Request, press: payloads.ShowHeadStarts) -> Reply:
    """Ask only for what the command leaves out."""
    table = await _own_lobby(request, press.table)
    named, ms = _typed_head_start(request, table)

    def press_for(member: Member) -> payloads.ShowHeadStart | payloads.HeadStart:
        if ms is None:
            return payloads.ShowHeadStart(table.id, member.number)
        return payloads.HeadStart(table.id, member.number, ms)

    match named and press_for(named):
        case payloads.HeadStart() as meant:
            return await give_head_start(request, meant)
        case payloads.ShowHeadStart() as meant:
            return await ask_how_long(request, meant)
    people = [Button(member.name, str(press_for(member))) for member in table.seated]
    lines = plain_lines(heading(table, request.words), request.words("head-start-whom"))
    return Reply(Screen(tuple(lines), in_rows(people, 3)), asks=True)


async def ask_how_long(request: Request, press: payloads.ShowHeadStart) -> Reply:
    table, words = await _own_lobby(request, press.table), request.words
    times = [
        Button(
            seconds(words, ms) if ms else words("head-start-none"),
            str(payloads.HeadStart(table.id, press.number, ms)),
        )
        for ms in (*HEAD_STARTS, 0)
    ]
    screen = Screen(((words("head-start-how-long"),),), in_rows(times, 4))
    return Reply(screen, Visibility.REPLACE, asks=True)


async def give_head_start(request: Request, press: payloads.HeadStart) -> Reply:
    action = family_actions.GiveHeadStart(request.actor, press.number, press.ms)
    table, words = await request.act(press.table, action), request.words
    note = head_start_note(words, [(m.name, m.head_start) for m in table.seated])
    return Reply(text_screen(note or words("changed")), Visibility.REPLACE)


def _typed_head_start(request: Request, table: Table) -> tuple[Member | None, int | None]:
    command = request.event
    if not isinstance(command, Command) or not (command.text or command.about):
        return None, None
    # A name may end in a number, as in "Ann 2".
    if not command.mentions and (named := named_in(table.seated, command)):
        return named, None
    name, ms = read_head_start(command.text.strip(), request.words)
    named = named_in(table.seated, replace(command, text=name))
    if name and not named:
        raise UserError("head-start-unclear", typed=safe_name(name))
    return named, ms


async def _own_lobby(request: Request, table_id: str) -> Table:
    table = await require_table(request.services, table_id)
    family_actions.GiveHeadStart(request.actor, 0, 0).permit(table)
    return table
