"""The menu with which admins set up a group, a server, or one of a server's channels."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from adapters.screen import Bold, Button, Channel, Line, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, in_rows, plain_lines
from bot.chat.screens.lobby import game_buttons, switch_buttons
from bot.chat.screens.menus import choice, on_off
from bot.model.records import ChatSettings
from bot.present.rules import forfeit_at_stake, setup_line
from bot.text.symbols import BACK, RULES
from bot.text.words import LANGUAGES, Words, words_in
from core.options import Setup, player_range
from core.options.catalogue import WEB

Scope = Literal["group", "server", "channel"]

_CHOSEN, _DIFFERS = "📍", "📌"


def settings_screen(
    words: Words,
    settings: ChatSettings,
    setup: Setup,
    *,
    page: str,
    web: bool = False,
    scope: Scope = "group",
    channel: str = "",
    differs: tuple[str, ...] = (),
) -> Screen:
    """The default house rules and game are on the pages "rules" and "games".

    In a server, `channel` is where it is shown, and `differs` names that channel's own settings.
    """
    ask = payloads.ConfigureServer if scope == "server" else payloads.Configure
    title = words("settings-title") if scope == "group" else words("settings-of", scope=scope)
    own = ", ".join(words("setting-name", name=name) for name in differs)
    lines: tuple[Line, ...] = (
        (Bold(title),),
        (words("settings-default", setup=setup_line(words, setup)),),
        *plain_lines(forfeit_at_stake(words, setup)),
        *plain_lines(own and f"{_DIFFERS} {words('settings-differ', names=own)}"),
    )
    players, switch = player_range(setup)[0], partial(ask, "setup")
    if page == "games":
        buttons = game_buttons(words, setup, players, settings.polite, switch)
        back = control(BACK, words("button-back"), ask("page", "rules"))
        return Screen(lines, (*in_rows(buttons, 2), (back,)))
    if page == "rules":
        games = ask("page", "games")
        buttons = switch_buttons(words, setup, players, games, switch, languages=(), web=web)
        back = control(BACK, words("button-back"), ask("page", "main"))
        return Screen(lines, (*in_rows(buttons, 2), (back,)))
    languages = [
        choice(label, ask("language", code), code == (settings.language or "auto"))
        for code, label in (
            ("auto", words("settings-language-auto")),
            *((code, words_in(code)("language")) for code in LANGUAGES),
        )
    ]
    pace = setup.get("pace") or "live"
    following = {"live": "async", "async": WEB if web else "live", WEB: "live"}[pace]
    starters = words("settings-starters", admins=on_off(settings.admins_only))
    polite_mode = words("settings-polite", value=on_off(settings.polite))
    quiet_mode = words("settings-quiet", value=on_off(settings.quiet))
    switches = [
        control(RULES, words("settings-rules"), ask("page", "rules")),
        control("⏱️", words("option-pace", value=pace), ask("pace", following)),
        control("👑", starters, ask("admins_only", on_off(not settings.admins_only))),
        control("🎩", polite_mode, ask("polite", on_off(not settings.polite))),
        control("🔇", quiet_mode, ask("quiet", on_off(not settings.quiet))),
    ]
    if scope == "server":
        lines += chosen_channels_lines(words, settings)
        switches += _server_buttons(words, settings, channel)
    elif scope == "channel":
        if differs:
            switches.append(control("🧹", words("settings-follow"), ask("follow", "server")))
        to_server = payloads.ConfigureServer("page", "main")
        switches.append(control(BACK, words("settings-of", scope="server"), to_server))
    return Screen(lines, (*in_rows(languages, 3), *in_rows(switches, 1)))


def chosen_channels_lines(words: Words, settings: ChatSettings) -> tuple[Line, ...]:
    links = (span for channel in settings.channels for span in (" ", Channel(channel)))
    return ((f"{_CHOSEN} ", words("chosen-channels"), *links),) if settings.channels else ()


def _server_buttons(words: Words, settings: ChatSettings, channel: str) -> Iterator[Button]:
    chosen = channel in settings.channels
    step = "remove" if chosen else "add" if settings.channels else "only"
    press = payloads.ConfigureServer("channel", on_off(not chosen))
    if settings.channels != (channel,):
        yield control(_CHOSEN, words("settings-channel", step=step), press)
    if settings.channels:
        press = payloads.ConfigureServer("channel", "any")
        yield control("🌐", words("settings-any-channel"), press)
    to_channel = payloads.Configure("page", "main")
    yield control(_DIFFERS, words("settings-of", scope="channel"), to_channel)
