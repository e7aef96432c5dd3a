"""Where `web` is offered, and that a host with no page offers it nowhere."""

import re

import pytest

from bot.chat import payloads
from bot.model.records import ChatSettings
from tests.fakes.platform import Button
from tests.scenarios.groups.test_discord_extras import offered
from tests.scenarios.live.steps import lobby_of, refusal
from tests.scenarios.party import Party
from tests.scenarios.stage import Stage, every_platform
from tests.scenarios.web.steps import WEB_URL, begin, link, table_of, ways_in, web_stage

OFF = "There are no web tables here"


def everything_shown(robot):
    messages = [*robot.public, *robot.private]
    return "\n".join(text for m in messages for text in (m.text, *(b.label for b in m.buttons)))


@every_platform
async def test_without_a_page_nothing_mentions_one(stage):
    party = await Party.gather(stage, 3).sit("/new merda")
    ann, seen = party.robots[0], []
    for line in ("/help", "/privacy", "/rules", "/stats", "/settings"):
        await stage.do(ann.command(line))
    settings = next(m for m in (*ann.public, *ann.private) if m.button("⏱️"))
    await stage.do(ann.press("⚙️", lobby_of(party)))
    for _ in range(3):
        await stage.do(ann.press("Pace", lobby_of(party)))
        await stage.do(ann.press("⏱️", settings))
        seen.append(everything_shown(ann))
    assert "over days" in seen[0]
    assert re.findall(r"(?i)\bweb|silent|📺|🌐", "\n".join(seen)) == []


async def test_without_a_page_asking_for_one_is_refused(stage):
    party = Party.gather(stage, 1)
    ann = party.robots[0]
    asked = ("/new merda web", "/new silent", "/settings web", "/rules spoons web silent")
    for line in (*asked, "/new burro silent", "/new porco talk web", "/new silent=maybe"):
        assert OFF in (await stage.do(ann.command(line))).text, line
    assert await table_of(party) is None
    await party.sit("/new merda")
    switch = Button("", str(payloads.Switch((await table_of(party)).id, "web")))
    assert OFF in await refusal(
        party, lambda: stage.platform.press(ann.user, lobby_of(party), switch)
    )


@pytest.mark.parametrize(("web_url", "paces"), [(None, "async."), (WEB_URL, "async, web.")])
async def test_an_error_suggests_the_page_only_where_there_is_one(redis, web_url, paces):
    async with web_stage(redis, "telegram", web_url=web_url) as stage:
        ann = Party.gather(stage, 1).robots[0]
        for line in ("/new pace=fast", "/new pace="):
            assert (await stage.do(ann.command(line))).text.endswith(f"live, {paces}")
        for typo, meant in (("webb", "web"), ("silnet", "silent")):
            answer = await stage.do(ann.command(f"/new merda {typo}"))
            assert answer.text.endswith(f"Did you mean {meant}?") == bool(web_url)


async def test_rules_that_are_played_in_the_group_are_refused(web):
    party = Party.gather(web, 1)
    for option, line in (("talk", "/new porco web talk"), ("questions", "/new merda domande web")):
        answer = await web.do(party.robots[0].command(line))
        assert f"{option} is played by writing in the group" in answer.text
    assert await table_of(party) is None


async def test_a_chats_default_talk_yields_to_the_page(telegram):
    party = Party.gather(telegram, 1)
    await telegram.do(party.robots[0].command("/settings porco talk hands=3"))
    await party.sit("/new web")
    assert (await table_of(party)).setup.text() == "porco web hands=3 lang=en"


@every_platform
async def test_a_default_for_a_page_that_has_gone_is_played_live(stage):
    party = Party.gather(stage, 1)
    chat = f"{stage.platform.name}:{party.group.id}"
    await stage.app.services.stores.chat_settings.put(chat, ChatSettings(setup="porco web silent"))
    await party.sit("/new")
    assert (await table_of(party)).setup.text() == "porco lang=en"


async def test_suggestions_follow_the_host(redis, discord):
    ann = Party.gather(discord, 1).robots[0]
    assert "Pace: on the web" in await offered(discord, ann, "new", "options", "we")
    assert "web Silent: yes" in await offered(discord, ann, "new", "options", "web sil")
    await discord.stop()
    async with Stage(redis, "discord") as plain:
        ann = Party.gather(plain, 1).robots[0]
        for name, typed in (("new", "web"), ("rules", "web"), ("settings", "we"), ("new", "sil")):
            option = "game" if name == "rules" else "options"
            assert await offered(plain, ann, name, option, typed) == []


@every_platform
async def test_a_lobby_is_switched_to_the_page_and_back(web):
    party = await Party.gather(web, 3).sit("/new spoons")
    ann = party.robots[0]
    await web.do(ann.press("⚙️"))
    paces = []
    for _ in range(5):
        await web.do(ann.press("Pace", lobby_of(party)))
        paces.append((await table_of(party)).setup.get("pace"))
    assert paces == ["async", "web", None, "async", "web"]
    assert [len(ways_in(robot)) for robot in party] == [1, 1, 1]
    assert (await table_of(party)).invite
    await web.do(ann.press("Silent"))
    assert "slap without a word" in lobby_of(party).text


async def test_a_chat_can_make_the_page_its_default(web):
    party = Party.gather(web, 3)
    ann = party.robots[0]
    await web.do(ann.command("/settings"))
    for _ in range(2):
        await web.do(ann.press("⏱️"))
    await party.sit("/new burro")
    assert (await table_of(party)).on_page
    assert "type it" not in lobby_of(party).text


async def test_a_rematch_is_on_the_page_with_new_seats(web, lobby):
    await begin(lobby)
    old, ann = await table_of(lobby), lobby.robots[0]
    await web.do(ann.command("/stop"))
    for robot in lobby:
        await web.do(robot.press("🔁"))
    new = await table_of(lobby)
    assert new.on_page
    assert new.watch_code == old.watch_code
    assert not {m.seat_token for m in old.members} & {m.seat_token for m in new.members}
    assert [sum(new.id in link(m) for m in ways_in(robot)) for robot in lobby] == [1, 1, 1]


@pytest.mark.parametrize(
    ("line", "told", "untold"),
    [
        ("/help", "/new web", "WEB_URL"),
        ("/privacy", "A guest leaves no records", "WEB_URL"),
        ("/rules burro web", "timed on the player's own screen", "type it"),
        ("/rules spoons web silent", "a spoon that quietly goes", "SPOON!"),
        ("/rules merde web silent", "a hand that stops short", "my word"),
    ],
)
async def test_help_and_rules_describe_it(telegram, line, told, untold):
    answer = await telegram.do(Party.gather(telegram, 1).robots[0].command(line))
    assert told in answer.text
    assert untold not in answer.text
