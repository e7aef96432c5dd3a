"""Games between computers on a virtual clock: how long a set of rules takes, and how fair it is."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from core import computer
from core.cards import Card
from core.commands import Tick
from core.deal import pick_time, result_time
from core.deck import playing_deck
from core.outcomes import Refusal
from core.penalty import punish
from core.rules import Rules
from core.standings import standings
from core.state import Game
from core.step import deadline, start, step
from core.verdict import ending_after_hand
from core.view import Result, Standing

# Near the means that `simulate` gives.
_PASSES_A_PLAYER, _PASSES_FOR_A_SUIT = 0.94, 7.5
# Few, as a lobby's estimate is made on the event loop.
_SAMPLED_PENALTIES, _SAMPLED_WAITS = 36, 5
_DAY = 86_400_000
# Until a family in several time zones have all answered, as `bench.cost.visits` finds.
_WAIT_FOR_ALL = _DAY // 3


class Record(Struct, frozen=True):
    deck: tuple[Card, ...]
    pile: tuple[Card, ...]
    hands: tuple[Result, ...]
    standings: tuple[Standing, ...]
    duration: int

    def as_json(self) -> dict[str, object]:
        return {
            "deck": [str(card) for card in self.deck],
            "pile": [str(card) for card in self.pile],
            "hands": [
                {
                    "passes": hand.passes,
                    "caller": hand.caller,
                    "loser": hand.loser,
                    "reason": hand.reason,
                    "drew": str(hand.drew.card) if hand.drew else None,
                }
                for hand in self.hands
            ],
            "standings": [
                {"seat": row.player, "place": row.place, "kilos": row.kilos, "losses": row.losses}
                for row in self.standings
            ],
        }


class Summary(Struct, frozen=True, kw_only=True):
    games: int
    mean_hands: float
    mean_passes: float  # a game
    passes_a_hand: float
    mean_duration: float
    losses_by_seat: tuple[int, ...]
    last_by_seat: tuple[int, ...]
    redeal_share: float


def simulate(rules: Rules, players: int, seed: int) -> Record:
    game = _computers(rules, players, seed)
    pile = game.pile
    hands: list[Result] = []
    while (due := deadline(game)) is not None:
        outcome = step(game, Tick(due))
        assert not isinstance(outcome, Refusal), "a tick at the deadline always makes progress"
        if outcome[0].result is not game.result and outcome[0].result:
            hands.append(outcome[0].result)
        game = outcome[0]
    deck = playing_deck(rules.deck, rules.set_of, players)
    extra = (Card(rules.deck.extra),) if rules.deck.extra else ()
    return Record(deck + extra, pile, tuple(hands), standings(game), game.now)


def summarize(records: Iterable[Record]) -> Summary:
    """Sum up one or more games with the same number of players, holding none of them."""
    games = hands = passes = duration = redeals = 0
    losses: dict[int, int] = {}
    last: dict[int, int] = {}
    for record in records:
        games += 1
        hands += len(record.hands)
        passes += sum(hand.passes for hand in record.hands)
        redeals += sum(hand.loser is None for hand in record.hands)
        duration += record.duration
        for row in record.standings:
            losses[row.player] = losses.get(row.player, 0) + row.losses
            last[row.player] = last.get(row.player, 0) + (row.place == record.standings[-1].place)
    if not games:
        raise ValueError("there are no games to summarize")
    return Summary(
        games=games,
        mean_hands=hands / games,
        mean_passes=passes / games,
        passes_a_hand=passes / hands,
        mean_duration=duration / games,
        losses_by_seat=tuple(losses[seat] for seat in sorted(losses)),
        last_by_seat=tuple(last[seat] for seat in sorted(last)),
        redeal_share=redeals / hands,
    )


@lru_cache(maxsize=1_024)
def expected_minutes(rules: Rules, players: int) -> int:
    """Minutes of play at a computer's pace.

    Whole games take too long to simulate for a lobby, so only the penalties are simulated, and a
    hand at a smaller table is taken to be shorter in proportion.
    """
    game = _computers(rules, players, seed=0)
    luck = game.luck("estimate")
    together = 1 if rules.passing.turns else players
    move = fmean(
        max(computer.thinking_time(luck) for _ in range(together)) for _ in range(_SAMPLED_WAITS)
    )
    race = fmean(
        max(computer.reaction_time(rules, luck) for _ in range(players - 1))
        for _ in range(_SAMPLED_WAITS)
    )
    passing = _moves_a_hand(rules, players) * (pick_time(rules) if rules.passing.count else move)
    calling = result_time(rules) + computer.READING_TIME + computer.THINKING_TIME + race
    hands, seats = _hands_and_seats(game)
    return max(1, round((hands * calling + passing * seats / players) / 60_000))


@lru_cache(maxsize=1_024)
def expected_days(rules: Rules, players: int) -> tuple[int, int]:
    """Days of play if everyone names what to collect, and if everyone picks each card."""
    hands, seats = _hands_and_seats(_computers(rules, players, seed=0))
    wait = min(rules.clock, _WAIT_FOR_ALL) / _DAY
    # With `turns` a move waits for one person, but a lap goes round all their nights.
    passes = _moves_a_hand(rules, players) / (2 if rules.passing.turns else 1) * seats / players
    return max(1, round(2 * hands * wait)), max(1, round((hands + passes) * wait))


def _computers(rules: Rules, players: int, seed: int) -> Game:
    return start(rules, [True] * players, str(seed).encode(), at=0)


def _moves_a_hand(rules: Rules, players: int) -> float:
    """How often the cards move before somebody can call."""
    # A smaller set comes much sooner: three of a kind in under half the passes of four.
    by_rank = _PASSES_A_PLAYER * players * ((rules.set_of.size - 1) / 3) ** 2
    passes = _PASSES_FOR_A_SUIT if rules.set_of.alike == "suit" else by_rank
    return passes * players if rules.passing.turns else passes


def _hands_and_seats(first: Game) -> tuple[float, float]:
    """A game's hands, and the seats dealt into them in all, when each is lost by lot."""
    luck = first.luck("losers")
    blank = Result(hand=0, passes=0, reason="slowest")
    games = hands = seats = 0
    while hands < _SAMPLED_PENALTIES:
        game = replace(first, hand=0, pile=tuple(luck.shuffled(first.pile)))
        games += 1
        while not ending_after_hand(game):
            ring = game.remaining
            game, _ = punish(replace(game, hand=game.hand + 1), luck.choice(ring), blank)
            hands, seats = hands + 1, seats + len(ring)
    return hands / games, seats / games
