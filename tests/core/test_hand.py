import pytest
from msgspec.structs import replace

from core.commands import Delivered, Pick, Return, Slap, StepAway, Stop, Tick
from core.deal import deal
from core.outcomes import Event, Refusal
from core.step import deadline
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, NO_SET, Table, card, cards


def pass_without_a_set(table, players=(0, 1, 2, 3)):
    table.hold(*NO_SET)
    for player in players:
        table.pick(player)


@pytest.mark.parametrize(
    ("game", "hand", "new", "to"),
    [("tappo", "Ah Ad 2c 2s", "2s", 1), ("merde", "Ah Ad 2c 4s", "4s", 3)],
)
def test_cards_move_one_seat_when_all_have_picked(game, hand, new, to):
    table = Table(game)
    assert [table.pick(0, "3s"), table.pick(1, "4s"), table.pick(2, "As")] == [(Event.PICKED,)] * 3
    assert (table.own(0).cards, table.view().waiting) == (cards("Ah Ad 2c 3s"), (3,))
    assert table.pick(3, "2s") == (Event.PICKED, Event.PASSED)
    own = table.own(0)
    assert (own.cards, own.new, own.passes_to, own.pick) == (cards(hand), card(new), to, None)


def test_a_pick_can_change_until_the_cards_move():
    table = Table("tappo")
    table.pick(0, "3s")
    table.pick(0, "Ah")
    for player in (1, 2, 3):
        table.pick(player)
    assert table.own(1).new == card("Ah")


@pytest.mark.parametrize(
    ("pick", "refusal"),
    [
        (Pick(0, 0, 1, 1, card("4h")), Refusal.NOT_YOUR_CARD),
        (Pick(0, 0, 1, 2, card("Ah")), Refusal.OLD_PASS),
        (Pick(0, 0, 0, 1, card("Ah")), Refusal.OLD_HAND),
        (Pick(0, 4, 1, 1, card("Ah")), Refusal.NOT_PLAYING),
        (Pick(0, -1, 1, 1, card("4h")), Refusal.NOT_PLAYING),
    ],
)
def test_bad_picks(pick, refusal):
    assert Table("tappo").do(pick) == refusal


def test_a_dealt_set_calls_and_the_slowest_loses():
    table = Table("tappo", FIRST_HAS_SET)
    assert table.slap(0) == (Event.SLAPPED, Event.CALLED)
    table.deliver()
    assert table.pick(1) == table.bluff(1) == Refusal.RACE_IS_ON
    assert [table.view(viewer).cries[0].racing for viewer in (None, 0, 1)] == [False, False, True]
    table.slap(3, after=500)
    table.slap(1, after=100)
    assert table.slap(2, after=100) == (Event.SLAPPED, Event.HAND_ENDED)
    result = table.result
    assert (result.reason, result.caller, result.loser, result.passes) == ("slowest", 0, 2, 0)
    assert (result.cards, table.times) == (cards("Ah Ad Ac As"), [(3, 500), (1, 600), (2, 700)])


def test_a_second_holder_of_the_set_just_races():
    table = Table("tappo", ("Ah Ad Ac As", "2h 2d 2c 2s", "3h 3d 3c 4s", "4h 4d 4c 3s"))
    table.call(0)
    for player in (2, 3, 1):
        table.slap(player, after=100)
    assert (table.result.caller, table.result.loser) == (0, 1)


def test_a_first_slap_without_the_set_loses():
    table = Table("tappo", FIRST_HAS_SET)
    table.slap(2)
    assert (table.result.reason, table.result.loser, table.result.caller) == ("false_slap", 2, None)


def test_a_slap_without_the_set_in_the_first_two_seconds_is_ignored():
    table = Table("tappo", FIRST_HAS_SET)
    assert table.do(Slap(1_999, 1, 1)) == Refusal.TOO_EARLY
    assert Event.HAND_ENDED in table.do(Slap(2_000, 1, 1))
    assert Event.CALLED in Table("tappo", FIRST_HAS_SET).do(Slap(10, 0, 1))


def test_only_the_first_to_slap_on_a_bluff_loses():
    table = Table("porco")
    assert table.bluff(0) == (Event.BLUFFED,)
    word = table.view().cries[0].word
    table.deliver()
    table.slap(2, after=250, cry=1)
    assert table.do(Slap(table.now, 3, 1, cry=1)) == Refusal.TOO_LATE
    result = table.result
    assert (result.reason, result.loser, result.bluffer, result.word) == ("fooled", 2, 0, word)
    assert [player.losses for player in table.view().players] == [0, 0, 1, 0]


