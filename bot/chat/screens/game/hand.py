"""A player's own cards, and what they can do with them."""

from collections.abc import Iterator, Sequence

from adapters.screen import Bold, Button, Line, Row, Screen
from bot.chat import payloads
from bot.chat.pictures.subjects import HandPicture
from bot.chat.screens.buttons import control, in_rows
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.missed import missed_lines
from bot.chat.screens.game.orders import collect_buttons, order_buttons, order_lines
from bot.chat.screens.game.pile import (
    middle_line,
    scores_line,
    seat_lines,
    set_name,
    shout_line,
    waiting_line,
)
from bot.chat.screens.game.prompt import prompt
from bot.model.table import Member
from bot.text.formatting import duration
from bot.text.symbols import BLUFF, CLOCK, COMPUTER, JOIN, NEW, SLAP, WAIT, card_face, rank_label
from core.cards import Card
from core.view import OwnView


def hand_screen(
    context: ScreenContext, own: OwnView, member: Member, head: Sequence[Line], *, coached: bool
) -> Screen:
    """`head` is what has happened since the player last looked."""
    view, words = context.view, context.words
    # Where an edit costs budget, the press's own answer confirms a pick.
    pick = own.pick if member.edits_are_free or not view.rules.live else None
    faces = (card_face(card, words) + (NEW if card == own.new else "") for card in own.cards)
    lines: list[Line] = [
        (Bold(context.heading),),
        *(seat_lines(context) if member.remote else [scores_line(context)]),
        middle_line(context),
        *_reminders(context),
        *head,
        (),
        (words("hand-title", hand=view.hand, number=view.pass_number),),
        (Bold("  ".join(faces)),),
    ]
    if view.bot_calls or view.wait is not None:
        lines.append((f"{WAIT} ", Bold(words("hand-wait"))))
    else:
        lines += _what_to_do(context, own, member, pick)
        lines += [_coaching(context, own)] if coached else []
    if view.rules.live:
        opens_the_game = view.hand == 1 and not member.asked
        buttons = _controls(context, own, pick is not None)
        return Screen(tuple(lines), buttons, silent=not opens_the_game)
    lines += order_lines(context, own, ordering=member.ordering)
    buttons = order_buttons(context, own) if member.ordering else _controls(context, own, True)
    return prompt(context, lines, buttons)


def live_notes(context: ScreenContext, own: OwnView) -> Iterator[Line]:
    """What happened at a live table that has no message of its own."""
    words = context.words
    if own.passed_for_me:
        card = card_face(own.passed_for_me[-1], words)
        yield f"{CLOCK} ", words("hand-passed-for-you", card=card)
    if bluff := context.view.failed_bluff:
        name, word = context.name(bluff.player), context.word(bluff.word)
        yield f"{BLUFF} ", words("news-bluff_failed", name=name, word=word)


def hand_picture(context: ScreenContext, own: OwnView) -> HandPicture:
    ranks = tuple(rank_label(card, context.words) for card in own.cards)
    return HandPicture(own.cards, ranks, own.new)


def away_screen(context: ScreenContext) -> Screen:
    words = context.words
    back = control(JOIN, words("button-return"), payloads.ShowHand(context.table), "main")
    lines = (Bold(context.heading),), (f"{COMPUTER} ", words("hand-away"))
    return Screen((*lines, *missed_lines(context)), ((back,),), silent=context.view.rules.live)


def _reminders(context: ScreenContext) -> Iterator[Line]:
    """The rules that a player would otherwise learn by losing."""
    view = context.view
    if view.rules.shout:
        yield shout_line(context)
    out = [n for n, player in enumerate(view.players) if player.out and not player.left]
    if view.rules.talk and (people := [n for n in out if not view.players[n].computer]):
        yield "🤐 ", context.words("talk-warning", names=context.listed(people))


def _what_to_do(
    context: ScreenContext, own: OwnView, member: Member, pick: Card | None
) -> Iterator[Line]:
    view, words, to = context.view, context.words, context.names[own.passes_to]
    if not own.may_pick:
        yield (words("hand-not-your-turn"),)
        if member.edits_are_free and view.rules.live and view.waiting:
            yield waiting_line(context)
    elif own.has_set:
        yield "🔥 ", Bold(words("hand-set", set=set_name(context)))
    elif pick:
        yield "✅ ", words("hand-picked", card=card_face(pick, words), to=to)
    elif view.rules.live:
        clock = words("hand-clock", clock=duration(words, view.rules.clock))
        yield (f"{words('hand-pick', to=to)} {clock}",)
    else:
        yield (words("hand-pick", to=to),)
    if view.passes_left is not None:
        unit = "laps" if view.rules.passing.turns else "passes"
        count = max(1, view.passes_left)  # a game stored under a higher limit may be past this one
        yield "⚠️ ", words("hand-passes-left", count=count, unit=unit)


def _coaching(context: ScreenContext, own: OwnView) -> Line:
    step = "set" if own.has_set else {1: "pass", 2: "bluff"}.get(context.view.pass_number, "slap")
    return "🎓 ", context.words("coach", step=step, word=context.word(), bluff=context.word(1))


def _controls(context: ScreenContext, own: OwnView, show_pick: bool) -> tuple[Row, ...]:
    """A row of harmless buttons keeps ✋ away from a thumb that reaches for a card."""
    view, words, table = context.view, context.words, context.table
    cards = [
        Button(
            card_face(card, words),
            str(payloads.Pick(table, view.hand, view.pass_number, card.rank, card.suit)),
            "picked" if show_pick and card == own.pick else "card",
        )
        for card in own.cards
        if own.may_pick
    ]
    between: Row = () if view.rules.live else collect_buttons(context)
    if view.rules.bluffs:
        bluff = payloads.Bluff(table, view.hand)
        between = control(BLUFF, words("button-bluff"), bluff, "bluff"), *between
    between = between or (control("📖", words("button-rules"), payloads.ShowRules(table)),)
    slap = payloads.SlapHand(table, view.hand, view.pass_number)
    last = (control(SLAP, words("button-slap"), slap, "slap"),)
    return *in_rows(cards, 5 if len(cards) == 5 else 4), between, last
