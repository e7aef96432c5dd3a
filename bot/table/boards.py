"""Reads the board of a group or a server."""

from adapters.contract import ChatError
from adapters.events import Chat
from bot.model.records import Board, Tally, chat_key, server_key
from bot.table.services import Services


async def board_of(services: Services, group: Chat) -> Board:
    """In earlier releases each channel had its own board. A server's is shown with those added.

    A game is stored on one board only, and no board is ever copied, so none can count twice.
    """
    boards = services.stores.boards
    whole = await boards.get(server_key(group))
    if group.server:
        channels = whole.channels
        if channels is None:
            channels = await _find_channel_boards(services, group)
        for key in sorted({*channels, chat_key(group)}):
            _add_board(whole, await boards.get(key))
    return whole


async def _find_channel_boards(services: Services, group: Chat) -> list[str]:
    """They do not say which server they are in, so its platform is asked, once."""
    adapter, boards = services.adapters[group.platform], services.stores.boards
    assert group.server
    try:
        channels = await adapter.channels(group.server)
    except ChatError:
        return []
    found = [key for key in map(chat_key, channels) if await boards.stored(key)]

    def note(board: Board) -> Board:
        board.channels = found
        return board

    await boards.update(server_key(group), note)
    return found


def _add_board(whole: Board, part: Board) -> None:
    whole.games += part.games
    for person, tally in part.tallies.items():
        newer = whole.tallies.get(person, Tally(tally.name))
        whole.tallies[person] = Tally.total([newer, tally], newer.name)
