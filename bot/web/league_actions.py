"""Shows a page the league that its games count for, and lets that league's host run it."""

from bot.errors import UserError
from bot.league import actions
from bot.league.leagues import current_league, league_id_of, league_ids
from bot.model.table import Table
from bot.night.lookup import require_night
from bot.party.sync import require_party
from bot.table.actor import Actor
from bot.table.lookup import require_table
from bot.table.services import Services
from bot.text.words import words_in
from bot.web import protocol
from bot.web.state.league import league_state
from bot.web.tickets import Ticket
from bot.web.visit import Visit


async def act_in_league(
    services: Services, visit: Visit, by: Actor, message: protocol.League
) -> None:
    """Only those who have played in it see it, since an invite can reach a stranger."""
    id_ = await league_id_of(services, await _table_of(services, visit.person(), by.at))
    if id_ not in await league_ids(services, by.key):
        raise UserError("league-play-first")
    league = await current_league(services, id_)
    admin = league.host == by.key  # a group's has no host: its admins run it in the chat
    if message.ask != "show":
        if not admin:
            raise UserError("league-for-admins")
        if message.ask == "end":
            await actions.end_season(services, league, message.began)
        else:
            await actions.switch(services, league, off=message.ask == "off")
        league = await current_league(services, id_)
    state = league_state(league, by.key, words_in(by.language), by.at, admin=admin)
    visit.connection.send(protocol.LeagueNews(state))


async def _table_of(services: Services, ticket: Ticket, now: int) -> Table:
    """One that stands for the page's party or night, if that still lets the page in."""
    if ticket.night:
        ticket.check_night(night := await require_night(services, ticket.night), now)
        return night.empty_table()
    table = await require_table(services, ticket.table)
    ticket.check_party((await require_party(services, table)).party, now)
    return table
