"""/language, and a person's own /settings, with their buttons."""

from typing import Any

from msgspec.structs import replace

from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.commands.chat_settings import chat_settings_command
from bot.chat.commands.quiet_hours import typed_quiet_hours
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import in_rows
from bot.chat.screens.menus import (
    chat_language_button,
    language_buttons,
    preferences_screen,
)
from bot.errors import UserError
from bot.league.leagues import leave_leagues
from bot.table.actions import apply
from bot.table.chat_actions import FollowPreferences
from bot.table.lookup import tables_of
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, language_names
from core.options import fold

_PREFERENCES: dict[str, dict[str, Any]] = {
    "language": {code: code for code in LANGUAGES},
    "pictures": {value: value for value in ("auto", "on", "off")},
    "records": {"on": True, "off": False},
}


async def language_command(request: Request, text: str) -> Reply:
    admin = await request.is_admin()
    if not text:
        return _language_menu(request, admin=admin)
    code = _typed_language(text)
    offer = admin and request.settings.language != code
    if not (offer and request.event.anonymous):
        await _prefer(request, "language", code)
    if not offer:
        return request.say("language-set")
    mine = () if request.event.anonymous else ((request.words("language-set"),),)
    lines = *mine, (request.words("language-for-chat"),)
    return Reply(Screen(lines, ((chat_language_button(code),),)), Visibility.HERE)


def _language_menu(request: Request, *, admin: bool) -> Reply:
    question, buttons = (request.words("language-choose"),), language_buttons(request.words)
    if not admin:
        return Reply(Screen((question,), in_rows(buttons, 2)))
    rows = *in_rows(buttons, 3), *in_rows([chat_language_button(code) for code in LANGUAGES], 3)
    # In the group itself, as a press in a DM would not say which group it is for.
    return Reply(Screen((question, (request.words("language-for-chat"),)), rows), Visibility.HERE)


def _typed_language(text: str) -> str:
    typed = fold(text).replace("_", "-").split("-")[0]
    for code in LANGUAGES:
        if typed in (code, *map(fold, language_names(code))):
            return code
    raise UserError("language-unknown", typed=safe_name(text), allowed=", ".join(LANGUAGES))


async def set_preference(request: Request, press: payloads.Prefer) -> Reply:
    if press.value not in _PREFERENCES.get(press.name, ()):
        raise UserError("old-button")
    await _prefer(request, press.name, _PREFERENCES[press.name][press.value])
    if request.group:  # where the menu may be everyone's
        return request.say("language-set" if press.name == "language" else "changed")
    return Reply(preferences_screen(request.words, request.preferences), Visibility.REPLACE)


async def settings_command(request: Request, text: str) -> Reply:
    if request.group is None and text:
        return await typed_quiet_hours(request, text)
    if request.group is None:
        return Reply(preferences_screen(request.words, request.preferences), Visibility.HERE)
    return await chat_settings_command(request, request.group, text)


async def _prefer(request: Request, name: str, value: Any) -> None:
    request.require_person()
    services = request.services
    await services.stores.preferences.update(request.key, lambda old: replace(old, **{name: value}))
    await request.fetch_settings()
    if not request.preferences.records:
        await services.stores.erase_records(request.key)
        await leave_leagues(services, request.key)
    action = FollowPreferences(request.actor, request.preferences)
    for table in await tables_of(services, request.key):
        await services.tables.change(table.id, lambda current: apply(current, action))
