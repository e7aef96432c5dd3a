"""Quiet hours. The stage opens at 08:00 UTC: 09:00 in Rome, 03:00 in New York, 17:00 in Tokyo."""

import re

import pytest

from bot.chat import payloads
from bot.clock import HOUR, MINUTE
from tests.fakes.platform import Button
from tests.scenarios.days.steps import (
    by_invite,
    call,
    give_zone,
    hours,
    latest,
    owes_a_pick,
    race,
    rings,
    sealed,
    stranger,
    tap,
    zone_question,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import START, every_platform


async def start(stage, *places, line="/new spoons async"):
    party = await Party.gather(stage, len(places), "SPOONS!").sit(line)
    for robot, place in zip(party, places, strict=True):
        if place:
            await give_zone(stage, robot, place)
    await stage.do(party.robots[0].press("▶️"))
    return party


async def settings(stage, robot, text=""):
    await stage.do(robot.command(f"/settings {text}".strip(), robot.dm))
    return next(m for m in reversed(robot.dm.messages) if not m.author and not m.button("✋"))


def deadline(message):
    """The time of day, in UTC."""
    return re.search(r"⏰.* (\d\d:\d\d)", message.text)[1]


def rung_at(robot):
    """In hours since the stage opened."""
    return [(m.at - START) / HOUR for m in (*rings(robot.dm), *rings(robot.group))]


async def stored(stage):
    keys = [key async for key in stage.redis.scan_iter(_type="string")]
    return b"".join(filter(None, await stage.redis.mget(keys)))


@pytest.mark.parametrize(
    ("language", "time"), [("en", "03:00"), ("it", "09:00"), ("fr", "09:00"), ("es", "09:00")]
)
async def test_one_tap_answers_the_question_and_takes_it_away(stage, language, time):
    ann, bob = await Party.gather(stage, 2, language=language).sit("/new spoons async")
    question = zone_question(ann)
    assert question.silent and "23:00" in question.text and "08:00" in question.text
    assert len(question.buttons) == 6
    assert time in await tap(stage, ann, question.buttons[0].label, question)
    assert question.deleted and zone_question(ann) is None and zone_question(bob)


async def test_the_question_comes_once_answered_or_not_and_never_in_a_live_game(stage):
    party = await Party.gather(stage, 3).start("/new spoons")
    ann = party.robots[0]
    assert zone_question(ann) is None
    for asked in (True, False):
        await stage.do(ann.command("/stop"))
        await party.start("/new spoons async")
        assert [zone_question(robot) is not None for robot in party] == [asked] * 3
    await stage.do(ann.command("/stop"))
    await stage.do(ann.press("🔁"))
    assert ann.newest("▶️") and zone_question(ann) is None


async def test_elsewhere_goes_by_the_time_of_day(stage):
    (ann,) = await Party.gather(stage, 1).sit("/new spoons async")
    question = zone_question(ann)
    for button in ("🌍", "🌍", "🕒"):
        await stage.do(ann.press(button, question))
    assert "It's 13:45 for you (UTC+05:45)" in await tap(stage, ann, "13:45 Fri", question)
    assert question.deleted


@every_platform
async def test_a_prompt_in_the_night_is_silent_and_rings_once_in_the_morning(stage):
    party = await start(stage, "Rome", "New York", "New York", None)
    _, bob, cid, _ = party
    assert owes_a_pick(bob) and [rung_at(robot) for robot in party] == [[0], [], [], [0]]
    await stage.do(party.pick(cid))
    await hours(stage, 11)
    assert [rung_at(robot) for robot in party] == [[0, 6], [5], [], [0, 6]]
    assert owes_a_pick(bob) and sum(m.button("✋") is not None for m in bob.private) == 1


async def test_a_reminder_in_the_night_rings_in_the_morning_even_after_a_restart(stage):
    _, _, cid = await start(stage, "Rome", "Rome", "Tokyo", line="/new spoons async clock=1d")
    await hours(stage, 13)
    await stage.restart()
    await hours(stage, 4)
    assert rung_at(cid) == [0, 15] and latest(cid).text.startswith("🔔")


async def test_a_deadline_in_the_night_moves_to_an_hour_after_it(stage):
    party = await start(stage, "Rome", "Rome", "Tokyo")
    ann, bob, cid = party
    assert (deadline(latest(ann)), deadline(latest(cid))) == ("20:00", "00:00")
    assert "⏰ Deadline for Cid:" in ann.public[-1].text
    await stage.do(party.pick(ann))
    await hours(stage, 15)
    assert "Your time is up" in latest(bob).text and "Waiting for Cid\n" in latest(ann).text
    assert rung_at(cid) == [0, 15] and "pass 1" in latest(cid).text
    await stage.wait(HOUR)
    assert "pass 2" in latest(cid).text


async def test_a_game_ends_though_it_is_always_night_for_someone(stage):
    party = await start(stage, "Rome", "Los Angeles", "Tokyo", "New York")
    for _ in range(24 * 4):
        await stage.wait(HOUR)
        if party.robots[0].standings:
            break
    assert all(robot.standings for robot in party)
    for robot, opening in zip(party, (9, 0, 17, 3), strict=True):
        assert rung_at(robot) and all(8 <= (opening + h) % 24 < 23 for h in rung_at(robot))


@pytest.mark.parametrize("bluff", [False, True])
async def test_a_sealed_call_or_bluff_waits_for_the_morning(stage, bluff):
    party = await start(stage, *["New York"] * 4, line="/new spoons async clock=1h")
    if bluff:
        _, early, _, asleep = party
        await stage.do(party.robots[0].press("🎭"))
    else:
        _, early, _, asleep = await call(party)
    await race(party, early)
    await hours(stage, 4)
    await stage.wait(START + 5 * HOUR - stage.clock.now())
    assert sealed(asleep) and deadline(latest(asleep)) == "14:00"
    assert rung_at(asleep) == [5] and rung_at(early) == []


async def test_the_standings_ring_only_for_those_who_are_up(stage):
    ann, bob, _ = await start(stage, "Rome", "New York", None)
    await stage.do(ann.command("/stop"))
    assert not latest(ann).silent and latest(bob).silent and latest(bob).text[0] == "🏁"
    assert rings(ann.group) == []


async def test_lobby_news_is_silent_in_the_night(stage):
    ann, bob = (stranger(stage.platform, name) for name in ("Ann", "Bob"))
    await settings(stage, ann, "zone=New York")
    await by_invite(stage, [ann, bob], "/new async")
    assert "Bob" in latest(ann).text
    await stage.wait(72 * HOUR)
    assert "Nobody started" in latest(ann).text and rings(ann.dm) == [] and rings(bob.dm)


async def test_so_are_word_of_a_new_lobby_and_of_being_kicked(stage):
    ann, bob = Party.gather(stage, 2)
    await settings(stage, bob, "zone=New York")
    await stage.do(bob.command("/notify"))
    await stage.do(ann.command("/new async"))
    told = latest(bob)
    await stage.do(bob.press("🪑"))
    await stage.do(ann.command("/kick"))
    await stage.do(
        ann.press("Bob", next(m for m in (*ann.private, *ann.public) if m.button("Bob")))
    )
    assert "Spoons" in told.text and "removed" in latest(bob).text and rings(bob.dm) == []


async def test_a_live_game_rings_at_any_hour(stage):
    party = Party.gather(stage, 3)
    await settings(stage, party.robots[1], "zone=New York")
    await party.start("/new spoons")
    assert not party.robots[1].hand.silent


@every_platform
async def test_a_running_table_follows_what_is_typed(stage):
    ann, bob, _ = await start(stage, None, "New York", None)
    menu = await settings(stage, ann, "zone=London quiet=19-6")
    assert "Quiet from 19:00 to 06:00. It's 08:00 for you (London)." in menu.text
    assert deadline(ann.hand) == "07:00" and zone_question(ann) is None
    await stage.wait(MINUTE)
    await settings(stage, bob, "quiet=off")
    assert not bob.hand.silent
    assert "I don't know “atlantis”" in (await settings(stage, ann, "Atlantis")).text


async def test_a_running_table_follows_the_buttons(stage):
    ann, *_ = await start(stage, "Rome", None, None)
    menu = await settings(stage, ann)
    for button in ("🌙", "⏪ From 22:00", "⏪ From 21:00", "⏩ Until 09:00", "🌍", "Athens"):
        await stage.do(ann.press(button, menu))
    assert "Quiet from 21:00 to 09:00. It's 10:00 for you (Athens)." in menu.text
    assert deadline(ann.hand) == "09:00"  # it had been put off to 10:00 in Rome
    await stage.do(ann.press("🔔", menu))
    assert "No quiet hours" in menu.text
    await stage.do(ann.press("↩️", menu))
    assert menu.text == "Your settings"


async def test_a_value_that_no_button_offers_is_refused(stage):
    ann = stranger(stage.platform, "Ann")
    menu = await settings(stage, ann)
    before = menu.text
    for name, value in (
        ("zone", "Mars/Tharsis"),
        ("night", "60-60"),
        ("night", "9999-1"),
        ("x", ""),
    ):
        button = Button("?", str(payloads.Quiet(name, value)))
        assert "button" in (await stage.do(stage.platform.press(ann.user, menu, button))).text
    assert menu.text == before


async def test_forgetme_erases_the_zone_and_privacy_names_it(stage):
    ann, *_ = await start(stage, "Tokyo", None, None)
    await stage.do(ann.command("/privacy", ann.dm))
    assert "time zone" in ann.dm.messages[-1].text and b"Asia/Tokyo" in await stored(stage)
    await stage.do(ann.command("/forgetme", ann.dm))
    assert b"Asia/Tokyo" not in await stored(stage)
