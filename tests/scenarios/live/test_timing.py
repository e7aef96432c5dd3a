"""The verdict, on a network that delays replies and updates."""

import asyncio
import itertools
import random
import re
from contextvars import ContextVar

import pytest

from adapters.telegram import polling
from bench.failures.audit import Kind, breaches, verdicts
from bench.rigs.rig import rigged
from bench.robots import party as robots
from bench.robots.player import BRISK
from tests.fakes.latency import Latency
from tests.fakes.robot import word_of
from tests.scenarios.live.steps import result_of
from tests.scenarios.party import Party
from tests.scenarios.stage import PATIENCE, Stage, eventually, every_platform


class LateReply(Latency):
    """Holds back the reply to the call that shows in `place`, until it is released."""

    def __init__(self, platform, place):
        self.release = asyncio.Event()
        self._place = place
        self._request = None
        platform.watchers.append(self._shown)

    def _shown(self, message):
        if message.place is self._place and word_of(message):
            self._request = asyncio.current_task()

    async def leg(self):
        if asyncio.current_task() is self._request:
            await self.release.wait()

    async def showing(self):
        pass


class SlowPolls(Latency):
    """Each leg of a poll moves the game's clock on by 50 ms. Sends show while `open` is set."""

    def __init__(self, stage):
        self.open = asyncio.Event()
        self.open.set()
        self._clock = stage.clock
        self._method = ContextVar("method")
        stage.platform.fault = self._note

    def _note(self, name, place):
        self._method.set(name)

    async def leg(self):
        if self._method.get() == "getUpdates":
            self._clock.move_to(self._clock.now() + 50)

    async def showing(self):
        await self.open.wait()


async def about_to_call(stage):
    party = await Party.gather(stage, 4, "MERDA!").start("/new merda")
    caller, *_ = holders = await party.pass_until_set()
    assert len(holders) < 4
    return party, caller, [robot for robot in party if robot is not caller]


def times(party):
    """Each racer's line in the last result, without the reason."""
    found = re.findall(r"^(\S+ \w+) · ([\d.]+ s)", result_of(party).text, re.MULTILINE)
    return [" ".join(parts) for parts in found]


@pytest.mark.parametrize("skew", [-7000, 7000])
@pytest.mark.parametrize("ways", list(itertools.product(["slap", "react"], repeat=2)), ids="-".join)
async def test_a_late_reply_to_a_call_does_not_make_900_ms_beat_700(
    discord, ways, skew, monkeypatch
):
    stage, fake = discord, discord.platform
    fake.skew = skew
    party, caller, (quick, middling, slow) = await about_to_call(stage)
    [adapter], returned = stage.processes[0].adapters, []
    send = adapter.send

    async def noting_returns(*args, **keywords):
        returned.append(await send(*args, **keywords))
        return returned[-1]

    monkeypatch.setattr(adapter, "send", noting_returns)
    fake.latency = late = LateReply(fake, slow.dm)
    caller.slap(caller.hand)
    await eventually(
        lambda: slow.cry and all(r.cry and str(r.cry.id) in returned for r in (quick, middling))
    )
    fake.latency = None
    await fake.drained()
    assert str(slow.cry.id) not in returned
    stage.clock.move_to(stage.clock.now() + 300)
    late.release.set()
    for robot, way in zip((quick, middling, slow), ("slap", *ways), strict=True):
        await stage.wait(200)
        await stage.do(getattr(robot, way)(robot.cry))
    assert times(party) == [f"🖐️ {quick} 0.50 s", f"🖐️ {middling} 0.70 s", f"💥 {slow} 0.90 s"]


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
async def test_the_last_of_slaps_40_ms_apart_loses_though_they_share_a_poll(
    redis, order, monkeypatch
):
    monkeypatch.setattr(polling, "SHORT_POLL", polling.LONG_POLL)  # no poll but for an update
    stage = Stage(redis, "telegram")
    stage.platform.latency = network = SlowPolls(stage)
    async with stage:
        party, caller, racers = await about_to_call(stage)
        network.open.clear()
        caller.slap(caller.hand)
        await stage.platform.drained()
        network.open.set()  # the clock is still again, so all the copies show at once
        await stage.wait(500)
        first, second, last = (racers[place] for place in order)
        first.slap(first.cry)
        stage.clock.call_at(stage.clock.now() + 40, lambda: second.slap(second.cry))
        stage.clock.call_at(stage.clock.now() + 80, lambda: last.slap(last.cry))
        await stage.settle()
        # Each is 50 ms on its way. One stamp for the second batch would give 0.65 s twice.
        assert times(party) == [f"🖐️ {first} 0.55 s", f"🖐️ {second} 0.58 s", f"💥 {last} 0.62 s"]


@every_platform
@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
async def test_equal_times_go_by_the_platforms_order(stage, order):
    party, caller, racers = await about_to_call(stage)
    await stage.do(caller.slap(caller.hand))
    await stage.wait(500)
    first, second, last = slappers = [racers[place] for place in order]
    for robot in slappers:
        robot.slap(robot.cry)
    await stage.settle()
    assert times(party) == [f"🖐️ {first} 0.50 s", f"🖐️ {second} 0.50 s", f"💥 {last} 0.50 s"]


@pytest.mark.parametrize(
    ("name", "webhook"), [("discord", False), ("telegram", False), ("telegram", True)]
)
async def test_tappo_run_plays_a_whole_game_with_latency(redis_program, tmp_path, name, webhook):
    luck, log = random.Random(0), tmp_path / "bot.log"
    async with rigged([name], log, latency=luck, webhook=webhook) as rig:
        fake = rig.platforms[name]
        fake.acknowledge_within = PATIENCE  # a loaded machine is not the bot's fault
        await rig.start()
        party = robots.Party(rig, robots.gather(rig, [name], 3), BRISK, luck, "hands=1 clock=10m")
        await party.play()
    results = verdicts(page.sights for page in party.diary.pages.values())
    assert sum(verdict.losers for [verdict] in results.values()) == 1
    # The robots did not ask for /stats, and who deserved to lose depends on real time.
    unchecked = Kind.MISRECORDED, Kind.PUNISHED
    assert [breach for breach in breaches(party.diary) if breach.kind not in unchecked] == []
    assert fake.violations == []
    assert '"level": "error"' not in log.read_text(encoding="utf-8")
