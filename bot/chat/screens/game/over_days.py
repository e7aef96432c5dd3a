"""What a player's messages add in a game over days: reminders, deadlines and standing orders."""

from collections.abc import Sequence

from adapters.screen import Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, in_rows, plain_lines
from bot.chat.screens.game.pile import deadline_line
from bot.present.context import ViewContext
from bot.present.hand import is_awaited, waiting_note
from bot.present.missed import missed_notes
from bot.text.symbols import BACK, COLLECT, SUITS, rank_label
from core import deck
from core.cards import Card
from core.commands import WHOLE_GAME
from core.view import OwnView

_FEW = 4


def async_screen(
    context: ViewContext, lines: Sequence[Line], buttons: tuple[Row, ...] = ()
) -> Screen:
    """It notifies only if the table is waiting for its reader."""
    view = context.view
    awaited = is_awaited(view)
    lines = [*lines, *plain_lines(*missed_notes(context))]
    if view.time_is_up:
        lines = [*lines, ("⌛ ", context.words("time-is-up"))]
    if awaited and view.overdue:
        lines = [("🔔 ", context.words("reminder")), *lines]
    # At a full table there is no room for two long lists of names.
    if view.waiting and not awaited and not (view.until_for and len(view.waiting) > _FEW):
        lines = [*lines, (waiting_note(context, view.waiting),)]
    if view.until is not None and view.waiting:
        lines = [*lines, deadline_line(context, view.until)]
    return Screen(tuple(lines), buttons, silent=not awaited)


def order_lines(context: ViewContext, own: OwnView, *, ordering: bool) -> list[Line]:
    words, lines = context.words, list[Line]()
    if own.order:
        key = "order-whole-game" if own.whole_game_order else "hand-order"
        lines.append((f"{COLLECT} ", words(key, target=_target(context, own.order))))
    elif _offers_whole_game(context) and not ordering:
        lines.append(("💡 ", words("order-whole-game-offer")))
    if ordering:
        lines.append((words("hand-orders"),))
    return lines


def collect_buttons(context: ViewContext) -> Row:
    """The way to the standing orders, among a hand's other buttons."""
    return (control(COLLECT, context.words("button-collect"), payloads.ShowOrders(context.table)),)


def order_buttons(context: ViewContext, own: OwnView) -> tuple[Row, ...]:
    targets = [_order(context, _target(context, target), target) for target in own.targets]
    best = [_order(context, _target(context, "best"), "best")]
    if not own.whole_game_order:
        best.append(_whole_game(context))
    back = control(BACK, context.words("button-back"), payloads.ShowHand(context.table))
    return *in_rows(targets, 5), tuple(best), (_cancel(context), back) if own.order else (back,)


def whole_game_buttons(context: ViewContext, own: OwnView) -> tuple[Row, ...]:
    """The offer, or the way out: under this order a player may never be shown another hand."""
    if own.whole_game_order:
        return ((_cancel(context),),)
    return ((_whole_game(context),),) if _offers_whole_game(context) else ()


def _offers_whole_game(context: ViewContext) -> bool:
    return context.view.hand == 1 and context.view.phase == "passing"


def _whole_game(context: ViewContext) -> Button:
    return _order(context, context.words("button-whole-game"), WHOLE_GAME)


def _cancel(context: ViewContext) -> Button:
    cancel = payloads.Collect(context.table, context.view.hand, "")
    return control("✖️", context.words("button-cancel-order"), cancel)


def _order(context: ViewContext, label: str, target: str) -> Button:
    return control(COLLECT, label, payloads.Collect(context.table, context.view.hand, target))


def _target(context: ViewContext, target: str) -> str:
    if target == "best":
        return context.words("order-best")
    suit = deck.SUITS[context.view.rules.deck.pack][0]
    return SUITS.get(target) or rank_label(Card(target, suit), context.words)
