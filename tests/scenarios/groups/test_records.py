"""/stats."""

import pytest
from redis.exceptions import ConnectionError as RedisDown

from bot.clock import MINUTE, SECOND
from tests.scenarios.days.steps import ask, call
from tests.scenarios.groups.steps import false_slap, prefer, short_game
from tests.scenarios.party import Party


@pytest.fixture
def party(stage):
    return Party.gather(stage, 4, "MERDA!")


async def stats(stage, robot):
    """The lines about the person, and those about the chat."""
    mine, chat, _ = (await ask(stage, robot, "/stats")).split("\n\n")
    return mine.split("\n")[1:], chat.split("\n")[1:]


async def test_before_any_game_there_is_nothing_to_show(stage, party):
    assert await stats(stage, party.robots[0]) == (["No games yet."], ["No games yet."])


async def test_records_hold_wins_kilos_slaps_and_bluffs(stage, party):
    await party.start("/new merda hands=2")
    caller, quick, middle, slow = await call(party)
    for robot in (quick, middle, slow):
        await stage.wait(400)
        await stage.do(robot.slap(robot.cry))
    await stage.wait(11 * SECOND)
    await stage.do(quick.press("🎭", quick.hand))
    await stage.wait(500)
    await stage.do(slow.slap(slow.cry))
    kilos = slow.standings.text.split(f"😵 {slow.name} loses · ")[1].split("\n")[0]
    mine, chat = await stats(stage, slow)
    assert mine == [
        f"1 game · 0 wins · {kilos}",
        "Fastest slap: 1.20 s · median: 1.20 s",
        "Bluffs landed: 0 · times fooled: 1",
    ]
    assert chat[:4] == [
        f"1 game · {kilos}",
        "Fastest slap: 0.40 s · median: 0.80 s",
        "Bluffs landed: 1 · times fooled: 1",
        f"1. {caller.name} · won 1 of 1",
    ]
    assert (await stats(stage, quick))[0][-1] == "Bluffs landed: 1 · times fooled: 0"


async def test_a_stopped_game_records_its_slaps_and_no_win(stage, party):
    await party.start("/new merda")
    caller, *racers = await call(party)
    for robot in racers:
        await stage.wait(400)
        await stage.do(robot.slap(robot.cry))
    await stage.do(party.robots[0].command("/stop"))
    mine, chat = await stats(stage, racers[0])
    assert mine[:2] == ["1 game · 0 wins · 0 kg", "Fastest slap: 0.40 s · median: 0.40 s"]
    assert f"{caller.name} · won 0 of 1" in "".join(chat)


async def test_the_board_adds_games_up_and_is_the_chats_own(stage, party):
    ann, *_, dee = party
    for _ in range(2):
        await short_game(party, dee)
    assert (await stats(stage, ann))[1][-1] == "4. Dee · won 0 of 2"
    elsewhere = stage.platform.add_group("Work", [ann.user])
    text = await ask(stage, ann, "/stats", elsewhere)
    assert "2 games" in text and "This chat\nNo games yet." in text
    assert "This chat" not in await ask(stage, ann, "/stats", ann.dm)


@pytest.mark.parametrize("store", ["records", "boards"])
@pytest.mark.parametrize("stored", [False, True])
async def test_a_game_counts_once_though_the_bot_stops_while_counting(stage, party, store, stored):
    store = getattr(stage.app.services.stores, store)
    update, cut = store.update, []

    async def cut_short(key, change):
        cut.append(stored and await update(key, change))
        raise RedisDown

    store.update = cut_short
    await short_game(party, party.robots[3])
    assert len(cut) == 1
    await stage.restart()
    for _ in range(3):
        await stage.wait(MINUTE)
    for robot in party:
        mine, chat = await stats(stage, robot)
        assert mine[0].startswith("1 game ·") and chat[0].startswith("1 game ·")
        assert sum(line.endswith("of 1") for line in chat) == 4


async def test_a_game_against_computers_alone_stays_off_the_board(stage):
    party = Party.gather(stage, 1)
    await short_game(party, party.robots[0], "/new tappo hands=1 bots=2")
    mine, chat = await stats(stage, party.robots[0])
    assert mine[0].startswith("1 game") and chat == ["No games yet."]


async def test_computers_are_never_on_the_board(stage):
    party = Party.gather(stage, 2)
    await short_game(party, party.robots[1], "/new tappo hands=1 bots=1")
    _, chat = await stats(stage, party.robots[0])
    assert [line.split()[1] for line in chat if "won" in line] == ["Ann", "Bob"]


async def test_a_game_stopped_before_any_hand_ends_is_not_counted(stage, party):
    await party.start("/new merda")
    await stage.do(party.robots[0].command("/stop"))
    assert await stats(stage, party.robots[0]) == (["No games yet."], ["No games yet."])


async def test_opting_out_erases_the_past_and_keeps_no_more(stage, party):
    ann, bob, _, dee = party
    await short_game(party, dee)
    assert "not kept" in (await prefer(stage, bob, "🏆")).button("🏆").label
    await party.start("/new tappo hands=1")
    await false_slap(party, dee)
    mine, chat = await stats(stage, bob)
    assert mine == ["No games yet."] and chat[0].startswith("2 games")
    assert "Bob" not in await ask(stage, ann, "/stats")
    await prefer(stage, bob, "🏆")
    await short_game(party, dee)
    assert (await stats(stage, bob))[0][0].startswith("1 game")
