"""/start, and the comings and goings that a platform tells us of."""

import contextlib

from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.events import Change, Chat, Deletion, Membership, Migration
from bot import payloads
from bot.clock import HOUR, MINUTE
from bot.commands import showing
from bot.commands.finding import table_in, tables_of
from bot.commands.opening import learn_abilities
from bot.commands.seating import join_command, take_seat
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.menus import hello_screen, welcome_screen
from bot.screens.words import words_in
from bot.store.directory import Record, Whereabouts, chat_key, place_key
from bot.tables import seats
from bot.tables.playing import play, repay
from bot.tables.table import GROUP, Repeated, Table
from core.commands import Return

_SHUT_OUT = Abilities(sees_reactions=False, lacks=("send",))
_ONE_HELLO = MINUTE  # being added to a group can come as several events
_MOST_REDRAWS = 10  # an hour: some servers have a bot that deletes whatever is posted


async def start(visit: Visit, text: str) -> Reply | None:
    if visit.group:
        return await _hello(visit, visit.group)
    if text.lower().startswith("join"):
        return await join_command(visit, text)
    tables = await tables_of(visit.house, visit.key)
    # The seat was asked for in the group; a link that was only forwarded finds none waiting.
    expecting = [t for t in tables if (member := t.member(visit.key)) and member.dm is None]
    meant = next((t for t in tables if text == f"table-{t.id}"), next(iter(expecting), None))
    for table in expecting:
        if table is not meant:
            with contextlib.suppress(Refused):
                await take_seat(visit, table, remote=False)
    if meant and meant in expecting:
        return await take_seat(visit, meant, remote=False)
    if meant:
        return await showing.hand(visit, payloads.ShowHand(meant.id))
    if text.startswith("table-"):
        other = await visit.house.croupier.read(text.removeprefix("table-"))
        if other and not other.over:
            seats.require_welcome(other, visit.key)
        playing = other and other.game and not other.over
        raise Refused("started-without-you" if playing else "link-seats-nobody")
    invite = visit.house.identities[visit.event.chat.platform].invite
    return Reply(welcome_screen(visit.words, invite), Manner.HERE)


async def membership(visit: Visit, event: Membership) -> Reply | None:
    house = visit.house
    if visit.group is None:
        if event.change != Change.BOT_REMOVED:
            for table in await tables_of(house, visit.key):
                await visit.change(table.id, lambda current: _unblocked(visit, current))
    elif event.change == Change.PERSON_LEFT:
        await _person_left(visit)
    else:
        for topic in (None, *await house.directory.topics.get(chat_key(event.chat))):
            await _rights_changed(visit, replace(event, chat=replace(event.chat, thread=topic)))
        if event.change == Change.BOT_ADDED:
            return await _hello(visit, visit.group)
    return None


async def deletion(visit: Visit, event: Deletion) -> None:
    """Draw a deleted message again, if the table still wants it."""

    def slots(table: Table) -> list[str]:
        marks = table.canvas(GROUP).marks
        # A call is not made twice: that would start its clocks again.
        return [
            s for s, m in marks.items() if m.message == event.message and not s.startswith("cry")
        ]

    def forget(table: Table) -> None:
        for slot in slots(table):
            del table.canvas(GROUP).marks[slot]
        table.canvas(GROUP).stale = True

    table = await table_in(visit.house, event.chat)
    if table and slots(table):
        deleted = await visit.house.guards.count(HOUR, who=table.id, at=event.at, add=event.id)
        if deleted <= _MOST_REDRAWS:
            await visit.house.croupier.change(table.id, forget)


async def migration(visit: Visit, event: Migration) -> None:
    """Follow a group to its new id. Each step copies before it drops, and can run twice."""
    house, directory = visit.house, visit.house.directory
    home = replace(event.chat, id=event.to)
    old, new = chat_key(event.chat), chat_key(home)

    def move(table: Table) -> None:
        if table.home != home:
            table.home = home
            table.canvases.pop(GROUP, None)

    def follow_board(record: Record) -> Record:
        record.boards = [new if chat == old else chat for chat in record.boards]
        return record

    def follow_lobby(where: Whereabouts) -> Whereabouts:
        where.awaited = [new if chat == old else chat for chat in where.awaited]
        return where

    await house.guards.first(f"hello:{new}", _ONE_HELLO)
    if table_id := await directory.table_at.get(place_key(event.chat)):
        with contextlib.suppress(Refused):
            await house.croupier.change(table_id, move)
    await directory.table_at.move(place_key(event.chat), place_key(home))
    await directory.chat_settings.move(old, new)
    for key in (await directory.boards.move(old, new)).tallies:
        await directory.records.update(key, follow_board)
    for key in await directory.listeners.move(old, new):
        await directory.whereabouts.update(key, follow_lobby)


async def _hello(visit: Visit, group: Chat) -> Reply | None:
    if not await visit.house.guards.first(f"hello:{chat_key(group)}", _ONE_HELLO):
        return None if visit.event.handle is None else await showing.help_command(visit, "")
    abilities = await visit.abilities(group)
    screen = hello_screen(words_in(visit.chat_language), abilities.lacks if abilities else ())
    return Reply(screen, Manner.HERE)


async def _person_left(visit: Visit) -> None:
    """Queues and finished games too, or a rematch would seat them again."""
    where = await visit.house.directory.whereabouts.get(visit.key)
    if (chat := chat_key(visit.event.chat)) in where.awaited:
        await visit.house.directory.stop_listening(chat, visit.key)
    for table_id in (*where.tables, *where.ended):
        if (table := await visit.house.croupier.read(table_id)) and visit.at_home(table):
            with contextlib.suppress(Refused):
                await visit.change(table_id, lambda t: seats.get_up(t, visit.key, visit.event.at))


async def _rights_changed(visit: Visit, event: Membership) -> None:
    table = await table_in(visit.house, event.chat)
    if table is None:
        return
    removed = event.change == Change.BOT_REMOVED
    abilities = _SHUT_OUT if removed else await visit.abilities(event.chat)

    def adapt(current: Table) -> None:
        saw_reactions = current.abilities.sees_reactions
        learn_abilities(current, abilities)
        if current.live and (removed or saw_reactions > current.abilities.sees_reactions):
            repay(current, event.at - 1, event.at)  # slaps in a race may have gone unseen
        if removed and current.game is None:
            current.closed = "stopped"
        elif not removed:
            marks = current.canvas(GROUP).marks
            for slot in [s for s, mark in marks.items() if not (mark.message or mark.busy_until)]:
                del marks[slot]

    with contextlib.suppress(Repeated):
        await visit.change(table.id, adapt)


def _unblocked(visit: Visit, table: Table) -> None:
    player = table.player(visit.key)
    if player is not None and table.members[player].unreachable:
        table.members[player].asked += 1
        play(table, Return(visit.event.at, player))
