"""A table before its game starts."""

from collections.abc import Callable, Collection
from functools import partial

from adapters.screen import Bold, Button, Code, Line, Link, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, hand_button, in_rows, plain_lines
from bot.chat.screens.web_table import watch_button
from bot.model.page_links import invite_link
from bot.model.table import Table
from bot.present.lobby import Summary, games_for, lobby_summary
from bot.present.party import running_score
from bot.present.rules import option_label, rules_of, trap_warning
from bot.text.formatting import heading
from bot.text.games import cry_word, game_title
from bot.text.names import NAME_LENGTH, was_cut
from bot.text.symbols import (
    BACK,
    COMPUTER,
    FULL,
    INVITE,
    JOIN,
    LEAVE,
    LOCK,
    PAGE,
    RULES,
    SHORT,
    START,
    UNLOCK,
    WAITING,
)
from bot.text.words import LANGUAGES, Words, words_in
from core.options import Setup, player_range, switches
from core.options.composing import SHORT_ASYNC_HANDS, SHORT_LIVE_HANDS
from core.rules import Lives, Rules


def lobby_screen(table: Table, words: Words, *, in_dm: bool) -> Screen:
    summary, rules = lobby_summary(table, words), rules_of(table)
    lines: list[Line] = [(Bold(heading(table, words)),), *plain_lines(*summary.gist)]
    if len(table.people) <= player_range(table.setup)[1]:  # a crowd's names leave no room
        lines += plain_lines(trap_warning(words, words_in(table.language), rules))
    if rules.shout:
        word = cry_word(words_in(table.language), rules.game)
        lines.append(("🗣️ ", words("web-lobby-shout" if rules.page else "lobby-shout", word=word)))
    *terms, pace = summary.terms
    lines += plain_lines(*terms, f"{PAGE} {words('web-lobby')}" if rules.page else "", pace)
    lines += [(), *_seats(table, words, summary)]
    lines += plain_lines(running_score(table, words))
    if summary.problem:
        lines.append(("⚠️ ", summary.problem))
    if table.locked:
        lines.append((f"{LOCK} ", words("lobby-locked")))
    # Where a slap needs its word, advice to press ✋ would lose the hand.
    in_group = rules.live and table.plays_in_group and not rules.page
    if table.quiet and not rules.page:
        lines.append(("🔇 ", words("lobby-quiet")))
    if in_group and not (table.abilities.sees_reactions or rules.shout):
        lines.append(("ℹ️ ", words("lobby-no-reactions")))
    if in_group and rules.shout and not table.abilities.reads_messages:
        lines.append(("ℹ️ ", words("lobby-no-typing")))
    if in_dm and table.invite and not table.home:
        lines += [(), *invite_lines(table, table.invite, words)]
    return Screen(tuple(lines), _controls(table, words, rules, summary.missing, in_dm))


def game_buttons(
    words: Words, setup: Setup, players: int, polite: bool, ask: Callable[[str], payloads.Payload]
) -> list[Button]:
    return [
        Button("✓ " * (game == setup.game) + game_title(words, game), str(ask(game)))
        for game in games_for(words, players, polite)
    ]


def switch_buttons(
    words: Words,
    setup: Setup,
    players: int,
    list_games: payloads.Payload,
    ask: Callable[[str], payloads.Payload],
    languages: Collection[str] = LANGUAGES,
    *,
    web: bool = False,
) -> list[Button]:
    """One button for the game and one for each option that applies. `web` offers that pace too."""
    label = words("option-game", value=game_title(words, setup.game))
    buttons = [Button(label, str(list_games))] + [
        Button(option_label(words, switch.name, switch.value), str(ask(switch.next)))
        for switch in switches(setup, players, languages, web=web)
    ]
    if computers := int(setup.get("bots") or 0):
        fewer = ask(f"bots={computers - 1}")
        buttons.append(control("➖", words("button-fewer-computers"), fewer))
    return buttons


def invite_lines(table: Table, code: str, words: Words) -> list[Line]:
    links: list[Line] = [(Link(link),) for link in table.invite_links]
    for platform, _, name in (bot.partition(": ") for bot in table.invite_bots):
        links.append((words("labelled", label=platform, text=name),))
    if table.on_page:
        links += [(f"{PAGE} ", words("web-invite")), (Link(invite_link(table)),)]
    return [(f"{INVITE} ", words("invite")), (Code(f"/join {code}"),), *links]


def closed_screen(table: Table, words: Words) -> Screen:
    why = words("lobby-closed", why=table.closed or "")
    return Screen(((Bold(heading(table, words)),), (why,)))


