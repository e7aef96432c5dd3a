"""The lobby's buttons that add a computer, change the game or its options, and lock them."""

from bot.chat import payloads
from bot.chat.requests.invite_codes import with_invite
from bot.chat.requests.permissions import require_lobby_member, require_may_set_up
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.setups import offered_setup
from bot.chat.requests.table_lookup import require_table
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.present.rules import setup_line
from bot.table import seats
from bot.table.seats import learn_abilities, lobby_life
from bot.text.game_options import typed_setup


async def add_computer(request: Request, press: payloads.AddComputer) -> Reply:
    def add(table: Table) -> None:
        require_may_set_up(request, table)
        seats.require_seat(table)
        table.setup = typed_setup(f"bots={table.computers + 1}", table.setup)

    await request.change(press.table, add)
    return request.say("computer-added", Visibility.BRIEF)


async def panel(request: Request, press: payloads.Panel) -> None:
    def show(table: Table) -> None:
        require_may_set_up(request, table)
        table.panel = bool(press.shown)

    await request.change(press.table, show)


async def lock(request: Request, press: payloads.Lock) -> Reply:
    def turn(table: Table) -> None:
        require_lobby_member(request, table)
        if table.host != request.key:
            raise UserError("host-locks")
        table.locked = bool(press.locked)

    await request.change(press.table, turn)
    return request.say("changed", Visibility.BRIEF)


async def switch(request: Request, press: payloads.Switch) -> Reply:
    abilities = None
    if press.text.startswith(("talk", "questions", "pace")):
        before = await require_table(request, press.table)
        if before.on_page or not press.text.startswith("pace"):
            abilities = await request.abilities(before.home)

    def change(table: Table) -> Table:
        require_may_set_up(request, table)
        was_live = table.live
        web = request.offers_web and bool(table.page_url)
        table.setup = offered_setup(press.text, table.setup, polite=table.polite, web=web)
        learn_abilities(table, abilities)
        seats.check_setup(table)
        if table.live != was_live:
            table.expires = request.event.at + lobby_life(table)
        return table

    changed = await request.change(press.table, change)
    if changed.on_page:
        await with_invite(request, changed)  # for its page to show
    # The reply shows the change, since the lobby's own edit may have to wait for send budget.
    return Reply(text_screen(setup_line(request.words, changed.setup)), Visibility.BRIEF)
