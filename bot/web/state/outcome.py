"""How a hand ended, and how the game did. The sentences are the chat's own."""

from typing import Literal

from msgspec import Struct

from adapters.screen import Line, plain_span
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.result import result_lines
from bot.chat.screens.game.standings import standings_picture, standings_screen
from bot.present.rules import FORFEIT
from bot.text.formatting import seconds
from bot.text.games import spelling
from bot.text.symbols import BLUFF, LOSER
from core.cards import Card
from core.rules import Lives
from core.view import Reason, Result, Time

_REMARKS = ("ℹ️ ", "💨 ", f"{BLUFF} ", f"{FORFEIT} ")  # how the lines under the standings start


class Lane(Struct, frozen=True):
    """One racer in the photo finish."""

    player: int
    ms: int | None
    figure: str


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    hand: int
    verdict: str  # names the loser
    reason: Reason
    loser: int | None
    why: str
    caller: int | None
    called: str
    cards: tuple[Card, ...]
    lanes: tuple[Lane, ...]  # fastest first
    penalty: tuple[str, ...]
    drew: Card | None = None
    removed: tuple[Card, ...] = ()
    letters: str = ""  # the loser's, so far
    effect: Literal["parfum", "flush"] | None = None
    splash: bool = False
    out: bool = False


class Row(Struct, frozen=True):
    player: int
    place: int
    figure: str
    loser: bool


class Ending(Struct, frozen=True):
    why: str
    verdict: str  # names the game's losers, if it has any
    rows: tuple[Row, ...]  # best first
    remarks: tuple[str, ...]


def outcome(context: ScreenContext, result: Result) -> Outcome:
    rules, lines = context.view.rules, result_lines(context, result)
    verdict = next((n for n, line in enumerate(lines) if line[0] == f"{LOSER} "), len(lines) - 1)
    spelt = isinstance(rules.penalty, Lives) and rules.penalty.count > 1
    return Outcome(
        hand=result.hand,
        verdict=_text(lines[0]) if result.loser is None else _loses(context, result.loser),
        reason=result.reason,
        loser=result.loser,
        why=_why_in_silence(context, result) or plain_span(lines[verdict][-1]),
        caller=result.caller,
        called=_called(context, result),
        cards=result.cards,
        lanes=tuple(Lane(time.player, time.ms, _figure(context, time)) for time in result.times),
        penalty=tuple(map(_text, lines[verdict + 1 :])),
        drew=result.drew.card if result.drew else None,
        removed=tuple(drawn.card for drawn in result.removed),
        letters=spelling(context.table_words, rules.game, result.losses) if spelt else "",
        effect=result.effect,
        splash=result.splash,
        out=result.out,
    )


def ending(context: ScreenContext) -> Ending:
    view, words = context.view, context.words
    entries = standings_picture(context).entries
    rows = [Row(entry.seat - 1, entry.place or 0, entry.figure, entry.loser) for entry in entries]
    losers = (_loses(context, row.player) for row in rows if row.loser)
    lines = standings_screen(context, coached=False).lines
    ending = "computers_left" if view.ending == "by_lot" else view.ending or ""
    return Ending(
        why=words(
            "standings-ending",
            ending=ending,
            hands=view.rules.hands or 0,
        ),
        verdict=" · ".join(losers),
        rows=tuple(sorted(rows, key=lambda row: row.loser)),
        remarks=tuple(_text(line) for line in lines if line and line[0] in _REMARKS),
    )


def _text(line: Line) -> str:
    return "".join(map(plain_span, line))


def _loses(context: ScreenContext, player: int) -> str:
    return context.words("standings-loser", name=context.name(player))


def _called(context: ScreenContext, result: Result) -> str:
    """The page draws the cards that the chat's sentence lists."""
    if result.caller is not None:
        return context.words("page-called", name=context.name(result.caller))
    return context.words("result-at-limit") if result.at_limit else ""


def _figure(context: ScreenContext, time: Time) -> str:
    if time.false_start:
        return context.words("result-early")
    if time.excused:
        return context.words("result-excused")
    return context.words("result-no-slap") if time.ms is None else seconds(context.words, time.ms)


def _why_in_silence(context: ScreenContext, result: Result) -> str:
    """The reasons that would otherwise speak of a word."""
    if not context.view.rules.silent:
        return ""
    if result.reason == "fooled":
        return context.words("page-fell-for-feint", name=context.name(result.bluffer))
    return context.words("page-silent-false-start") if result.reason == "false_start" else ""
