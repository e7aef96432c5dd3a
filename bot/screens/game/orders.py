"""Standing orders, as a hand shows them in a game over days."""

from adapters.screen import Button, Line, Row
from bot import payloads
from bot.screens.buttons import control, in_rows
from bot.screens.game.context import ScreenContext
from bot.text.symbols import BACK, COLLECT, SUITS, rank_label
from core import deck
from core.cards import Card
from core.view import OwnView


def order_lines(context: ScreenContext, own: OwnView, *, ordering: bool) -> list[Line]:
    words, lines = context.words, list[Line]()
    if own.order:
        lines.append((f"{COLLECT} ", words("hand-order", target=_target(context, own.order))))
    if ordering:
        lines.append((words("hand-orders"),))
    return lines


def collect_buttons(context: ScreenContext) -> Row:
    """The way to the standing orders, among a hand's other buttons."""
    return (control(COLLECT, context.words("button-collect"), payloads.ShowOrders(context.table)),)


def order_buttons(context: ScreenContext, own: OwnView) -> tuple[Row, ...]:
    def order(symbol: str, label: str, target: str) -> Button:
        return control(symbol, label, payloads.Collect(context.table, context.view.hand, target))

    targets = [order(COLLECT, _target(context, target), target) for target in own.targets]
    last = [order(COLLECT, _target(context, "best"), "best")]
    if own.order:
        last.append(order("✖️", context.words("button-cancel-order"), ""))
    back = control(BACK, context.words("button-back"), payloads.ShowHand(context.table))
    return *in_rows(targets, 5), (*last, back)


def _target(context: ScreenContext, target: str) -> str:
    if target == "best":
        return context.words("order-best")
    suit = deck.SUITS[context.view.rules.deck.pack][0]
    return SUITS.get(target) or rank_label(Card(target, suit), context.words)
