"""Standing orders, as a hand shows them in a game over days."""

from adapters.screen import Button, Line, Row
from bot.chat import payloads
from bot.chat.screens.buttons import control, in_rows
from bot.chat.screens.game.context import ScreenContext
from bot.text.symbols import BACK, COLLECT, SUITS, rank_label
from core import deck
from core.cards import Card
from core.commands import WHOLE_GAME
from core.view import OwnView


def order_lines(context: ScreenContext, own: OwnView, *, ordering: bool) -> list[Line]:
    words, lines = context.words, list[Line]()
    if own.order:
        key = "order-whole-game" if own.whole_game_order else "hand-order"
        lines.append((f"{COLLECT} ", words(key, target=_target(context, own.order))))
    elif _offers_whole_game(context) and not ordering:
        lines.append(("💡 ", words("order-whole-game-offer")))
    if ordering:
        lines.append((words("hand-orders"),))
    return lines


def collect_buttons(context: ScreenContext) -> Row:
    """The way to the standing orders, among a hand's other buttons."""
    return (control(COLLECT, context.words("button-collect"), payloads.ShowOrders(context.table)),)


def order_buttons(context: ScreenContext, own: OwnView) -> tuple[Row, ...]:
    targets = [_order(context, _target(context, target), target) for target in own.targets]
    best = [_order(context, _target(context, "best"), "best")]
    if not own.whole_game_order:
        best.append(_whole_game(context))
    back = control(BACK, context.words("button-back"), payloads.ShowHand(context.table))
    return *in_rows(targets, 5), tuple(best), (_cancel(context), back) if own.order else (back,)


def whole_game_buttons(context: ScreenContext, own: OwnView) -> tuple[Row, ...]:
    """The offer, or the way out: under this order a player may never be shown another hand."""
    if own.whole_game_order:
        return ((_cancel(context),),)
    return ((_whole_game(context),),) if _offers_whole_game(context) else ()


def _offers_whole_game(context: ScreenContext) -> bool:
    return context.view.hand == 1 and context.view.phase == "passing"


def _whole_game(context: ScreenContext) -> Button:
    return _order(context, context.words("button-whole-game"), WHOLE_GAME)


def _cancel(context: ScreenContext) -> Button:
    cancel = payloads.Collect(context.table, context.view.hand, "")
    return control("✖️", context.words("button-cancel-order"), cancel)


def _order(context: ScreenContext, label: str, target: str) -> Button:
    return control(COLLECT, label, payloads.Collect(context.table, context.view.hand, target))


def _target(context: ScreenContext, target: str) -> str:
    if target == "best":
        return context.words("order-best")
    suit = deck.SUITS[context.view.rules.deck.pack][0]
    return SUITS.get(target) or rank_label(Card(target, suit), context.words)
