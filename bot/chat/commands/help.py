"""/help, /rules and /privacy."""

from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import help_screen, privacy_screen, rules_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.night.lookup import night_in
from bot.present.rules import rules_of
from bot.table.lookup import require_table, table_in, tables_of
from bot.table.setups import require_may_type_forfeit, types_forfeit
from bot.text.formatting import heading
from bot.text.game_options import nearest_rules
from bot.text.games import game_title
from core.options import Setup


async def help_command(request: Request, text: str) -> Reply:
    if text:
        return await rules_command(request, text)
    screen = help_screen(request.words, request.settings.polite, web=request.offers_web)
    return Reply(screen, Visibility.HERE)


async def privacy_command(request: Request, _: str) -> Reply:
    return Reply(privacy_screen(request.words, web=request.offers_web), Visibility.HERE)


async def rules_command(request: Request, text: str) -> Reply:
    if not text:
        if request.group:
            tables = [here] if (here := await table_in(request.services, request.group)) else []
        else:
            tables = await tables_of(request.services, request.key)
        if len(tables) > 1:
            return request.which_table(tables, payloads.ShowRules)
        if tables:
            return _table_rules(request, tables[0])
        if request.group and (night := await night_in(request.services, request.group)):
            return _table_rules(request, night.empty_table())
    base = request.chat_setup()
    setup = request.chosen_setup(text, Setup(base.game, ()) if text else base)
    if types_forfeit(setup, base):  # the whole group reads the answer
        require_may_type_forfeit(polite=request.settings.polite, admin=await request.is_admin())
    words, title = request.words, game_title(request.words, setup.game)
    screen = rules_screen(title, words, words.language, setup, nearest_rules(setup, 4))
    return Reply(screen, Visibility.HERE)


async def show_rules(request: Request, press: payloads.ShowRules) -> Reply:
    table = await require_table(request.services, press.table)
    if not table.member(request.key):
        raise UserError("onlooker")
    return _table_rules(request, table)


def _table_rules(request: Request, table: Table) -> Reply:
    title = heading(table, request.words)
    screen = rules_screen(title, request.words, table.language, table.setup, rules_of(table))
    return Reply(screen, Visibility.HERE)
