"""/settings, /language and /notify."""

from typing import Any

from msgspec.structs import replace

from adapters.events import Chat
from adapters.screen import Screen
from bot import payloads
from bot.commands.finding import tables_of
from bot.commands.reaching import open_dm
from bot.commands.setups import default_setup, typed_setup
from bot.commands.visit import Manner, Reply, Visit
from bot.refused import Refused
from bot.screens.menus import language_buttons, preferences_screen, settings_screen
from bot.screens.names import safe_name
from bot.screens.rules import nearest_rules
from bot.screens.symbols import in_rows
from bot.screens.words import LANGUAGES, words_in
from bot.store.directory import ChatSettings, Listener, Whereabouts, chat_key
from bot.tables.seats import require_listening
from bot.tables.table import Table
from core.options import fold

MOST_LISTENERS = 100

_PACES = ("live", "async")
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


async def language(visit: Visit, text: str) -> Reply:
    if not text:
        buttons = in_rows(language_buttons(visit.words), 2)
        return Reply(Screen(((visit.words("language-choose"),),), buttons))
    typed = fold(text).replace("_", "-").split("-")[0]
    for code in LANGUAGES:
        if typed in (code, *map(fold, words_in(code).items("language.names"))):
            await _prefer(visit, "language", code)
            return visit.say("language-set")
    raise Refused("language-unknown", typed=safe_name(text), allowed=", ".join(LANGUAGES))


async def prefer(visit: Visit, press: payloads.Prefer) -> Reply:
    if press.value not in _PREFERENCES.get(press.name, ()):
        raise Refused("old-button")
    await _prefer(visit, press.name, _PREFERENCES[press.name][press.value])
    if visit.group:  # where the menu may be everyone's
        return visit.say("language-set" if press.name == "language" else "changed")
    return Reply(preferences_screen(visit.words, visit.preferences), Manner.REPLACE)


async def settings(visit: Visit, text: str) -> Reply:
    if visit.group is None:
        return Reply(preferences_screen(visit.words, visit.preferences), Manner.HERE)
    await _require_admin(visit, visit.group)
    if text:
        await _configure(visit, visit.group, "setup", text)
    return Reply(_settings_screen(visit, rules=False), Manner.HERE)


async def configure(visit: Visit, press: payloads.Configure) -> Reply:
    if visit.group is None:
        raise Refused("old-button")
    await _require_admin(visit, visit.group)
    if press.name != "page":
        await _configure(visit, visit.group, press.name, press.value)
    rules = press.name == "setup" or (press.name, press.value) == ("page", "rules")
    return Reply(_settings_screen(visit, rules=rules), Manner.REPLACE)


async def notify(visit: Visit, _: str) -> Reply:
    visit.require_person()
    if visit.group is None:
        raise Refused("notify-in-group")
    directory, chat = visit.house.directory, chat_key(visit.group)
    listeners = await directory.listeners.get(chat)
    if visit.key in listeners:
        await directory.stop_listening(chat, visit.key)
        return visit.say("notify-off")
    if len(listeners) >= MOST_LISTENERS:
        raise Refused("too-many-waiting")
    title = safe_name(visit.event.title)
    dm = await open_dm(visit, visit.words("notify-comes-here", chat=title))
    if dm is None:
        raise Refused("open-my-dm")

    def note(where: Whereabouts) -> Whereabouts:
        where.awaited = sorted({*where.awaited, chat})
        return where

    listener = Listener(dm, visit.language)
    await directory.whereabouts.update(visit.key, note)
    await directory.listeners.update(chat, lambda all_: {**all_, visit.key: listener})
    for key in listeners:  # their requests now last longer, and /forgetme must still find them
        await directory.whereabouts.renew(key)
    return visit.say("notify-on", Manner.BRIEF)


async def _prefer(visit: Visit, name: str, value: Any) -> None:
    visit.require_person()
    house = visit.house
    await house.directory.preferences.update(visit.key, lambda old: replace(old, **{name: value}))
    await visit.look_up()
    if not visit.preferences.records:
        await house.directory.erase_records(visit.key)

    def follow(table: Table) -> None:
        if member := table.member(visit.key):
            member.language, member.pictures = visit.language, visit.preferences.pictures
            table.touch()

    for table in await tables_of(house, visit.key):
        await house.croupier.change(table.id, follow)


async def _require_admin(visit: Visit, group: Chat) -> None:
    if not await visit.is_admin(group):
        raise Refused("settings-for-admins")


async def _configure(visit: Visit, group: Chat, name: str, value: str) -> None:
    abilities = await visit.abilities(group) if name == "setup" else None

    def change(old: ChatSettings) -> ChatSettings:
        if name == "pace" and value in _PACES and old.setup in ("", *_PACES):
            return replace(old, setup=value)  # no game is named, so it still follows the language
        if name in ("setup", "pace"):
            setup = typed_setup(value, default_setup(old, visit.chat_language), polite=old.polite)
            nearest_rules(setup, 0)
            if abilities:
                require_listening(setup, abilities)
            kept = replace(setup, options=tuple(x for x in setup.options if x[0] != "lang"))
            return replace(old, setup=kept.text(), language=setup.get("lang") or old.language)
        if value not in _CHAT_SETTINGS.get(name, ()):
            raise Refused("old-button")
        return replace(old, **{name: _CHAT_SETTINGS[name][value]})

    await visit.house.directory.chat_settings.update(chat_key(group), change)
    await visit.look_up()


def _settings_screen(visit: Visit, *, rules: bool) -> Screen:
    setup = default_setup(visit.settings, visit.chat_language)
    return settings_screen(visit.words, visit.settings, setup, rules=rules)
