"""`tappo web`, and guests who open their tables on its front page."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from pathlib import Path

import aiohttp

from bench.rigs.rig import Stuck, rigged, seconds_until
from bench.robots.page_tables import ask
from bench.robots.party import NAMES
from bot.hosting.open_files import allow_more_open_files
from tests.fakes.page import PageSocket, hello_in
from tests.redis_servers import HOST, free_port

Address = Mapping[str, str]  # from `another_address`

_SEATS = 4


class FrontPage:
    def __init__(self, session: aiohttp.ClientSession, port: int, pid: int) -> None:
        self.pid = pid
        self._session = session
        self._url = f"http://{HOST}:{port}"
        self._opening = asyncio.Semaphore(16)

    async def open(self, address: Address, **hello: str) -> PageSocket:
        async with self._opening:
            page: PageSocket = await PageSocket.connect(
                self._session, self._url, headers=address, record=False
            )
            await page.hello(**hello)
        return page

    async def open_lobby(self, address: Address, options: str = "") -> PageSocket:
        host = await self.open(address)
        await _sit(host, "open", name=NAMES[0], game="merda", options=options)
        return host

    async def begin_game(self, address: Address, options: str) -> list[PageSocket]:
        pages = [host := await self.open_lobby(address, options)]
        for name in NAMES[1:_SEATS]:
            pages.append(await self.open(address, **hello_in(host.state["invite"]["link"])))
            await _sit(pages[-1], "join", name=name)
        await ask(pages, "go", "game")
        return pages


async def _sit(page: PageSocket, kind: str, **fields: str) -> None:
    await page.send(kind, **fields)
    await page.until(lambda: page.refusals or page.closed is not None or _is_seated(page))
    if not _is_seated(page):
        raise Stuck(f"A guest was turned away: {page.refusals or page.closed}")


def _is_seated(page: PageSocket) -> bool:
    return page.phase == "lobby" and page.player is not None


@contextlib.asynccontextmanager
async def front_page(log: Path) -> AsyncIterator[FrontPage]:
    allow_more_open_files()
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        rigged([], log) as rig,
    ):
        rig.env["PORT"] = str(port := free_port())
        process = rig.launch(("-m", "bot", "web"))
        await seconds_until(port)
        yield FrontPage(session, port, process.pid)
