"""The bot with its port open, and pages that reach it over real sockets."""

import contextlib
import random

import aiohttp

from bot.cli.port import listen
from bot.hosting.settings import Settings
from bot.table.playing import play
from core.commands import Tick
from core.cries import SETTLING_TIME
from tests.fakes.page import PageSocket, hello_in, spare
from tests.redis_servers import HOST, free_port
from tests.scenarios.party import NAMES
from tests.scenarios.stage import Stage, eventually

WEB_URL = "https://tappo.example"


class PageStage(Stage):
    """With no platform named, it is `tappo web`."""

    def __init__(self, redis, *names, web_url=WEB_URL):
        super().__init__(redis, *names, web_url=web_url, port=8080)
        self.pages = []
        self._ports = {}

    async def __aenter__(self):
        connector = aiohttp.TCPConnector(limit=0)
        self.session = await self._stack.enter_async_context(
            aiohttp.ClientSession(connector=connector)
        )
        return await super().__aenter__()

    async def start(self, port=None):
        process, port = await super().start(), port or free_port()
        app, self._ports[process] = process.app, contextlib.AsyncExitStack()
        listening = listen(app, Settings(), port, host=HOST)
        await self._ports[process].enter_async_context(listening)
        process.address = f"http://{HOST}:{port}"
        if app.pages:
            await eventually(lambda: process.hears(app.pages))
        await self.wait(0)
        return process

    async def stop(self):
        while self.processes:
            await self.stop_process(self.processes[-1])

    async def stop_process(self, process):
        self.processes.remove(process)
        await process.stop()
        await self._ports.pop(process).aclose()

    async def settle(self):
        """Until the pages, too, have been shown all that there is."""
        while True:
            before = sum(len(page.received) for page in self.pages)
            await self._drain_pages()
            await super().settle()
            await self._drain_pages()
            quiet = not any(process.busy for process in self.processes)
            if quiet and before == sum(len(page.received) for page in self.pages):
                return

    async def _drain_pages(self):
        for page in self.pages:
            if page.state and page.closed is None:
                await page.drained()

    async def connect(self, process=0, **options):
        page = await PageSocket.connect(self.session, self.processes[process].address, **options)
        self.pages.append(page)
        return page

    async def open(self, link="", process=0, **hello):
        page = await self.connect(process)
        await page.hello(**hello_in(link), **hello)
        await self.settle()
        return page

    async def ask(self, page, kind, **fields):
        """Send a message and let it take effect. Returns why it was refused, if it was."""
        before = len(page.refusals)
        await page.send(kind, **fields)
        await self.settle()
        return page.refusals[-1] if len(page.refusals) > before else None

    async def gather(self, players=3, game="merda", options="", processes=1):
        """Guests in a lobby, spread over so many processes. The first is its host."""
        host = await self.open()
        assert not await self.ask(host, "open", name=NAMES[0], game=game, options=options)
        pages = [host]
        for number, name in enumerate(NAMES[1:players], 1):
            pages.append(await self.open(host.state["invite"]["link"], number % processes))
            assert not await self.ask(pages[-1], "join", name=name)
        for page in pages:
            await page.until(lambda page=page: len(page.state["seats"]) >= players)
        return pages

    async def begin(self, *arguments, **options):
        pages = await self.gather(*arguments, **options)
        assert not await self.ask(pages[0], "go")
        for page in pages:
            await page.until(lambda page=page: page.state["screen"] == "game")
        await self.wait(SETTLING_TIME)
        return pages

    async def table_of(self, page):
        return await self.app.services.tables.read(page.state["table"])

    async def deal_sets(self, page):
        """Everyone at this page's table holds a set, and the bot has not noticed."""

        def deal(table):
            game = table.game
            cards = sorted((c for seat in game.seats for c in seat.cards), key=lambda c: c.rank)
            for n, player in enumerate(game.ring):
                table.game = table.game.with_seat(player, cards=tuple(cards[4 * n : 4 * n + 4]))
            play(table, Tick(self.clock.now()))

        await self.app.services.tables.change(page.state["table"], deal)
        await self.settle()

    async def call(self, caller):
        await self.deal_sets(caller)
        await self.do(await caller.slap())
        assert caller.phase == "cry"

    async def play_out(self, pages, call):
        """Play until the game is over. Racers slap on `call` in seat order, 200 ms apart."""
        luck = random.Random(0)
        for _ in range(3000):
            if all(page.phase == "over" for page in pages):
                return
            if not await self.turn(pages, call, luck):
                await self.wait(1000)
        raise AssertionError("the game does not end")

    async def turn(self, pages, call, luck):
        """Each page does the next sensible thing. Returns whether there was one."""
        racers = [page for page in pages if _must_slap(page, call)]
        for place, page in enumerate(racers, 1):
            await self.wait(200)
            await self.do(await page.slap(200 * place))
        passing = [page for page in pages if page.phase == "passing"]
        if holders := [page for page in passing if {"has_set", "may_pick"} <= {*page.own}]:
            await self.do(await holders[0].slap())
            return holders[0].phase != "passing"
        pickers = [page for page in passing if page.own.get("may_pick") and "pick" not in page.own]
        for page in pickers:
            free = [card for card in page.own["cards"] if card != page.own.get("must_keep")]
            await page.pick(spare(free, luck))
        await self.settle()
        return bool(racers or pickers)


def _must_slap(page, call):
    cry = page.state.get("cry", {})
    is_call = cry.get("racing") and cry["word"] == call and not cry.get("feint")
    return is_call and page.player not in page.state["slapped"]


def times(page):
    """Each racer's time in the result that this page shows, by name."""
    seats = page.state["seats"]
    return {seats[lane["player"]]["name"]: lane["ms"] for lane in page.state["result"]["lanes"]}


def loser(page):
    return page.state["seats"][page.state["result"]["loser"]]["name"]


def names(page):
    return [seat["name"] for seat in page.state["seats"]]
