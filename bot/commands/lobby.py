"""Setting a table up, starting it and stopping it."""

from bot import payloads
from bot.commands.finding import existing
from bot.commands.opening import learn_abilities, lobby_life
from bot.commands.seating import require_authority
from bot.commands.setups import typed_setup
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.lobby import setup_line
from bot.screens.menus import text_screen
from bot.screens.scene import heading
from bot.store.directory import chat_key
from bot.tables import seats
from bot.tables.table import Table
from core.options import Setup


async def add_computer(visit: Visit, press: payloads.AddComputer) -> Reply:
    def add(table: Table) -> None:
        _require_say(visit, table)
        seats.require_seat(table)
        table.setup = typed_setup(f"bots={table.computers + 1}", table.setup)

    await visit.change(press.table, add)
    return visit.say("computer-added", Manner.BRIEF)


async def panel(visit: Visit, press: payloads.Panel) -> None:
    def show(table: Table) -> None:
        _require_say(visit, table)
        table.panel = bool(press.shown)

    await visit.change(press.table, show)


async def switch(visit: Visit, press: payloads.Switch) -> Reply:
    abilities = None
    if press.text.startswith(("talk", "questions")):
        abilities = await visit.abilities((await existing(visit, press.table)).home)

    def change(table: Table) -> Setup:
        _require_say(visit, table)
        was_live = table.live
        table.setup = typed_setup(press.text, table.setup, polite=table.polite)
        learn_abilities(table, abilities)
        seats.check_setup(table)
        if table.live != was_live:
            table.expires = visit.event.at + lobby_life(table)
        return table.setup

    # The lobby itself may have to wait for its group's budget.
    setup = await visit.change(press.table, change)
    return Reply(text_screen(setup_line(visit.words, setup)), Manner.BRIEF)


async def go(visit: Visit, press: payloads.Go) -> Reply:
    before = await existing(visit, press.table)
    _require_say(visit, before)
    abilities, settings = await visit.abilities(before.home), visit.house.directory.chat_settings
    polite = before.home is not None and (await settings.get(chat_key(before.home))).polite

    def begin(table: Table) -> None:
        _require_say(visit, table)
        table.polite = polite
        learn_abilities(table, abilities)
        table.repaid = visit.house.clock.now()
        seats.begin(table, table.repaid)

    await visit.change(press.table, begin)
    return visit.say("started", Manner.BRIEF)


async def stop(visit: Visit, press: payloads.Stop) -> Reply:
    table = await existing(visit, press.table)
    await require_authority(visit, table)
    await visit.change(table.id, lambda current: seats.stop(current, visit.event.at))
    return visit.confirm("stopped", table=heading(table, visit.words))


def _require_say(visit: Visit, table: Table) -> None:
    """Anyone in a lobby may set it up: they are friends, and the host can /kick."""
    if table.game and not table.over and table.member(visit.key):
        raise Refused("under-way")
    seats.require_lobby(table)
    if not table.member(visit.key):
        raise Refused("sit-first")
