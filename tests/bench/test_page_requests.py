"""A short form of the count of a web table's chat requests."""

import pytest

from bench.cost import page_requests
from bench.cost.page_requests import NUDGED, ONE_HAND, TARGET


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_more_hands_cost_nothing_and_a_nudge_one_request(redis, platform):
    short = await page_requests.play(redis, platform, ONE_HAND)
    await redis.flushall()
    longer = await page_requests.play(redis, platform, NUDGED)
    assert short.hands < longer.hands
    assert longer.requests.total() == short.requests.total() + 3
    assert TARGET.met_by(short.requests.total())
