"""What a slap is, given the moment: a call, a racer's slap, a false slap or start, or nothing."""

from msgspec.structs import replace

from core import cries, verdict, waiting
from core.commands import Shout, Slap
from core.outcomes import Refusal
from core.passing import may_pick
from core.races import race_of
from core.state import Cry, Game, Showdown

# After this many in a hand, typing stops counting, or typing it all the time would save a step.
MOST_EARLY_WORDS = 2


def slap(game: Game, move: Slap) -> Game | Refusal:
    race = race_of(game)
    if move.place == "group" and (game.rules.page or not race.TAKES_GROUP_SLAPS):
        return Refusal.NO_EFFECT
    if move.cry is not None and (not game.cries or move.cry < game.cries[0].number):
        return Refusal.TOO_LATE
    match game.phase:
        case Showdown() as showdown:
            early = _is_false_start(game, showdown, move)
            return verdict.false_start(game, move.player) if early else Refusal.TOO_EARLY
        case Cry() as cry:
            if racer := game.racer(move.player):
                return race.slap(game, racer, move)
            return _by_the_bluffer(game, move) if cry.is_bluff else Refusal.ALREADY_SLAPPED
        case _:
            return _first_on_the_pile(game, move)


def shout(game: Game, move: Shout) -> Game | Refusal:
    """The typed word counts from a racer who has had the call. In a wait it is a false start."""
    racer, touch = game.racer(move.player), cries.touch_of(game, move)
    if game.rules.page or not game.rules.shout or (racer and racer.seal == "done"):
        return Refusal.NO_EFFECT
    if game.showdown and _is_false_start(game, game.showdown, move):
        return verdict.false_start(game, move.player)
    spent = game.early_words.count(move.player) >= MOST_EARLY_WORDS
    if racer and racer.seal != "sealed":
        if racer.seal == "opening" or move.at < max(game.cry.at, racer.opens_at):
            if waiting.warned(racer.wait or game.cry.wait, move.player, touch):
                return cries.put_down(game, move)
        elif not game.cry.is_bluff:
            return Refusal.WORD_SPENT if spent else cries.join_race(game, racer, move)
    if spent:
        return Refusal.NO_EFFECT
    return replace(game, early_words=(*game.early_words, move.player))


def _is_false_start(game: Game, showdown: Showdown, move: Slap | Shout) -> bool:
    racing = move.player != showdown.caller
    return racing and waiting.warned(showdown.wait, move.player, cries.touch_of(game, move))


def _first_on_the_pile(game: Game, move: Slap) -> Game | Refusal:
    if not cries.holds_set(game, move.player):
        return _false_slap(game, move)
    if not may_pick(game.rules, game.seat(move.player)):
        return Refusal.NOT_YOUR_TURN
    return cries.call(game, move.player)


def _by_the_bluffer(game: Game, move: Slap) -> Game | Refusal:
    race = race_of(game)
    if race.anyone_fooled(game):
        return Refusal.TOO_LATE
    if not cries.holds_set(game, move.player):
        return _false_slap(game, move)
    return race.call_over(game, move.player)


def _false_slap(game: Game, move: Slap) -> Game | Refusal:
    if cries.just_dealt(game, move):
        return Refusal.TOO_EARLY
    return verdict.false_slap(game, move.player)
