"""What a table needs done in other keys. It stays owed in the table until it has been done."""

from adapters.events import Chat
from bot.clock import DAY, Clock
from bot.store.directory import Board, Directory, Record, Tally, chat_key, place_key
from bot.tables.croupier import Croupier
from bot.tables.table import Table
from core.view import Standing
from core.viewing import view

RENEW_EVERY = 20 * DAY
SLAPS_KEPT = 100
_TABLES_KEPT = 40
_MOST_ON_A_BOARD = 300


async def do_chores(table: Table, directory: Directory, croupier: Croupier, clock: Clock) -> None:
    if table.over:
        await _record(table, directory)
        await _take_back(table, await croupier.read(table.id), directory)
    else:
        await _renew(table, directory)

    def done(current: Table) -> None:
        if current.over == table.over:
            current.chore_at = None if table.over else clock.now() + RENEW_EVERY

    await croupier.change(table.id, done)


async def _renew(table: Table, directory: Directory) -> None:
    """A slow game outlasts the keys that lead to it."""
    if table.home:
        await directory.table_at.renew(place_key(table.home))
    for member in (*table.members, *table.queue):
        if member.key:
            await directory.whereabouts.renew(member.key)


async def _record(table: Table, directory: Directory) -> None:
    if table.game is None or table.practice:
        return
    end = view(table.game, None)
    if end.result is None:
        return
    # Beating computers alone earns no place on a board.
    home = table.home if sum(not player.computer for player in end.players) > 1 else None
    counted = []
    for standing in end.standings:
        member = table.members[standing.player]
        if member.key and (await directory.preferences.get(member.key)).records:
            await _add_to_record(directory, member.key, table.id, standing, home)
            if not member.remote:
                counted.append((member, standing))

    def add_to_board(board: Board) -> Board:
        if _first_time(board.counted, table.id):
            board.games += 1
            for member, standing in counted:
                tally = board.tallies.pop(member.key, Tally())
                tally.name = member.name
                board.tallies[member.key] = _add(tally, standing)
            board.tallies = dict(list(board.tallies.items())[-_MOST_ON_A_BOARD:])
        return board

    if home:
        await directory.boards.update(chat_key(home), add_to_board)


async def _take_back(counted: Table, current: Table | None, directory: Directory) -> None:
    """Someone may have been forgotten, or have opted out, while their game was being counted."""
    if current is None or counted.game is None:
        return
    boards = [chat_key(counted.home)] if counted.home else []
    for was, now in zip(counted.members, current.members, strict=True):
        if was.key and not (now.key and (await directory.preferences.get(was.key)).records):
            await directory.erase_records(was.key, *boards)


async def _add_to_record(
    directory: Directory, person: str, table_id: str, standing: Standing, home: Chat | None
) -> None:
    def add(record: Record) -> Record:
        if _first_time(record.counted, table_id):
            record.tally = _add(record.tally or Tally(), standing)
            if home and chat_key(home) not in record.boards:
                record.boards.append(chat_key(home))
        return record

    await directory.records.update(person, add)


def _first_time(counted: list[str], table_id: str) -> bool:
    if table_id in counted:
        return False
    counted[:] = [*counted, table_id][-_TABLES_KEPT:]
    return True


def _add(tally: Tally, standing: Standing) -> Tally:
    tally.games += 1
    tally.wins += standing.place == 1 and not standing.left
    tally.kilos += standing.kilos
    tally.bluffs_landed += standing.bluffs_landed
    tally.fooled += standing.fooled
    # A slap that beat the call to the chat has no time worth keeping.
    if slaps := [ms for ms in standing.slaps if ms > 0]:
        tally.slaps = [*tally.slaps, *slaps][-SLAPS_KEPT:]
        tally.fastest = min(*slaps, tally.fastest or slaps[0])
    return tally
