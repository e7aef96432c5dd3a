"""One person at several tables."""

import pytest

from tests.fakes.robot import Robot, cards_on
from tests.scenarios.days.steps import (
    ask,
    call,
    latest,
    look,
    menu_of,
    play_over_days,
    sealed,
    stranger,
)
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


async def table_in(stage, title, robots, line):
    """The same people in another group."""
    users = [robot.user for robot in robots]
    group = stage.platform.add_group(title, users)
    party = Party(stage, [Robot(stage.platform, user, group) for user in users])
    return await party.sit(line)


async def game_in(stage, title, robots, line):
    party = await table_in(stage, title, robots, line)
    await stage.do(party.robots[0].press("▶️"))
    return party


@pytest.fixture
def people(stage):
    return [stranger(stage.platform, name) for name in ("Ann", "Bob", "Cid", "Dee")]


@pytest.fixture
async def ann(stage, people):
    """Awaited at Home, waiting for others at Work, and in a lobby at Club."""
    await game_in(stage, "Home", people, "/new spoons async")
    work = await game_in(stage, "Work", people, "/new burro async")
    await stage.do(work.pick(work.robots[0]))
    await table_in(stage, "Club", people, "/new tappo async")
    return people[0]


def titles(message, question="Which table?"):
    assert message.text == question
    return sorted(button.label.split(" · ")[1] for button in message.buttons)


async def test_games_lists_first_those_that_wait_for_me(stage, ann):
    lines = (await ask(stage, ann, "/games")).split("\n")[1:]
    assert [(line.split(" · ")[1], line.split(" · ")[-1]) for line in lines] == [
        ("Home", "waiting for you"),
        ("Work", "waiting for others"),
        ("Club", "not started"),
    ]


async def test_a_button_of_games_brings_that_hand_to_the_bottom(stage, ann):
    await stage.do(ann.command("/games"))
    await stage.do(ann.press("🎴 Spoons"))
    assert latest(ann).text.startswith("Spoons · Home") and cards_on(latest(ann))
    assert sum("Home" in m.text for m in ann.private if cards_on(m)) == 1


async def test_hand_asks_which_of_the_running_games(stage, ann):
    assert titles(await menu_of(stage, ann, "/hand")) == ["Home", "Work"]
    await stage.do(ann.press("Burro"))
    assert latest(ann).text.startswith("Burro · Work") and "✅" in latest(ann).text


async def test_go_finds_the_only_lobby(stage, ann):
    await stage.do(ann.command("/go"))
    assert ann.hand.text.startswith("Tappo · Club")


@pytest.mark.parametrize(
    ("command", "question"),
    [
        ("/leave", "Which table do you want to leave?"),
        ("/stop", "Which game shall I stop?"),
        ("/rules", "Which table?"),
        ("/kick", "Which table?"),
    ],
)
async def test_a_command_for_any_table_asks_which(stage, ann, command, question):
    assert titles(await menu_of(stage, ann, command), question) == ["Club", "Home", "Work"]


async def test_leaving_one_table_keeps_the_others(stage, ann):
    await stage.do(ann.command("/leave"))
    await stage.do(ann.press("Spoons"))
    listed = await ask(stage, ann, "/games")
    assert "Home" not in listed and "Work" in listed and "Club" in listed


async def test_leaving_takes_the_prompt_away(stage, ann):
    await stage.do(ann.command("/leave"))
    await stage.do(ann.press("Spoons"))
    assert not any("Home" in m.text for m in ann.private if cards_on(m))


@every_platform
async def test_games_in_a_group_does_not_show_it_my_other_tables(stage, people):
    await game_in(stage, "Secret", people, "/new spoons async")
    work = await table_in(stage, "Work", people, "/new tappo")
    assert "Secret" in await ask(stage, work.robots[0], "/games")
    assert not any("Secret" in message.text for message in work.robots[1].public)


async def test_every_dm_names_its_table(stage):
    party = await Party.gather(stage, 4, "SPOONS!").start("/new spoons async hands=1")
    await play_over_days(party)
    for robot in party:
        sent = [message for message in robot.dm.messages if not message.only_for]
        assert len(sent) > 5
        assert all("Spoons · Friends · " in message.text for message in sent)


async def two_calls(stage, people, monkeypatch):
    """The same deal at two Burro tables, each called. Returns someone who races at both."""
    monkeypatch.setattr("bot.table.seats.fresh_seed", lambda: b"0")
    envelopes = []
    for title in ("Home", "Work"):
        _, racer, *_ = await call(await game_in(stage, title, people, "/new burro async"))
        assert sealed(racer)
        envelopes.append(latest(racer))
    return racer, envelopes


def raced(robot):
    return [m.text.split(" · ")[1] for m in robot.private if "The word was" in m.text]


@every_platform
async def test_a_typed_shout_goes_to_the_table_whose_word_is_showing(stage, people, monkeypatch):
    racer, _ = await two_calls(stage, people, monkeypatch)
    await stage.do(racer.slap(await look(stage, racer)))
    await stage.do(racer.say("burro!", racer.dm))
    assert raced(racer) == ["Work"]


@every_platform
async def test_a_shout_due_at_two_tables_follows_its_reply_or_asks(stage, people, monkeypatch):
    racer, envelopes = await two_calls(stage, people, monkeypatch)
    await stage.do([racer.press("👀", envelope) for envelope in envelopes])
    await stage.wait(3000)
    cries = {m.text.split(" · ")[1]: m for m in racer.private if m.text.startswith("BURRO!")}
    await stage.do([racer.slap(cry) for cry in cries.values()])
    await stage.do(racer.say("Burro", racer.dm))
    assert latest(racer).text == "Which table?"
    await stage.do(racer.say("Burro", racer.dm, reply_to=cries["Home"]))
    assert raced(racer) == ["Home"]
    await stage.do(racer.press("Burro · Work"))
    assert sorted(raced(racer)) == ["Home", "Work"]


async def test_a_shout_skips_a_table_where_my_race_is_run(stage, people, monkeypatch):
    racer, (home, _) = await two_calls(stage, people, monkeypatch)
    await stage.do(racer.slap(await look(stage, racer), "BURRO!"))
    await stage.do(racer.press("👀", home))
    await stage.wait(5000)
    await stage.do(racer.slap(latest(racer)))
    await stage.do(racer.say("burro", racer.dm))
    assert sorted(raced(racer)) == ["Home", "Work"]