@pytest.mark.parametrize(("place", "shown"), [("own", 3_400), ("group", 3_100)])
def test_a_press_within_250_ms_of_a_bluffs_showing_is_ignored(place, shown):
    table = Table("burro")
    table.bluff(0)
    table.do(Delivered(3_100, 1, None))
    table.do(Delivered(3_400, 1, 1))
    for details in ({}, {"cry": 1}, {"cry": 1, "choice": 0}):
        assert table.do(Slap(shown + 249, 1, 1, place, **details)) == Refusal.TOO_EARLY
    table.do(Slap(shown + 250, 1, 1, place, cry=1, choice=0))
    assert (table.result.reason, table.result.loser) == ("fooled", 1)


def test_a_press_on_a_bluff_whose_send_has_not_returned_is_ignored():
    table = Table("porco")
    table.bluff(0)
    assert table.slap(1, after=900, cry=1) == Refusal.TOO_EARLY
    assert Event.HAND_ENDED in table.slap(1)


def test_bluffs_use_all_six_look_alike_words():
    tables = [Table("tappo", seed=seed) for seed in range(60)]
    for table in tables:
        table.bluff(0)
    assert {table.view().cries[0].word for table in tables} == {1, 2, 3, 4, 5, 6}


def test_a_set_makes_a_bluff_a_call_and_slaps_on_the_bluff_count():
    table = Table("tappo", FIRST_HAS_SET)
    table.bluff(1)
    assert Event.CALLED in table.slap(0, cry=1)
    assert table.game.cry_numbers == (1, 2)
    table.slap(2, after=50, cry=1)
    table.wait(50)
    table.deliver()
    table.slap(3, after=300, cry=2)
    table.slap(1, after=100, cry=2)
    assert (table.times, table.result.loser) == ([(2, 0), (3, 300), (1, 400)], 1)


def test_a_live_bluff_stands_four_seconds_from_delivery_and_the_cards_wait():
    table = Table("tappo")
    table.pick(0, "3s")
    table.bluff(1)
    table.wait(700)
    table.deliver()
    for player in (1, 2, 3):
        table.pick(player)
    table.wait(3_999)
    assert (table.view().phase, table.view().pass_number) == ("cry", 1)
    table.wait(1)
    assert (table.view().phase, table.own(1).new) == ("passing", card("3s"))
    assert table.slap(2, cry=1) == Refusal.TOO_LATE


def test_a_bluff_that_is_never_reported_lapses_and_costs_the_clock_nothing():
    table = Table("tappo")
    table.bluff(1)
    table.wait(10_000)
    assert (table.view().phase, table.view().until) == ("passing", 30_000)
    assert table.own(0).cards == cards("Ah Ad 2c 3s")


def test_one_live_bluff_a_player_a_hand_and_ten_seconds_between():
    table = Table("tappo clock=2m")
    table.bluff(0)
    table.deliver()
    table.wait(9_999)
    assert table.bluff(1) == Refusal.BLUFF_TOO_SOON
    table.wait(1)
    assert table.bluff(0) == Refusal.BLUFF_USED
    assert table.bluff(1) == (Event.BLUFFED,)
    table.slap(3, after=250)
    table.wait(10_000)
    assert table.bluff(0) == (Event.BLUFFED,)


def test_bluffs_can_be_turned_off():
    assert Table("tappo bluff=off").bluff(0) == Refusal.BLUFFS_OFF


@pytest.mark.parametrize("pace", ["live", "async"])
def test_a_bluffers_own_slap_is_a_call_or_a_false_slap(pace):
    holder, chancer = (Table(f"tappo {pace}", FIRST_HAS_SET) for _ in range(2))
    holder.bluff(0)
    assert Event.CALLED in holder.slap(0)
    chancer.bluff(1)
    chancer.slap(1)
    assert (chancer.result.reason, chancer.result.loser) == ("false_slap", 1)


def test_when_everyone_holds_the_set_the_bot_shows_them_and_calls():
    table = Table("tappo", ALL_HAVE_SETS)
    table.now = 500
    assert table.view().phase == "showdown"
    assert table.view().shown == tuple(enumerate(map(cards, ALL_HAVE_SETS)))
    assert table.slap(0) == Refusal.TOO_EARLY
    table.next_deadline()
    assert [(cry.player, cry.word, cry.racing) for cry in table.view(0).cries] == [(None, 0, True)]
    table.deliver()
    for player in (2, 1, 0):
        table.slap(player, after=150)
    result = table.result
    assert (result.reason, result.caller, result.loser) == ("slowest", None, 0)
    assert not result.at_limit


def test_a_missed_pick_is_made_for_the_player():
    table = Table("tappo", ("Ah Ad Ac 3s", *NO_SET[1:]))
    table.wait(1_999)
    assert not table.view().overdue
    table.wait(1)
    assert (table.view().overdue, table.view().until) == (True, 20_000)
    table.wait(15_000)
    assert table.own(1).new == card("3s")


