from io import BytesIO

import pytest
from PIL import Image

from bot.clock import DAY, HOUR, MINUTE
from bot.model.table import Member
from bot.night.lookup import change_night
from bot.night.record import Entrant, Seating
from tests.scenarios.days.steps import ask
from tests.scenarios.groups.test_discord_extras import offered
from tests.scenarios.groups.test_settings import configure
from tests.scenarios.nights.steps import Crowd, answer
from tests.scenarios.stage import Stage, every_platform

# The stage's clock starts on Friday 15 January 2027, at 09:00 in Rome.


async def skip(stage, ms):
    stage.clock.move_to(stage.clock.now() + ms)
    for _ in range(17):  # an idle bot reads one partition's wake times in four seconds
        await stage.wait(0)
        stage.clock.move_to(stage.clock.now() + 4000)
    await stage.wait(0)


@every_platform
async def test_a_night_with_a_time_lets_the_chat_play_reminds_once_and_starts_by_itself(stage):
    crowd = Crowd.gather(stage, 4)
    ann, bob, *_ = crowd
    await stage.do(ann.command("/settings zone=Rome", ann.dm))
    await crowd.sign_up("/night merda at=9pm")
    assert "Friday, January 15, 2027 at 21:00 (Rome)" in crowd.said[0]
    assert "Signed up (4)" in crowd.said[0]
    assert "Only the host" in (await stage.do(bob.press("▶️"))).text
    await stage.do(bob.command("/new"))
    await stage.do(bob.command("/stop"))
    assert len(crowd.said) == 2
    await skip(stage, 11 * HOUR + 45 * MINUTE)
    await skip(stage, 5 * MINUTE)
    assert [sum("starts soon" in m.text for m in robot.private) for robot in crowd] == [1] * 4
    assert not bob.hand
    await skip(stage, 7 * MINUTE)
    assert crowd.said[-1].startswith("🌙 Round 1 of 3")
    assert (await crowd.stored()).setup.get("hands") == "5"


async def test_a_weekly_night_opens_the_next_and_stops_after_two_that_nobody_came_to(stage):
    crowd = await Crowd.gather(stage, 3).begin("/night merda rounds=1 hands=1 weekly zone=Rome")
    await crowd.play_until(lambda: crowd.ladder)
    await stage.wait(2000)
    assert "January 22, 2027 at 09:00 (Rome)" in crowd.said[-1]
    await skip(stage, 7 * DAY + HOUR)
    assert "January 29, 2027 at 09:00 (Rome)" in crowd.said[-1]
    await skip(stage, 7 * DAY)
    assert "January 29" in crowd.said[-1]
    assert crowd.said[-1].endswith("Too few came to the game night")


async def test_what_a_night_cannot_be_is_refused_in_private(stage):
    crowd = Crowd.gather(stage, 2)
    ann, bob = crowd
    for line, why in (
        ("/night async", "can't be async"),
        ("/night porco talk", "writing in the group"),
        ("/night tappo sicilian", "seat 3 to 6"),
        ("/night at=21", "your time zone"),
        ("/night at=8:00am zone=Rome", "has passed"),
        ("/night web", "no web tables"),
    ):
        await stage.wait(2000)
        assert why in answer(ann, await stage.do(ann.command(line)))
    assert "in a group" in answer(ann, await stage.do(ann.command("/night", ann.dm)))
    assert crowd.said == []
    await crowd.sign_up("/night")
    assert "needs 3 people" in (await stage.do(ann.press("▶️"))).text
    assert "already has" in answer(bob, await stage.do(bob.command("/night burro")))


async def test_someone_whose_dm_is_shut_is_signed_up_once_they_open_it(stage):
    crowd = await Crowd.gather(stage, 2).sign_up("/night", first=1)
    bob = crowd.robots[1]
    stage.platform.set_dm_open(bob.user, False)
    link = (await stage.do(bob.press("🪑"))).url
    assert "Signed up (1)" in crowd.said[0]
    stage.platform.set_dm_open(bob.user, True)
    await stage.do(bob.command(f"/start {link.partition('start=')[2]}", bob.dm))
    assert "Signed up (2): Ann, Bob" in crowd.said[0]


async def test_a_host_whose_dm_is_shut_still_opens_the_night(stage):
    crowd = Crowd.gather(stage, 1)
    [ann] = crowd
    stage.platform.set_dm_open(ann.user, False)
    await stage.do(ann.command("/night"))
    link = next(b.url for message in ann.public for b in message.buttons if b.url)
    stage.platform.set_dm_open(ann.user, True)
    await stage.do(ann.command(f"/start {link.partition('start=')[2]}", ann.dm))
    assert "Host: Ann\nSigned up (1): Ann" in ann.newest("🪑").text


