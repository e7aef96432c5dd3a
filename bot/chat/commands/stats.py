"""/stats."""

from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import stats_screen
from bot.model.records import chat_key


async def stats_command(request: Request, _: str) -> Reply:
    stores = request.services.stores
    mine = (await stores.records.get(request.key)).tally
    board = await stores.boards.get(chat_key(request.group)) if request.group else None
    return Reply(stats_screen(request.words, request.name, mine, board), Visibility.HERE)
