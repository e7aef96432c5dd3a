"""/league with its buttons, and the message that names a season's champion."""

import asyncio

from msgspec.structs import replace

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.pictures.paint import paint
from bot.chat.requests.request import ChatServices, Reply, Request, Visibility
from bot.chat.screens import league as screens
from bot.chat.screens.alt_text import alt_text
from bot.clock import MINUTE
from bot.errors import UserError
from bot.league import actions
from bot.league.league import League, PastSeason
from bot.league.leagues import current_league, group_league_id, leagues, party_league_ids
from bot.model.records import Listener
from bot.table.actor import abilities_in
from bot.table.lookup import settings_of
from bot.text.words import words_in

_MOST_TRIES, _BETWEEN_TRIES = 6, 10 * MINUTE  # longer than a send can wait for its budget


async def league_command(request: Request, _: str) -> Reply:
    ids = await _own_ids(request)
    if not ids:
        raise UserError("league-none")
    league = await current_league(request.services, ids[0])
    now, words = request.event.at, request.words
    admin = await _is_admin(request, league)
    screen = screens.league_screen(words, league, request.key, now, admin=admin)
    if league.entrants and not league.off and await _takes_pictures(request):
        picture = screens.league_picture(words, league, request.key, now)
        png = await asyncio.to_thread(paint, picture)
        screen = replace(screen, picture=png, alt_text=alt_text(words, picture))
    return Reply(screen, Visibility.HERE)


async def league_press(request: Request, press: payloads.League) -> Reply:
    league = await _pressed(request, press.league, for_admins=press.ask != "champions")
    if press.ask == "champions":
        return Reply(screens.champions_screen(request.words, league))
    if press.ask == "end":
        return Reply(screens.end_question_screen(request.words, league), Visibility.HERE)
    await actions.switch(request.services, league, off=press.ask == "off")
    return request.say("league-off" if press.ask == "off" else "league-on")


async def end_season(request: Request, press: payloads.EndSeason) -> Reply:
    league = await _pressed(request, press.league, for_admins=True)
    await actions.end_season(request.services, league, press.began)
    return request.say("league-ended", Visibility.REPLACE)


async def announce_champion(services: ChatServices, id_: str) -> None:
    """Called when a league is due. Whoever moves `tell_at` on sends, so only one process does."""
    now = services.clock.now()

    def claim(league: League) -> League | None:
        league.catch_up(now)
        if not league.to_tell or now < league.tell_at:
            return None
        if league.tries >= _MOST_TRIES or not league.past[0].champions:
            league.to_tell = {}
        league.tell_at, league.tries = now + _BETWEEN_TRIES, league.tries + 1
        return league

    async def tell(key: str, reader: Listener, season: PastSeason) -> None:
        screen = screens.announcement_screen(words_in(reader.language), season)
        chat = await _allowed_chat(services, reader.dm)
        if await services.sender.post(chat, screen, f"champion:{id_}:{season.began}"):
            await leagues(services).change(id_, lambda league: league.to_tell.pop(key, None))

    if claimed := await leagues(services).change(id_, claim):
        for key, reader in claimed.to_tell.items():
            services.tasks.spawn(tell(key, reader, claimed.past[0]))


async def _own_ids(request: Request) -> list[str]:
    if request.group:
        return [group_league_id(request.group)]
    return await party_league_ids(request.services, request.key)


async def _allowed_chat(services: ChatServices, chat: Chat) -> Chat:
    """A server's admins may have ruled out the channel where its league last played."""
    settings = await settings_of(services, None if chat.private else chat)
    if settings.allows(chat):
        return chat
    return Chat(chat.platform, settings.channels[0], server=chat.server)


async def _pressed(request: Request, id_: str, *, for_admins: bool) -> League:
    if id_ not in await _own_ids(request):
        raise UserError("old-button")
    league = await current_league(request.services, id_)
    if for_admins and not await _is_admin(request, league):
        raise UserError("league-for-admins")
    return league


async def _is_admin(request: Request, league: League) -> bool:
    if request.group is None:
        return league.host == request.key
    return request.event.server_admin if request.group.server else await request.is_admin()


async def _takes_pictures(request: Request) -> bool:
    if request.preferences.pictures == "off":
        return False
    abilities = await abilities_in(request.services, request.actor, request.group)
    return abilities is None or "attach" not in abilities.lacks
