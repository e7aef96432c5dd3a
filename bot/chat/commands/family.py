"""/pause, /resume and /headstart, and the buttons that nudge and react."""

from adapters.screen import Button, Screen
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import in_rows, plain_lines
from bot.chat.screens.menus import text_screen
from bot.model.table import HEAD_STARTS, Table
from bot.present.rules import head_start_note
from bot.table import family_actions
from bot.table.lookup import require_table
from bot.text.formatting import heading, seconds


async def pause(request: Request, press: payloads.Pause | payloads.Resume) -> Reply:
    paused = isinstance(press, payloads.Pause)
    await request.act(press.table, family_actions.Pause(request.actor, paused))
    return request.say("changed", Visibility.BRIEF)


async def nudge(request: Request, press: payloads.Nudge) -> Reply:
    names = await request.act(press.table, family_actions.Nudge(request.actor))
    return request.say("nudged", names=", ".join(names[:3]) + "…" * (len(names) > 3))


async def react(request: Request, press: payloads.React) -> Reply:
    await request.act(press.table, family_actions.React(request.actor, press.hand, press.number))
    return request.say("reacted", Visibility.BRIEF)


async def ask_whose_head_start(request: Request, press: payloads.ShowHeadStarts) -> Reply:
    table = await _own_lobby(request, press.table)
    people = [Button(m.name, str(payloads.ShowHeadStart(table.id, m.number))) for m in table.seated]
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
    return Reply(Screen(((words("head-start-how-long"),),), in_rows(times, 4)), Visibility.REPLACE)


async def give_head_start(request: Request, press: payloads.HeadStart) -> Reply:
    action = family_actions.GiveHeadStart(request.actor, press.number, press.ms)
    table, words = await request.act(press.table, action), request.words
    note = head_start_note(words, [(m.name, m.head_start) for m in table.seated])
    return Reply(text_screen(note or words("changed")), Visibility.REPLACE)


async def _own_lobby(request: Request, table_id: str) -> Table:
    table = await require_table(request.services, table_id)
    family_actions.GiveHeadStart(request.actor, 0, 0).permit(table)
    return table
