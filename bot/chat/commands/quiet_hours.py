"""A person's time zone and quiet hours: the buttons, and what is typed after /settings in a DM."""

import contextlib
import re
from collections.abc import Mapping

from msgspec.structs import replace

from adapters.events import Press
from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.menus import preferences_screen, text_screen
from bot.chat.screens.quiet_hours import (
    OFFSET_PAGES,
    offsets_screen,
    places_screen,
    quiet_hours_screen,
    quiet_hours_summary,
)
from bot.clock import lead_of
from bot.errors import UserError
from bot.model import slots
from bot.model.quiet_hours import Night
from bot.model.table import Table
from bot.table.actions import apply
from bot.table.chat_actions import FollowPreferences
from bot.table.lookup import tables_of
from bot.table.services import Services
from bot.text.zones import OFFSETS, PLACES, parse_quiet_hours, typed_zone


async def typed_quiet_hours(request: Request, text: str) -> Reply:
    await _save(request, parse_quiet_hours(text))
    return Reply(replace(_page(request, "hours"), silent=True), Visibility.HERE)


async def quiet_hours_press(request: Request, press: payloads.Quiet) -> Reply:
    if request.group:
        raise UserError("old-button")
    if press.name == "page":
        return Reply(_page(request, press.value), Visibility.REPLACE)
    if not await _save(request, _changes(press)):
        return Reply(_page(request, "hours"), Visibility.REPLACE)
    return _confirmation(request)  # the table deletes its question, so the menu has no place


async def typed_city(request: Request, text: str) -> Reply | None:
    """None unless the text answers a table's question about the time zone."""
    if zone := typed_zone(text):
        for table in await tables_of(request.services, request.key):
            if (member := table.member(request.key)) and member.ask_zone and not table.live:
                await _save(request, {"zone": zone})
                return _confirmation(request)
    return None


def _confirmation(request: Request) -> Reply:
    summary = quiet_hours_summary(request.words, request.preferences, _wall_time(request))
    screen = text_screen(f"{summary} {request.words('quiet-change')}")
    return Reply(replace(screen, silent=True))


async def note_zones_asked(services: Services, table: Table) -> None:
    """Once a game has put the question to someone, no later game does."""
    for member in table.seated:
        if member.ask_zone and table.game and not table.live:
            await services.stores.preferences.update(
                member.key, lambda old: replace(old, zone_asked=True)
            )


def _wall_time(request: Request) -> int:
    return request.event.at - lead_of(request.services.clock)


def _page(request: Request, page: str) -> Screen:
    words, preferences, now = request.words, request.preferences, _wall_time(request)
    match page:
        case "hours":
            return quiet_hours_screen(words, preferences, now)
        case "places":
            return places_screen(words)
        case "settings":
            return preferences_screen(words, preferences)
        case _ if page in OFFSET_PAGES:
            return offsets_screen(words, page, now)
    raise UserError("old-button")


def _changes(press: payloads.Quiet) -> Mapping[str, object]:
    match press.name, press.value:
        case "zone", zone if zone in (*PLACES.values(), *OFFSETS):
            return {"zone": zone}
        case "quiet", ("on" | "off") as value:
            return {"quiet": value == "on"}
        case "night", value if found := re.fullmatch("([0-9]{1,4})-([0-9]{1,4})", value):
            if (night := Night(int(found[1]), int(found[2]))).is_allowed:
                return {"night": night}
    raise UserError("old-button")


async def _save(request: Request, changes: Mapping[str, object]) -> bool:
    """Store them and tell the person's tables. Returns whether this answers a table's question."""
    services, event = request.services, request.event
    await services.stores.preferences.update(request.key, lambda old: replace(old, **changes))
    await request.fetch_settings()

    def follow(table: Table) -> bool:
        if table.member(request.key) is None:
            return False
        apply(table, FollowPreferences(request.actor, request.preferences))
        state = table.chat_state(request.key)
        state.rung_at = event.at  # they are looking at this very chat
        question = state.messages.get(slots.ZoneQuestion().key)
        return bool(question and isinstance(event, Press) and question.message == event.message)

    answers = False
    for table in await tables_of(services, request.key):
        with contextlib.suppress(UserError):
            answers |= await services.tables.change(table.id, follow)
    return answers
