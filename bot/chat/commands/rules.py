"""/rules."""

from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.setups import chat_setup, chosen_setup
from bot.chat.requests.table_lookup import require_table, table_in, tables_of, which_table
from bot.chat.screens.menus import rules_screen
from bot.errors import UserError
from bot.model.table import Table
from bot.present.rules import rules_of
from bot.text.formatting import heading
from bot.text.game_options import nearest_rules
from bot.text.games import game_title
from core.options import Setup


async def rules_command(request: Request, text: str) -> Reply:
    if not text:
        if request.group:
            tables = [here] if (here := await table_in(request.services, request.group)) else []
        else:
            tables = await tables_of(request.services, request.key)
        if len(tables) > 1:
            return which_table(request, tables, payloads.ShowRules)
        if tables:
            return _table_rules(request, tables[0])
    base = chat_setup(request)
    setup = chosen_setup(request, text, Setup(base.game, ()) if text else base)
    words, title = request.words, game_title(request.words, setup.game)
    screen = rules_screen(title, words, words.language, setup, nearest_rules(setup, 4))
    return Reply(screen, Visibility.HERE)


async def show_rules(request: Request, press: payloads.ShowRules) -> Reply:
    table = await require_table(request, press.table)
    if not table.member(request.key):
        raise UserError("onlooker")
    return _table_rules(request, table)


def _table_rules(request: Request, table: Table) -> Reply:
    title = heading(table, request.words)
    screen = rules_screen(title, request.words, table.language, table.setup, rules_of(table))
    return Reply(screen, Visibility.HERE)
