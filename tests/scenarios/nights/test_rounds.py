from itertools import count

from redis.exceptions import ConnectionError as RedisDown

from bot.clock import MINUTE
from bot.night.rounds import BREAK, LAST_HAND_AFTER
from bot.night.runner import NightRunner
from bot.store.tables import TableStore
from tests.scenarios.days.steps import ask
from tests.scenarios.groups.test_settings import configure
from tests.scenarios.nights.steps import Crowd, answer
from tests.scenarios.stage import Stage, every_platform

SHORT = "/night merda rounds=2 hands=1"


def in_round(crowd, number):
    return lambda: any(f"Round {number} of" in text for text in crowd.said)


@every_platform
async def test_a_night_runs_by_itself_to_a_champion(stage):
    crowd = await Crowd.gather(stage, 9).begin(SHORT)
    assert sorted(robot.hand.text.count("Round 1, table 1") for robot in crowd) == [0] * 4 + [1] * 5
    await crowd.play_until(lambda: crowd.ladder)
    assert [text.split("\n")[0] for text in crowd.said] == [
        "🌙 Game night",
        "🌙 Round 1 of 2",
        "🌙 Round 2 of 2",
        "🏁 The game night is over",
    ]
    everything = [m.text for robot in crowd for m in robot.private] + crowd.said
    assert [text for text in everything if "🏆" in text] == [crowd.ladder.text]
    assert crowd.ladder.picture
    assert crowd.ladder.text.split("\n")[2].startswith("🏆")
    assert not any(m.button("🔁") for robot in crowd for m in robot.private)
    # In each round, each table's one loser gets nothing and the others are level on 10.
    assert sum(entrant.points for entrant in (await crowd.stored()).entrants) == 2 * 7 * 10
    told = [m.text.split("\n")[-1] for robot in crowd for m in robot.private if "🏁" in m.text]
    assert sum("Your points for this round: 10." in line for line in told) == 2 * 7
    ann = crowd.robots[0]
    assert (await stage.do(ann.press("📊"))).text.startswith("You are number")
    await stage.do(ann.command("/new"))
    assert ann.public[-1].button("🪑")


async def test_a_latecomer_plays_the_next_round_and_an_absentee_sits_out_until_they_ask(stage):
    crowd = await Crowd.gather(stage, 5).begin("/night merda rounds=3 hands=1 clock=10s", first=4)
    *present, dee, eve = crowd
    assert (await stage.do(eve.press("🪑"))).text == "You are in from the next round."
    assert not eve.hand
    for robot in present:
        crowd.pick(robot)
    await stage.wait(10_500)
    await crowd.play_until(in_round(crowd, 2), present)
    assert "out until they press 🪑: Dee." in crowd.said[-1]
    assert eve.hand
    assert not dee.hand
    assert (await crowd.stored()).entrant(f"telegram:{dee.user.id}").points == 0
    [notice] = [m for m in dee.private if "You missed that round" in m.text]
    assert not any("next round starts" in m.text for m in dee.private)
    await stage.do(dee.press("🪑", notice))
    await crowd.play_until(in_round(crowd, 3))
    assert dee.hand


async def test_a_slow_table_ends_after_its_current_hand(stage):
    crowd = await Crowd.gather(stage, 8).begin("/night merda rounds=2 hands=2 clock=1h")
    quick = [robot for robot in crowd if "table 1" in robot.hand.text]
    slow = [robot for robot in crowd if robot not in quick]
    await crowd.play_until(lambda: quick[0].standings, quick)
    await stage.wait(LAST_HAND_AFTER)
    assert "last hand" in slow[0].hand.text
    await crowd.play_until(in_round(crowd, 2), slow)
    assert not any("Hand 2" in m.text or "hand 2" in m.text for m in slow[0].dm.messages)
    assert all(entrant.last_round == 1 for entrant in (await crowd.stored()).entrants)


async def test_nobody_waits_over_three_minutes_and_the_slow_table_keeps_its_finished_hands(stage):
    crowd = await Crowd.gather(stage, 8).begin("/night merda rounds=2 hands=2 clock=1h")
    quick = [robot for robot in crowd if "table 1" in robot.hand.text]
    slow = [robot for robot in crowd if robot not in quick]
    await crowd.play_until(lambda: any("💥" in m.text for m in slow[0].private), slow)
    await crowd.play_until(lambda: quick[0].standings, quick)
    await stage.wait(3 * MINUTE - 5000)
    assert not slow[0].standings
    await stage.wait(5000)
    assert "The one hand has been played" in slow[0].standings.text
    await stage.wait(BREAK)
    assert in_round(crowd, 2)()
    assert sum("10 pts" in line for line in crowd.said[-1].split("\n")) >= 3 + 2


async def test_a_night_that_too_many_leave_ends_early_and_says_why(stage):
    crowd = await Crowd.gather(stage, 3).begin("/night merda hands=1")
    await crowd.play_until(lambda: crowd.robots[0].standings)
    stage.platform.leave_group(crowd.robots[2].user, crowd.group)
    await stage.wait(BREAK)
    assert "fewer than 3 people were left" in crowd.ladder.text


