"""What a slap is, given the moment: a call, a racer's slap, a false slap, or nothing."""

from core import cries, sealed, verdict
from core.commands import Shout, Slap
from core.outcomes import Refusal
from core.passing import may_pick
from core.state import Game

SETTLING_TIME = 2_000  # so soon after a deal, a slap was meant for the hand before


def slap(game: Game, move: Slap) -> Game | Refusal:
    if move.place == "group" and not game.rules.live:
        return Refusal.NO_EFFECT
    if move.cry is not None and (not game.cries or move.cry < game.cries[0].number):
        return Refusal.TOO_LATE
    if game.showdown:
        return Refusal.TOO_EARLY
    if not game.cries:
        return _first_on_the_pile(game, move)
    racer = game.racer(move.player)
    if racer is None:
        return _by_the_bluffer(game, move) if game.cry.is_bluff else Refusal.ALREADY_SLAPPED
    if not game.rules.live:
        return sealed.slap(game, racer, move)
    if game.cry.is_bluff:
        return _on_a_bluff(game, move)
    if game.cry.player is None and move.at < game.cry.at:
        return Refusal.TOO_EARLY
    return Refusal.ALREADY_SLAPPED if racer.slapped else cries.join_race(game, racer, move)


def shout(game: Game, move: Shout) -> Game | Refusal:
    """The word counts only from a racer, once they have had the call."""
    racer = game.racer(move.player)
    if not game.rules.shout or racer is None or racer.seal != "open" or game.cry.is_bluff:
        return Refusal.NO_EFFECT
    if move.at < max(game.cry.at, racer.opens_at):
        return Refusal.NO_EFFECT
    return cries.join_race(game, racer, move)


def _first_on_the_pile(game: Game, move: Slap) -> Game | Refusal:
    if not cries.holds_set(game, move.player):
        return _false_slap(game, move)
    if not may_pick(game.rules, game.seat(move.player)):
        return Refusal.NOT_YOUR_TURN
    return cries.call(game, move.player)


def _on_a_bluff(game: Game, move: Slap) -> Game | Refusal:
    if cries.holds_set(game, move.player):
        return cries.call(game, move.player)
    return Refusal.TOO_EARLY if _just_dealt(game, move) else verdict.fooled(game, move.player)


def _by_the_bluffer(game: Game, move: Slap) -> Game | Refusal:
    if not game.rules.live and sealed.anyone_fooled(game):
        return Refusal.TOO_LATE
    if not cries.holds_set(game, move.player):
        return _false_slap(game, move)
    return cries.call(game, move.player) if game.rules.live else sealed.call_over(game, move.player)


def _false_slap(game: Game, move: Slap) -> Game | Refusal:
    return Refusal.TOO_EARLY if _just_dealt(game, move) else verdict.false_slap(game, move.player)


def _just_dealt(game: Game, move: Slap) -> bool:
    return move.at < game.dealt_at + SETTLING_TIME
