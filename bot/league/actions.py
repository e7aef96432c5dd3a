"""What a league's admins may do, from a chat or from the page."""

from bot.errors import UserError
from bot.league.league import League
from bot.league.leagues import leagues
from bot.table.services import Services


async def switch(services: Services, league: League, *, off: bool) -> None:
    """`league` is stored if there is none yet."""

    def change(current: League) -> None:
        current.off = off

    await leagues(services).change(league.id, change, lambda: league)


async def end_season(services: Services, league: League, began: int) -> None:
    """Only the season that they were asked about, so a second press ends no other."""

    def end(current: League) -> None:
        if current.began != began:
            raise UserError("old-button")
        current.end_season(services.clock.now())

    await leagues(services).change(league.id, end, lambda: league)
