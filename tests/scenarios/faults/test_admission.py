"""More live tables are asked for than the send budget carries."""

import pytest

from bot.clock import MINUTE, SECOND
from tests.scenarios.party import Party
from tests.scenarios.stage import Process, Stage, eventually, every_platform

BUSY = "I'm at my limit, and running games come first."


@pytest.fixture(autouse=True)
def _room_for_two_tables(monkeypatch, platform_name):
    percent = {"telegram": 13, "discord": 4}[platform_name]
    monkeypatch.setattr("bot.table.admission._LOAD_PERCENT", percent)


@pytest.fixture
async def stage(redis, platform_name):
    async with Stage(redis, platform_name, limits=True) as stage:
        yield stage
        await stage.wait(5 * SECOND)  # for sends that are waiting their turn


async def started(stage, line="/new merda", players=4):
    party = await Party.gather(stage, players).sit(line)
    await stage.wait(2 * SECOND)
    await stage.do(party.robots[0].press("▶️"))
    await stage.wait(2 * SECOND)
    assert party.robots[1].private[-1].buttons
    return party


async def refusal(stage, line="/new"):
    """What a new group's host is told, or nothing if their lobby opens."""
    host = Party.gather(stage).robots[0]
    answer = await stage.do(host.command(line))
    await stage.wait(2 * SECOND)
    return "" if host.newest("🪑") else answer.text


@every_platform
async def test_of_lobbies_opened_together_the_rest_are_told_at_once(stage):
    hosts = [Party.gather(stage).robots[0] for _ in range(6)]
    answers = [host.command("/new") for host in hosts]
    await stage.settle()
    assert sum(host.newest("🪑") is not None for host in hosts) == 2
    refusals = [answer.text for answer in answers if answer.text.startswith(BUSY)]
    assert len(refusals) == 4
    assert all("async" in text and "web" not in text for text in refusals)


async def test_a_game_keeps_its_place_in_redis_until_it_ends(stage):
    first, _ = await started(stage, "/new merda clock=60s"), await started(stage, "/new clock=60s")
    for _ in range(3):
        await stage.wait(45 * SECOND)
        first.pick_all()
    await stage.restart()
    assert (await refusal(stage)).startswith(BUSY)
    await stage.do(first.robots[0].command("/stop"))
    assert not await refusal(stage)


async def test_a_lobby_that_nobody_starts_gives_up_its_place(stage):
    slow = await Party.gather(stage, 4).sit("/new merda")
    assert not await refusal(stage)
    assert await refusal(stage)
    await stage.wait(2 * MINUTE)
    await started(stage)
    await started(stage)
    host = slow.robots[0]
    answer = await stage.do(host.press("▶️"))
    assert answer.text.startswith(BUSY)
    assert "change the pace under ⚙️ to play over days" in answer.text
    assert not host.cards
    await stage.do(host.press("⚙️"))
    await stage.wait(6 * SECOND)
    panel = next(m for m in host.public if any("Pace" in b.label for b in m.buttons))
    await stage.do(host.press(next(b.label for b in panel.buttons if "Pace" in b.label), panel))
    await stage.do(host.command("/go"))
    await stage.wait(3 * SECOND)
    assert host.cards


@every_platform
async def test_a_large_table_needs_more_room(stage):
    await started(stage)
    crowd = await Party.gather(stage, 8).sit("/new merda")
    await stage.wait(6 * SECOND)
    assert (await stage.do(crowd.robots[0].press("▶️"))).text.startswith(BUSY)


async def test_a_lobby_that_is_refused_for_another_reason_holds_no_place(stage):
    for _ in range(2):
        host = Party.gather(stage, bot_admin=False).robots[0]
        await stage.do(host.command("/new merda questions"))  # it cannot read that group
        assert not host.newest("🪑")
    assert not await refusal(stage)


async def test_one_persons_lobbies_hold_one_place(stage):
    host = Party.gather(stage).robots[0]
    for _ in range(3):
        await stage.do(host.command("/new", host.dm))
        await stage.wait(2 * SECOND)
    assert not await refusal(stage)


async def test_tables_over_days_and_on_the_page_are_not_counted(redis, platform_name):
    page = {"web_url": "https://tappo.example", "port": 8080}
    async with Stage(redis, platform_name, limits=True, **page) as stage:
        for line in ("/new async", "/new web", "/new", "/new", "/new async", "/new web"):
            await started(stage, line)
        told = await refusal(stage)
        assert "now on a web page" in told
        assert "over days" in told
        await stage.wait(5 * SECOND)


@every_platform
async def test_with_send_budgets_off_nobody_is_refused(redis, platform_name):
    async with Stage(redis, platform_name) as stage:
        assert [await refusal(stage) for _ in range(4)] == [""] * 4


async def start_two_processes(stage, shards):
    """Successive groups fall on successive shards."""
    await stage.stop()
    for own in shards:
        update = {"discord_shard_count": 2, "discord_shard_ids": own}
        stage.settings = stage.settings.model_copy(update=update)
        stage.processes.append(process := Process(stage))
        for feed in (f"discord:{number}/2" for number in own):
            await eventually(lambda feed=feed, a=process.adapters[0]: a.hearing().get(feed))
    await stage.wait(0)
    await stage.wait(0)


@pytest.mark.parametrize("platform_name", ["discord"])
@pytest.mark.parametrize("shards", [[(0,), (1,)], [(0, 1), (0, 1)]], ids=["apart", "together"])
async def test_two_processes_asked_at_once_share_the_room(stage, shards):
    await start_two_processes(stage, shards)
    parties = []
    for _ in range(2):
        parties += [await Party.gather(stage, 4).sit("/new merda clock=60s") for _ in range(2)]
        await stage.wait(2 * MINUTE)  # after which their lobbies hold no place
    answers = [party.robots[0].press("▶️") for party in parties]
    await stage.wait(2 * SECOND)
    assert sum(bool(party.robots[0].cards) for party in parties) == 2
    assert sum(answer.text.startswith(BUSY) for answer in answers) == 2

    for party in parties:
        await stage.do(party.robots[0].command("/stop"))
    await stage.wait(5 * SECOND)
    answers = [Party.gather(stage).robots[0].command("/new") for _ in range(6)]
    await stage.settle()
    assert sum(answer.text.startswith(BUSY) for answer in answers) == 4
