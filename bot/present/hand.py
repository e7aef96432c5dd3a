"""A hand while its cards are passed: what to do, and what to know. A note may be empty."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.present.context import ViewContext
from bot.text.symbols import BLUFF, CLOCK, WAITING, card_face
from core.cards import Card
from core.view import OwnView


class Prompt(NamedTuple):
    step: Literal["others_turn", "call", "picked", "pick"]
    text: str


def prompt_for(context: ViewContext, own: OwnView, pick: Card | None) -> Prompt:
    """`pick` is the player's, where their hand shows it."""
    words, to = context.words, context.names[own.passes_to]
    if not own.may_pick:
        return Prompt("others_turn", words("hand-not-your-turn"))
    if own.has_set:
        return Prompt("call", words("hand-set", set=context.set_name))
    if own.must_keep:
        return Prompt("pick", words("hand-keep", card=card_face(own.must_keep, words), to=to))
    if pick:
        return Prompt("picked", words("hand-picked", card=card_face(pick, words), to=to))
    return Prompt("pick", words("hand-pick", to=to))


def hand_title(context: ViewContext) -> str:
    view = context.view
    return context.words("pile-final" if len(view.ring) == 2 else "pile-title", hand=view.hand)


def hands_left(context: ViewContext) -> str:
    left = context.view.hands_left
    return "" if left is None else context.words("pile-hands-left", count=left)


def waiting_note(context: ViewContext, players: Iterable[int]) -> str:
    names = context.listed(players)
    return names and f"{WAITING} {context.words('waiting-for', names=names)}"


def passes_left_note(context: ViewContext) -> str:
    view = context.view
    if view.passes_left is None:
        return ""
    unit = "laps" if view.rules.passing.turns else "passes"
    count = max(1, view.passes_left)  # a game stored under a higher limit may be past this one
    return "⚠️ " + context.words("hand-passes-left", count=count, unit=unit)


def passed_for_you_note(context: ViewContext) -> str:
    own, words = context.view.own, context.words
    if not (own and own.passed_for_me):
        return ""
    return f"{CLOCK} " + words("hand-passed-for-you", card=card_face(own.passed_for_me[-1], words))


def failed_bluff_note(context: ViewContext) -> str:
    if not (bluff := context.view.failed_bluff):
        return ""
    words, name = context.words, context.name(bluff.player)
    if context.view.rules.silent:
        return f"{BLUFF} " + words("page-feint-failed", name=name)
    return f"{BLUFF} " + words("news-bluff_failed", name=name, word=context.word(bluff.word))


def how_to_shout(context: ViewContext) -> str:
    return context.words("how-to-shout", word=context.call_word)


def practice_hint(context: ViewContext, own: OwnView) -> str:
    """For each pass of the practice hand in a chat."""
    step = "set" if own.has_set else {1: "pass", 2: "bluff"}.get(context.view.pass_number, "slap")
    return "🎓 " + _coach(context, step)


def first_hand_hint(context: ViewContext) -> str:
    """For the first three passes of any game on the page, which has no practice hand."""
    view, words = context.view, context.words
    if view.hand > 1 or view.pass_number > 3 or view.own is None:
        return ""
    if view.pass_number == 1:
        return "🎓 " + words("page-collect", set=context.set_name)
    if view.rules.silent:
        return "🎓 " + words("page-silent-watch")
    step = "bluff" if view.pass_number == 3 and view.rules.bluffs else "slap"
    return "🎓 " + _coach(context, step)


def first_race_hint(context: ViewContext) -> str:
    """From the first deal on, as a call may come before the first pass."""
    view = context.view
    if view.hand > 1 or not view.rules.shout:
        return ""
    return "🎓 " + context.words("page-shout", word=context.call_word)


def _coach(context: ViewContext, step: str) -> str:
    return context.words("coach", step=step, word=context.call_word, bluff=context.word(1))
