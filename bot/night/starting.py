"""Starts a night, at ▶️ or at its time, if its chat and the send budget allow."""

from msgspec.structs import replace

from bot.clock import MINUTE
from bot.errors import UserError
from bot.night import rounds
from bot.night.lookup import change_night
from bot.night.pairing import FEWEST, table_sizes
from bot.night.record import GameNight
from bot.table import seats, setups
from bot.table.lookup import settings_of
from bot.table.services import Services


async def start(services: Services, night: GameNight) -> None:
    """Reserve the send budget for all its tables, then draw the first round."""
    _require_enough(night)
    seats.require_page(night.empty_table(), services.page_url)
    await require_still_allowed(services, night)
    if (fits := await reserve_sends(services, night, len(night.people))) is not None:
        await change_night(services, night.id, lambda current: setattr(current, "fits", fits))
        web = "yes" if night.page_url else "no"
        raise UserError("night-too-big", count=len(night.people), fits=fits, web=web)

    def begin(current: GameNight) -> None:
        current.require_sign_up()
        _require_enough(current)
        rounds.draw_round(current)
        current.step_at = now = services.clock.now()
        current.first_at = current.first_at if current.schedule.at else now - now % MINUTE

    await change_night(services, night.id, begin)


async def require_still_allowed(services: Services, night: GameNight) -> None:
    """Its chat's admins may have ruled it out since it was opened."""
    settings = await settings_of(services, night.home)
    if night.home and not settings.allows(night.home):
        raise UserError("not-in-this-channel")
    setups.check_setup(replace(night.empty_table(), polite=settings.polite))


async def reserve_sends(services: Services, night: GameNight, people: int) -> int | None:
    """None if there is room for so many. Otherwise how many would fit."""
    if night.home is None or night.on_page:
        return None
    admission, platform = services.admission, night.home.platform
    if await admission.reserve_tables(platform, night.name, table_sizes(people)):
        return None
    fewer = map(table_sizes, range(people - 1, FEWEST - 1, -1))
    return sum(await admission.first_that_fits(platform, night.name, fewer))


def _require_enough(night: GameNight) -> None:
    if len(night.people) < FEWEST:
        raise UserError("night-too-few", count=len(night.people), fewest=FEWEST)
