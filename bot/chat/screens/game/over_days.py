"""What a player's messages add in a game over days: reminders, deadlines and standing orders."""

from collections.abc import Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.screens.buttons import control, plain_lines
from bot.chat.screens.game.pile import deadline_line
from bot.model.turns import is_awaited, others_awaited
from bot.present.context import ViewContext
from bot.present.hand import waiting_note
from bot.present.missed import missed_notes
from bot.text.symbols import COLLECT, SUITS, rank_label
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
    # At a full table there is no room for two long lists of names.
    if view.waiting and not awaited and not (view.until_for and len(view.waiting) > _FEW):
        lines = [*lines, (waiting_note(context, view.waiting),)]
    if view.until is not None and view.waiting:
        lines = [*lines, deadline_line(context, view.until)]
    return Screen(tuple(lines), buttons, silent=not awaited)


def nudge_buttons(context: ViewContext) -> Row:
    view = context.view
    if view.rules.live or is_awaited(view) or not others_awaited(view):
        return ()
    return (control("👋", context.words("button-nudge"), payloads.Nudge(context.table)),)


def collect_question(context: ViewContext, own: OwnView) -> list[Line]:
    """It comes before the prompt to pick a card, as its buttons come before the cards."""
    if own.order or own.pick or own.has_set:
        return []
    return [(Bold(context.words("collect-question")), " ", context.words("collect-how"))]


def order_lines(context: ViewContext, own: OwnView) -> list[Line]:
    if not own.order:
        return []
    key = "order-whole-game" if own.whole_game_order else "hand-order"
    return [(f"{COLLECT} ", context.words(key, target=_target(context, own.order)))]


def collect_rows(context: ViewContext, own: OwnView, *, one_row: bool) -> tuple[Row, ...]:
    """Above the cards: the one tap that plays the hand, then each kind that the player holds."""
    held = dict.fromkeys(deck.kind(card, context.view.rules.set_of) for card in own.cards)
    kinds = tuple(_order(context, kind) for kind in held if kind and kind != own.order)
    first = order_buttons(context, own) or (_order(context, "best"),)
    if one_row:
        return (first if own.order else first + kinds,)
    return tuple(filter(None, (first, kinds)))


def order_buttons(context: ViewContext, own: OwnView) -> Row:
    """Once an order stands. Under one for the whole game a player may never see another hand."""
    if own.whole_game_order:
        return (_cancel(context),)
    if not own.order:
        return ()
    whole_game = payloads.Collect(context.table, context.view.hand, WHOLE_GAME)
    offer = control(COLLECT, context.words("button-whole-game"), whole_game)
    if own.seal is None:
        return offer, _cancel(context)
    return (offer,) if context.view.hand == 1 else ()


def _cancel(context: ViewContext) -> Button:
    cancel = payloads.Collect(context.table, context.view.hand, "")
    return control("✖️", context.words("button-cancel-order"), cancel)


def _order(context: ViewContext, target: str) -> Button:
    order = payloads.Collect(context.table, context.view.hand, target)
    return control(
        COLLECT, _target(context, target), order, "main" if target == "best" else "plain"
    )


def _target(context: ViewContext, target: str) -> str:
    if target == "best":
        return context.words("order-best")
    suit = deck.SUITS[context.view.rules.deck.pack][0]
    return SUITS.get(target) or rank_label(Card(target, suit), context.words)
