"""The end of a hand or a game, as text and as a picture, and news from beside the cards."""

from functools import lru_cache

from msgspec.structs import replace

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import Entry, FinishPicture, StandingsPicture
from bot.chat.screens.buttons import control, next_game_buttons, plain_lines
from bot.chat.screens.game.pile import table_name_lines
from bot.model.table import REACTIONS
from bot.present.context import ViewContext
from bot.present.result import news_notes, outcome_of
from bot.present.standings import Rank, Standings, loses, standings_of
from bot.text.formatting import seconds
from bot.text.games import game_title
from bot.text.symbols import FINISH, GRABS, LAST_PLACE, LOSER, REMATCH, rank_label
from core.rules import Lives
from core.view import News, Result

_MEDALS = {0: "•", 1: "🥇", 2: "🥈", 3: "🥉"}


def result_lines(context: ViewContext, result: Result) -> tuple[Line, ...]:
    """A result stays in each chat all through the next hand, and no pass changes it."""
    lasting = replace(context.view, pass_number=0, waiting=(), until=None, overdue=False, own=None)
    return _result_lines(replace(context, view=lasting), result)


@lru_cache(maxsize=1024)
def _result_lines(context: ViewContext, result: Result) -> tuple[Line, ...]:
    outcome, token = outcome_of(context, result), GRABS[context.view.rules.grab]
    lanes = (
        f"{token} {context.name(lane.player, stand_in=lane.stand_in)} · {lane.figure}"
        for lane in outcome.lanes
        if lane.player != outcome.loser
    )
    title = (Bold(context.words("result-title", hand=result.hand)),)
    verdict: Line = ("🔄 ", outcome.why)
    if outcome.loser is not None:
        verdict = f"{LOSER} ", Bold(context.name(outcome.loser)), " · ", outcome.why
    return title, *plain_lines(outcome.called, *lanes), verdict, *plain_lines(*outcome.penalty)


def reaction_buttons(table_id: str, result: Result) -> Row:
    presses = (payloads.React(table_id, result.hand, n) for n in range(len(REACTIONS)))
    return tuple(map(Button, REACTIONS, map(str, presses)))


def finish_picture(context: ViewContext, result: Result) -> FinishPicture | None:
    if not result.times:
        return None
    words, entries = context.words, []
    for time, lane in zip(result.times, outcome_of(context, result).lanes, strict=True):
        name = context.name(lane.player)
        if lane.stand_in:  # a picture has no emoji
            name = words("result-stand-in", name=name)
        # The longer reasons for having no time do not fit.
        figure = lane.figure
        if time.excused or time.unopened:
            figure = "" if time.ms is None else seconds(words, time.ms)
        entries.append(Entry(name, lane.player + 1, figure, lane.ms, lane.player == result.loser))
    ranks = tuple(rank_label(card, words) for card in result.cards)
    return FinishPicture(context.call_word, result.cards, ranks, tuple(entries))


def news_screen(context: ViewContext, news: News) -> Screen:
    lines = *plain_lines(*news_notes(context, news)), *table_name_lines(context)
    return Screen(lines, silent=True)


def standings_screen(context: ViewContext, *, coached: bool) -> Screen:
    standings, words = standings_of(context), context.words
    lines = (
        (f"{FINISH} ", Bold(words("standings-title"))),
        *table_name_lines(context),
        (standings.why,),
        *(_rank_line(context, row) for row in _losers_first(standings)),
        *plain_lines(*standings.remarks, "🎓 " + words("coach-done") if coached else ""),
    )
    if coached:
        return Screen(lines, next_game_buttons(words))
    again = control(REMATCH, words("button-rematch"), payloads.Rematch(context.table), "main")
    return Screen(lines, ((again,),))


def standings_picture(context: ViewContext) -> StandingsPicture:
    view, penalty = context.view, context.view.rules.penalty

    def entry(row: Rank) -> Entry:
        held, amount = view.players[row.player], None
        if row.figure and not isinstance(penalty, Lives):
            amount = len(held.drawn) if penalty.score == "cards" else held.kilos
        name = context.name(row.player)
        return Entry(name, row.player + 1, row.figure, amount, row.loser, row.place)

    entries = tuple(map(entry, _losers_first(standings_of(context))))
    return StandingsPicture(game_title(context.words, view.rules.game), entries)


def _losers_first(standings: Standings) -> list[Rank]:
    return sorted(standings.rows, key=lambda row: not row.loser)


def _rank_line(context: ViewContext, row: Rank) -> Line:
    figure = f" · {row.figure}" if row.figure else ""
    if row.loser:
        return f"{LAST_PLACE} ", Bold(loses(context, row.player)), figure
    return (f"{_MEDALS.get(row.place, f'{row.place}.')} {context.name(row.player)}{figure}",)
