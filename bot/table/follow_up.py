"""A table's writes to other keys: recording and reporting its end, and renewing its indexes.

They stay marked as due in the table until they are done, so that a crash cannot lose them.
"""

from collections.abc import Awaitable, Callable, Sequence

from adapters.events import Chat
from bot.clock import DAY, Clock
from bot.model.points import count_once
from bot.model.records import Board, Record, Tally, place_key, server_key
from bot.model.table import Table
from bot.store.records import RecordStores
from bot.table.commit import Tables
from core.secrecy import view
from core.timing import QUICKEST
from core.view import Standing

RENEW_EVERY = 20 * DAY
SLAPS_KEPT = 100
# Enough for all that can end while one is waiting to be counted again: a night has 50 at once.
_TABLES_KEPT, _TABLES_KEPT_BY_A_BOARD = 40, 300
_MOST_ON_A_BOARD = 300

# Told of each finished game and closed lobby. After a crash or an error it is told again, so it
# must remember which tables it has counted.
EndListener = Callable[[Table], Awaitable[None]]


async def follow_up(
    table: Table, stores: RecordStores, tables: Tables, clock: Clock, on_end: Sequence[EndListener]
) -> None:
    if table.over:
        await _record(table, stores)
        await _erase_opted_out(table, await tables.read(table.id), stores)
        for tell in on_end:
            await tell(table)
    else:
        await _renew(table, stores)

    def done(current: Table) -> None:
        if current.over == table.over:
            current.follow_up_at = None if table.over else clock.now() + RENEW_EVERY

    await tables.change(table.id, done)


async def _renew(table: Table, stores: RecordStores) -> None:
    """An async game can last longer than the index entries that point to it, so extend them."""
    if table.home:
        await stores.table_at.renew(place_key(table.home))
        await stores.server_places.renew(server_key(table.home))
    for member in (*table.members, *table.queue):
        if member.key:
            await stores.person_index.renew(member.key)


async def _record(table: Table, stores: RecordStores) -> None:
    if table.game is None or table.practice or table.has_head_start:
        return
    end = view(table.game, None)
    if end.result is None:
        return
    # Beating computers alone earns no place on a board.
    home = table.group if sum(not player.computer for player in end.players) > 1 else None
    counted = []
    for standing in end.standings:
        member = table.members[standing.player]
        if member.key and not member.guest and (await stores.preferences.get(member.key)).records:
            await _add_to_record(stores, member.key, table, standing, home)
            if not member.remote:
                counted.append((member, standing))

    def add_to_board(board: Board) -> Board:
        if count_once(board.counted, table, _TABLES_KEPT_BY_A_BOARD):
            board.games += 1
            for member, standing in counted:
                tally = board.tallies.pop(member.key, Tally())
                tally.name = member.name
                board.tallies[member.key] = _add(tally, standing, on_page=table.on_page)
            board.tallies = dict(list(board.tallies.items())[-_MOST_ON_A_BOARD:])
        return board

    if home:
        await stores.boards.update(server_key(home), add_to_board)


async def _erase_opted_out(counted: Table, current: Table | None, stores: RecordStores) -> None:
    """Someone may have been forgotten, or have opted out, while their game was being counted."""
    if current is None or counted.game is None:
        return
    boards = [server_key(counted.group)] if counted.group else []
    for was, now in zip(counted.members, current.members, strict=True):
        if was.key and not (now.key and (await stores.preferences.get(was.key)).records):
            await stores.erase_records(was.key, *boards)


async def _add_to_record(
    stores: RecordStores, person: str, table: Table, standing: Standing, home: Chat | None
) -> None:
    def add(record: Record) -> Record:
        if count_once(record.counted, table, _TABLES_KEPT):
            record.tally = _add(record.tally or Tally(), standing, on_page=table.on_page)
            if home and server_key(home) not in record.boards:
                record.boards.append(server_key(home))
        return record

    await stores.records.update(person, add)


def _add(tally: Tally, standing: Standing, *, on_page: bool) -> Tally:
    tally.games += 1
    tally.wins += standing.place == 1 and not standing.left
    tally.kilos += standing.kilos
    tally.bluffs_landed += standing.bluffs_landed
    tally.fooled += standing.fooled
    slaps = [ms for ms in standing.slaps if ms >= QUICKEST]
    if slaps and on_page:
        tally.page_slaps = [*tally.page_slaps, *slaps][-SLAPS_KEPT:]
        tally.page_fastest = min(*slaps, tally.page_fastest or slaps[0])
    elif slaps:
        tally.slaps = [*tally.slaps, *slaps][-SLAPS_KEPT:]
        tally.fastest = min(*slaps, tally.fastest or slaps[0])
    return tally
