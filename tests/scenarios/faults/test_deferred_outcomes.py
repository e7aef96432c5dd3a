"""The outcome of an edit may wait for the table's next commit, and no player can tell."""

from redis import exceptions

from bot.model.messages import CLAIM
from bot.store.tables import TableStore
from tests.scenarios.faults.phases import Story
from tests.scenarios.stage import every_platform


async def claimed(story):
    states = (await story.table()).chat_states.values()
    return sum(posted.claimed for state in states for posted in state.messages.values())


async def pass_once(story):
    for robot in story.party:
        await story.stage.do(robot.pick(robot.cards[-1]))


def passes_shown(story):
    return {robot.hand.text.partition("Hand 1, pass ")[2][0] for robot in story.party}


def requests_made(stage):
    return [request.name for request in stage.platform.requests if request.name != "getUpdates"]


async def at_rest(stage):
    story = await Story.reached(stage)
    await stage.wait(CLAIM)
    return story


async def test_a_pass_costs_no_commit_besides_its_picks(stage, monkeypatch):
    story, commits = await at_rest(stage), []
    commit = TableStore.commit
    monkeypatch.setattr(
        TableStore, "commit", lambda *args, **more: commits.append(args) or commit(*args, **more)
    )
    await pass_once(story)
    assert (passes_shown(story), len(commits)) == ({"2"}, 3)


@every_platform
async def test_the_next_pass_is_shown_at_once(stage):
    story = await at_rest(stage)
    await pass_once(story)
    await pass_once(story)
    assert passes_shown(story) == {"3"}


@every_platform
async def test_at_a_quiet_table_it_is_stored_before_its_claim_runs_out(stage):
    story = await at_rest(stage)
    await pass_once(story)
    made = requests_made(stage)
    assert await claimed(story) > 0
    await stage.wait(CLAIM // 2)
    assert (await claimed(story), requests_made(stage)) == (0, made)


async def test_it_outlives_a_commit_that_fails(stage, monkeypatch):
    story, commit = await at_rest(stage), TableStore.commit
    await pass_once(story)

    async def fail_once(*_, **__):
        monkeypatch.setattr(TableStore, "commit", commit)
        raise exceptions.ConnectionError

    monkeypatch.setattr(TableStore, "commit", fail_once)
    await stage.do(story.ann.pick(story.ann.cards[0]))
    await pass_once(story)
    assert passes_shown(story) == {"3"}


async def test_a_process_that_stops_leaves_no_claim_to_its_successor(stage):
    story = await at_rest(stage)
    await pass_once(story)
    await stage.stop()
    assert await claimed(story) == 0


@every_platform
async def test_after_a_crash_the_game_goes_on_and_nobody_misses_a_move(stage):
    story = await at_rest(stage)
    await pass_once(story)
    messages = [len(robot.private) for robot in story.party]
    await stage.kill(stage.processes[0])
    await stage.start()
    await pass_once(story)
    await story.until(story.shows("Hand 1, pass 3"))
    await story.nobody_missed_a_move()
    assert [len(robot.private) for robot in story.party] == messages


async def test_nothing_waits_at_a_table_that_another_process_has_served(stage):
    story = await at_rest(stage)
    other = await stage.start()
    await other.app.services.tables.change((await story.table()).id, lambda table: None)
    await pass_once(story)
    assert (passes_shown(story), await claimed(story)) == ({"2"}, 0)
