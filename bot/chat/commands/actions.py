"""The buttons and commands that are each one action at a table, and the reply to each."""

from bot.chat import payloads
from bot.chat.commands import night
from bot.chat.commands.quiet_hours import note_zones_asked
from bot.chat.requests.lobby_repost import repost_lobby
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.party.joining import seat_those_present
from bot.party.sync import change_party, sync
from bot.present.rules import setup_line
from bot.table import actions
from bot.table.lookup import require_table
from bot.table.permissions import require_may_start
from bot.text.formatting import heading


async def take(request: Request, press: payloads.TableAction) -> Reply | None:
    await request.act(press.table, press.action(request.actor))
    return request.say(press.confirmation, Visibility.BRIEF) if press.confirmation else None


async def switch(request: Request, press: payloads.Switch) -> Reply:
    setup = await request.act(press.table, actions.Switch(request.actor, press.text))
    # The reply shows the change, since the lobby's own edit may have to wait for send budget.
    return Reply(text_screen(setup_line(request.words, setup)), Visibility.BRIEF)


async def go(request: Request, press: payloads.Go | payloads.GoWithComputers) -> Reply:
    services, fill = request.services, isinstance(press, payloads.GoWithComputers)
    before = await require_table(services, press.table)
    if await sync(services, before) and before.on_page:
        require_may_start(before, request.actor)
        await seat_those_present(services, before)
    before = await require_table(services, press.table)
    action = await actions.Go(request.actor, fill).prepare(services, before)

    def begin(table: Table) -> tuple[Table, UserError | None]:
        too_few = actions.apply(table, action)
        repost_lobby(request, table)  # it now offers computers, for which a reply may have no room
        return table, too_few

    table, too_few = await request.change(press.table, begin)
    if too_few:
        return request.say(too_few.message, **too_few.details)
    await sync(services, table)
    await note_zones_asked(services, table)
    return request.say("started", Visibility.BRIEF)


async def leave(request: Request, press: payloads.Leave) -> Reply:
    services = request.services
    table = await require_table(services, press.table)
    if table.night:
        return await night.leave(request, payloads.LeaveNight(table.night.night))
    synced = await sync(services, table)
    if synced and (table.over or not table.member(request.key)):
        await change_party(services, table, lambda party: party.leave(request.key))
    else:
        await sync(services, await request.act(table.id, actions.Leave(request.actor)))
    return request.confirm("left", table=heading(table, request.words))


async def stop(request: Request, press: payloads.Stop) -> Reply:
    table = await request.act(press.table, actions.Stop(request.actor))
    return request.confirm("stopped", table=heading(table, request.words))
