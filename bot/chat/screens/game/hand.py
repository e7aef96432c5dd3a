"""A player's own cards, and what they can do with them."""

from collections.abc import Iterator

from adapters.screen import MAX_ROW, Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import HandPicture
from bot.chat.screens.buttons import control, in_rows, plain_lines
from bot.chat.screens.game.over_days import (
    async_screen,
    collect_question,
    collect_rows,
    nudge_buttons,
    order_lines,
)
from bot.chat.screens.game.pile import middle_line, scores_line, seat_lines, shout_line
from bot.model.table import Member
from bot.present import hand
from bot.present.context import ViewContext
from bot.present.missed import missed_notes
from bot.present.rules import trap_warning
from bot.text.formatting import duration
from bot.text.symbols import BLUFF, COMPUTER, JOIN, NEW, SLAP, WAIT, card_face, rank_label
from core.cards import Card
from core.view import OwnView


def hand_screen(context: ViewContext, own: OwnView, member: Member, *, coached: bool) -> Screen:
    view, words = context.view, context.words
    # Where an edit costs budget, the press's own answer confirms a pick.
    pick = own.pick if member.edits_are_free or not view.rules.live else None
    faces = (card_face(card, words) + (NEW if card == own.new else "") for card in own.cards)
    news = hand.passed_for_you_note(context), hand.failed_bluff_note(context)
    lines: list[Line] = [
        (Bold(context.heading),),
        *(seat_lines(context) if member.remote else [scores_line(context)]),
        middle_line(context),
        *_reminders(context),
        *(plain_lines(*news) if view.rules.live else ()),
        (),
        (words("hand-title", hand=view.hand, number=view.pass_number),),
        (Bold("  ".join(faces)),),
    ]
    if view.bot_calls or view.wait is not None:
        lines.append((f"{WAIT} ", Bold(words("hand-wait"))))
    else:
        lines += [] if view.rules.live else collect_question(context, own)
        lines += _what_to_do(context, own, member, pick)
        lines += [(hand.practice_hint(context, own),)] if coached else []
    if view.rules.live:
        opens_the_game = view.hand == 1 and not member.asked
        buttons = _controls(context, own, pick is not None)
        return Screen(tuple(lines), buttons, silent=not opens_the_game)
    lines += order_lines(context, own)
    orders = collect_rows(context, own, one_row=len(own.cards) > MAX_ROW)
    return async_screen(context, lines, (*orders, *_controls(context, own, True)))


def hand_picture(context: ViewContext, own: OwnView) -> HandPicture:
    ranks = tuple(rank_label(card, context.words) for card in own.cards)
    return HandPicture(own.cards, ranks, own.new)


def away_screen(context: ViewContext) -> Screen:
    words = context.words
    back = control(JOIN, words("button-return"), payloads.ShowHand(context.table), "main")
    lines = (Bold(context.heading),), (f"{COMPUTER} ", words("hand-away"))
    return Screen(
        (*lines, *plain_lines(*missed_notes(context))), ((back,),), silent=context.view.rules.live
    )


def _reminders(context: ViewContext) -> Iterator[Line]:
    """The rules that a player would otherwise learn by losing."""
    view = context.view
    if view.hand == 1 and (warning := trap_warning(context.words, context.table_words, view.rules)):
        yield (warning,)
    if view.rules.shout:
        yield shout_line(context)
    out = [n for n, player in enumerate(view.players) if player.out and not player.left]
    if view.rules.talk and (people := [n for n in out if not view.players[n].computer]):
        yield "🤐 ", context.words("talk-warning", names=context.listed(people))


def _what_to_do(
    context: ViewContext, own: OwnView, member: Member, pick: Card | None
) -> Iterator[Line]:
    view, words = context.view, context.words
    step, text = hand.prompt_for(context, own, pick)
    if step == "call":
        yield "🔥 ", Bold(text)
    elif step == "picked":
        yield "✅ ", text
    elif step == "pick" and not view.rules.live:
        yield words("hand-or-pick"), " ", text
    elif step == "pick":
        yield (f"{text} {words('hand-clock', clock=duration(words, view.rules.clock))}",)
    else:
        yield (text,)
    if step == "others_turn" and member.edits_are_free and view.rules.live:
        yield from plain_lines(hand.waiting_note(context, view.waiting))
    yield from plain_lines(hand.passes_left_note(context))


def _controls(context: ViewContext, own: OwnView, show_pick: bool) -> tuple[Row, ...]:
    """A row of harmless buttons keeps ✋ away from a thumb that reaches for a card."""
    view, words, table = context.view, context.words, context.table
    cards = [
        Button(
            card_face(card, words),
            str(payloads.Pick(table, view.hand, view.pass_number, card.rank, card.suit)),
            "picked" if show_pick and card == own.pick else "card",
        )
        for card in own.cards
        if own.may_pick and card != own.must_keep
    ]
    between: Row = ()
    if view.rules.bluffs:
        bluff = payloads.Bluff(table, view.hand)
        between = (control(BLUFF, words("button-bluff"), bluff, "bluff"),)
    between = between + nudge_buttons(context) or (
        control("📖", words("button-rules"), payloads.ShowRules(table)),
    )
    slap = payloads.SlapHand(table, view.hand, view.pass_number)
    last = (control(SLAP, words("button-slap"), slap, "slap"),)
    return *in_rows(cards, 5 if len(cards) == 5 else 4), between, last