async def test_others_may_close_a_sign_up_once_its_host_is_quiet(stage):
    crowd = await Crowd.gather(stage, 2).sign_up("/night")
    bob = crowd.robots[1]
    await stage.do(bob.command("/stop"))
    assert bob.newest("🪑")
    await stage.wait(2 * MINUTE)
    await stage.do(bob.command("/stop"))
    assert crowd.said[0].endswith("The game night was stopped")


async def test_a_sign_up_that_nobody_starts_says_so_and_frees_the_chat(stage):
    crowd = await Crowd.gather(stage, 3).sign_up("/night")
    await skip(stage, 30 * MINUTE)
    assert crowd.said[0].endswith("was not started in time")
    await stage.do(crowd.robots[1].command("/new"))
    assert crowd.robots[1].public[-1].button("🪑")


async def test_a_rude_game_does_not_start_in_a_chat_that_has_turned_polite(stage):
    crowd = await Crowd.gather(stage, 3).sign_up('/night merda at="in 2 minutes"')
    await configure(crowd, "🎩")
    await skip(stage, 2 * MINUTE)
    assert crowd.said[0].endswith("The game night was stopped")
    assert not crowd.robots[0].hand


async def test_a_night_follows_its_group_to_a_new_id_and_ends_if_the_bot_is_removed(stage):
    crowd = await Crowd.gather(stage, 3).sign_up("/night at=21 zone=Rome weekly", first=2)
    await stage.do(stage.platform.migrate(crowd.group))
    await stage.do(crowd.robots[2].command("/join"))
    assert "Signed up (3)" in crowd.said[-1]
    await stage.do(stage.platform.remove_bot(crowd.group, crowd.robots[0].user))
    assert (await crowd.stored()).ending == "stopped"


async def test_in_a_dm_someone_in_two_nights_is_asked_which_to_leave(stage):
    crowd = await Crowd.gather(stage, 1).sign_up("/night")
    [ann] = crowd
    await stage.do(ann.command("/night", stage.platform.add_group("Work", [ann.user])))
    await stage.do(ann.command("/leave", ann.dm))
    assert [b.label.split(" · ")[1] for b in ann.private[-1].buttons] == ["Work", "Friends"]


@pytest.mark.parametrize("platform_name", ["discord"])
async def test_discord_suggests_a_nights_options_and_a_lost_sign_up_is_shown_again(stage):
    crowd = Crowd.gather(stage, 1)
    [ann] = crowd
    assert (await offered(stage, ann, "night", "options", "rounds=4"))[0] == "rounds=4"
    assert (await offered(stage, ann, "night", "options", "rou"))[:2] == ["rounds=2", "rounds=5"]
    assert await offered(stage, ann, "night", "options", "asyn") == []
    assert await offered(stage, ann, "night", "game", "mer", options="rounds=2")
    await crowd.sign_up("/night")
    await stage.do(stage.platform.delete_message(ann.public[0]))
    assert "Signed up (1): Ann" in await ask(stage, ann, "/night")


@every_platform
async def test_the_messages_of_200_long_names_fit_and_keep_their_picture(stage):
    crowd = await Crowd.gather(stage, 1).sign_up("/night rounds=2")
    night = await crowd.stored()

    async def change(apply):
        await change_night(stage.app.services, night.id, apply)
        await stage.settle()

    def fill(night):
        for n in range(2, 201):
            member = Member(f"web:{n}", f"㉚ {'😀*' * 10}", n)
            night.entrants.append(Entrant(member, "missed" if n % 9 else "in", 13.33, 1, n))

    def play_to_the_final(night):
        night.rounds = [[Seating([*range(1, 7)], 1)]] * 2
        night.ended, night.step_at = stage.clock.now(), None

    await change(fill)
    await change(play_to_the_final)
    await change(lambda night: setattr(night, "ending", "played"))
    _, final, ladder = crowd.robots[0].public
    assert final.picture
    assert ladder.picture
    assert Image.open(BytesIO(ladder.picture)).size == (2880, 3046)
    assert ladder.text.split("\n")[2].startswith("🏆")
    assert "more. 📊" in ladder.text


async def test_a_rush_to_sign_up_is_shown_soon_and_does_not_hold_up_the_first_round(redis):
    async with Stage(redis, "telegram", limits=True) as stage:
        crowd = await Crowd.gather(stage, 24).sign_up("/night", first=1)
        for robot in crowd.robots[1:]:
            robot.press("🪑")
            await stage.wait(300)
        await stage.wait(8000)
        assert "Signed up (24)" in crowd.said[0]
        await stage.do(crowd.robots[0].press("▶️"))
        await stage.wait(500)
        assert crowd.said[-1].startswith("🌙 Round 1 of 3")
