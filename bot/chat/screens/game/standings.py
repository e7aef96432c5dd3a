"""The end of a game."""

from adapters.screen import Bold, Line, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import Entry, StandingsPicture
from bot.chat.screens.buttons import control
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.pile import score
from bot.chat.screens.game.result import table_name_lines
from bot.present.rules import FORFEIT
from bot.text.formatting import seconds
from bot.text.games import game_title, spelling
from bot.text.symbols import BLUFF, FINISH, LAST_PLACE, REMATCH
from core.rules import Lives
from core.timing import QUICKEST
from core.view import Standing, View

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def standings_screen(context: ScreenContext, *, coached: bool) -> Screen:
    view, words = context.view, context.words
    ending = "computers_left" if view.ending == "by_lot" else view.ending or ""
    lines: list[Line] = [
        (f"{FINISH} ", Bold(words("standings-title"))),
        *table_name_lines(context),
        (
            words(
                "standings-ending",
                ending=ending,
                hands=view.rules.hands or 0,
            ),
        ),
    ]
    lines += [_line(context, standing, lost) for standing, lost in _losers_first(view)]
    if view.result and _tie_was_split(context):
        lines.append(("ℹ️ ", words("standings-ties")))
    if slaps := [(ms, s.player) for s in view.standings for ms in s.slaps if ms >= QUICKEST]:
        ms, player = min(slaps)
        time = seconds(words, ms)
        lines.append(("💨 ", words("standings-fastest", name=context.names[player], time=time)))
    bluffer = max(view.standings, key=lambda standing: standing.bluffs_landed)
    if bluffer.bluffs_landed:
        name, count = context.names[bluffer.player], bluffer.bluffs_landed
        lines.append((f"{BLUFF} ", words("standings-bluffer", name=name, count=count)))
    if context.forfeit and (paying := losers(view)):
        names = context.listed(row.player for row in paying)
        lines.append((f"{FORFEIT} ", words("forfeit-due", names=names, forfeit=context.forfeit)))
    if coached:
        lines.append(("🎓 ", words("coach-done")))
    again = control(REMATCH, words("button-rematch"), payloads.Rematch(context.table), "main")
    return Screen(tuple(lines), ((again,),))


def standings_picture(context: ScreenContext) -> StandingsPicture:
    view = context.view
    penalty = view.rules.penalty

    def amount(standing: Standing) -> int | None:
        if isinstance(penalty, Lives):
            return None
        return standing.cards if penalty.score == "cards" else standing.kilos

    entries = tuple(
        Entry(
            name=context.names[standing.player],
            seat=standing.player + 1,
            figure=_figure(context, standing),
            amount=amount(standing),
            loser=lost,
            place=standing.place,
        )
        for standing, lost in _losers_first(view)
    )
    return StandingsPicture(game_title(context.words, view.rules.game), entries)


def losers(view: View) -> list[Standing]:
    """Whoever ranks last, unless nothing has set anyone apart."""
    last = view.standings[-1].place
    return [row for row in view.standings if row.place == last > 1]


def _losers_first(view: View) -> list[tuple[Standing, bool]]:
    lost = losers(view)
    return [(row, True) for row in lost] + [
        (row, False) for row in view.standings if row not in lost
    ]


def _line(context: ScreenContext, standing: Standing, lost: bool) -> Line:
    name, figure = context.names[standing.player], _figure(context, standing)
    figure = f" · {figure}" if figure else ""
    if lost:
        return f"{LAST_PLACE} ", Bold(context.words("standings-loser", name=name)), figure
    place = _MEDALS.get(standing.place, f"{standing.place}.") if standing.place else "•"
    return (f"{place} {name}{figure}",)


def _tie_was_split(context: ScreenContext) -> bool:
    view = context.view
    still_in = [s for s in view.standings if s.place and not (s.left or view.players[s.player].out)]
    return len({s.place for s in still_in}) > len({_figure(context, s) for s in still_in})


def _figure(context: ScreenContext, standing: Standing) -> str:
    rules = context.view.rules
    if standing.left:
        return context.words("standings-left")
    if context.view.ending == "by_lot" and not standing.place:
        return ""
    if not isinstance(rules.penalty, Lives):
        return score(context, standing.kilos, standing.cards)
    if rules.penalty.count == 1:
        return ""
    return spelling(context.table_words, rules.game, min(standing.losses, rules.penalty.count))
