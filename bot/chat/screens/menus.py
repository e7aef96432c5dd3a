"""Screens that belong to no table: help, greetings, settings and records."""

from collections.abc import Sequence
from statistics import median_low

from adapters.abilities import Lack
from adapters.contract import AUDIENCES, Audience, MenuEntry, Parameter
from adapters.optional import Profile
from adapters.screen import Bold, Button, Code, CommandName, Line, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, in_rows, next_game_buttons, plain_lines
from bot.chat.screens.quiet_hours import quiet_hours_button
from bot.model.records import Board, Preferences, Tally
from bot.present.rules import forfeit_at_stake, rules_told
from bot.text.formatting import seconds
from bot.text.games import offered_games
from bot.text.symbols import BACK, CHAT, ERASE, START
from bot.text.words import LANGUAGES, Words, words_in
from core.options import Setup
from core.rules import Rules

COMMANDS: dict[str, tuple[str, ...]] = {
    "new": ("game", "options"),
    "play": (),
    "join": ("code",),
    "leave": (),
    "go": (),
    "hand": (),
    "games": (),
    "party": (),
    "night": ("game", "options"),
    "stop": (),
    "pause": (),
    "resume": (),
    "headstart": ("player", "seconds"),
    "kick": ("player",),
    "rules": ("game",),
    "help": (),
    "language": ("language",),
    "settings": ("options",),
    "notify": (),
    "stats": (),
    "league": (),
    "privacy": (),
    "forgetme": (),
    "start": (),
}
_SUGGESTED = ("game", "options", "language")
# The rest are in every menu. /stop and /kick are the host's too, who may be no admin.
_LISTED_FOR: dict[str, tuple[Audience, ...]] = {
    "games": ("dm",),
    "start": ("dm",),
    "settings": ("dm", "admin"),
    "notify": ("group", "admin"),
    "night": ("group", "admin"),
    "forgetme": (),  # a tapped command may be sent at once
}
_ON_THE_BOARD = 10
_ERASES = "/forgetme"  # always set as code, since a chat may send any other command at a tap


def command_menu() -> list[MenuEntry]:
    def told(key: str) -> dict[str, str]:
        return {language: words_in(language)(key) for language in LANGUAGES}

    return [
        MenuEntry(
            name,
            told(f"command-{name}"),
            tuple(
                Parameter(p, told(f"parameter-{p}"), p == "player", p in _SUGGESTED)
                for p in parameters
            ),
            _LISTED_FOR.get(name, AUDIENCES),
        )
        for name, parameters in COMMANDS.items()
    ]


def profile() -> Profile:
    return Profile(
        {language: words_in(language)("profile-description") for language in LANGUAGES},
        {language: words_in(language)("profile-summary") for language in LANGUAGES},
    )


def text_screen(text: str) -> Screen:
    return Screen(tuple(map(_line, text.split("\n"))))


def _line(text: str) -> Line:
    before, command, after = text.partition(_ERASES)
    return tuple(filter(None, (before, Code(command), after))) if command else (text,)


def _command(name: str) -> Code | CommandName:
    return Code(_ERASES) if f"/{name}" == _ERASES else CommandName(f"/{name}")


def help_screen(words: Words, polite: bool, *, web: bool = False) -> Screen:
    listed = [name for name in COMMANDS if name != "start"]
    commands = [(_command(name), " · ", words(f"command-{name}")) for name in listed]
    intro = text_screen(words("help", games=", ".join(offered_games(words, polite))))
    page = [(words("web-help"),)] if web else []
    return Screen((*intro.lines, *page, (), *commands))


def rules_screen(
    title: str, words: Words, language: str, setup: Setup, rules: Rules, *, can_type: bool = True
) -> Screen:
    """`language` is the table's, which its calls and letters are in."""
    told = rules_told(words, words_in(language), rules, can_type=can_type)
    return Screen(((Bold(title),), *plain_lines(*told, forfeit_at_stake(words, setup))))


def privacy_screen(words: Words, *, web: bool = False) -> Screen:
    erase = control(ERASE, words("button-erase"), payloads.AskToForget())
    page = [(words("web-privacy"),)] if web else []
    more = plain_lines(words("night-privacy"), words("league-privacy"))
    return Screen((*text_screen(words("privacy")).lines, *more, *page), ((erase,),))


def forget_screen(words: Words, now: int) -> Screen:
    erase = control("⚠️", words("button-erase-confirm"), payloads.Forget(now))
    keep = control(BACK, words("button-erase-cancel"), payloads.DoNotForget())
    # A second tap on the button that asked lands on the last row.
    return Screen(text_screen(words("erase-question")).lines, ((erase,), (keep,)))


