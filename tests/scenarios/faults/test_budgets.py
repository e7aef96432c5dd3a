"""Send budgets, against platforms that answer 429 past their limits."""

from collections import Counter

import pytest

from bot.clock import MINUTE, SECOND
from bot.model.messages import Urgency
from bot.store.budgets import Budgets
from tests.fakes.platform import Fault
from tests.fakes.robot import word_of
from tests.scenarios.faults.frail import FrailStage
from tests.scenarios.faults.phases import CALL, Bluff, Call, Passing
from tests.scenarios.party import Party
from tests.scenarios.stage import every_platform


@pytest.fixture
async def stage(redis, platform_name):
    async with FrailStage(redis, platform_name, limits=True) as stage:
        yield stage
        await stage.wait(5 * SECOND)  # for sends that are waiting their turn


def refused(stage):
    return [request for request in stage.platform.requests if request.status == 429]


async def use_up(stage, chat, *, whole_bot):
    """Spend all that running games may of a chat's own budget, or of the whole bot's."""
    [adapter] = stage.processes[0].adapters
    limits = [limit for limit in adapter.limits(chat) if (limit.scope == "") == whole_bot]
    while not any(await stage.app.budgets.spend(chat.platform, limits, Urgency.GAME)):
        pass


@every_platform
async def test_thirteen_players_draw_no_429_and_no_call_waits_for_the_group(stage, monkeypatch):
    party, spend, group_waits = Party.gather(stage, 13, CALL), Budgets.spend, []

    async def watched(budgets, platform, limits, urgency, **options):
        group = [limit for limit in limits if limit.scope == str(party.group.id)]
        if group and urgency == Urgency.CALL:
            group_waits.append(await budgets.wait(platform, group, urgency))
        return await spend(budgets, platform, limits, urgency, **options)

    monkeypatch.setattr(Budgets, "spend", watched)
    await party.start("/new merda hands=2")
    while not party.robots[0].standings:
        await party.turn()
        await stage.wait(SECOND)  # quicker than any thirteen people
    assert refused(stage) == []
    assert len(group_waits) >= 2
    assert set(group_waits) == {0}
    [table] = await stage.tables()
    assert [player.missed for player in table.game.players] == [0] * 13


@every_platform
async def test_what_a_pass_costs(stage):
    story = await Passing.reached(stage)
    await stage.do(story.move())
    await stage.wait(3 * SECOND)
    before = len(stage.platform.requests)
    for robot in story.party:
        await stage.do(robot.pick(robot.cards[0]))
    await story.until(story.shows("pass 3"))
    cost = Counter((r.name, r.place) for r in stage.platform.requests[before:] if r.limited)
    one_edit_each = {("editMessageText", robot.dm): 1 for robot in story.party}
    assert cost == (one_edit_each if stage.platform.name == "telegram" else {})


@every_platform
async def test_a_bluff_that_the_group_cannot_carry_is_refused_privately(stage):
    story = await Bluff.reached(stage)
    await stage.wait(6 * SECOND)
    await use_up(stage, (await story.table()).home, whole_bot=False)
    answer = await stage.do(story.move())
    assert answer.text.startswith("The group has had too many messages")
    assert answer.message is None or answer.message.only_for is story.ann.user
    assert not await story.stored()
    assert not any(map(word_of, story.bob.public + story.bob.private))


@every_platform
async def test_a_call_goes_out_at_once_when_all_else_must_wait(stage):
    story = await Call.reached(stage)
    await stage.wait(6 * SECOND)
    home = (await story.table()).home
    await use_up(stage, home, whole_bot=False)
    await use_up(stage, home, whole_bot=True)
    await stage.do(story.move())
    copies = story.ann.public[-1], story.bob.private[-1], story.cid.private[-1]
    assert [(word_of(copy), copy.at) for copy in copies] == [(CALL, stage.clock.now())] * 3
    await story.finish()


@every_platform
async def test_one_chats_429_delays_no_other(stage):
    throttled, free = await Call.reached(stage), await Call.reached(stage)
    places = throttled.group, throttled.bob.dm
    slow = Fault(429, retry_after=30)
    stage.platform.fault = lambda name, place: (
        slow if place in places and "callback" not in name.lower() else None
    )
    await stage.do(throttled.move())
    await stage.do(free.move())
    assert {request.place for request in refused(stage)} == set(places)
    copies = throttled.cid.cry, free.bob.cry, free.cid.cry, free.ann.public[-1]
    assert [(word_of(copy), copy.at) for copy in copies] == [(CALL, stage.clock.now())] * 4
    figure = f'tappo_rate_limited_total{{platform="{stage.platform.name}"}} {len(refused(stage))}.0'
    assert figure in (await stage.app.scrape()).decode()


@every_platform
async def test_two_processes_share_one_budget(stage):
    story = await Passing.reached(stage)
    await stage.wait(6 * SECOND)
    other = await stage.start()
    home = (await story.table()).home
    assert await other.app.services.sender.has_spare_budget(home)
    await use_up(stage, home, whole_bot=False)
    assert not await other.app.services.sender.has_spare_budget(home)


async def test_a_whole_game_by_two_processes_draws_no_429(stage):
    await stage.start()
    party = await Party.gather(stage, 5, CALL).start("/new merda hands=2")
    await party.play_out()
    assert refused(stage) == []


@every_platform
async def test_at_the_bots_limit_a_new_live_table_is_told_so(stage):
    running, newcomers = await Call.reached(stage), Party.gather(stage)
    home, host = (await running.table()).home, newcomers.robots[0]
    for _ in range(10):
        await use_up(stage, home, whole_bot=True)
        await stage.wait(SECOND)
    answer = await stage.do(host.command("/new"))
    await stage.wait(SECOND)
    assert answer.text.startswith("I'm at my limit, and running games come first.")
    await stage.do(running.move())
    await running.finish()
    await stage.wait(MINUTE)
    await stage.do(host.command("/new"))
    assert host.newest("🪑")


async def test_at_the_bots_limit_an_async_table_still_opens(stage):
    running, newcomers = await Call.reached(stage), Party.gather(stage)
    for _ in range(10):
        await use_up(stage, (await running.table()).home, whole_bot=True)
        await stage.wait(SECOND)
    await stage.do(newcomers.robots[0].command("/new async"))
    await stage.wait(2 * SECOND)
    assert newcomers.robots[0].newest("🪑")
