"""Opening a table: /new, the rematch and the practice hand."""

from collections import Counter
from collections.abc import Callable

import msgspec

from adapters.abilities import Abilities
from adapters.events import Chat
from bot import payloads
from bot.clock import DAY, MINUTE
from bot.commands.finding import (
    existing,
    has_room,
    note_whereabouts,
    require_room,
    table_in,
    tables_of,
)
from bot.commands.house import House
from bot.commands.invites import new_code, set_invite
from bot.commands.reaching import place_for_hand
from bot.commands.seating import take_seat
from bot.commands.setups import default_setup, typed_setup
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.menus import text_screen
from bot.screens.names import safe_name
from bot.screens.scene import heading
from bot.screens.words import words_in
from bot.store.directory import chat_key, place_key
from bot.tables.chores import RENEW_EVERY
from bot.tables.seats import begin, check_setup, sit
from bot.tables.table import Member, Table, table_id
from core.games import GAMES
from core.options import Setup
from core.viewing import view

LIVE_LOBBY_LIFE, ASYNC_LOBBY_LIFE = 30 * MINUTE, 3 * DAY
_MOST_TOPICS = 50
# With three at the table, even a first hand won by a bluff leaves a race: the final.
_PRACTICE = "tappo bots=2 level=easy clock=60s"


def lobby_life(table: Table) -> int:
    return LIVE_LOBBY_LIFE if table.live else ASYNC_LOBBY_LIFE


def learn_abilities(table: Table, abilities: Abilities | None) -> None:
    if abilities is None:
        return
    table.abilities = msgspec.structs.replace(abilities, emoji=None)
    wanted = words_in(table.language)(f"game-{table.setup.game}.emoji")
    allowed = (wanted,) if abilities.emoji is None else abilities.emoji
    # An emoji that nobody would hear of would only mislead.
    usable = abilities.sees_reactions and allowed and "react" not in abilities.lacks
    table.emoji = (wanted if wanted in allowed else allowed[0]) if usable else None


async def new(visit: Visit, text: str) -> Reply:
    visit.require_person()
    language = visit.chat_language
    base = typed_setup(f"lang={language}", default_setup(visit.settings, language))
    setup = typed_setup(text, base, polite=visit.settings.polite)
    table = await _prepare(visit, table_id(visit.event_key), setup, visit.group)
    sit(table, visit.as_member(await place_for_hand(visit, table), remote=table.home is None))
    await open_table(visit.house, table, visit.leave_handle)
    if not table.seated:
        return visit.say("open-my-dm", Manner.BRIEF)
    return visit.say("opened", Manner.BRIEF)


async def rematch(visit: Visit, press: payloads.Rematch) -> Reply:
    house, old = visit.house, await existing(visit, press.table)
    if old.game is None or not old.over:
        raise Refused("old-button")
    me = next((m for m in (*old.seated, *old.queue) if m.key == visit.key), None)
    if me is None:
        raise Refused("rematch-for-players")
    again = table_id(f"rematch:{old.id}")
    if (table := await house.croupier.read(again)) and table.opened:
        return await take_seat(visit, table, remote=me.remote)
    if old.practice:
        return await _practice(visit, again)
    table = await _prepare(visit, again, old.setup, old.home, old)
    away = {n for n, player in enumerate(view(old.game, None).players) if player.away}
    stayed = [member for member in old.seated if old.player(member.key) not in away]
    most = GAMES[table.setup.game].max_players
    people = list({member.key: member for member in (me, *stayed, *old.queue)}.values())[:most]
    computers = min(old.computers, most - len(people))
    table.setup = typed_setup(f"bots={computers}", table.setup)
    for member in people:
        if await has_room(house, member.key, again):
            sit(table, await _afresh(house, member))
            if member.key in old.canvases:
                table.canvas(member.key).handle = old.canvases[member.key].handle
    await open_table(house, table, visit.leave_handle)
    return visit.say("opened", Manner.BRIEF)


async def practice(visit: Visit, _: payloads.Practice) -> Reply:
    return await _practice(visit, table_id(visit.event_key))


