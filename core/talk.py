"""`talk` and `questions`: what it costs to answer somebody in the table's chat."""

from msgspec.structs import replace

from core.commands import Speak
from core.outcomes import Refusal
from core.penalty import kilos, throw_in_pool
from core.rules import Pile
from core.state import Bait, Game
from core.view import News

ANSWER_WINDOW = 20_000
BAITS_KEPT = 8


def speak(game: Game, said: Speak) -> Game | Refusal:
    if any(bait.message == said.message for bait in game.baits):
        return Refusal.NO_EFFECT
    before = game
    seated = game.players[said.player].fate == "in"
    if seated:
        game = _answer(game, said)
    questions = isinstance(game.rules.penalty, Pile) and game.rules.penalty.questions
    if (questions and said.asks) if seated else game.rules.talk:
        bait = Bait(said.message, said.player, said.at)
        game = replace(game, baits=(*game.baits, bait)[-BAITS_KEPT:])
    if game == before:
        return Refusal.NO_EFFECT
    if not game.passing:
        return game
    game = apply_answers(game)
    return game.ended("last_one") if len(game.remaining) <= 1 else game


def _answer(game: Game, said: Speak) -> Game:
    """A message answers the bait it replies to or, failing that, the one it follows."""
    theirs = [bait for bait in game.baits if bait.player != said.player]
    replied = [bait for bait in theirs if bait.message == said.reply_to]
    followed = [b for b in theirs if b.at is not None and 0 <= said.at - b.at <= ANSWER_WINDOW]
    if not replied and not followed:
        return game
    taken = (replied or followed)[-1]
    baits = tuple(replace(b, at=None) if b in followed else b for b in game.baits if b != taken)
    answers = tuple(dict.fromkeys((*game.answers, (said.player, taken.player))))
    return replace(game, baits=baits, answers=answers)


def apply_answers(game: Game) -> Game:
    for answerer, speaker in game.answers:
        if game.players[answerer].fate != "in" or game.players[speaker].left:
            continue
        if game.players[speaker].fate == "out":
            game = _take_seat(game, answerer, speaker)
        elif game.players[speaker].fate == "in" and game.players[speaker].drawn:
            game = _take_kilos(game, answerer, speaker)
    return replace(game, answers=())


def _take_seat(game: Game, answerer: int, speaker: int) -> Game:
    letters = game.players[answerer].losses
    game = game.with_fate(answerer, "out")
    game = game.with_player(speaker, fate="in", gone=0, losses=letters, missed_in_a_row=0)
    game = game.with_seat(answerer, player=speaker, order=game.players[speaker].order, due=None)
    game = replace(game, baits=tuple(bait for bait in game.baits if bait.player != speaker))
    return game.with_news(News(number=0, kind="seat_taken", player=answerer, other=speaker))


def _take_kilos(game: Game, answerer: int, asker: int) -> Game:
    cards = game.players[asker].drawn
    game = game.with_player(asker, drawn=())
    game = game.with_player(answerer, drawn=game.players[answerer].drawn + cards)
    taken = kilos(cards, game.rules)
    game = game.with_news(
        News(number=0, kind="kilos_taken", player=answerer, other=asker, kilos=taken)
    )
    game = throw_in_pool(game, answerer)
    if game.players[answerer].fate == "in":
        return game
    total = kilos(game.players[answerer].drawn, game.rules)
    return game.with_news(News(number=0, kind="splash", player=answerer, kilos=total))
