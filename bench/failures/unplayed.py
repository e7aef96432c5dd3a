"""Tables at which nobody picks. When the first pass is forced shows what their clock was given.

If someone is dealt a set, a call comes in place of that pass.
"""

import asyncio
import contextlib
import random
import time
from collections.abc import AsyncIterator, Callable

import aiohttp

from bench.rigs.rig import Rig, meanwhile, until
from bench.robots.party import Party, gather
from bench.robots.player import CALL, Habits
from bot.model.page_links import seat_link
from bot.store.tables import TABLE
from tests.fakes.page import PageSocket, hello_in
from tests.fakes.robot import is_wait
from tests.redis_servers import HOST

CLOCK = 20  # seconds


class Unplayed:
    def __init__(self, rig: Rig, platform: str, options: str = "") -> None:
        friends = gather(rig, [platform], 3)
        self.group = friends.group
        self._rig = rig
        self._party = Party(
            rig, friends, Habits(think=None), random.Random(0), f"clock={CLOCK}s {options}"
        )

    async def deal(self) -> None:
        await self._party.start()

    async def extra_seconds(self) -> float:
        """By which the first pass outlasted its clock."""
        await until("the pick clock to run out", lambda: len(self._shown()) > 1)
        dealt, passed, *_ = self._shown()
        return passed - dealt - CLOCK

    def _shown(self) -> list[float]:
        pages = [player.page for player in self._party.players]
        sights = (sight for page in pages for sight in page.sights)
        calls = (sight.at for sight in sights if sight.text.startswith(CALL) or is_wait(sight))
        return sorted([*(held.at for held in pages[0].hands.values()), *calls])


class UnplayedOnPage(Unplayed):
    def __init__(self, rig: Rig, platform: str) -> None:
        super().__init__(rig, platform, "web")
        self._seated: set[int] = set()
        self._turns: dict[object, float] = {}  # when each phase of each was first shown

    @contextlib.asynccontextmanager
    async def dealt(self, ports: Callable[[], list[int]]) -> AsyncIterator[None]:
        """The pages are spread over `ports`, and come back to them when they are cut off."""
        async with aiohttp.ClientSession() as session:
            seats = [self._keep_open(session, ports, seat) for seat in range(3)]
            async with meanwhile(seats):
                async with meanwhile([self._party.start()]):
                    await until("the deal", lambda: self._turns and len(self._seated) == 3)
                await asyncio.sleep(2)
                yield

    async def _keep_open(
        self, session: aiohttp.ClientSession, ports: Callable[[], list[int]], seat: int
    ) -> None:
        hello = hello_in(await self._link(seat))
        while True:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                if open_ports := ports():
                    address = f"http://{HOST}:{open_ports[seat % len(open_ports)]}"
                    page = await PageSocket.connect(session, address)
                    page.on_state = lambda page=page: self._note(page)
                    await page.hello(**hello)
                    self._seated.add(seat)
                    await page.ended()
            await asyncio.sleep(0.5)

    async def _link(self, seat: int) -> str:
        await until("the lobby", lambda: self._party.table)
        async with self._rig.store() as store:
            while len((table := TABLE.read(await store.load(self._party.table))).members) <= seat:
                await asyncio.sleep(0.1)
        return seat_link(table, table.members[seat])

    def _note(self, page: PageSocket) -> None:
        if page.turn > (0, 0) and page.phase != "gathering":
            self._turns.setdefault((page.turn, page.phase), time.time())

    def _shown(self) -> list[float]:
        return sorted(self._turns.values())
