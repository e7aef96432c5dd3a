"""What a player who comes back to a game over days has missed."""

from collections.abc import Iterator

from adapters.screen import Line
from bot.chat.screens.game.context import ScreenContext
from bot.chat.screens.game.pile import score
from bot.text.games import spelling
from bot.text.symbols import card_faces
from core.rules import Lives
from core.view import MissedHand

_MOST_LISTED = 4
_MOST_CARDS = 6


def missed_lines(context: ScreenContext) -> list[Line]:
    return [*_hands(context), *_passes(context)]


def _hands(context: ScreenContext) -> Iterator[Line]:
    words, missed, me = context.words, context.view.missed, context.view.viewer
    if not missed or me is None:
        return
    lost = [hand for hand in missed if hand.loser == me]
    yield "💤 ", words("missed-hands", count=len(missed))
    for hand in missed[-_MOST_LISTED:]:
        who = "nobody" if hand.loser is None else "you" if hand.loser == me else "other"
        yield "• ", words("missed-hand", hand=hand.hand, who=who, name=context.name(hand.loser))
    yield (_cost(context, me, lost) if lost else words("missed-cost-nothing"),)


def _cost(context: ScreenContext, me: int, lost: list[MissedHand]) -> str:
    words, rules, player = context.words, context.view.rules, context.view.players[me]
    if not isinstance(rules.penalty, Lives):
        cards = card_faces((hand.drew for hand in lost[-_MOST_CARDS:] if hand.drew), words)
        cards = ("… " if len(lost) > _MOST_CARDS else "") + cards
        total = score(context, player.kilos, len(player.drawn))
        return words("missed-cost-cards", count=len(lost), cards=cards, total=total)
    if player.out:
        return words("missed-cost-game")
    letters = spelling(context.table_words, rules.game, player.losses)
    return words("missed-cost-letters", count=len(lost), letters=letters)


def _passes(context: ScreenContext) -> Iterator[Line]:
    own = context.view.own
    if own and own.passed_for_me and not context.view.rules.live:
        cards = card_faces(own.passed_for_me, context.words)
        yield "📤 ", context.words("missed-passes", cards=cards)
