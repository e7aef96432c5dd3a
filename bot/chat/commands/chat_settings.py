"""/settings in a group, with its buttons.

In a server they are the whole server's, and a second page holds those of the channel alone.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from adapters.events import Chat
from bot.chat import payloads
from bot.chat.requests.request import Reply, Request, Visibility
from bot.chat.screens.chat_settings import Scope, settings_screen
from bot.chat.screens.menus import text_screen
from bot.errors import UserError
from bot.model.records import ChatSettings, channel_id, chat_key, server_key
from bot.model.table import Table
from bot.table.actor import abilities_in
from bot.table.lookup import settings_of, tables_in_server
from bot.table.setups import follow_settings, require_message_access
from bot.text.game_options import nearest_rules
from bot.text.words import LANGUAGES, words_in

MOST_CHANNELS = 25

_PACES = ("live", "async", "web")
_ON_OFF = {"on": True, "off": False}
_VALUES: dict[str, dict[str, Any]] = {
    "language": {"auto": None, **{code: code for code in LANGUAGES}},
    "admins_only": _ON_OFF,
    "polite": _ON_OFF,
    "quiet": _ON_OFF,
}


async def chat_settings_command(request: Request, group: Chat, text: str) -> Reply:
    await _require_admin(request)
    scope = await _usual_scope(request, group, "setup" if text else "")
    if text:
        await _configure(request, group, scope, "setup", text)
    return await _menu(request, group, scope, Visibility.HERE, page="main")


async def set_chat_setting(
    request: Request, press: payloads.Configure | payloads.ConfigureServer
) -> Reply:
    if (group := request.group) is None:
        raise UserError("old-button")
    await _require_admin(request)
    if press.name == "speak" and press.value in LANGUAGES:
        scope = await _usual_scope(request, group, "language")
        await _configure(request, group, scope, "language", press.value)
        done = words_in(press.value)("language-set-for-chat")
        return Reply(text_screen(done), Visibility.REPLACE)
    scope = "channel" if group.server else "group"
    if isinstance(press, payloads.ConfigureServer):
        if not request.event.server_admin:
            raise UserError("for-server-admins")
        scope = "server"
    if press.name != "page":
        await _configure(request, group, scope, press.name, press.value)
    page = {"page": press.value, "setup": "rules"}.get(press.name, "main")
    return await _menu(request, group, scope, Visibility.REPLACE, page=page)


async def _require_admin(request: Request) -> None:
    if not await request.is_admin():
        raise UserError("settings-for-admins")


async def _usual_scope(request: Request, group: Chat, name: str) -> Scope:
    """The server, unless the admin is only this channel's or the channel has its own `name`."""
    if not group.server:
        return "group"
    own = await request.services.stores.chat_settings.get(chat_key(group))
    return "server" if request.event.server_admin and name not in own.chosen else "channel"


async def _menu(
    request: Request, group: Chat, scope: Scope, visibility: Visibility, *, page: str
) -> Reply:
    store, settings = request.services.stores.chat_settings, request.settings
    if scope == "server":
        settings = await store.get(server_key(group))
    screen = settings_screen(
        request.words,
        settings,
        request.chat_setup(settings),
        page=page,
        web=request.offers_web,
        scope=scope,
        channel=channel_id(group),
        differs=(await store.get(chat_key(group))).chosen if group.server else (),
    )
    return Reply(screen, visibility)


async def _configure(request: Request, group: Chat, scope: Scope, name: str, value: str) -> None:
    services, store = request.services, request.services.stores.chat_settings
    if (scope, name) == ("channel", "follow"):
        await store.erase(chat_key(group))
    elif (scope, name) == ("server", "channel"):
        await store.update(server_key(group), lambda old: _choose_channel(old, group, value))
    elif scope == "channel":
        changes, server = (
            await _changes(request, group, name, value),
            await store.get(server_key(group)),
        )
        await store.update(chat_key(group), lambda old: old.choose(changes(old.over(server))))
    else:
        changes = await _changes(request, group, name, value)
        await store.update(server_key(group), lambda old: replace(old, **changes(old)))
    await request.fetch_settings()
    if name in ("polite", "quiet", "follow"):
        for table in await tables_in_server(services, group):
            settings = await settings_of(services, table.group)

            def follow(current: Table, settings: ChatSettings = settings) -> None:
                follow_settings(current, settings)

            await services.tables.change(table.id, follow)


async def _changes(
    request: Request, group: Chat, name: str, value: str
) -> Callable[[ChatSettings], dict[str, Any]]:
    """What a button or a typed default changes, given the settings that it was meant for."""
    if name not in ("setup", "pace"):
        if value not in _VALUES.get(name, ()):
            raise UserError("old-button")
        return lambda _: {name: _VALUES[name][value]}
    services = request.services
    abilities = await abilities_in(services, request.actor, group) if name == "setup" else None

    def changes(old: ChatSettings) -> dict[str, Any]:
        setup = request.chosen_setup(value, request.chat_setup(old))
        if name == "pace" and value in _PACES and old.setup in ("", *_PACES):
            return {"setup": value}  # it names no game, which follows the language
        nearest_rules(setup, 0)
        if abilities:
            require_message_access(setup, abilities)
        kept = replace(setup, options=tuple(x for x in setup.options if x[0] != "lang"))
        language = {"language": setup.get("lang")} if setup.get("lang") else {}
        return {"setup": kept.text(), **language}

    return changes


def _choose_channel(server: ChatSettings, group: Chat, value: str) -> ChatSettings:
    others = tuple(channel for channel in server.channels if channel != channel_id(group))
    choices = {"on": (*others, channel_id(group)), "off": others, "any": ()}
    if value not in choices:
        raise UserError("old-button")
    if len(choices[value]) > MOST_CHANNELS:
        raise UserError("too-many-channels", most=MOST_CHANNELS)
    return replace(server, channels=choices[value])
