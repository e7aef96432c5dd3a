"""Everything that a person can ask of a night, from a chat or from the page."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from adapters.events import Chat
from bot.clock import MINUTE
from bot.errors import UserError
from bot.model.records import place_key
from bot.model.table import Member, Table
from bot.night import rounds
from bot.night.lookup import night_in, nights
from bot.night.options import read_schedule
from bot.night.pairing import FEWEST, LARGEST_TABLE, table_sizes
from bot.night.record import MOST_PEOPLE, Entrant, GameNight
from bot.store.event_limits import id_digest
from bot.table import permissions, seats, setups
from bot.table.actor import Actor, abilities_in, is_admin, require_not_muted
from bot.table.documents import Gone
from bot.table.lookup import add_document_to_index, settings_of, table_in
from bot.table.member_names import distinct_name
from bot.table.opening import note_place
from bot.table.services import Services
from bot.text.game_options import typed_setup
from bot.text.words import words_in
from core.options import Setup, player_range
from core.options.composing import SHORT_LIVE_HANDS

T = TypeVar("T")


async def new_night(
    services: Services,
    by: Actor,
    new_id: str,
    base: Setup,
    text: str,
    home: Chat | None,
    zone: str | None,
) -> GameNight:
    """With nobody signed up. `text` is what was typed, and `base` the chat's default game."""
    polite = home is not None and (await permissions.require_may_open(services, by, home)).polite
    schedule, text = read_schedule(text, zone, by.at, words_in(by.language))
    night = GameNight(
        id=new_id,
        setup=fit_for_a_night(base),
        schedule=schedule,
        host=by.key,
        seed=seats.fresh_seed(),
        expires=(schedule.at or by.at) + seats.LIVE_LOBBY_LIFE,
        home=home,
        admins_forfeit=bool(base.get("forfeit")),
        first_at=schedule.at or by.at,
        # Someone who has only just signed up needs no reminding.
        skips_reminder=(schedule.at or by.at) - by.at <= rounds.REMINDER,
    )
    if services.page_url:
        night.page_url = services.page_url
        night.watch_code, night.invite = secrets.token_urlsafe(16), secrets.token_urlsafe(9)
    table = replace(night.empty_table(), polite=polite)
    setup = setups.offered_setup(
        text, table.setup, by.language, polite=polite, web=bool(night.page_url)
    )
    if own_forfeit := setups.types_forfeit(setup, base):
        await require_not_muted(services, by, home)
    setups.choose_setup(table, setup, admin=own_forfeit and await is_admin(services, by, home))
    check_night_setup(table)
    night.setup, night.admins_forfeit = table.setup, table.admins_forfeit
    if home:
        if await night_in(services, home):
            raise UserError("night-already")
        if schedule.at is None and await table_in(services, home):
            raise UserError("night-table-open")
        if abilities := await abilities_in(services, by, home):
            setups.require_right_to_post(abilities.lacks)
    return night


async def open_night(services: Services, night: GameNight) -> None:
    """Index it, claim its chat and store it. Doing so twice opens one."""
    for key in {night.host, *(entrant.member.key for entrant in night.entrants)}:
        await add_document_to_index(services, key, night.name)
    now = services.clock.now()
    await nights(services).change(night.id, lambda _: None, lambda: replace(night, step_at=now))
    if night.home is None:
        return None
    place = place_key(night.home)
    await note_place(services, night.home)
    before = await services.stores.night_at.get(place)
    if (other := await night_in(services, night.home)) is None or other.id == night.id:
        was = await services.stores.night_at.update(place, lambda x: night.id if x == before else x)
        if was in (before, night.id):
            return await change(services, night.id, lambda stored: setattr(stored, "opened", True))
    await change(services, night.id, lambda stored: stored.stop(now))
    raise UserError("night-already")


async def require_night(services: Services, night_id: str) -> GameNight:
    if (night := await nights(services).read(night_id)) is None:
        raise UserError("night-over")
    return night


