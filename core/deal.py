"""Dealing a hand, and starting each of its passes."""

from msgspec.structs import replace

from core import waiting
from core.cards import Card
from core.commands import Outage, Stalled
from core.deck import playing_deck, set_in
from core.rules import Rules
from core.state import Clock, Game, Seat, Showdown

LIVE_OVERDUE = 5_000
RESULT_TIME = 3_000
PAGE_RESULT_TIME = 4_500  # a chat keeps the result in sight, and a page takes it away
# A page hears of a count late, and a pick made just before its "three" needs time to come back.
COUNT_GRACE = 400


def deal(game: Game) -> Game:
    """Rebuild the deck for those still in, shuffle it and deal the next hand."""
    rules, size = game.rules, game.rules.set_of.size
    ring = [player for player in game.ring if game.players[player].fate == "in"]
    luck = game.luck("deal")
    cards = luck.shuffled(playing_deck(rules.deck, rules.set_of, len(ring)))[: size * len(ring)]
    holder = None
    if rules.deck.extra:
        cards.insert(luck.between(0, len(cards)), Card(rules.deck.extra))
        holder = luck.choice([player for player in ring if player != game.extra_holder])
    seats = tuple(
        Seat(
            player,
            tuple(cards.pop() for _ in range(size + (player == holder))),
            order=game.players[player].order,
        )
        for player in ring
    )
    return begin_pass(
        replace(
            game,
            seats=seats,
            hand=game.hand + 1,
            dealt_at=game.now,
            extra_holder=holder,
            pass_number=1,
            cry_count=0,
            reruns=0,
            bluffers=(),
            early_words=(),
            failed_bluff=None,
        )
    )


def result_time(rules: Rules) -> int:
    return PAGE_RESULT_TIME if rules.page else RESULT_TIME


def deal_after_result(game: Game) -> Game:
    """In a live game the next hand's clocks start once the result has been read."""
    if not game.rules.live:
        return deal(game)
    dealt = deal(replace(game, now=game.now + result_time(game.rules)))
    return replace(dealt, now=game.now, result_showing=True)


def begin_pass(game: Game) -> Game:
    """Start the pick clock; or, when everyone holds the set, the wait for the bot's own call."""
    game = restart_clock(game)
    if all(set_in(seat.cards, game.rules.set_of) for seat in game.seats):
        return begin_showdown(game, None)
    return game


def begin_showdown(game: Game, caller: int | None) -> Game:
    """Start the wait for the bot to call, for itself or again for `caller`."""
    wait = waiting.begin(game.now, game.luck("showdown", game.now))
    showdown = Showdown(game.now + wait.length, caller, wait if game.rules.live else None)
    return replace(game, showdown=showdown)


def restart_clock(game: Game) -> Game:
    overdue = LIVE_OVERDUE if game.rules.live else game.rules.clock // 2
    until = game.now + pick_time(game.rules)
    return replace(game, clock=Clock(game.now, until, game.now + overdue))


def pick_time(rules: Rules) -> int:
    return rules.clock + COUNT_GRACE * rules.passing.count


def extended(clock: Clock, by: int) -> Clock:
    overdue_at = None if clock.overdue_at is None else clock.overdue_at + by
    postponed = tuple((player, until + by) for player, until in clock.postponed)
    return replace(clock, until=clock.until + by, overdue_at=overdue_at, postponed=postponed)


def refunded(clock: Clock, outage: Outage | Stalled) -> Clock:
    """The clock, with as much of the outage as it ran through given back."""
    lost = outage.at - max(outage.since, clock.since)
    last = max((until for _, until in clock.postponed), default=clock.until)
    return extended(clock, lost) if lost > 0 and outage.since < last else clock
