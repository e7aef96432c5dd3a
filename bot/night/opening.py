"""Opens a night: it is first built from what was typed, then stored."""

import secrets

from msgspec.structs import replace

from adapters.events import Chat
from bot.errors import UserError
from bot.model.records import place_key
from bot.model.table import Table
from bot.night import rounds
from bot.night.lookup import change_night, night_in, nights
from bot.night.options import read_schedule
from bot.night.pairing import FEWEST, LARGEST_TABLE
from bot.night.record import GameNight
from bot.table import permissions, seats, setups
from bot.table.actor import Actor, abilities_in, is_admin, require_not_muted
from bot.table.lookup import add_document_to_index, table_in
from bot.table.opening import note_place
from bot.table.services import Services
from bot.text.game_options import typed_setup
from bot.text.words import words_in
from core.options import Setup, player_range
from core.options.composing import SHORT_LIVE_HANDS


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
            return await change_night(
                services, night.id, lambda stored: setattr(stored, "opened", True)
            )
    await change_night(services, night.id, lambda stored: stored.stop(now))
    raise UserError("night-already")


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
