"""Picking cards and moving them round the table."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from core import computer, verdict
from core.cards import Card
from core.commands import WHOLE_GAME, Collect, Pick
from core.cries import call, holds_set, interruption
from core.deadlines import lapses, last_deadline
from core.deal import begin_pass, begin_showdown, extended, restart_clock
from core.deck import kinds
from core.outcomes import Refusal
from core.presence import miss, miss_count
from core.rules import Rules
from core.state import Alarm, Game, Seat
from core.talk import apply_answers

PASS_LIMIT = 40  # where the set is a suit
SPARE_PASSES = 12  # otherwise, this many more than there are players
WARNING_PASSES = 3
PASSES_KEPT = 6  # of those that were made for a player


def may_pick(rules: Rules, seat: Seat) -> bool:
    """With `turns`, it is the turn of whoever has a card too many."""
    return not rules.passing.turns or len(seat.cards) > rules.set_of.size


def must_keep(rules: Rules, seat: Seat) -> Card | None:
    """The extra card, on the turn that it was passed to this seat."""
    if not (rules.passing.keep_extra and seat.received and may_pick(rules, seat)):
        return None
    return None if seat.received[-1].suit else seat.received[-1]


def yet_to_pick(game: Game) -> list[Seat]:
    return [seat for seat in game.seats if seat.pick is None and may_pick(game.rules, seat)]


def direction(rules: Rules) -> int:
    return 1 if rules.passing.to == "left" else -1


def passes_left(game: Game) -> int:
    """Before the bot calls. Keeping one card of each kind would otherwise stop every set."""
    by_suit = game.rules.set_of.alike == "suit"
    limit = PASS_LIMIT if by_suit else len(game.seats) + SPARE_PASSES
    return max(0, limit - verdict.passes_made(game))


def pick(game: Game, move: Pick) -> Game | Refusal:
    if move.pass_number != game.pass_number:
        return Refusal.OLD_PASS
    if refusal := interruption(game, move.player):
        return refusal
    seat = game.seat(move.player)
    if not may_pick(game.rules, seat):
        return Refusal.NOT_YOUR_TURN
    if move.card not in seat.cards:
        return Refusal.NOT_YOUR_CARD
    if move.card == must_keep(game.rules, seat):
        return Refusal.MUST_KEEP
    return pass_if_ready(game.with_seat(move.player, pick=move.card, picked_for=False, due=None))


def collect(game: Game, move: Collect) -> Game | Refusal:
    if game.rules.live:
        return Refusal.NO_ORDERS
    if move.target is None:
        return game.with_player(move.player, order=None).with_seat(move.player, order=None)
    if move.target == WHOLE_GAME:
        game, move = game.with_player(move.player, order="best"), replace(move, target="best")
    if move.target not in ("best", *kinds(game.rules.deck, game.rules.set_of, len(game.seats))):
        return Refusal.BAD_ORDER
    return game.with_seat(move.player, order=move.target, pick=None)


def pass_if_ready(game: Game) -> Game:
    """When all have picked, the cards move: at once, unless they wait for a count."""
    waits = not game.passing or game.rules.passing.count or yet_to_pick(game)
    return game if waits else _pass(game)


def _pass(game: Game) -> Game:
    """The cards move one seat at the same moment."""
    seats = moved(game.rules, game.seats)
    game = replace(game, seats=seats, pass_number=game.pass_number + 1, failed_bluff=None)
    return begin_pass(game) if passes_left(game) else call_at_limit(game)


def call_at_limit(game: Game) -> Game:
    return begin_showdown(restart_clock(game), None)


def moved(rules: Rules, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    after = []
    for position, seat in enumerate(seats):
        given = seats[(position - direction(rules)) % len(seats)].pick
        cards, received = tuple([c for c in seat.cards if c != seat.pick]), seat.received
        if given is not None:
            cards, received = (*cards, given), (*received, given)[-computer.memory(rules) :]
        passed_for = seat.passed_for
        if seat.pick is not None:
            passed_for = (*passed_for, seat.pick)[-PASSES_KEPT:] if seat.picked_for else ()
        after.append(
            Seat(seat.player, cards, received=received, order=seat.order, passed_for=passed_for)
        )
    return tuple(after)


def resume(game: Game) -> Game:
    """Nobody fell for the bluff: passing goes on with the same cards, and no time lost."""
    stood = game.now - game.cry.at
    game = replace(game.with_table_still(), cries=(), racers=(), clock=extended(game.clock, stood))
    game = apply_answers(game if game.rules.live else restart_clock(game))
    return game.ended("last_one") if len(game.remaining) <= 1 else pass_if_ready(game)


def call_by_lot(game: Game, holders: Sequence[int]) -> Game:
    return call(game, game.luck("caller", game.pass_number).choice(holders))


def alarms(game: Game) -> Iterator[Alarm]:
    if game.clock.overdue_at is not None:
        yield game.clock.overdue_at, mark_overdue
    late = [seat.player for seat in yet_to_pick(game)]
    for at, clock in lapses(game.clock, late):
        yield at, partial(replace, clock=clock)
    yield last_deadline(game.clock, late), _time_out


def mark_overdue(game: Game) -> Game:
    return replace(game, clock=replace(game.clock, overdue_at=None))


def _time_out(game: Game) -> Game:
    """Pick for those who have not; but one who holds the set calls, so no set is broken."""
    late = yet_to_pick(game)
    for seat in late:
        game = (miss_count if game.rules.passing.count else miss)(game, seat.player)
    if holders := [seat.player for seat in late if holds_set(game, seat.player)]:
        return call_by_lot(game, holders)
    for seat in late:
        game = _pick_for(game, seat)
    return _pass(game)


def stand_in(game: Game, player: int) -> Game | Refusal:
    seat = next((seat for seat in yet_to_pick(game) if seat.player == player), None)
    if seat is None or not game.passing or game.now < game.dealt_at:
        return Refusal.NO_EFFECT
    return call(game, player) if holds_set(game, player) else pass_if_ready(_pick_for(game, seat))


def _pick_for(game: Game, seat: Seat) -> Game:
    luck = game.luck("missed", game.pass_number, seat.player)
    spare = computer.spare(seat.cards, seat.received, game.rules, luck)
    return game.with_seat(seat.player, pick=spare, picked_for=True)
