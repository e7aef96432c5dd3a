"""What views, events and standings tell of a game."""

import pytest
from msgspec.structs import replace

from core.commands import Stop, Tick
from core.deal import deal
from core.outcomes import Event, Refusal
from core.view import Drawn, News, PlayerView, Standing
from tests.core.table import ALL_HAVE_SETS, FIRST_HAS_SET, Table, card, cards


def test_a_new_deal_starts_its_counts_again():
    game = replace(Table("porco").game, pass_number=5, cry_count=2, now=9_000)
    game = deal(game)
    assert (game.hand, game.pass_number, game.cry_count) == (2, 1, 0)
    assert game.dealt_at >= 9_000


def test_everyone_sees_the_hand_the_pile_and_how_each_player_stands():
    table = Table("merda", computers=(1,), pile="3o 4o")
    table.game = table.game.with_player(2, away=True, losses=2, drawn=cards("Ao 7o"))
    table.leave(3)
    seen = table.view(0)
    plain = PlayerView(
        computer=False,
        away=False,
        left=False,
        out=False,
        losses=0,
        drawn=(),
        kilos=0,
        stood_in=False,
    )
    drawn = (Drawn(card("Ao"), 11), Drawn(card("7o"), 7))
    assert seen.players == (
        plain,
        replace(plain, computer=True),
        replace(plain, away=True, stood_in=True, losses=2, drawn=drawn, kilos=18),
        replace(plain, left=True, stood_in=True),
    )
    assert (seen.viewer, seen.hand, seen.pile_left, seen.bot_calls) == (0, 1, 2, False)
    assert seen.news == (News(number=1, kind="left", player=3),)


def test_a_card_is_new_only_while_it_is_held_and_orders_are_offered_only_over_days():
    table = Table("porco")
    table.game = table.game.with_seat(0, received=cards("Ah Kh"))
    own = table.own(0)
    assert (own.new, own.received, own.targets) == (None, cards("Ah Kh"), ())


def test_the_bots_call_is_its_own_in_the_wait_and_in_the_race():
    table = Table("porco", ALL_HAVE_SETS)
    assert table.view().bot_calls
    table.next_deadline()
    assert (table.view().phase, table.view().bot_calls) == ("cry", True)


def test_a_finished_game_shows_no_hand_and_does_not_tell_that_a_sealed_cry_stood():
    table = Table("porco async")
    table.bluff(0)
    table.do(Stop(table.now))
    seen = table.view(1)
    assert (seen.phase, seen.cry_count, seen.cries, seen.own) == ("over", 0, (), None)
    assert (table.game.cry_numbers, table.do(Tick(table.now))) == ((), Refusal.NO_EFFECT)


def test_only_the_latest_news_is_kept_and_its_numbers_go_on_rising():
    game = Table("porco").game
    for _ in range(6):
        game = game.with_news(News(number=0, kind="rerun"))
    assert [news.number for news in game.news] == [3, 4, 5, 6]


def test_a_bluff_that_lands_is_counted_for_both_players():
    table = Table("merda hands=1", pile="7o 2o")
    table.game = table.game.with_player(0, bluffs_landed=2).with_player(1, fooled=4)
    table.bluff(0)
    table.slap(1, after=500)
    rows = {row.player: row for row in table.view().standings}
    assert (rows[0].bluffs_landed, rows[0].fooled) == (3, 0)
    assert rows[1] == Standing(
        player=1,
        place=4,
        kilos=7,
        cards=1,
        losses=1,
        calls=0,
        slaps=(),
        bluffs_landed=0,
        fooled=5,
        left=False,
    )


def test_a_race_is_counted_for_its_caller_and_its_racers():
    table = Table("porco hands=1", FIRST_HAS_SET[:3])
    table.game = table.game.with_player(0, calls=2).with_player(1, slaps=(900,))
    table.call(0)
    table.slap(1, after=400)
    table.slap(2, after=100)
    rows = table.view().standings
    assert [(row.calls, row.slaps) for row in rows] == [(3, ()), (0, (900, 400)), (0, (500,))]


def test_a_tie_goes_by_the_mean_slap_and_a_leaver_is_marked():
    table = Table("porco")
    table.game = table.game.with_player(0, slaps=(500,)).with_player(1, slaps=(400, 400, 400))
    table.leave(2)
    table.do(Stop(table.now))
    rows = [(row.player, row.left) for row in table.view().standings]
    assert rows == [(1, False), (0, False), (3, False), (2, True)]


@pytest.mark.parametrize("drawn", ["3h", "7h"])
def test_a_card_with_an_effect_weighs_nothing(drawn):
    table = Table("merde", pile=f"{drawn} 2h")
    table.slap(0)
    assert table.result.drew == Drawn(card(drawn), 0)


def test_a_flush_weighs_nothing_though_its_rank_would():
    table = Table("merda flush", pile="Ko 2o")
    table.slap(0)
    assert table.result.drew == Drawn(card("Ko"), 0)


def test_a_tick_counts_as_a_mere_pick_only_if_nothing_else_has_changed():
    table = Table("porco", FIRST_HAS_SET)
    assert table.do(Tick(5_000)) == (Event.CHANGED,)
    table.game = table.game.with_player(0, away=True).with_seat(0, due=6_000)
    assert table.do(Tick(6_000)) == (Event.CALLED,)


def test_a_player_who_goes_away_has_not_returned():
    table = Table("porco")
    table.game = table.game.with_player(3, missed=2, missed_in_a_row=2)
    assert table.do(Tick(20_000)) == (Event.CHANGED, Event.PASSED)
    assert [player.missed for player in table.game.players] == [1, 1, 1, 3]


def test_a_game_that_everyone_deserts_during_a_race_ends_without_another_deal():
    table = Table("porco async", FIRST_HAS_SET[:3], computers=(0, 1))
    table.game = table.game.with_player(2, missed_in_a_row=2)
    while not table.game.over:
        table.next_deadline()
    assert (table.view().ending, table.view().hand, table.result.loser) == ("deserted", 1, 2)


@pytest.mark.parametrize(("setup", "splash"), [("tappo", False), ("merda pool=1", True)])
def test_a_player_is_out_either_way_but_only_the_pool_makes_a_splash(setup, splash):
    table = Table(setup)
    table.slap(0)
    assert (table.result.out, table.result.splash) == (True, splash)
    assert table.view().players[0].out