async def change(services: Services, night_id: str, apply: Callable[[GameNight], T]) -> T:
    """As `Documents.change`, and its chats are then brought up to date."""

    def changed(night: GameNight) -> T:
        result = apply(night)
        night.post_soon(services.clock.now())
        return result

    try:
        return await nights(services).change(night_id, changed)
    except Gone:
        raise UserError("night-over") from None


def was_kicked(night: GameNight, key: str) -> bool:
    return id_digest(key) in night.kicked


def check_newcomer(night: GameNight, key: str) -> None:
    _require_on(night)
    if was_kicked(night, key):
        raise UserError("night-kicked")
    entrant = night.entrant(key)
    if entrant and entrant.status == "in":
        raise UserError("night-already-in")
    if len(night.rounds) == night.schedule.rounds:
        raise UserError("night-last-round")
    if entrant is None and sum(each.status != "kicked" for each in night.entrants) >= MOST_PEOPLE:
        raise UserError("night-full", most=MOST_PEOPLE)


def add_entrant(night: GameNight, member: Member, now: int, *, has_link: bool = False) -> None:
    check_newcomer(night, member.key)
    token = member.seat_token or (seats.new_seat_token() if night.page_url else "")
    if entrant := night.entrant(member.key):
        entrant.member.dm = member.dm
        entrant.status, entrant.came_back = "in", True
    else:
        night.serial += 1
        name = distinct_name(member.name, [other.member for other in night.entrants])
        member = replace(member, name=name, number=night.serial, seat_token=token, remote=False)
        night.entrants.append(Entrant(member, has_link=has_link))
    night.host = night.host or member.key
    if not night.rounds:
        night.expires = max(night.expires, now + seats.LIVE_LOBBY_LIFE)
        if rounds.is_due_to_start(night, now):
            night.step_at = now


async def sign_up(
    services: Services, night: GameNight, by: Actor, member: Member, *, has_link: bool = False
) -> GameNight:
    """`night` is a recent copy. A latecomer needs room in the send budget."""
    check_newcomer(night, by.key)
    if night.rounds and await _reserve(services, night, len(night.people) + 1) is not None:
        raise UserError("night-no-room")
    await add_document_to_index(services, by.key, night.name)

    def add(current: GameNight) -> GameNight:
        add_entrant(current, member, by.at, has_link=has_link)
        return current

    return await change(services, night.id, add)


async def leave(services: Services, night_id: str, by: Actor) -> None:
    def get_up(night: GameNight) -> None:
        _require_on(night)
        if (entrant := night.entrant(by.key)) is None or entrant.status in ("left", "kicked"):
            raise UserError("night-not-in")
        night.take_out(entrant, "left")
        night.step_at = by.at

    await change(services, night_id, get_up)


async def set_language(services: Services, night_id: str, by: Actor) -> None:
    def choose(night: GameNight) -> None:
        if entrant := night.entrant(by.key):
            entrant.member.language = by.language

    await change(services, night_id, choose)


async def require_organiser(services: Services, night: GameNight, by: Actor) -> None:
    if by.key != night.host and not await is_admin(services, by, night.home):
        raise UserError("host-or-admin")


async def kick(services: Services, night: GameNight, by: Actor, number: int) -> str:
    """Returns the name of whoever had this `Member.number`."""
    await require_organiser(services, night, by)

    def remove(current: GameNight) -> str:
        _require_on(current)
        for entrant in current.entrants:
            member = entrant.member
            if member.number == number and member.key and entrant.status != "kicked":
                current.kick(entrant)
                current.step_at = by.at
                return member.name
        raise UserError("night-not-there")

    return await change(services, night.id, remove)


