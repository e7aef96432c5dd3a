"""A player's own cards, and what they can do with them."""

from collections.abc import Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.screens.pile import seat_lines, set_name, showdown_lines, waiting_line
from bot.screens.scene import Scene, until_line
from bot.screens.symbols import (
    BACK,
    BLUFF,
    COLLECT,
    COMPUTER,
    JOIN,
    NEW,
    SLAP,
    SUITS,
    card_face,
    control,
    in_rows,
)
from bot.tables.table import Member
from core.view import OwnView


def hand_screen(
    scene: Scene, own: OwnView, member: Member, head: Sequence[Line], *, coached: bool
) -> Screen:
    view, words = scene.view, scene.words
    # Where an edit costs budget, the press's own answer confirms a pick.
    pick = own.pick if member.echo or not view.rules.live else None
    cards = "  ".join(card_face(card) + (NEW if card == own.new else "") for card in own.cards)
    lines = [*head, (Bold(scene.heading),)]
    if member.remote:
        lines += seat_lines(scene)
    lines += [(words("hand-title", hand=view.hand, number=view.pass_number),), (Bold(cards),)]
    to = scene.names[own.passes_to]
    if view.shown:
        lines += showdown_lines(scene)
    elif not own.may_pick:
        lines.append((words("hand-not-your-turn"),))
        if member.echo and view.rules.live and view.waiting:
            lines.append(waiting_line(scene))
    elif own.has_set:
        lines.append(("🔥 ", Bold(words("hand-set", set=set_name(scene)))))
    elif pick:
        lines.append(("✅ ", words("hand-picked", card=card_face(pick), to=to)))
    else:
        lines.append((words("hand-pick", to=to),))
    if coached and not view.shown:
        step = "set" if own.has_set else {1: "pass", 2: "bluff"}.get(view.pass_number, "slap")
        lines.append(("🎓 ", words("coach", step=step, word=scene.word(), bluff=scene.word(1))))
    if view.rules.live:
        return Screen(tuple(lines), _controls(scene, own, pick is not None))
    if own.order:
        lines.append((f"{COLLECT} ", words("hand-order", target=_target(scene, own.order))))
    buttons = _orders(scene, own) if member.ordering else _controls(scene, own, True)
    if member.ordering:
        lines.append((words("hand-orders"),))
    return prompt(scene, lines, buttons)


def prompt(scene: Scene, lines: Sequence[Line], buttons: tuple[Row, ...] = ()) -> Screen:
    """An async message, which rings only if the table is waiting for its reader."""
    view = scene.view
    awaited = view.viewer in view.waiting
    if awaited and view.overdue:
        lines = [("🔔 ", scene.words("reminder")), *lines]
    if view.waiting and not awaited:
        lines = [*lines, waiting_line(scene)]
    if view.until is not None and view.waiting:
        lines = [*lines, until_line(scene.words, view.until)]
    return Screen(tuple(lines), buttons, silent=not awaited)


def away_screen(scene: Scene) -> Screen:
    back = control(JOIN, scene.words("button-return"), payloads.ShowHand(scene.table), "main")
    return Screen(((Bold(scene.heading),), (f"{COMPUTER} ", scene.words("hand-away"))), ((back,),))


def _controls(scene: Scene, own: OwnView, show_pick: bool) -> tuple[Row, ...]:
    view, words, table = scene.view, scene.words, scene.table
    cards = [
        Button(
            card_face(card),
            str(payloads.Pick(table, view.hand, view.pass_number, card.rank, card.suit)),
            "picked" if show_pick and card == own.pick else "card",
        )
        for card in own.cards
        if own.may_pick
    ]
    slap = payloads.SlapHand(table, view.hand, view.pass_number)
    moves = [control(SLAP, words("button-slap"), slap, "slap")]
    if not view.rules.live:
        moves.insert(0, control(COLLECT, words("button-collect"), payloads.ShowOrders(table)))
    if view.rules.bluffs:
        bluff = payloads.Bluff(table, view.hand)
        moves.insert(0, control(BLUFF, words("button-bluff"), bluff, "bluff"))
    return *in_rows(cards, 5 if len(cards) == 5 else 4), tuple(moves)


def _orders(scene: Scene, own: OwnView) -> tuple[Row, ...]:
    def order(symbol: str, label: str, target: str) -> Button:
        return control(symbol, label, payloads.Collect(scene.table, scene.view.hand, target))

    targets = [order(COLLECT, _target(scene, target), target) for target in own.targets]
    last = [order(COLLECT, _target(scene, "best"), "best")]
    if own.order:
        last.append(order("✖️", scene.words("button-cancel-order"), ""))
    back = control(BACK, scene.words("button-back"), payloads.ShowHand(scene.table))
    return *in_rows(targets, 5), (*last, back)


def _target(scene: Scene, target: str) -> str:
    return scene.words("order-best") if target == "best" else SUITS.get(target, target)
