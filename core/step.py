"""The game, one command at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import blake2b
from operator import itemgetter

from msgspec.structs import replace

from core import autoplay, cries, deadlines, live, outage, passing, presence, slap, talk, verdict
from core.commands import (
    Bluff,
    Collect,
    Command,
    Delivered,
    Excuse,
    LastHand,
    Leave,
    Look,
    Move,
    Outage,
    Pick,
    Postpone,
    Return,
    Shout,
    Slap,
    Speak,
    Stalled,
    StandIn,
    StepAway,
    Stop,
    Tick,
    TimeUp,
    Warned,
)
from core.deal import deal
from core.events import events
from core.outcomes import Event, Refusal
from core.penalty import starting_pile
from core.races import race_of
from core.rules import Rules
from core.state import Alarm, Clock, Cry, Game, Picking, Player, Seat, Showdown


def start(rules: Rules, computers: Sequence[bool], seed: bytes, at: int) -> Game:
    """Seat a player for each of `computers`, shuffle the pile and deal the first hand."""
    game = Game(
        rules=rules,
        seed=blake2b(seed, digest_size=16).digest(),
        now=at,
        players=tuple(Player(computer) for computer in computers),
        seats=tuple(Seat(player) for player in range(len(computers))),
        clock=Clock(at, at),
    )
    pile = game.luck("pile").shuffled(starting_pile(rules, len(computers)))
    return autoplay.schedule(deal(replace(game, pile=tuple(pile))))


def step(game: Game, command: Command) -> tuple[Game, tuple[Event, ...]] | Refusal:
    if game.over:
        return Refusal.GAME_OVER if isinstance(command, Move | Stop) else Refusal.NO_EFFECT
    after = _obey(replace(game, now=max(game.now, command.at)), command)
    if isinstance(after, Refusal):
        return after
    if not isinstance(command, Tick):
        after = _follow_up(after)
    if not after.over and (ending := presence.ending_without_people(after)):
        after = after.ended(ending)
    return after, events(game, command, after)


def deadline(game: Game) -> int | None:
    """When the next `Tick` is needed."""
    return None if game.over else _next_alarm(game)[0]


def judged_at(game: Game) -> int | None:
    """The next deadline that counts against a player who has not been heard from."""
    match game.phase:
        case Picking():
            late = [seat.player for seat in passing.yet_to_pick(game)]
            return deadlines.last_deadline(game.clock, late)
        case Cry():
            return race_of(game).judged_at(game)
        case _:
            return None


def _obey(game: Game, command: Command) -> Game | Refusal:
    match command:
        case Tick():
            return _tick(game, command)
        case Delivered():
            if not game.cries or command.cry != game.cry.number:
                return Refusal.NO_EFFECT
            return race_of(game).delivered(game, command)
        case Warned():
            return race_of(game).warned(game, command)
        case Outage():
            return outage.make_good(game, command)
        case Stalled():
            return outage.note_stall(game, command)
        case StandIn():
            return passing.stand_in(game, command.player)
        case StepAway():
            return presence.step_away(game, command.player)
        case Excuse():
            return live.excuse(game, command) if game.rules.live else Refusal.NO_EFFECT
        case Postpone():
            return deadlines.postpone(game, command)
        case Stop():
            return game.ended("stopped")
        case LastHand():
            return verdict.make_hand_last(game)
        case TimeUp():
            return verdict.end_without_hand(game)
        case _:
            return _barred(game, command) or _move(game, command)


def _barred(game: Game, move: Move) -> Refusal | None:
    if not 0 <= move.player < len(game.players) or game.players[move.player].left:
        return Refusal.NOT_PLAYING
    if game.players[move.player].fate != "in" and not isinstance(move, Speak | Leave | Return):
        return Refusal.NOT_PLAYING
    if isinstance(move, Pick | Slap | Bluff | Look | Collect) and move.hand != game.hand:
        # Pointing a late racer to the new hand would invite a false slap.
        return Refusal.TOO_LATE if isinstance(move, Slap) else Refusal.OLD_HAND
    return None


def _move(game: Game, move: Move) -> Game | Refusal:
    attended = presence.attend(game, move.player)
    if isinstance(move, Pick | Slap | Bluff | Look | Collect):
        attended = presence.catch_up(attended, move.player)
    match move:
        case Pick():
            return passing.pick(attended, move)
        case Slap():
            return slap.slap(attended, move)
        case Shout():
            return slap.shout(attended, move)
        case Bluff():
            return cries.bluff(attended, move)
        case Look():
            return race_of(game).look(attended, move.player)
        case Collect():
            return passing.collect(attended, move)
        case Speak():
            return talk.speak(attended, move)
        case Return():
            return presence.come_back(game, move.player)
        case Leave():
            return presence.leave(game, move.player)


def _follow_up(game: Game) -> Game:
    """End a race that waits for nothing more, and give computers their next moves."""
    if isinstance(game.phase, Cry):
        game = race_of(game).settle_if_complete(game)
    return game if game.over else autoplay.schedule(game)


def _alarms(game: Game) -> Iterator[Alarm]:
    if game.result_showing:
        yield game.dealt_at, partial(replace, result_showing=False)
    yield from autoplay.alarms(game)
    match game.phase:
        case Picking():
            yield from passing.alarms(game)
        case Showdown(at=at, caller=caller):
            yield at, partial(cries.call, caller=caller)
        case Cry():
            yield from race_of(game).alarms(game)


def _next_alarm(game: Game) -> Alarm:
    return min(_alarms(game), key=itemgetter(0))


def _tick(game: Game, tick: Tick) -> Game | Refusal:
    due, ring = _next_alarm(game)
    if due > tick.at:
        return Refusal.NO_EFFECT
    while due <= tick.at:
        if tick.confirmed is not None and tick.confirmed < due == judged_at(game):
            break
        game = _follow_up(ring(game))
        if game.over:
            break
        due, ring = _next_alarm(game)
    return game
