"""/new, and the buttons that open a rematch or a practice game."""

from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext

import msgspec

from adapters.abilities import Abilities
from adapters.events import Chat
from bot.chat import payloads
from bot.chat.commands.join import take_seat
from bot.chat.requests.invite_codes import new_code, set_invite
from bot.chat.requests.lobby_repost import lobby_after_refusal
from bot.chat.requests.membership import require_in_group, still_in_group
from bot.chat.requests.private_chat import find_private_chat
from bot.chat.requests.refused_lobby import await_lobby, lobby_refusal, require_right_to_post
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.requests.services import Services
from bot.chat.requests.setups import chat_setup, chosen_setup
from bot.chat.requests.table_lookup import (
    add_to_index,
    has_room,
    require_room,
    require_table,
    table_in,
    tables_of,
)
from bot.chat.screens.menus import text_screen
from bot.clock import lead_of
from bot.errors import UserError
from bot.model.records import chat_key, place_key
from bot.model.table import Member, Table, table_id
from bot.table.follow_up import RENEW_EVERY
from bot.table.member_names import own_name
from bot.table.seats import (
    begin,
    check_setup,
    learn_abilities,
    lobby_life,
    offer_page,
    sit,
)
from bot.text.formatting import heading
from bot.text.game_options import typed_setup
from bot.text.names import safe_name
from bot.text.words import words_in
from core.games import GAMES
from core.options import Setup
from core.secrecy import view

_MOST_TOPICS = 50
_MOST_REFUSED_REMATCHES = 20
# With three at the table, even a first hand won by a bluff leaves a race: the final.
_PRACTICE = "tappo bots=2 level=easy clock=60s"


async def new_command(request: Request, text: str) -> Reply:
    request.require_person()
    base = typed_setup(f"lang={request.chat_language}", chat_setup(request))
    setup = chosen_setup(request, text, base)
    table = await _prepare(request, table_id(request.event_key), setup, request.group)
    private = await find_private_chat(request, table)
    private.sit(table, request.as_member(private.chat, remote=table.home is None))
    request.note_person(table)
    await open_table(request.services, table, request.save_handle)
    if refusal := await lobby_refusal(request, table):
        return refusal
    if private.answer:
        return private.answer
    if not table.seated:
        return request.say("open-my-dm", Visibility.BRIEF)
    return request.say("opened", Visibility.BRIEF)


async def rematch(request: Request, press: payloads.Rematch) -> Reply:
    services, old = request.services, await require_table(request, press.table)
    if old.game is None or not old.over:
        raise UserError("old-button")
    if any(state.doubled for state in old.chat_states.values()):
        await services.tables.change(old.id, request.note_pressed_message)
    me = next((m for m in (*old.seated, *old.queue) if m.key == request.key), None)
    if me is None:
        raise UserError("rematch-for-players")
    again, table = await _rematch_of(services, old.id)
    if table and table.opened:
        return await take_seat(request, table, remote=me.remote, was=me)
    if old.practice:
        return await _practice(request, again)
    await require_in_group(request, old, remote=me.remote)
    table = await _prepare(request, again, old.setup, old.home, old)
    away = {n for n, player in enumerate(view(old.game, None).players) if player.away}
    stayed = [member for member in old.seated if old.player(member.key) not in away]
    most = GAMES[table.setup.game].max_players
    people = list({member.key: member for member in (me, *stayed, *old.queue)}.values())
    people = (await still_in_group(request, old, people))[:most]
    computers = min(old.computers, most - len(people))
    table.setup = typed_setup(f"bots={computers}", table.setup)
    for member in people:
        if await has_room(services, member.key, again):
            sit(table, await _with_current_preferences(services, member))
            if member.key in old.chat_states:
                table.chat_state(member.key).handle = old.chat_states[member.key].handle
    request.note_person(table)
    await open_table(services, table, request.save_handle)
    return await lobby_refusal(request, table) or request.say("opened", Visibility.BRIEF)


async def _rematch_of(services: Services, old_id: str) -> tuple[str, Table | None]:
    """Its id is the same for all who press 🔁. One that was refused makes way for another."""
    again = old_id
    for _ in range(_MOST_REFUSED_REMATCHES):
        again = table_id(f"rematch:{again}")
        table = await services.tables.read(again)
        if table is None or table.first_lobby != "refused":
            return again, table
    raise UserError("old-button")


async def practice(request: Request, _: payloads.Practice) -> Reply:
    return await _practice(request, table_id(request.event_key))


