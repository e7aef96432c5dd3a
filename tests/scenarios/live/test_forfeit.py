"""The forfeit, from the lobby to the standings."""

from bot.text.words import words_in
from tests.scenarios.live.steps import lines, lobby_of, lose, without_set
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


async def lost_by_one(stage, party):
    await stage.do(party.robots[0].press("▶️"))
    await stage.wait(2000)
    loser = without_set(party)[0]
    await lose(party, loser)
    return loser


@every_platform
async def test_the_hosts_own_is_shown_as_text_in_the_lobby_the_rules_and_the_standings(stage):
    party = await Party.gather(stage, 3).sit("/new merda hands=1 forfeit=“<b>Pays</b> *@all* 💥”")
    shown = "<b>Pays<∕b> *＠all*"
    assert lines(lobby_of(party), "📜") == [f"📜 The loser's forfeit: {shown}"]
    assert shown in (await stage.do(party.robots[0].command("/rules"))).text
    loser = await lost_by_one(stage, party)
    for message in (*party.group.messages, *loser.dm.messages):
        assert not any("all" in text or "Pays" in text for _, text in message.marked_up)
    for place in (party.group, *(robot.dm for robot in party)):
        [standings] = [m for m in place.messages if m.text.startswith("🏁")]
        assert lines(standings, "📜") == [f"📜 Forfeit for {loser}: {shown}"]


async def test_a_drawn_one_is_the_same_for_everyone_and_in_the_tables_language(stage):
    party = await Party.gather(stage, 3).sit("/new merda hands=1 penitenza lang=it")
    assert lines(lobby_of(party), "📜") == ["📜 Chi perde fa una penitenza, estratta alla fine."]
    await lost_by_one(stage, party)
    told = [line for robot in party for m in robot.dm.messages for line in lines(m, "📜")]
    [forfeit] = {line.partition(": ")[2] for line in told}
    assert len(told) == 3
    assert forfeit in words_in("it").items("forfeits")


async def test_nobody_pays_for_a_game_that_nobody_lost(stage):
    party = await Party.gather(stage, 3).start("/new merda forfeit")
    await stage.do(party.robots[0].command("/stop"))
    assert "📜" not in party.robots[0].standings.text


async def test_one_that_is_too_long_is_refused_with_the_limit(stage):
    [ann] = Party.gather(stage, 1)
    assert "80 characters" in (await stage.do(ann.command(f'/new forfeit="{"x" * 81}"'))).text


async def test_a_chat_can_keep_one_for_all_its_tables(stage):
    party = Party.gather(stage, 3)
    answer = await stage.do(party.robots[0].command('/settings forfeit="Makes the coffee"'))
    assert "Makes the coffee" in answer.text
    assert "Makes the coffee" in lobby_of(await party.sit("/new burro")).text


async def test_with_each_everyone_pays_their_own_as_they_go_out(stage):
    party = await Party.gather(stage, 4, "TAPPO!").sit("/new tappo penitenza=tutti")
    assert lines(lobby_of(party), "📜") == ["📜 Everyone pays a forfeit as they go out."]
    await stage.do(party.robots[0].press("▶️"))
    await party.play_out()
    results = [message for message in party.group.messages if lines(message, "❌")]
    paid = [line for message in party.group.messages for line in lines(message, "📜 Forfeit for")]
    assert len(results) == len({line.partition(": ")[2] for line in paid}) == len(paid) == 3
    for message, line in zip(results, paid, strict=True):
        out = lines(message, "❌")[0].removeprefix("❌ Out of the game: ").rstrip(".")
        assert line in message.text
        assert line.startswith(f"📜 Forfeit for {out}: ")


async def test_with_each_a_loser_who_never_went_out_pays_at_the_end(stage):
    party = await Party.gather(stage, 3).sit("/new porco hands=1 forfeit=each")
    loser = await lost_by_one(stage, party)
    [paid] = lines(party.robots[0].standings, "📜")
    assert paid.startswith(f"📜 Forfeit for {loser}: ")


async def test_each_needs_a_game_where_players_go_out(stage):
    [ann] = Party.gather(stage, 1)
    refusal = await stage.do(ann.command("/new merda forfeit=each"))
    assert "forfeit=each doesn't fit this game" in refusal.text
    await stage.do(ann.command("/new merda pool forfeit=each"))
    assert "as they go out" in ann.public[-1].text
