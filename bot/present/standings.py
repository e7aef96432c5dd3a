"""How a game ended."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from bot.present.context import ViewContext
from bot.present.result import forfeit_due
from bot.present.rules import FORFEIT, head_start_note
from bot.text.formatting import seconds
from bot.text.symbols import BLUFF
from core.timing import QUICKEST
from core.view import Standing


class Rank(Struct, frozen=True):
    player: int
    place: int  # 0: the game did not rank them
    figure: str
    loser: bool


class Standings(Struct, frozen=True):
    why: str
    verdict: str  # names the game's losers, if it has any
    rows: tuple[Rank, ...]  # best first
    remarks: tuple[str, ...]


def standings_of(context: ViewContext) -> Standings:
    view, words = context.view, context.words
    last = view.standings[-1].place
    rows = tuple(
        Rank(each.player, each.place, _figure(context, each), loser=each.place == last > 1)
        for each in view.standings
    )
    ending = "computers_left" if view.ending == "by_lot" else view.ending or ""
    return Standings(
        why=words("standings-ending", ending=ending, hands=view.rules.hands or 0),
        verdict=" · ".join(loses(context, row.player) for row in rows if row.loser),
        rows=rows,
        remarks=tuple(_remarks(context, rows)),
    )


def loses(context: ViewContext, player: int) -> str:
    return context.words("standings-loser", name=context.name(player))


def _figure(context: ViewContext, standing: Standing) -> str:
    if standing.left:
        return context.words("standings-left")
    unearned = context.view.ending == "by_lot" and not standing.place
    return "" if unearned else context.score(standing.player)


def _remarks(context: ViewContext, rows: Sequence[Rank]) -> Iterator[str]:
    view, words = context.view, context.words
    gone = {s.player for s in view.standings if s.left or view.players[s.player].out}
    still_in = [row for row in rows if row.place and row.player not in gone]
    if len({row.place for row in still_in}) > len({row.figure for row in still_in}):
        yield "ℹ️ " + words("standings-ties")
    if note := head_start_note(words, zip(context.names, view.rules.head_starts, strict=False)):
        yield f"{note} {words('head-start-unranked')}"
    if slaps := [(ms, s.player) for s in view.standings for ms in s.slaps if ms >= QUICKEST]:
        ms, player = min(slaps)
        yield "💨 " + words("standings-fastest", name=context.name(player), time=seconds(words, ms))
    bluffer = max(view.standings, key=lambda standing: standing.bluffs_landed)
    if bluffer.bluffs_landed:
        name, count = context.name(bluffer.player), bluffer.bluffs_landed
        yield f"{BLUFF} " + words("standings-bluffer", name=name, count=count)
    yield from _forfeits(context, rows)


def _forfeits(context: ViewContext, rows: Sequence[Rank]) -> Iterator[str]:
    view, names = context.view, context.listed(row.player for row in rows if row.loser)
    if names and (forfeit := context.forfeits.losers):
        yield f"{FORFEIT} " + context.words("forfeit-due", names=names, forfeit=forfeit)
    for row in rows:
        # A chat still holds the result that told whoever went out. A page has taken it away.
        if (view.rules.page and row.place) if view.players[row.player].out else row.loser:
            yield from forfeit_due(context, row.player)