async def test_a_quiet_group_gets_only_the_sign_up_and_the_ladder_and_the_league_counts(stage):
    crowd = Crowd.gather(stage, 4)
    ann = crowd.robots[0]
    await configure(crowd, "🔇")
    before = len(crowd.said)
    await crowd.begin(SHORT)
    await crowd.play_until(lambda: crowd.ladder)
    assert [text[0] for text in crowd.said[before:]] == ["🌙", "🏁"]
    league = await ask(stage, ann, "/league")
    for entrant in (await crowd.stored()).entrants:
        assert f"{entrant.member.name} · {entrant.points:g} pts · 2 games" in league


async def test_a_language_chosen_during_a_night_holds_in_the_next_round(stage):
    crowd = await Crowd.gather(stage, 3).begin(SHORT)
    bob = crowd.robots[1]
    await stage.do(bob.command("/language italiano", bob.dm))
    await crowd.play_until(in_round(crowd, 2))
    assert "La finale" in bob.hand.text


async def test_commits_that_fail_lose_no_round_and_count_none_twice(stage, monkeypatch):
    """Of every five of the night's own, one fails before it is stored and one after."""
    crowd = await Crowd.gather(stage, 8).begin(SHORT)
    commit, calls = TableStore.commit, count()

    async def failing(store, name, *args, **terms):
        turn = next(calls) % 5 if name.startswith("night:") else 0
        if turn == 1:
            raise RedisDown
        stored = await commit(store, name, *args, **terms)
        if turn == 2:
            raise RedisDown
        return stored

    monkeypatch.setattr(TableStore, "commit", failing)
    await crowd.play_until(lambda: crowd.ladder)
    assert next(calls) > 10
    assert sum(entrant.points for entrant in (await crowd.stored()).entrants) == 2 * 6 * 10
    for robot in crowd:
        assert sum("Hand 1" in m.text for m in robot.dm.messages) == 2


async def test_leave_kick_and_stop_work_as_at_a_table(stage):
    crowd = await Crowd.gather(stage, 6).begin(SHORT)
    ann, bob, cid, dee, *_ = crowd
    assert "Only the host" in answer(bob, await stage.do(bob.command("/stop")))
    assert "A game night is on" in answer(bob, await stage.do(bob.command("/new")))
    await stage.do(bob.command("/leave", bob.dm))
    await stage.do(ann.command("/kick Cid"))
    assert not bob.hand
    assert not cid.hand
    assert "You were removed" in (await stage.do(cid.press("🪑"))).text
    await crowd.play_until(in_round(crowd, 2))
    assert "4 people at one table" in crowd.said[-1]
    await stage.do(ann.command("/stop"))
    assert not dee.hand
    assert crowd.ladder.text.startswith("🏁 The game night was stopped")
    assert "🏆" not in crowd.ladder.text


async def test_someone_who_is_forgotten_is_nowhere_in_the_store(stage):
    crowd = await Crowd.gather(stage, 4, lambda n: f"Zebedee{n}").begin(SHORT)
    await crowd.play_until(in_round(crowd, 2))
    gone = crowd.robots[0]
    await stage.do(gone.command("/forgetme", gone.dm))
    await crowd.play_until(lambda: crowd.ladder)
    for key in await stage.redis.keys():
        if await stage.redis.type(key) == b"string" and b"receipt" not in key:
            stored = key + await stage.redis.get(key)
            assert b"Zebedee0" not in stored
            assert b"telegram:%d" % gone.user.id not in stored
    assert "Zebedee0" not in crowd.ladder.text


async def test_a_stop_between_the_draw_and_the_deal_loses_no_round(stage, monkeypatch):
    crowd = await Crowd.gather(stage, 8).sign_up(SHORT)
    with monkeypatch.context() as patch:
        patch.setattr("bot.night.runner.NightRunner._dealt", _fail_at_the_second_table())
        await stage.do(crowd.robots[0].command("/go"))
    assert sum(bool(robot.hand) for robot in crowd) == 4
    gone = next(robot for robot in crowd if not robot.hand)
    await stage.do(gone.command("/forgetme", gone.dm))
    await stage.restart(downtime=10_000)
    for robot in crowd:
        assert sum("Hand 1" in m.text for m in robot.dm.messages) == (robot is not gone)
    assert sum("Round 1 of" in text for text in crowd.said) == 1


def _fail_at_the_second_table():
    dealt = NightRunner._dealt

    async def deal(runner, night, table_id, number):
        if number == 2:
            raise RedisDown
        return await dealt(runner, night, table_id, number)

    return deal


async def test_a_night_too_big_for_the_send_budget_says_how_many_fit_and_offers_the_web(
    redis, monkeypatch
):
    monkeypatch.setattr("bot.table.admission._PLAYER", 200)
    async with Stage(redis, "telegram", limits=True, web_url="https://t.example", port=1) as stage:
        crowd = await Crowd.gather(stage, 5).sign_up(SHORT)
        ann = crowd.robots[0]
        assert "deal to 4 people" in (await stage.do(ann.press("▶️"))).text
        await stage.wait(MINUTE)
        await stage.do(ann.press("🌐"))
        await stage.wait(5000)
        assert crowd.said[-1].startswith("🌙 Round 1 of 2")
        assert all(robot.private[-1].button("🎴") for robot in crowd)
