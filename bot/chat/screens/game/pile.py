"""The middle of the table: who sits where, what they carry, and the pile to slap."""

from datetime import UTC, datetime

from adapters.screen import Bold, Button, Line, Moment, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.clock import MINUTE, SECOND
from bot.present.context import ViewContext
from bot.present.hand import hand_title, hands_left, how_to_shout, waiting_note
from bot.text.symbols import GRABS, SLAP, TOKENS, card_faces
from core.rules import Lives, Pile

_MOST_FACE_UP = 6


def pile_screen(context: ViewContext, to_hand: Button, reactions: bool | None) -> Screen:
    """`reactions` is whether they count here, or None where there is nobody to tell."""
    view, words = context.view, context.words
    lines = [(Bold(hand_title(context)),), middle_line(context), *seat_lines(context)]
    if view.waiting and (view.overdue or not view.rules.live):
        lines.append((waiting_note(context, view.waiting),))
    if context.unreachable:
        lines.append(("📵 ", words("pile-unreachable", names=context.listed(context.unreachable))))
    buttons: Row = (to_hand,)
    if view.rules.live:
        if view.hand == 1 and reactions is not None:
            how = "pile-how-shout" if view.rules.shout else "pile-how"
            lines.append((words(how, set=context.set_name),))
        if view.rules.shout:
            lines.append(shout_line(context))
        if reactions is not None:
            lines.append(("ℹ️ ", words("pile-reactions" if reactions else "pile-no-reactions")))
        slap = payloads.Slap(context.table, view.hand)
        buttons = (control(SLAP, words("button-slap"), slap, "slap"), *buttons)
    elif view.until is not None:
        lines.append(deadline_line(context, view.until))
    return Screen(tuple(lines), (buttons,), silent=True)


def seat_lines(context: ViewContext) -> list[Line]:
    view = context.view
    lines: list[Line] = [(f"• {_seat(context, player)}",) for player in view.ring]
    if out := [n for n, player in enumerate(view.players) if player.out and not player.left]:
        lines.append((context.words("pile-out", names=context.listed(out)),))
    return lines


def scores_line(context: ViewContext) -> Line:
    """The seats on one line, for a hand."""
    seats = (_seat(context, player, brief=True) for player in context.view.ring)
    return ("📊 " + " · ".join(seats),)


def shout_line(context: ViewContext) -> Line:
    return "📣 ", how_to_shout(context)


def table_name_lines(context: ViewContext) -> tuple[Line, ...]:
    """In a DM, the line that says which table this is."""
    return () if context.view.viewer is None else ((context.heading,),)


def middle_line(context: ViewContext) -> Line:
    view, words = context.view, context.words
    rules = view.rules
    tokens = len(view.ring) - 1
    row = GRABS[rules.grab] * (tokens if rules.grab in TOKENS else 1)
    text = words("pile-middle", grab=rules.grab, count=tokens)
    if isinstance(rules.penalty, Pile):
        text += " · " + words("pile-left", count=view.pile_left)
    if left := hands_left(context):
        text += f" · {left}"
    return (f"{row} {text}",)


def _seat(context: ViewContext, number: int, *, brief: bool = False) -> str:
    player, score = context.view.players[number], context.score(number)
    parts = [context.name(number, stand_in=player.stood_in)]
    if isinstance(context.view.rules.penalty, Lives):
        if score:
            parts.append(score.ljust(len(context.letters()), "▫"))
    elif brief:
        parts.append(score)
    elif player.drawn:
        cards = card_faces((each.card for each in player.drawn[-_MOST_FACE_UP:]), context.words)
        parts += [score, ("… " if len(player.drawn) > _MOST_FACE_UP else "") + cards]
    return (" " if brief else " · ").join(parts)


def deadline_line(context: ViewContext, until: int) -> Line:
    words, names = context.words, context.listed(context.view.until_for)
    label = words("until-for", names=names) if names else words("until")
    return "⏰ ", label, " ", moment(context, until)


def moment(context: ViewContext, at: int) -> Moment:
    at -= context.clock_lead
    at -= at % MINUTE  # or each second that a clock is given back would cost an edit
    when = datetime.fromtimestamp(at / SECOND, UTC)
    return Moment(at, context.words("moment", day=when.day, month=when.month, time=f"{when:%H:%M}"))
