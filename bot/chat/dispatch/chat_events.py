"""What a platform tells us about a chat: members, rights, deleted messages and a new id."""

import contextlib

from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.events import Change, Deletion, Membership, Migration
from bot.chat.commands.start import GREETING_INTERVAL, greet_group
from bot.chat.requests.request import Reply, Request
from bot.clock import HOUR
from bot.errors import UserError
from bot.league.leagues import move_league
from bot.model.messages import GROUP
from bot.model.records import PersonIndex, Record, chat_key, place_key
from bot.model.slots import read_slot
from bot.model.table import DuplicateEvent, Table
from bot.night import group_changes
from bot.party.joining import leave_group
from bot.table import seats
from bot.table.actor import abilities_in
from bot.table.lookup import table_in, tables_of
from bot.table.lost_time import credit_time
from bot.table.playing import play
from bot.table.setups import learn_abilities
from core.commands import Return

_REMOVED = Abilities(sees_reactions=False, lacks=("send",))
_MOST_RESENDS = 10  # an hour: some servers have a bot that deletes whatever is posted


async def on_membership(request: Request, event: Membership) -> Reply | None:
    services = request.services
    if request.group is None:
        if event.change != Change.BOT_REMOVED:
            for table in await tables_of(services, request.key):
                await request.change(table.id, lambda current: _unblocked(request, current))
    elif event.change == Change.PERSON_LEFT:
        await _person_left(request)
    else:
        for topic in (None, *await services.stores.topics.get(chat_key(event.chat))):
            await _rights_changed(request, replace(event, chat=replace(event.chat, thread=topic)))
        if event.change == Change.BOT_ADDED:
            return await greet_group(request, request.group)
    return None


async def on_deletion(request: Request, event: Deletion) -> None:
    """Send a deleted message again, if the table still wants it."""

    def slots(table: Table) -> list[str]:
        messages = table.chat_state(GROUP).messages
        # A call is not sent twice: that would start its clocks again. We delete retired ones.
        return [
            slot
            for slot, posted in messages.items()
            if posted.message == event.message and not (read_slot(slot).is_cry or posted.retired)
        ]

    def forget(table: Table) -> None:
        for slot in slots(table):
            del table.chat_state(GROUP).messages[slot]

    table = await table_in(request.services, event.chat)
    if table and slots(table):
        deleted = await request.services.event_limits.count(
            HOUR, who=table.id, at=event.at, add=event.id
        )
        if deleted <= _MOST_RESENDS:
            await request.services.tables.change(table.id, forget)


async def on_migration(request: Request, event: Migration) -> None:
    """Follow a group to its new id. Each step copies before it deletes, and is safe to rerun."""
    services, stores = request.services, request.services.stores
    home = replace(event.chat, id=event.to)
    old, new = chat_key(event.chat), chat_key(home)

    def move(table: Table) -> None:
        if table.home != home:
            table.home = home
            table.chat_states.pop(GROUP, None)

    def follow_board(record: Record) -> Record:
        record.boards = [new if chat == old else chat for chat in record.boards]
        return record

    def follow_lobby(index: PersonIndex) -> PersonIndex:
        index.awaited = [new if chat == old else chat for chat in index.awaited]
        return index

    await services.event_limits.first_time(f"hello:{new}", GREETING_INTERVAL)
    if table_id := await stores.table_at.get(place_key(event.chat)):
        with contextlib.suppress(UserError):
            await services.tables.change(table_id, move)
    await stores.table_at.move(place_key(event.chat), place_key(home))
    await group_changes.move_night(services, event.chat, home)
    await stores.chat_settings.move(old, new)
    await move_league(services, event.chat, home)
    for key in (await stores.boards.move(old, new)).tallies:
        await stores.records.update(key, follow_board)
    for key in await stores.listeners.move(old, new):
        await stores.person_index.update(key, follow_lobby)


async def _person_left(request: Request) -> None:
    """They also leave its parties and finished games, or the next lobby could seat them."""
    index = await request.services.stores.person_index.get(request.key)
    if (chat := chat_key(request.event.chat)) in index.awaited:
        await request.services.stores.stop_listening(chat, request.key)
    for table_id in (*index.tables, *index.ended):
        if (table := await request.services.tables.read(table_id)) and request.at_home(table):
            with contextlib.suppress(UserError):
                await request.change(
                    table_id, lambda t: seats.get_up(t, request.key, request.event.at)
                )
    await leave_group(request.services, request.key, chat)
    await group_changes.leave_nights_in(request.services, request.actor, request.event.chat)


async def _rights_changed(request: Request, event: Membership) -> None:
    if removed := event.change == Change.BOT_REMOVED:
        await group_changes.stop_unstarted_night(request.services, event.chat)
    table = await table_in(request.services, event.chat)
    if table is None:
        return
    abilities = (
        _REMOVED if removed else await abilities_in(request.services, request.actor, event.chat)
    )

    def adapt(current: Table) -> None:
        saw_reactions = current.abilities.sees_reactions
        learn_abilities(current, abilities)
        if current.live and (removed or saw_reactions > current.abilities.sees_reactions):
            credit_time(current, event.at - 1, event.at)  # slaps in a race may have gone unseen
        if removed and current.game is None:
            current.closed = "stopped"
        elif not removed:
            messages = current.chat_state(GROUP).messages
            for slot in [
                s for s, posted in messages.items() if not (posted.message or posted.busy_until)
            ]:
                del messages[slot]

    with contextlib.suppress(DuplicateEvent):
        await request.change(table.id, adapt)


def _unblocked(request: Request, table: Table) -> None:
    player = table.player(request.key)
    if player is not None and table.members[player].unreachable:
        table.members[player].asked += 1
        play(table, Return(request.event.at, player))
