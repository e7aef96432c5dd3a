"""The bot in this process, on a virtual clock, with real browsers at its port."""

import asyncio
import contextlib
import time

from playwright.async_api import expect

from bot.web.state import Viewer
from tests.browser.phone import PATIENCE_MS
from tests.browser.playing import look_at
from tests.page.moments import page_state
from tests.redis_servers import HOST, free_port
from tests.scenarios.party import NAMES
from tests.scenarios.sockets.stage import PageStage

_MOVE_SECONDS = 15  # a move that has not arrived by then is made again


class BrowserStage(PageStage):
    def __init__(self, redis, phones, *names):
        self.phones = phones
        self.table_id = None
        self._port = free_port()
        self.url = f"http://{HOST}:{self._port}/play"
        super().__init__(redis, *names, web_url=self.url.removesuffix("/play"))

    async def __aexit__(self, *error):
        if self.phones:
            self.phones.outage = True
        await super().__aexit__(*error)

    async def start(self):
        """The first process is always at the same address, so that pages find it again."""
        return await super().start(None if self.processes else self._port)

    async def table(self):
        return await self.app.services.tables.read(self.table_id)

    async def follow(self, phone):
        """Play from now on at the table where this phone sits."""
        await expect(phone("#game, #lobby[data-role=player]")).to_be_attached()
        self.table_id = (await phone.frame.evaluate("history.state.seat")).partition(".")[0]

    async def seat(self, players, game, options="", names=NAMES):
        """Guests in a lobby. The first is its host."""
        host = await self.phones.new()
        invite = await host.host(self.url, names[0], game)
        await self.follow(host)
        phones = [host]
        for name in names[1:players]:
            phones.append(await (await self.phones.new()).join(invite, name))
        await self.choose(host, options)
        return phones

    async def choose(self, host, options):
        """Set options as if typed, through a socket of the host's seat."""
        if options:
            socket = await self.open(seat=await host.frame.evaluate("history.state.seat"))
            assert not await self.ask(socket, "switch", text=options)
            await socket.close()

    async def deal(self, phones):
        await phones[0]("#start").click()
        for phone in phones:
            await phone.shows(screen="game")
        return phones

    async def look(self, phones):
        """What each page shows, once all have drawn the table as it is now."""
        give_up = time.monotonic() + PATIENCE_MS / 1000
        while True:
            await self.settle()
            now = page_state(await self.table(), Viewer("watcher"), "en", self.clock.now())
            sights = await look_at(phones)
            if all(_is_up_to_date(sight, now) for sight in sights):
                return sights
            assert time.monotonic() < give_up, f"{sights} do not show {now}"
            await asyncio.sleep(0.02)

    async def move(self, move):
        before = (await self.table()).revision
        await move
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_MOVE_SECONDS):
                while (await self.table()).revision == before:
                    await asyncio.sleep(0.02)

    async def idle(self):
        """Until the table changes."""
        before = (await self.table()).revision
        for _ in range(120):
            await self.wait(500)
            if (await self.table()).revision != before:
                return
        raise AssertionError("nothing happens at the table")

    async def come_back(self, phones, downtime):
        """Stop the bot, and start it again once every page has noticed."""
        self.phones.outage = True
        await self.stop()
        for phone in phones:
            await expect(phone("#connection")).not_to_be_empty()
        await self.restart(downtime)
        for phone in phones:
            await phone.shows(connection="open")


def _is_up_to_date(sight, now):
    if sight[:3] != (now.phase, now.hand, now.pass_number):
        return False
    if now.cry:
        same_cry = (sight.word, sight.feint) == (now.cry.word, now.cry.feint)
        return same_cry and not (sight.pile == "race" and sight.player in now.slapped)
    return now.phase != "passing" or sight.must_pick == (sight.player in now.waiting)