def welcome_screen(words: Words, invite: str, plain_invite: str = "") -> Screen:
    practice = control("🎓", words("button-practice"), payloads.Practice(), "main")
    rows = [(practice,), (control(START, words("button-new"), payloads.New()),)]
    if invite:
        rows.append((Button(f"➕ {words('button-add-to-group')}", url=invite),))
    if plain_invite:
        rows.append((Button(f"👥 {words('button-add-without-rights')}", url=plain_invite),))
    return Screen(text_screen(words("welcome")).lines, tuple(rows))


def next_game_screen(words: Words, text: str) -> Screen:
    return Screen(((text,),), next_game_buttons(words))


def hello_screen(words: Words, lacks: Sequence[Lack]) -> Screen:
    wanting = [("ℹ️ ", words(f"lack-{lack}")) for lack in lacks if lack != "message_content"]
    start = control(START, words("button-new"), payloads.New(), "main")
    return Screen((*text_screen(words("hello")).lines, *wanting), ((start,),))


def open_dm_screen(words: Words, name: str, link: str | None) -> Screen:
    if link is None:
        return text_screen(words("open-my-dm"))
    button = Button(f"💬 {words('button-dm')}", url=link)
    return Screen(((words("open-my-dm-by-button", name=name),),), ((button,),))


def choice(label: str, payload: payloads.Payload, chosen: bool) -> Button:
    return Button(f"✓ {label}" if chosen else label, str(payload))


def on_off(value: bool) -> str:
    return "on" if value else "off"


def language_buttons(words: Words) -> list[Button]:
    return [
        choice(
            words_in(code)("language"), payloads.Prefer("language", code), code == words.language
        )
        for code in LANGUAGES
    ]


def chat_language_button(code: str) -> Button:
    return control(CHAT, words_in(code)("language"), payloads.Configure("speak", code))


def preferences_screen(words: Words, preferences: Preferences) -> Screen:
    following = {"auto": "on", "on": "off", "off": "auto"}[preferences.pictures]
    pictures = words("prefer-pictures", value=preferences.pictures)
    records = words("prefer-records", value=on_off(preferences.records))
    return Screen(
        ((Bold(words("prefer-title")),),),
        (
            *in_rows(language_buttons(words), 2),
            (control("🖼️", pictures, payloads.Prefer("pictures", following)),),
            (control("🏆", records, payloads.Prefer("records", on_off(not preferences.records))),),
            (quiet_hours_button(words),),
        ),
    )


def stats_screen(
    words: Words, name: str, mine: Tally | None, board: Board | None, *, server: bool = False
) -> Screen:
    lines: list[Line] = [("📊 ", Bold(name)), *_tally_lines(words, mine)]
    if board is not None:
        tallies = list(board.tallies.values())
        lines += [(), ("🏆 ", Bold(words("stats-server" if server else "stats-chat")))]
        together = Tally.total(tallies)
        together.games = board.games
        lines += _tally_lines(words, together if board.games else None, wins=False)
        tallies.sort(key=lambda tally: (-tally.wins, tally.games, tally.kilos))
        lines += [
            (words("stats-rank", place=place, name=t.name, wins=t.wins, games=t.games),)
            for place, t in enumerate(tallies[:_ON_THE_BOARD], start=1)
        ]
    return Screen((*lines, (), (words("stats-opt-out"),)))


def _tally_lines(words: Words, tally: Tally | None, *, wins: bool = True) -> list[Line]:
    if tally is None:
        return [(words("stats-none"),)]
    games = [words("stats-games", count=tally.games), words("score-kilos", kilos=tally.kilos)]
    if wins:
        games.insert(1, words("stats-wins", count=tally.wins))
    lines: list[Line] = [(" · ".join(games),)]
    if tally.fastest and tally.slaps:
        fastest, usual = seconds(words, tally.fastest), seconds(words, median_low(tally.slaps))
        lines.append((words("stats-slaps", fastest=fastest, median=usual),))
    if tally.page_fastest and tally.page_slaps:
        fastest = seconds(words, tally.page_fastest)
        usual = seconds(words, median_low(tally.page_slaps))
        lines.append((words("web-stats-slaps", fastest=fastest, median=usual),))
    return [*lines, (words("stats-bluffs", landed=tally.bluffs_landed, fooled=tally.fooled),)]
