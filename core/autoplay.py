"""Moves that are made for a seat, by a computer or under a standing order."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from core import computer, cries, passing
from core.commands import Bluff
from core.races import race_of
from core.secrecy import view
from core.state import Alarm, Game, Seat


def schedule(game: Game) -> Game:
    """Give a time to each seat that has a move to be made for it, and to no other."""
    seats = tuple([_scheduled(game, seat) for seat in game.seats])
    return replace(game, seats=seats)


def alarms(game: Game) -> Iterator[Alarm]:
    if dues := [(seat.due, seat.player) for seat in game.seats if seat.due is not None]:
        due, player = min(dues)
        yield due, partial(_play if game.passing else _react, player=player)


def _scheduled(game: Game, seat: Seat) -> Seat:
    if not _has_move(game, seat):
        return seat if seat.due is None else replace(seat, due=None)
    return seat if seat.due is not None else replace(seat, due=_due(game, seat.player))


def _has_move(game: Game, seat: Seat) -> bool:
    automatic = game.players[seat.player].automatic
    if game.passing:
        to_pick = seat.pick is None and passing.may_pick(game.rules, seat)
        return to_pick and (automatic or seat.order is not None)
    racer = game.racer(seat.player)
    return automatic and racer is not None and racer.seal != "done"


def _due(game: Game, player: int) -> int:
    if not game.players[player].automatic:
        return game.now
    if (racer := game.racer(player)) and racer.seal == "open":
        return game.cry.at + _reaction(game, player)
    thought = computer.thinking_time(game.luck("think", game.pass_number, game.cry_count, player))
    return max(game.now, game.dealt_at + computer.READING_TIME) + thought


def _reaction(game: Game, player: int) -> int:
    return computer.reaction_time(game.rules, game.luck("react", game.cry.number, player))


def _play(game: Game, player: int) -> Game:
    seen = view(game, player, stand_in=True)
    own = seen.own
    assert own is not None, "only a seat can be due"
    luck = game.luck("play", game.pass_number, game.cry_count, player)
    if own.has_set:
        due = game.seat(player).due
        at_once = [seat.player for seat in game.seats if seat.due == due]
        return passing.call_by_lot(game, [each for each in at_once if cries.holds_set(game, each)])
    if not game.players[player].automatic:
        card = computer.spare(own.cards, own.received, game.rules, luck, collecting=own.order)
    else:
        # A computer that stands in for somebody takes no risks in their name.
        if game.players[player].computer and computer.bluffs(seen, luck):
            bluffed = cries.bluff(game, Bluff(game.now, player, game.hand))
            if isinstance(bluffed, Game):
                return bluffed
        card = computer.pick(own, game.rules, luck)
    for_a_person = not game.players[player].computer
    return passing.pass_if_ready(
        game.with_seat(player, pick=card, picked_for=for_a_person, due=None)
    )


def _react(game: Game, player: int) -> Game:
    game = game.with_racer(player, seal="done", excused=False)
    seen = view(game, player, stand_in=True)
    if not computer.slaps(seen, game.luck("believe", game.cry.number, player)):
        return game
    race = race_of(game)
    if game.cry.is_bluff and cries.holds_set(game, player) and not race.anyone_fooled(game):
        return race.call_over(game, player)
    reaction = _reaction(game, player)
    at = game.cry.at + reaction
    return game.with_racer(player, half=None, at=at, reaction=reaction, made_by="computer")
