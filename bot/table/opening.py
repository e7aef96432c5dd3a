"""Opens tables: a new one or a practice game. Each is first built, then stored."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from adapters.abilities import Abilities
from adapters.events import Chat
from bot.errors import UserError
from bot.model.records import ChatSettings, chat_key, place_key, server_key
from bot.model.table import Member, Table
from bot.table import seats, setups
from bot.table.actor import (
    Actor,
    abilities_in,
    is_admin,
    require_not_muted,
)
from bot.table.follow_up import RENEW_EVERY
from bot.table.invites import new_invitation
from bot.table.lookup import add_to_index, require_room, settings_of, table_in, tables_of
from bot.table.permissions import require_may_open
from bot.table.services import Services
from bot.text.game_options import default_setup, typed_setup
from core.options import Setup
from core.options.forfeit import own_forfeit
from core.secrecy import view

_MOST_TOPICS, _MOST_PLACES = 50, 500
# A bluff may end the first hand, so there are two: the pupil should see a race.
_PRACTICE = "bots=2 level=easy clock=60s hands=2"
_SOLO = "bots=3 short"


async def new_table(
    services: Services, by: Actor, new_id: str, base: Setup, text: str, home: Chat | None
) -> Table:
    """An empty table. `text` is what was typed, and `base` the defaults, which admins choose."""
    table = Table(id=new_id, setup=base, host=by.key, expires=0, home=home)
    table.polite = (await settings_of(services, home)).polite
    table.admins_forfeit = bool(base.get("forfeit"))
    setup = setups.offered_setup(
        text, base, by.language, polite=table.polite, web=bool(services.page_url)
    )
    admin = setups.types_forfeit(setup, base) and await is_admin(services, by, home)
    setups.choose_setup(table, setup, admin=admin)
    await admit(services, by, table, Abilities())
    return table


async def solo(services: Services, by: Actor, new_id: str, me: Member, text: str) -> Table:
    """A short game against computers, already dealt. `text` is read as after /new."""
    table = await _with_computers(services, by, new_id, me, _SOLO, text)
    seats.begin(table, services.clock.now())
    return table


async def practice(services: Services, by: Actor, new_id: str, me: Member) -> Table:
    """A lesson in the game that a plain /new opens, already dealt."""
    table = await _with_computers(services, by, new_id, me, _PRACTICE, "")
    table.practice = True
    while True:
        # A deal in which nobody starts near a set leaves time for the lesson.
        dealt = replace(table)
        seats.begin(dealt, services.clock.now())
        if _most_alike(dealt) <= 2:
            return dealt


async def open_table(
    services: Services, table: Table, finish: Callable[[Table], None] = lambda _: None
) -> None:
    """Store a table, index it, claim its chat, and only then let its messages be sent."""
    now = services.clock.now()
    table.expires, table.follow_up_at = now + seats.lobby_life(table), now + RENEW_EVERY
    table.repaid = now
    if (table.home is None or table.on_page) and not (table.game or table.invite):
        (await new_invitation(services, table.id)).put_on(table)
    await services.tables.create(table)
    for member in table.people:
        await add_to_index(services, member.key, table.id)
    if table.home:
        await _claim_chat(services, table.id, table.home)

    def mark_open(stored: Table) -> None:
        stored.opened = True
        finish(stored)

    await services.tables.change(table.id, mark_open)
    for tell in services.on_open:
        await tell(table)


async def _with_computers(
    services: Services, by: Actor, new_id: str, me: Member, options: str, text: str
) -> Table:
    for other in await tables_of(services, by.key):
        if other.game and other.live and len(other.people) == 1 and not other.home:
            raise UserError("under-way")
    base = typed_setup(f"{options} lang={by.language}", default_setup(ChatSettings(), by.language))
    table = await new_table(services, by, new_id, base, text, None)
    seats.sit(table, me)
    setups.set_computers(table, table.computers + seats.missing_players(table))
    return table


async def admit(services: Services, by: Actor, table: Table, last_known: Abilities) -> None:
    """Fit an empty table to its group, or raise `UserError` if it may not be opened."""
    table.host_seen = by.at
    seats.offer_page(table, services.page_url)
    if home := table.home:
        settings = await require_may_open(services, by, home)
        if (other := await table_in(services, home)) and other.id != table.id:
            raise UserError("chat-busy", started="yes" if other.game else "no")
        for check in services.before_open:
            await check(home)
        setups.follow_settings(table, settings)
        if own_forfeit(table.setup) and not table.admins_forfeit:
            await require_not_muted(services, by, home)
        if adapter := services.adapters.get(home.platform):
            table.dm_link = adapter.dm_link(f"table-{table.id}")
        table.first_lobby, table.tell_if_refused = "unseen", True
    # Before the platform is asked anything, so that turning a crowd away costs little.
    async with services.admission.new_lobby(table, by.platform):
        if home:
            # A web table hardly uses its group, so it spends no requests on asking what it may do.
            abilities = await abilities_in(services, by, home, ask=not table.on_page)
            setups.learn_abilities(table, abilities or last_known)
            setups.require_right_to_post(table.abilities.lacks)
        setups.check_setup(table)
        await require_room(services, by.key, table.id)


async def up_to_date(services: Services, member: Member) -> Member:
    """Preferences that change after a game ends are not copied to its table."""
    preferences = await services.stores.preferences.get(member.key)
    member = seats.carried_over(member)
    member.language, member.pictures = preferences.language or member.language, preferences.pictures
    member.quiet_hours, member.ask_zone = preferences.quiet_hours, preferences.ask_zone
    return member


def _most_alike(table: Table) -> int:
    assert table.game
    hands = (view(table.game, player).own for player in range(len(table.members)))
    return max(max(Counter(card.rank for card in own.cards).values()) for own in hands if own)


async def note_place(services: Services, home: Chat) -> None:
    """So that what happens to its whole group or server can be carried there."""
    if topic := home.thread:
        await services.stores.topics.update(
            chat_key(home), lambda old: [*(t for t in old if t != topic), topic][-_MOST_TOPICS:]
        )
    if home.server:
        await services.stores.server_places.update(
            server_key(home), lambda old: [*(p for p in old if p != home), home][-_MOST_PLACES:]
        )


async def _claim_chat(services: Services, new_id: str, home: Chat) -> None:
    place = place_key(home)
    await note_place(services, home)
    before = await services.stores.table_at.get(place)
    other = await services.tables.read(before)
    if other is None or other.over or other.id == new_id:
        was = await services.stores.table_at.update(place, lambda x: new_id if x == before else x)
        if was in (before, new_id):
            return
    raise UserError("chat-busy", started="no")
