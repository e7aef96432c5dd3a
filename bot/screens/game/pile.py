"""The middle of the table: who sits where, what they carry, and the pile to slap."""

from collections.abc import Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.screens.buttons import control
from bot.screens.formatting import until_line
from bot.screens.game.context import ScreenContext
from bot.text.games import spelling
from bot.text.symbols import COMPUTER, GRABS, SLAP, WAITING, card_faces
from core.rules import Lives, Pile

_MOST_FACE_UP = 6


def pile_screen(
    context: ScreenContext, head: Sequence[Line], to_hand: Button, reactions: bool | None
) -> Screen:
    """`reactions` is whether they count here, or None where there is nobody to tell."""
    view, words = context.view, context.words
    final = len(view.ring) == 2
    title = words("pile-final" if final else "pile-title", hand=view.hand)
    lines = [*head, (Bold(title),), _middle(context), *seat_lines(context)]
    if view.waiting and (view.overdue or not view.rules.live):
        lines.append(waiting_line(context))
    if context.unreachable:
        lines.append(("📵 ", words("pile-unreachable", names=context.listed(context.unreachable))))
    buttons: Row = (to_hand,)
    if view.rules.live:
        if view.hand == 1 and reactions is not None:
            lines.append((words("pile-how", set=set_name(context)),))
        if reactions is not None:
            lines.append(("ℹ️ ", words("pile-reactions" if reactions else "pile-no-reactions")))
        slap = payloads.Slap(context.table, view.hand)
        buttons = (control(SLAP, words("button-slap"), slap, "slap"), *buttons)
    elif view.until is not None:
        lines.append(until_line(words, view.until))
    return Screen(tuple(lines), (buttons,), silent=view.hand > 1)


def seat_lines(context: ScreenContext) -> list[Line]:
    view = context.view
    lines: list[Line] = [(f"• {_seat(context, player)}",) for player in view.ring]
    if out := [n for n, player in enumerate(view.players) if player.out and not player.left]:
        lines.append((context.words("pile-out", names=context.listed(out)),))
    return lines


def waiting_line(context: ScreenContext) -> Line:
    return f"{WAITING} ", context.words("waiting-for", names=context.listed(context.view.waiting))


def shown_sets(context: ScreenContext) -> list[Line]:
    return [
        (f"{context.names[player]}: {card_faces(cards)}",) for player, cards in context.view.shown
    ]


def set_name(context: ScreenContext) -> str:
    return context.words("set", alike=context.view.rules.set_of.alike)


def _middle(context: ScreenContext) -> Line:
    view, words = context.view, context.words
    rules = view.rules
    tokens = len(view.ring) - 1
    row = GRABS[rules.grab] * (1 if rules.grab == "hands" else tokens)
    text = words("pile-middle", grab=rules.grab, count=tokens)
    if isinstance(rules.penalty, Pile):
        text += " · " + words("pile-left", count=view.pile_left)
    return (f"{row} {text}",)


def _seat(context: ScreenContext, number: int) -> str:
    player, rules = context.view.players[number], context.view.rules
    stood_in = not player.computer and (player.away or player.left or player.out)
    parts = [context.names[number] + (f" ({COMPUTER})" if stood_in else "")]
    if isinstance(rules.penalty, Lives):
        if rules.penalty.count > 1 and player.losses:
            letters = spelling(context.table_words, rules.game, player.losses)
            whole = spelling(context.table_words, rules.game, rules.penalty.count)
            parts.append(letters.ljust(len(whole), "▫"))
    elif player.drawn:
        cards = card_faces(drawn.card for drawn in player.drawn[-_MOST_FACE_UP:])
        more = "… " if len(player.drawn) > _MOST_FACE_UP else ""
        parts += [score(context, player.kilos, len(player.drawn)), more + cards]
    return " · ".join(parts)


def score(context: ScreenContext, kilos: int, cards: int) -> str:
    penalty = context.view.rules.penalty
    if isinstance(penalty, Pile) and penalty.score == "cards":
        return context.words("score-cards", count=cards)
    return context.words("score-kilos", kilos=kilos)