async def open_table(house: House, table: Table, finish: Callable[[Table], None]) -> None:
    """Store a table, make it findable, win its chat, and only then let it be drawn."""
    now = house.clock.now()
    table.expires, table.chore_at, table.repaid = now + lobby_life(table), now + RENEW_EVERY, now
    if table.home is None and table.game is None:
        set_invite(house, table, await new_code(house, table.id))
    await house.croupier.lay(table)
    for member in table.people:
        await note_whereabouts(house, member.key, table.id)
    if table.home:
        await _win_chat(house, table.id, table.home)

    def reveal(stored: Table) -> None:
        stored.opened = True
        finish(stored)

    await house.croupier.change(table.id, reveal)
    if table.home:
        await _tell_listeners(house, table, table.home)


async def _prepare(
    visit: Visit, new_id: str, setup: Setup, home: Chat | None, old: Table | None = None
) -> Table:
    """An empty table, once nothing stands in its way."""
    house = visit.house
    table = Table(id=new_id, setup=setup, host=visit.key, expires=0, home=home)
    if home:
        settings = await house.directory.chat_settings.get(chat_key(home))
        if settings.admins_only and not await visit.is_admin(home):
            raise Refused("admins-open-tables")
        if (other := await table_in(house, home)) and other.id != new_id:
            raise Refused("chat-busy", started="yes" if other.game else "no")
        table.polite = settings.polite
        table.title = old.title if old else safe_name(visit.event.title, otherwise="")
        table.dm_link = house.adapters.get(home.platform, visit.adapter).dm_link(f"table-{new_id}")
        last_known = old.abilities if old else Abilities()
        learn_abilities(table, await visit.abilities(home) or last_known)
        if {"view", "send"} & set(table.abilities.lacks):
            raise Refused("lack-send")
    check_setup(table)
    await require_room(visit, new_id)
    if table.live and await house.budgets.crowded(visit.event.chat.platform):
        raise Refused("bot-busy")
    return table


async def _afresh(house: House, member: Member) -> Member:
    """A finished table does not follow its players' settings."""
    preferences = await house.directory.preferences.get(member.key)
    member = msgspec.structs.replace(member, asked=0, unreachable=False, ordering=False)
    member.language, member.pictures = preferences.language or member.language, preferences.pictures
    return member


async def _practice(visit: Visit, new_id: str) -> Reply:
    if visit.group:
        raise Refused("old-button")
    if any(table.practice for table in await tables_of(visit.house, visit.key)):
        raise Refused("under-way")
    setup = typed_setup(f"{_PRACTICE} lang={visit.language}", Setup("tappo", ()))
    table = await _prepare(visit, new_id, setup, None)
    table.practice = True
    sit(table, visit.as_member(visit.event.chat, remote=True))
    while True:
        # A deal in which nobody starts near a set leaves time for the lesson.
        dealt = msgspec.structs.replace(table)
        begin(dealt, visit.house.clock.now())
        if _most_alike(dealt) <= 2:
            await open_table(visit.house, dealt, visit.leave_handle)
            return visit.say("opened", Manner.BRIEF)


def _most_alike(table: Table) -> int:
    assert table.game
    hands = (view(table.game, player).own for player in range(len(table.members)))
    return max(max(Counter(card.rank for card in own.cards).values()) for own in hands if own)


async def _win_chat(house: House, new_id: str, home: Chat) -> None:
    place = place_key(home)
    if topic := home.thread:
        await house.directory.topics.update(
            chat_key(home), lambda old: [*(t for t in old if t != topic), topic][-_MOST_TOPICS:]
        )
    before = await house.directory.table_at.get(place)
    other = await house.croupier.read(before)
    if other is None or other.over or other.id == new_id:
        was = await house.directory.table_at.update(place, lambda x: new_id if x == before else x)
        if was in (before, new_id):
            return
    raise Refused("chat-busy", started="no")


async def _tell_listeners(house: House, table: Table, home: Chat) -> None:
    for key, listener in (await house.directory.listeners.take(chat_key(home))).items():
        if not table.member(key):
            preferences = await house.directory.preferences.get(key)
            words = words_in(preferences.language or listener.language)
            screen = text_screen(words("notify-lobby", table=heading(table, words)))
            house.work.spawn(house.courier.post(listener.dm, screen, f"notify:{table.id}:{key}"))
