"""Finds a night, to read it or to change it."""

from collections.abc import Callable
from typing import TypeVar

from adapters.events import Chat
from bot.errors import UserError
from bot.model.records import place_key
from bot.night.record import GameNight
from bot.table.documents import Documents, Gone
from bot.table.services import Services

T = TypeVar("T")


def nights(services: Services) -> Documents[GameNight]:
    return services.documents[GameNight.kind]


async def require_night(services: Services, night_id: str) -> GameNight:
    if (night := await nights(services).read(night_id)) is None:
        raise UserError("night-over")
    return night


async def change_night(services: Services, night_id: str, apply: Callable[[GameNight], T]) -> T:
    """As `Documents.change`, and its chats are then brought up to date."""

    def changed(night: GameNight) -> T:
        result = apply(night)
        night.post_soon(services.clock.now())
        return result

    try:
        return await nights(services).change(night_id, changed)
    except Gone:
        raise UserError("night-over") from None


async def night_in(services: Services, chat: Chat) -> GameNight | None:
    """The one that is open for sign-up or under way there."""
    night_id = await services.stores.night_at.get(place_key(chat))
    night = await nights(services).read(night_id) if night_id else None
    return night if night and not night.ending else None


async def nights_of(services: Services, key: str) -> list[GameNight]:
    """Those that a person is in, newest first."""
    names = (await services.stores.person_index.get(key)).documents
    found = await nights(services).read_named(names)
    return [night for night in reversed(found) if not night.ending and night.has(key)]


async def require_no_night(services: Services, chat: Chat) -> None:
    """A table's /go and /stop could not be told from a night's."""
    if (night := await night_in(services, chat)) and not night.only_waits:
        raise UserError("night-in-the-way")
