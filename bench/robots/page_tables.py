"""A bot that serves the page, and web tables opened as people would: in a group, then by invite."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable, Sequence
from ipaddress import IPv4Address
from pathlib import Path

import aiohttp
from yarl import URL

from bench.rigs.rig import BOT, Rig, Stuck, rigged, until
from bench.robots.party import NAMES, keep_trying
from bot.hosting.open_files import allow_more_open_files
from bot.web.protocol import SOCKET_PATH
from tests.fakes.page import PageSocket, hello_in
from tests.fakes.robot import Robot
from tests.fakes.telegram.init_data import signed_init_data
from tests.redis_servers import HOST

WEB_URL = "https://tappo.example"  # only ever written in links: the sockets go to loopback
_OPENING_AT_ONCE = 16

MakePage = Callable[[aiohttp.ClientWebSocketResponse], PageSocket]

_addresses = itertools.count(int(IPv4Address("198.18.0.1")))  # a range kept for benchmarks


def another_address() -> dict[str, str]:
    """The header with which a proxy on loopback would pass on a new visitor."""
    return {"X-Forwarded-For": str(IPv4Address(next(_addresses)))}


class PageHost:
    def __init__(self, rig: Rig, session: aiohttp.ClientSession) -> None:
        self.rig = rig
        self._session = session
        self._url = URL.build(scheme="http", host=HOST, port=rig.ports()[0], path=SOCKET_PATH)
        self._opening = asyncio.Semaphore(_OPENING_AT_ONCE)

    async def open_lobby(self, options: str, seats: Sequence[MakePage]) -> list[PageSocket]:
        """The first seat is the host's, who comes from Telegram. The others are guests."""
        async with self._opening:
            return await self._open_lobby(options, seats)

    async def _open_lobby(self, options: str, seats: Sequence[MakePage]) -> list[PageSocket]:
        telegram = self.rig.platforms["telegram"]
        user = telegram.add_user(NAMES[0])
        robot = Robot(telegram, user, telegram.add_group("Friends", [user], admins=[user]))

        def link() -> str | None:
            links = (b.url for m in robot.private if (b := m.button("🎴")))
            return next(links, None) if robot.newest("🪑") else None

        await keep_trying(lambda: robot.command(f"/new merda web {options}"), link)
        proof = signed_init_data(telegram.env["TELEGRAM_TOKEN"], user)
        host = await self._open(seats[0], table=URL(link() or "").query["table"], init_data=proof)
        pages = [host]
        for name, make in zip(NAMES[1:], seats[1:], strict=False):
            guest = await self._open(make, **hello_in(host.state["invite"]["link"]))
            await guest.send("join", name=name)
            pages.append(guest)
            await guest.until(lambda: pages[-1].way_back)
        return pages

    async def _open(self, make: MakePage, **hello: str) -> PageSocket:
        socket = await self._session.ws_connect(
            self._url, origin=WEB_URL, headers=another_address(), autoping=False
        )
        page = make(socket)
        await page.hello(**hello)
        if page.closed is not None:
            raise Stuck(f"A page was turned away: {page.closed}")
        return page


async def ask(pages: Sequence[PageSocket], action: str, screen: str) -> None:
    """The first page asks, and all are waited for until they show that screen."""
    await pages[0].send(action)
    for page in pages:
        await page.until(lambda page=page: page.state["screen"] == screen)


@contextlib.asynccontextmanager
async def page_host(
    log: Path, program: Sequence[str] = BOT, *, server: bool = True
) -> AsyncIterator[PageHost]:
    """One `tappo run`, with Telegram's send limits off."""
    allow_more_open_files()
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        rigged(["telegram"], log, server=server) as rig,
    ):
        rig.env["WEB_URL"] = WEB_URL
        await rig.start(program)
        await until("the commands", lambda: rig.platforms["telegram"].menu)
        yield PageHost(rig, session)
