"""`tappo web` as real processes, in real time."""

import asyncio
import contextlib

from playwright.async_api import expect
from yarl import URL

from tests.bot.cli.test_web import say, started
from tests.browser.playing import look_at, play_out, play_until
from tests.redis_servers import free_port


class RealTime:
    """What a game needs of a stage, when the bot is another process."""

    async def look(self, phones):
        return await look_at(phones)

    async def wait(self, ms):
        await asyncio.sleep(ms / 1000)

    async def idle(self):
        await self.wait(200)

    async def move(self, move):
        await move
        await self.wait(100)


async def test_a_game_across_two_processes_outlives_a_kill_of_one(phones, redis_server):
    ports, stage = [free_port(), free_port()], RealTime()
    async with contextlib.AsyncExitStack() as stack:

        def start(port):
            process = started("--port", str(port), REDIS_URL=redis_server.url)
            return stack.enter_async_context(process)

        (_, url, _), (second, _, _) = await asyncio.gather(*map(start, ports))
        stack.callback(setattr, phones, "outage", True)
        ann, bob, cid = players = [await phones.new() for _ in range(3)]
        opening = {"type": "open", "name": "Ann", "game": "tappo", "options": "hands=1"}
        lobby = await say(url, {"type": "hello"}, opening, until="lobby")
        await ann.open(f"{url}#seat={lobby['seat']}")
        invite = await ann("#invite-link").input_value()
        await bob.join(str(URL(invite).with_port(ports[1])), "Bob")
        await cid.join(str(URL(invite).with_port(ports[1])), "Cid")
        await ann("#start").tap()
        await play_until(stage, players, "TAPPO!", lambda sights: all(s.cards for s in sights))

        phones.outage = True
        second.kill()
        await expect(bob("#connection")).not_to_be_empty()
        await start(ports[1])
        await bob.shows(connection="open")
        await expect(bob(".seat[data-you] .name")).to_have_text("Bob")
        assert sorted(await play_out(stage, players, "TAPPO!")) == ["Ann", "Bob", "Cid"]
