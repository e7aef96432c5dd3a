from msgspec.structs import replace

from core.cards import CIUCCIO
from core.simulation import Record, Summary, simulate, summarize
from core.view import Result
from tests.core.table import rules


def test_a_summary_adds_up_every_game():
    row = simulate(rules("tappo hands=1", 3), 3, seed=0).standings[0]

    def record(duration, hands, ranking):
        results = [Result(hand=1, passes=n, reason="slowest", loser=loser) for n, loser in hands]
        losers = [result.loser for result in results]
        rows = [
            replace(row, player=player, place=place, losses=losers.count(player))
            for place, player in enumerate(ranking, 1)
        ]
        return Record((), (), tuple(results), tuple(rows), duration)

    first = record(1_000, [(2, 0), (15, None), (3, 0)], [1, 2, 0])
    second = record(3_000, [(4, 2)], [0, 1, 2])
    assert summarize([first, second]) == Summary(
        games=2,
        mean_hands=2,
        mean_passes=12,
        passes_a_hand=6,
        mean_duration=2_000,
        losses_by_seat=(2, 0, 1),
        last_by_seat=(1, 0, 1),
        redeal_share=0.25,
    )


def test_a_record_has_the_extra_card_and_depends_on_its_seed():
    first, second = (simulate(rules("tappo ciuccio hands=1", 3), 3, seed) for seed in (0, 1))
    assert (len(first.deck), first.deck[-1]) == (13, CIUCCIO)
    assert first.as_json()["hands"][0]["drew"] is None
    assert first != second