async def stop(services: Services, night: GameNight, by: Actor) -> None:
    """As at a table, others may close a sign-up that has no time and whose host is quiet."""
    if night.rounds or night.schedule.at:
        await require_organiser(services, night, by)
    else:
        lobby = replace(night.empty_table(), host=night.host, host_seen=night.first_at)
        lobby.members, lobby.kicked = [entrant.member for entrant in night.people], night.kicked
        admin = by.key != night.host and await is_admin(services, by, night.home)
        permissions.require_may_stop(lobby, by, admin=admin)

    def end(current: GameNight) -> None:
        _require_on(current)
        current.stop(by.at)

    await change(services, night.id, end)


async def go(services: Services, night: GameNight, by: Actor, *, on_page: bool = False) -> None:
    """Anyone who has signed up may, as at a table, unless it has a time or is to move."""
    _require_sign_up(night)
    if night.schedule.at or on_page or night.entrant(by.key) is None:
        await require_organiser(services, night, by)
    if on_page:
        if not (night.page_url and services.page_url):
            raise UserError("web-off")
        night.setup = typed_setup("web", night.setup, web=True)

        def move_to_page(current: GameNight) -> None:
            _require_sign_up(current)
            current.setup = night.setup

        await change(services, night.id, move_to_page)
    await start(services, night)


async def start(services: Services, night: GameNight) -> None:
    """Reserve the send budget for all its tables, then draw the first round."""
    _require_enough(night)
    seats.require_page(night.empty_table(), services.page_url)
    await require_still_allowed(services, night)
    if (fits := await _reserve(services, night, len(night.people))) is not None:
        await change(services, night.id, lambda current: setattr(current, "fits", fits))
        web = "yes" if night.page_url else "no"
        raise UserError("night-too-big", count=len(night.people), fits=fits, web=web)

    def begin(current: GameNight) -> None:
        _require_sign_up(current)
        _require_enough(current)
        rounds.draw_round(current)
        current.step_at = now = services.clock.now()
        current.first_at = current.first_at if current.schedule.at else now - now % MINUTE

    await change(services, night.id, begin)


async def require_still_allowed(services: Services, night: GameNight) -> None:
    """Its chat's admins may have ruled it out since it was opened."""
    settings = await settings_of(services, night.home)
    if night.home and not settings.allows(night.home):
        raise UserError("not-in-this-channel")
    setups.check_setup(replace(night.empty_table(), polite=settings.polite))


async def _reserve(services: Services, night: GameNight, people: int) -> int | None:
    """None if there is room for so many. Otherwise how many would fit."""
    if night.home is None or night.on_page:
        return None
    admission, platform = services.admission, night.home.platform
    if await admission.reserve_tables(platform, night.name, table_sizes(people)):
        return None
    fewer = map(table_sizes, range(people - 1, FEWEST - 1, -1))
    return sum(await admission.first_that_fits(platform, night.name, fewer))


def fit_for_a_night(base: Setup) -> Setup:
    """A chat's default yields where a night could not play it, and each round is a short game."""
    pace = "web" if base.get("pace") == "web" else "live"
    unfit = ("talk", "questions", "bots", "hands")
    options = (option for option in base.options if option[0] not in unfit)
    return typed_setup(
        f"{pace} hands={SHORT_LIVE_HANDS}", Setup(base.game, tuple(options)), web=True
    )


def check_night_setup(table: Table) -> None:
    if not table.live:
        raise UserError("night-is-live")
    if option := setups.chat_option(table.setup):
        raise UserError("night-no-talk", option=option)
    fewest, most = player_range(table.setup)
    if fewest > FEWEST or most < LARGEST_TABLE + table.computers:
        raise UserError("night-table-size", fewest=FEWEST, most=LARGEST_TABLE)
    setups.check_setup(table)


def _require_on(night: GameNight) -> None:
    if night.ending:
        raise UserError("night-over")


def _require_sign_up(night: GameNight) -> None:
    _require_on(night)
    if night.rounds:
        raise UserError("night-under-way")


def _require_enough(night: GameNight) -> None:
    if len(night.people) < FEWEST:
        raise UserError("night-too-few", count=len(night.people), fewest=FEWEST)
