"""A player's own cards, and what they can do with them."""

from collections.abc import Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot import payloads
from bot.model.table import Member
from bot.pictures.subjects import HandPicture
from bot.screens.buttons import control, in_rows
from bot.screens.game.context import ScreenContext
from bot.screens.game.orders import collect_buttons, order_buttons, order_lines
from bot.screens.game.pile import seat_lines, set_name, waiting_line
from bot.screens.game.prompt import prompt
from bot.text.symbols import BLUFF, COMPUTER, JOIN, NEW, SLAP, WAIT, card_face
from core.view import OwnView


def hand_screen(
    context: ScreenContext, own: OwnView, member: Member, head: Sequence[Line], *, coached: bool
) -> Screen:
    view, words = context.view, context.words
    # Where an edit costs budget, the press's own answer confirms a pick.
    pick = own.pick if member.edits_are_free or not view.rules.live else None
    cards = "  ".join(card_face(card) + (NEW if card == own.new else "") for card in own.cards)
    lines = [*head, (Bold(context.heading),)]
    if member.remote:
        lines += seat_lines(context)
    lines += [(words("hand-title", hand=view.hand, number=view.pass_number),), (Bold(cards),)]
    to = context.names[own.passes_to]
    waiting = view.bot_calls or view.wait is not None
    if waiting:
        lines.append((f"{WAIT} ", Bold(words("hand-wait"))))
    elif not own.may_pick:
        lines.append((words("hand-not-your-turn"),))
        if member.edits_are_free and view.rules.live and view.waiting:
            lines.append(waiting_line(context))
    elif own.has_set:
        lines.append(("🔥 ", Bold(words("hand-set", set=set_name(context)))))
    elif pick:
        lines.append(("✅ ", words("hand-picked", card=card_face(pick), to=to)))
    else:
        lines.append((words("hand-pick", to=to),))
    if view.passes_left is not None and not waiting:
        unit = "laps" if view.rules.passing.turns else "passes"
        count = max(1, view.passes_left)  # a game stored under a higher limit may be past this one
        lines.append(("⚠️ ", words("hand-passes-left", count=count, unit=unit)))
    if coached and not waiting:
        step = "set" if own.has_set else {1: "pass", 2: "bluff"}.get(view.pass_number, "slap")
        lines.append(("🎓 ", words("coach", step=step, word=context.word(), bluff=context.word(1))))
    if view.rules.live:
        return Screen(tuple(lines), _controls(context, own, pick is not None))
    lines += order_lines(context, own, ordering=member.ordering)
    buttons = order_buttons(context, own) if member.ordering else _controls(context, own, True)
    return prompt(context, lines, buttons)


def hand_picture(context: ScreenContext, own: OwnView) -> HandPicture:
    return HandPicture(own.cards, tuple(card.rank for card in own.cards), own.new)


def away_screen(context: ScreenContext) -> Screen:
    back = control(JOIN, context.words("button-return"), payloads.ShowHand(context.table), "main")
    return Screen(
        ((Bold(context.heading),), (f"{COMPUTER} ", context.words("hand-away"))), ((back,),)
    )


def _controls(context: ScreenContext, own: OwnView, show_pick: bool) -> tuple[Row, ...]:
    view, words, table = context.view, context.words, context.table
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
        moves[:0] = collect_buttons(context)
    if view.rules.bluffs:
        bluff = payloads.Bluff(table, view.hand)
        moves.insert(0, control(BLUFF, words("button-bluff"), bluff, "bluff"))
    return *in_rows(cards, 5 if len(cards) == 5 else 4), tuple(moves)
