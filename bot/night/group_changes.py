"""Carries what happens to a group over to its nights."""

from contextlib import suppress

from adapters.events import Chat
from bot.errors import UserError
from bot.model.records import chat_key, place_key
from bot.night import actions
from bot.night.lookup import change_night, night_in, nights_of
from bot.night.record import GameNight
from bot.table.actor import Actor
from bot.table.services import Services


async def leave_nights_in(services: Services, by: Actor, group: Chat) -> None:
    for night in await nights_of(services, by.key):
        if night.home and chat_key(night.home) == chat_key(group):
            with suppress(UserError):
                await actions.leave(services, night.id, by)


async def stop_unstarted_night(services: Services, chat: Chat) -> None:
    """The bot has been removed. One that has begun can be finished by DM."""

    def stop(night: GameNight) -> None:
        if not (night.rounds or night.ending):
            night.stop(services.clock.now())

    if night := await night_in(services, chat):
        await change_night(services, night.id, stop)


async def move_night(services: Services, group: Chat, to: Chat) -> None:
    """Follow a group to its new id. It is safe to rerun."""
    if night := await night_in(services, group):
        await change_night(services, night.id, lambda current: current.move_to(to))
    await services.stores.night_at.move(place_key(group), place_key(to))