def past_lobby_screen(table: Table, words: Words) -> Screen:
    """What the lobby's message becomes, so that its buttons do not linger."""
    title = (Bold(heading(table, words)),)
    if table.closed:
        # Expiry has a notice of its own, since an edit notifies nobody.
        return Screen((title,)) if table.closed == "expired" else closed_screen(table, words)
    names = ", ".join(member.name for member in table.members)
    if table.over:
        return Screen((title, (words("lobby-played", names=names),)))
    lines = title, (words("web-started" if table.on_page else "lobby-started", names=names),)
    queue = control(JOIN, words("button-queue"), payloads.Queue(table.id))
    return Screen(lines, (*_page_buttons(table, words), *([(queue,)] if table.home else [])))


def _seats(table: Table, words: Words, summary: Summary) -> list[Line]:
    names = [m.name + (" 👑" if m.key == table.host else "") for m in table.seated]
    if table.computers:
        names.append(f"{COMPUTER} × {table.computers}")
    lines: list[Line] = [(Bold(summary.count),), *((f"• {name}",) for name in names)]
    if table.host and not table.member(table.host):
        lines.append(("👑 ", words("party-host-absent")))
    if expected := [member.name for member in table.people if not member.dm]:
        lines.append((f"{WAITING} ", words("lobby-expected", names=", ".join(expected))))
    elif any(was_cut(member.name) for member in table.people):  # there is no room for both
        lines.append(("✂️ ", words("lobby-name-cut", most=NAME_LENGTH)))
    if summary.missing:
        key = "lobby-offer" if table.offers_computers else "lobby-needs"
        lines.append((words(key, count=summary.missing),))
    elif summary.full and table.home:
        lines.append((words("lobby-full"),))
    return lines


def _controls(
    table: Table, words: Words, rules: Rules, missing: int, in_dm: bool
) -> tuple[Row, ...]:
    players = len(table.seated) + table.computers
    join = control(JOIN, words("button-join"), payloads.Join(table.id))
    leave = control(LEAVE, words("button-leave"), payloads.Leave(table.id))
    start = control(START, words("button-start"), payloads.Go(table.id), "main")
    seats = (leave,) if in_dm else (join, leave)
    if not table.panel:
        computer = control(COMPUTER, words("button-computer"), payloads.AddComputer(table.id))
        panel = control(RULES, words("button-rules"), payloads.Panel(table.id, 1))
        invite = control(INVITE, words("button-invite"), payloads.Invite(table.id))
        length = _length_button(table, words, rules, players)
        others = [computer, panel, length, None if in_dm else invite, _lock_button(table, words)]
        # The offer goes on top, where a second tap on ▶️ cannot land on it.
        top = _offer(table, words, missing) or _page_buttons(table, words)
        head_start = control("🐢", words("button-head-start"), payloads.ShowHeadStarts(table.id))
        return *top, (*seats, head_start), *in_rows([*filter(None, others), start], 2)
    ask, web = partial(payloads.Switch, table.id), bool(table.page_url)
    if table.lists_games:
        buttons = game_buttons(words, table.setup, players, table.polite, ask)
    else:
        buttons = switch_buttons(
            words, table.setup, players, payloads.Panel(table.id, 2), ask, web=web
        )
    back = control(BACK, words("button-back"), payloads.Panel(table.id, int(table.lists_games)))
    return *in_rows(buttons, 2), (*seats[:1], back, start)


def _page_buttons(table: Table, words: Words) -> tuple[Row, ...]:
    return ((hand_button(table, words), watch_button(table, words)),) if table.on_page else ()


def _offer(table: Table, words: Words, missing: int) -> tuple[Row, ...]:
    if not (missing and table.offers_computers):
        return ()
    label = words("button-go-with-computers", count=table.computers + missing)
    return ((control(COMPUTER, label, payloads.GoWithComputers(table.id)),),)


def _length_button(table: Table, words: Words, rules: Rules, players: int) -> Button | None:
    """Shortens the game or undoes that. None for a game that is short already."""
    short, longest = SHORT_LIVE_HANDS if rules.live else SHORT_ASYNC_HANDS, rules.hands
    if table.setup.get("hands") == str(short):
        return control(FULL, words("button-full-game"), payloads.Switch(table.id, "hands=off"))
    if isinstance(rules.penalty, Lives):
        all_hands = rules.penalty.count * max(players, player_range(table.setup)[0]) - 1
        longest = min(longest or all_hands, all_hands)
    if longest and longest <= short:
        return None
    return control(SHORT, words("button-short-game"), payloads.Switch(table.id, f"hands={short}"))


def _lock_button(table: Table, words: Words) -> Button:
    if table.locked:
        return control(UNLOCK, words("button-unlock"), payloads.Lock(table.id, 0))
    return control(LOCK, words("button-lock"), payloads.Lock(table.id, 1))