async def open_table(services: Services, table: Table, finish: Callable[[Table], None]) -> None:
    """Store a table, index it, claim its chat, and only then let its messages be sent."""
    now = services.clock.now()
    table.expires, table.follow_up_at = now + lobby_life(table), now + RENEW_EVERY
    table.repaid = now
    if (table.home is None or table.on_page) and table.game is None:
        set_invite(services, table, await new_code(services, table.id))
    await services.tables.create(table)
    for member in table.people:
        await add_to_index(services, member.key, table.id)
    if table.home:
        await _claim_chat(services, table.id, table.home)

    def mark_open(stored: Table) -> None:
        stored.opened = True
        finish(stored)

    await services.tables.change(table.id, mark_open)
    if table.home:
        await _tell_listeners(services, table, table.home)


async def _prepare(
    request: Request, new_id: str, setup: Setup, home: Chat | None, old: Table | None = None
) -> Table:
    """An empty table. Raises `UserError` if it may not be opened."""
    services = request.services
    table = Table(id=new_id, setup=setup, host=request.key, expires=0, home=home)
    offer_page(table, services.page_url)
    if home:
        settings = await services.stores.chat_settings.get(chat_key(home))
        if settings.admins_only and not await request.is_admin(home):
            raise UserError("admins-open-tables")
        if (other := await table_in(services, home)) and other.id != new_id:
            async with lobby_after_refusal(request, other):
                raise UserError("chat-busy", started="yes" if other.game else "no")
        table.polite = settings.polite
        table.title = old.title if old else safe_name(request.event.title, otherwise="")
        table.dm_link = services.adapters.get(home.platform, request.adapter).dm_link(
            f"table-{new_id}"
        )
    # Before the platform is asked anything, so that turning a crowd away costs little.
    admission = services.admission
    async with admission.new_lobby(table, request.event.chat) if admission else nullcontext():
        if home:
            last_known = old.abilities if old else Abilities()
            # A web table hardly uses its group, so it spends no requests on asking what it may do.
            abilities = await request.abilities(home, ask=not table.on_page)
            learn_abilities(table, abilities or last_known)
            require_right_to_post(table.abilities.lacks)
            await_lobby(request, table)
        check_setup(table)
        await require_room(request, new_id)
    return table


async def _with_current_preferences(services: Services, member: Member) -> Member:
    """Preferences that change after a game ends are not copied to its table."""
    preferences = await services.stores.preferences.get(member.key)
    member = msgspec.structs.replace(member, asked=0, unreachable=False, ordering=False)
    member.name = own_name(member)
    member.language, member.pictures = preferences.language or member.language, preferences.pictures
    member.quiet_hours, member.ask_zone = preferences.quiet_hours, preferences.ask_zone
    return member


async def _practice(request: Request, new_id: str) -> Reply:
    if request.group:
        raise UserError("old-button")
    if any(table.practice for table in await tables_of(request.services, request.key)):
        raise UserError("under-way")
    setup = typed_setup(f"{_PRACTICE} lang={request.language}", Setup("tappo", ()))
    table = await _prepare(request, new_id, setup, None)
    table.practice = True
    sit(table, request.as_member(request.event.chat, remote=True))
    while True:
        # A deal in which nobody starts near a set leaves time for the lesson.
        dealt = msgspec.structs.replace(table)
        begin(dealt, request.services.clock.now())
        if _most_alike(dealt) <= 2:
            await open_table(request.services, dealt, request.save_handle)
            return request.say("opened", Visibility.BRIEF)


def _most_alike(table: Table) -> int:
    assert table.game
    hands = (view(table.game, player).own for player in range(len(table.members)))
    return max(max(Counter(card.rank for card in own.cards).values()) for own in hands if own)


async def _claim_chat(services: Services, new_id: str, home: Chat) -> None:
    place = place_key(home)
    if topic := home.thread:
        await services.stores.topics.update(
            chat_key(home), lambda old: [*(t for t in old if t != topic), topic][-_MOST_TOPICS:]
        )
    before = await services.stores.table_at.get(place)
    other = await services.tables.read(before)
    if other is None or other.over or other.id == new_id:
        was = await services.stores.table_at.update(place, lambda x: new_id if x == before else x)
        if was in (before, new_id):
            return
    raise UserError("chat-busy", started="no")


async def _tell_listeners(services: Services, table: Table, home: Chat) -> None:
    for key, listener in (await services.stores.listeners.take(chat_key(home))).items():
        if not table.member(key):
            preferences = await services.stores.preferences.get(key)
            words = words_in(preferences.language or listener.language)
            screen = text_screen(words("notify-lobby", table=heading(table, words)))
            if not table.live and (hours := preferences.quiet_hours):
                night = hours.covers(services.clock.now() - lead_of(services.clock))
                screen = msgspec.structs.replace(screen, silent=night)
            services.tasks.spawn(
                services.sender.post(listener.dm, screen, f"notify:{table.id}:{key}")
            )
