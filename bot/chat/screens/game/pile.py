"""The middle of the table: who sits where, what they carry, and the pile to slap."""

from datetime import UTC, datetime

from adapters.screen import Bold, Button, Line, Moment, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control
from bot.chat.screens.game.context import ScreenContext
from bot.clock import MINUTE, SECOND
from bot.text.games import spelling
from bot.text.symbols import COMPUTER, GRABS, SLAP, WAITING, card_faces
from bot.text.words import Words
from core.rules import Lives, Pile

_MOST_FACE_UP = 6


def pile_screen(context: ScreenContext, to_hand: Button, reactions: bool | None) -> Screen:
    """`reactions` is whether they count here, or None where there is nobody to tell."""
    view, words = context.view, context.words
    final = len(view.ring) == 2
    title = words("pile-final" if final else "pile-title", hand=view.hand)
    lines = [(Bold(title),), middle_line(context), *seat_lines(context)]
    if view.waiting and (view.overdue or not view.rules.live):
        lines.append(waiting_line(context))
    if context.unreachable:
        lines.append(("📵 ", words("pile-unreachable", names=context.listed(context.unreachable))))
    buttons: Row = (to_hand,)
    if view.rules.live:
        if view.hand == 1 and reactions is not None:
            how = "pile-how-shout" if view.rules.shout else "pile-how"
            lines.append((words(how, set=set_name(context)),))
        if view.rules.shout:
            lines.append(shout_line(context))
        if reactions is not None:
            lines.append(("ℹ️ ", words("pile-reactions" if reactions else "pile-no-reactions")))
        slap = payloads.Slap(context.table, view.hand)
        buttons = (control(SLAP, words("button-slap"), slap, "slap"), *buttons)
    elif view.until is not None:
        until = view.until - context.clock_lead
        lines.append(until_line(words, until, context.listed(view.until_for)))
    return Screen(tuple(lines), (buttons,), silent=True)


def seat_lines(context: ScreenContext) -> list[Line]:
    view = context.view
    lines: list[Line] = [(f"• {_seat(context, player)}",) for player in view.ring]
    if out := [n for n, player in enumerate(view.players) if player.out and not player.left]:
        lines.append((context.words("pile-out", names=context.listed(out)),))
    return lines


def scores_line(context: ScreenContext) -> Line:
    """The seats on one line, for a hand."""
    seats = (_seat(context, player, brief=True) for player in context.view.ring)
    return ("📊 " + " · ".join(seats),)


def shout_line(context: ScreenContext) -> Line:
    return "📣 ", context.words("how-to-shout", word=context.word())


def waiting_line(context: ScreenContext) -> Line:
    return f"{WAITING} ", context.words("waiting-for", names=context.listed(context.view.waiting))


def shown_sets(context: ScreenContext) -> list[Line]:
    return [
        (
            context.words(
                "labelled", label=context.names[player], text=card_faces(cards, context.words)
            ),
        )
        for player, cards in context.view.shown
    ]


def set_name(context: ScreenContext) -> str:
    return context.words("set", alike=context.view.rules.set_of.alike)


def middle_line(context: ScreenContext) -> Line:
    view, words = context.view, context.words
    rules = view.rules
    tokens = len(view.ring) - 1
    row = GRABS[rules.grab] * (1 if rules.grab == "hands" else tokens)
    text = words("pile-middle", grab=rules.grab, count=tokens)
    if isinstance(rules.penalty, Pile):
        text += " · " + words("pile-left", count=view.pile_left)
    if view.hands_left is not None:
        text += " · " + words("pile-hands-left", count=view.hands_left)
    return (f"{row} {text}",)


def _seat(context: ScreenContext, number: int, *, brief: bool = False) -> str:
    player, rules = context.view.players[number], context.view.rules
    stood_in = not player.computer and (player.away or player.left or player.out)
    parts = [context.names[number] + (f" ({COMPUTER})" if stood_in else "")]
    if isinstance(rules.penalty, Lives):
        if rules.penalty.count > 1 and player.losses:
            letters = spelling(context.table_words, rules.game, player.losses)
            whole = spelling(context.table_words, rules.game, rules.penalty.count)
            parts.append(letters.ljust(len(whole), "▫"))
    elif brief:
        parts.append(score(context, player.kilos, len(player.drawn)))
    elif player.drawn:
        cards = card_faces((each.card for each in player.drawn[-_MOST_FACE_UP:]), context.words)
        more = "… " if len(player.drawn) > _MOST_FACE_UP else ""
        parts += [score(context, player.kilos, len(player.drawn)), more + cards]
    return (" " if brief else " · ").join(parts)


def score(context: ScreenContext, kilos: int, cards: int) -> str:
    penalty = context.view.rules.penalty
    if isinstance(penalty, Pile) and penalty.score == "cards":
        return context.words("score-cards", count=cards)
    return context.words("score-kilos", kilos=kilos)


def until_line(words: Words, at: int, names: str = "") -> Line:
    """`names` says whose deadline it is, where players have different ones."""
    at -= at % MINUTE  # or each second that a clock is given back would cost an edit
    when = datetime.fromtimestamp(at / SECOND, UTC)
    fallback = words("moment", day=when.day, month=when.month, time=f"{when:%H:%M}")
    label = words("until-for", names=names) if names else words("until")
    return "⏰ ", label, " ", Moment(at, fallback)
