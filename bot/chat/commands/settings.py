"""/settings and /language, with their buttons."""

from typing import Any

from msgspec.structs import replace

from adapters.events import Chat
from adapters.screen import Screen
from bot.chat import payloads
from bot.chat.commands.quiet_hours import typed_quiet_hours
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.buttons import in_rows
from bot.chat.screens.menus import (
    chat_language_button,
    language_buttons,
    preferences_screen,
    settings_screen,
    text_screen,
)
from bot.errors import UserError
from bot.model.records import ChatSettings, chat_key
from bot.model.table import Table
from bot.table.actor import abilities_in
from bot.table.lookup import tables_in, tables_of
from bot.table.setups import require_message_access, set_polite
from bot.text.game_options import nearest_rules
from bot.text.names import safe_name
from bot.text.words import LANGUAGES, language_names, words_in
from core.options import fold

_PACES = ("live", "async", "web")
_ON_OFF = {"on": True, "off": False}
_PREFERENCES: dict[str, dict[str, Any]] = {
    "language": {code: code for code in LANGUAGES},
    "pictures": {value: value for value in ("auto", "on", "off")},
    "records": _ON_OFF,
}
_CHAT_SETTINGS: dict[str, dict[str, Any]] = {
    "language": {"auto": None, **_PREFERENCES["language"]},
    "admins_only": _ON_OFF,
    "polite": _ON_OFF,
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
    await _require_admin(request)
    if text:
        await _configure(request, request.group, "setup", text)
    return Reply(_settings_screen(request, "main"), Visibility.HERE)


async def set_chat_setting(request: Request, press: payloads.Configure) -> Reply:
    if request.group is None:
        raise UserError("old-button")
    await _require_admin(request)
    if press.name == "speak" and press.value in LANGUAGES:
        await _configure(request, request.group, "language", press.value)
        done = words_in(press.value)("language-set-for-chat")
        return Reply(text_screen(done), Visibility.REPLACE)
    if press.name != "page":
        await _configure(request, request.group, press.name, press.value)
    page = {"page": press.value, "setup": "rules"}.get(press.name, "main")
    return Reply(_settings_screen(request, page), Visibility.REPLACE)


async def _prefer(request: Request, name: str, value: Any) -> None:
    request.require_person()
    services = request.services
    await services.stores.preferences.update(request.key, lambda old: replace(old, **{name: value}))
    await request.fetch_settings()
    if not request.preferences.records:
        await services.stores.erase_records(request.key)

    def follow(table: Table) -> None:
        if member := table.member(request.key):
            member.language, member.pictures = request.language, request.preferences.pictures
            request.note_person(table)

    for table in await tables_of(services, request.key):
        await services.tables.change(table.id, follow)


async def _require_admin(request: Request) -> None:
    if not await request.is_admin():
        raise UserError("settings-for-admins")


async def _configure(request: Request, group: Chat, name: str, value: str) -> None:
    abilities = (
        await abilities_in(request.services, request.actor, group) if name == "setup" else None
    )

    def change(old: ChatSettings) -> ChatSettings:
        if name in ("setup", "pace"):
            setup = request.chosen_setup(value, request.chat_setup(old))
            if name == "pace" and value in _PACES and old.setup in ("", *_PACES):
                return replace(old, setup=value)  # it names no game, which follows the language
            nearest_rules(setup, 0)
            if abilities:
                require_message_access(setup, abilities)
            kept = replace(setup, options=tuple(x for x in setup.options if x[0] != "lang"))
            return replace(old, setup=kept.text(), language=setup.get("lang") or old.language)
        if value not in _CHAT_SETTINGS.get(name, ()):
            raise UserError("old-button")
        return replace(old, **{name: _CHAT_SETTINGS[name][value]})

    await request.services.stores.chat_settings.update(chat_key(group), change)
    await request.fetch_settings()
    for table in await tables_in(request.services, group) if name == "polite" else ():
        await request.services.tables.change(
            table.id, lambda current: set_polite(current, request.settings.polite)
        )


def _settings_screen(request: Request, page: str) -> Screen:
    setup, web = request.chat_setup(), request.offers_web
    return settings_screen(request.words, request.settings, setup, page=page, web=web)