def test_a_player_is_shown_what_was_passed_for_them_until_their_own_pick_moves():
    table = Table("tappo", ("Ah Ad Ac 3s", *NO_SET[1:]))
    for player in (1, 2, 3):
        table.pick(player)
    table.wait(17_000)
    table.pick(0)
    assert [table.own(player).passed_for_me for player in (0, 1)] == [cards("3s"), ()]
    for player in (1, 2, 3):
        table.pick(player)
    assert table.own(0).passed_for_me == ()


def test_a_failed_live_bluff_is_shown_until_the_cards_next_move():
    table = Table("tappo")
    table.bluff(2)
    table.deliver()
    word = table.view().cries[0].word
    table.wait(4_000)
    assert (table.view(0).failed_bluff.player, table.view(0).failed_bluff.word) == (2, word)
    for player in range(4):
        table.pick(player)
    assert table.view(0).failed_bluff is None


def test_a_live_result_has_three_seconds_before_the_next_hands_clocks_start():
    table = Table("porco")
    table.slap(0)
    assert (table.view().result_showing, deadline(table.game)) == (True, 6_000)
    assert table.do(Tick(6_000)) == (Event.CHANGED,)
    assert (table.view().result_showing, table.view().until) == (False, 26_000)
    assert table.do(Slap(7_999, 1, 2)) == Refusal.TOO_EARLY
    over_days = Table("porco async")
    over_days.slap(0)
    assert not over_days.view().result_showing


def test_those_who_time_out_with_the_set_call_and_the_lot_picks_one():
    callers = set()
    for seed in range(20):
        table = Table("tappo", (*ALL_HAVE_SETS[:2], "3h 3d 3c 4s", "4h 4d 4c 3s"), seed=seed)
        table.wait(17_000)
        callers.add(table.view().cries[0].player)
    assert callers == {0, 1}


def miss_passes(table, count):
    for _ in range(count):
        pass_without_a_set(table, players=(0, 1, 2))
        table.wait(table.view().until - table.now)


@pytest.mark.parametrize("come_back", [lambda t: t.pick(3), lambda t: t.do(Return(t.now, 3))])
def test_after_three_misses_a_computer_plays_until_the_player_presses(come_back):
    table = Table("tappo")
    miss_passes(table, 2)
    assert table.do(Return(table.now, 3)) == Refusal.NO_EFFECT
    miss_passes(table, 1)
    table.hold(*NO_SET)
    table.wait(4_500)
    assert table.view().players[3].away
    assert table.view().waiting == (0, 1, 2)
    assert Event.RETURNED in come_back(table)
    assert not table.view().players[3].away


def test_only_misses_in_a_row_count():
    table = Table("tappo")
    miss_passes(table, 2)
    pass_without_a_set(table)
    miss_passes(table, 2)
    assert not table.view().players[3].away


def test_with_no_person_left_playing_the_game_ends():
    table = Table("merda")
    table.wait(600_000)
    assert (table.view().ending, deadline(table.game)) == ("deserted", None)


def test_a_leaver_is_played_to_the_end_of_the_hand_and_ranks_last():
    table = Table("tappo", FIRST_HAS_SET)
    table.leave(1)
    assert table.own(1) is None
    assert (table.pick(1, "2h"), table.view().news[0].kind) == (Refusal.NOT_PLAYING, "left")
    table.call(0)
    table.slap(2, after=100)
    table.wait(8_000)
    assert [player for player, ms in table.times if ms] == [2, 1]
    assert table.view().ring == (0, 2)
    table.lose(2)
    assert (table.view().ending, table.ranking) == ("last_one", [0, 2, 3, 1])


def test_the_last_player_does_not_play_on_against_leavers():
    table = Table("tappo", NO_SET[:3])
    table.leave(1)
    table.leave(2)
    assert (table.view().ending, table.ranking, table.result) == ("last_one", [0, 2, 1], None)


def test_leaving_when_already_out_keeps_the_place():
    table = Table("tappo")
    table.lose(0)
    table.lose(1)
    table.leave(1)
    table.lose(2)
    assert table.ranking == [3, 2, 1, 0]


def test_once_every_person_is_out_the_game_ends_with_the_computers_unranked():
    table = Table("tappo", computers=(1, 2, 3))
    assert Event.GAME_ENDED in table.do(Slap(2_000, 0, 1))
    assert (table.view().ending, table.result.loser, table.game.hand) == ("computers_left", 0, 1)
    assert [(row.place, row.losses) for row in table.view().standings] == [
        *((0, 0), (0, 0), (0, 0), (4, 1))
    ]


