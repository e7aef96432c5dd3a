import asyncio

from bot.store.announcements import Announcements
from tests.scenarios.stage import eventually


async def test_it_ends_at_whatever_moment_it_is_cancelled(redis):
    """At a shutdown, pages close and their channels are given up at the same time."""
    for turns in range(12):
        announcements = Announcements(redis, "a test", lambda: False)
        running = asyncio.create_task(announcements.run())
        await eventually(lambda announcements=announcements: announcements.subscribed)
        for channel in map(str, range(5)):
            announcements.follow(channel, print, lambda: None)
        for _ in range(turns):
            await asyncio.sleep(0)
        running.cancel()
        await asyncio.wait([running], timeout=10)
        assert running.cancelled(), turns
