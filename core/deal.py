"""Dealing a hand, and starting each of its passes."""

from msgspec.structs import replace

from core.cards import Card
from core.deck import playing_deck, set_in
from core.state import Clock, Game, Seat, Showdown

LIVE_OVERDUE = 5_000
SHOWDOWN_WAIT = (1_000, 3_000)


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
        Seat(player, tuple(cards.pop() for _ in range(size + (player == holder))))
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
            bluffers=(),
        )
    )


def begin_pass(game: Game) -> Game:
    """Start the pick clock; or, when everyone holds the set, the wait for the bot's own call."""
    game = restart_clock(game)
    if all(set_in(seat.cards, game.rules.set_of) for seat in game.seats):
        wait = game.luck("showdown").between(*SHOWDOWN_WAIT)
        return replace(game, showdown=Showdown(game.now + wait))
    return game


def restart_clock(game: Game) -> Game:
    overdue = LIVE_OVERDUE if game.rules.live else game.rules.clock // 2
    return replace(game, clock=Clock(game.now, game.now + game.rules.clock, game.now + overdue))


def extended(clock: Clock, by: int) -> Clock:
    overdue_at = None if clock.overdue_at is None else clock.overdue_at + by
    return Clock(clock.since, clock.until + by, overdue_at)