def test_walking_out_of_a_final_gives_a_computer_no_win():
    table = Table("tappo", NO_SET[:3], computers=(1, 2))
    table.game = table.game.with_fate(2, "out")
    table.leave(0)
    assert table.view().ending == "deserted"
    assert {row.place for row in table.view().standings} == {0}


def test_a_stand_ins_call_and_slap_are_not_the_absent_persons():
    table = Table("porco hands=1", FIRST_HAS_SET)
    for player in (0, 1):
        table.do(StepAway(table.now, player))
    while not table.game.cries:
        table.next_deadline()
    assert table.view().cries[0].stand_in
    table.deliver()
    table.slap(2, after=300)
    table.slap(3, after=100)
    table.wait(8_000)
    assert (table.result.caller, table.result.stand_ins) == (0, (0, 1))
    assert [(each.calls, each.slaps) for each in table.game.players] == [
        *((0, ()), (0, ()), (0, (300,)), (0, (400,)))
    ]


def test_a_stand_in_that_falls_for_a_bluff_is_not_its_person_being_fooled(monkeypatch):
    monkeypatch.setattr("core.computer.slaps", lambda seen, luck: True)
    table = Table("porco")
    table.do(StepAway(table.now, 1))
    table.bluff(0)
    table.deliver()
    table.wait(4_000)
    assert (table.result.reason, table.result.loser, table.result.stand_ins) == ("fooled", 1, (1,))
    assert (table.game.players[0].bluffs_landed, table.game.players[1].fooled) == (1, 0)


def test_the_last_person_leaving_ends_the_game():
    table = Table("tappo", computers=(1, 2, 3))
    table.leave(0)
    assert (table.view().ending, table.ranking[-1]) == ("deserted", 0)


@pytest.mark.parametrize(
    ("setup", "players", "limit"),
    [
        ("tappo", 2, 14),
        ("tappo", 3, 15),
        ("burro async", 3, 15),
        ("porco", 13, 25),
        ("ship", 3, 40),
    ],
)
def test_when_the_passes_run_out_the_bot_calls_and_all_race(setup, players, limit):
    table = Table(f"{setup} hands=1", max(players, 3))
    table.game = deal(replace(table.game, seats=table.game.seats[:players], showdown=None))
    dealt, warnings = table.game.seats, []
    for _ in range(limit):
        table.game = replace(table.game, seats=dealt)
        warnings.append(table.view(0).passes_left)
        for player in range(players):
            table.pick(player)
    assert warnings == [None] * (limit - 3) + [3, 2, 1]
    seen = table.view(0)
    assert (seen.phase, seen.passes_left, seen.shown) == ("showdown", 0, ())
    table.next_deadline()
    table.deliver()
    for player in range(players):
        if not table.game.rules.live:
            table.open(player)
        words = table.view(player).cries[0].choices
        table.slap(player, after=200 + player, cry=1, choice=words.index(0) if words else None)
    result = table.result
    assert (result.reason, result.loser, result.passes) == ("slowest", players - 1, limit)
    assert (result.at_limit, result.caller, result.cards) == (True, None, ())


def test_a_hand_that_is_dealt_again_is_not_one_of_the_hands_to_play():
    table = Table("porco hands=1", FIRST_HAS_SET)
    table.slap(0)
    table.wait(10_000)
    assert (table.result.reason, table.view().ending) == ("redeal", None)
    table.lose(0)
    assert table.view().ending == "hands"


def test_a_game_cut_short_breaks_ties_by_calls_then_mean_slap():
    table = Table("porco", FIRST_HAS_SET)
    table.call(0)
    for player in (3, 2, 1):
        table.slap(player, after=150)
    assert table.do(Stop(table.now)) == (Event.GAME_ENDED,)
    assert (table.view().ending, table.ranking) == ("stopped", [0, 3, 2, 1])
    assert table.slap(0) == Refusal.GAME_OVER


def test_hands_stops_the_game_and_equal_players_share_a_place():
    table = Table("porco hands=2")
    table.lose(0)
    assert not table.game.over
    table.lose(0)
    assert table.view().ending == "hands"
    assert [row.place for row in table.view().standings] == [1, 1, 1, 4]


def test_a_late_tick_starts_the_next_clock_from_its_own_time():
    table = Table("tappo")
    assert table.do(Tick(4_999)) == Refusal.NO_EFFECT
    table.do(Tick(500_000))
    assert (table.view().pass_number, table.view().until) == (2, 520_000)


def test_only_a_tick_fires_a_deadline():
    table = Table("tappo", computers=(3,))
    table.now = 500_000
    table.pick(0)
    assert table.view().waiting == (1, 2, 3)
