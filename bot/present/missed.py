"""What a player who comes back to a game over days has missed."""

from collections.abc import Iterator

from bot.present.context import ViewContext
from bot.text.symbols import card_faces
from core.rules import Lives
from core.view import MissedHand

_MOST_LISTED = 4
_MOST_CARDS = 6


def missed_notes(context: ViewContext) -> Iterator[str]:
    view, words = context.view, context.words
    if view.missed and (me := view.viewer) is not None:
        yield "💤 " + words("missed-hands", count=len(view.missed))
        for hand in view.missed[-_MOST_LISTED:]:
            who = "nobody" if hand.loser is None else "you" if hand.loser == me else "other"
            yield "• " + words(
                "missed-hand", hand=hand.hand, who=who, name=context.name(hand.loser)
            )
        yield _cost(context, me, [hand for hand in view.missed if hand.loser == me])
    if view.own and view.own.passed_for_me and not view.rules.live:
        yield "📤 " + words("missed-passes", cards=card_faces(view.own.passed_for_me, words))


def _cost(context: ViewContext, me: int, lost: list[MissedHand]) -> str:
    words = context.words
    if not lost:
        return words("missed-cost-nothing")
    if not isinstance(context.view.rules.penalty, Lives):
        cards = card_faces((hand.drew for hand in lost[-_MOST_CARDS:] if hand.drew), words)
        cards = ("… " if len(lost) > _MOST_CARDS else "") + cards
        return words("missed-cost-cards", count=len(lost), cards=cards, total=context.score(me))
    if context.view.players[me].out:
        return words("missed-cost-game")
    return words("missed-cost-letters", count=len(lost), letters=context.score(me))
