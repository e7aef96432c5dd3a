"""Lets in only as many live games as each platform's send budget carries.

A game reserves the rate at which it is expected to send, and renews that as it is played. A new
lobby reserves it for a short while, so that nobody gathers their friends for a game that will be
refused. Games over days and on the page reserve nothing.
"""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager

from cachetools import TTLCache

from adapters.contract import Adapter
from adapters.events import Chat
from bot.clock import MINUTE, Clock
from bot.errors import UserError
from bot.model.messages import Urgency
from bot.model.table import Table
from bot.store.budgets import Budgets
from bot.store.connection import STORE_ERRORS
from bot.store.event_limits import id_digest
from bot.store.reservations import LIFE, Reservations
from bot.tasks import BackgroundTasks

# Budgeted requests a minute, at a human pace. Where edits are free, a pass costs nothing.
_TABLE, _PLAYER, _PLAYER_WITH_FREE_EDITS = 11, 14, 6
_USUAL_PLAYERS = 4
_LOAD_PERCENT = 75  # of the games' share: the rest is for replies, and passes that coincide
_RENEW_EVERY = LIFE // 4
_MOST_NOTED = 10_000


class Admission:
    def __init__(
        self,
        adapters: Mapping[str, Adapter],
        budgets: Budgets,
        reservations: Reservations,
        clock: Clock,
        tasks: BackgroundTasks,
    ) -> None:
        self._adapters = adapters
        self._budgets = budgets
        self._reservations = reservations
        self._tasks = tasks
        self._noted: TTLCache[str, bool] = TTLCache(_MOST_NOTED, _RENEW_EVERY, clock.now)

    @asynccontextmanager
    async def new_lobby(self, table: Table, platform: str) -> AsyncIterator[None]:
        """Raises `UserError` if there is no room. The room is given up if the block raises one."""
        holder = _lobby_holder(table)
        if not self._counts(table) or (most := self._capacity(platform)) is None:
            yield
            return
        rate = self._rate(platform, [_USUAL_PLAYERS])
        busy = UserError("bot-busy", web="yes" if table.page_url else "no")
        if not await self._reservations.reserve(platform, holder, rate, most=most):
            raise busy
        try:
            # Players who are quicker than expected use up the budget sooner.
            if await self._budgets.crowded(platform):
                raise busy
            yield
        except UserError:
            await self._reservations.release(platform, [holder])
            raise

    async def start_game(self, table: Table) -> None:
        """Raises `UserError` if there is no room for those who are seated."""
        reserved: list[str] = []
        for platform, rate in self._rates(table).items():
            most, lobby = self._capacity(platform), _lobby_holder(table)
            if not await self._reservations.reserve(
                platform, table.id, rate, most=most, replaces=lobby
            ):
                for other in reserved:
                    await self._reservations.release(other, [table.id])
                raise UserError("bot-busy-to-start", web="yes" if table.page_url else "no")
            reserved.append(platform)

    async def reserve_tables(self, platform: str, holder: str, sizes: Sequence[int]) -> bool:
        """For tables of these sizes together, such as a night's. False if they do not fit."""
        if not self._budgets.enforced or (most := self._capacity(platform)) is None:
            return True
        rate = self._rate(platform, sizes)
        return rate <= most and await self._reservations.reserve(platform, holder, rate, most=most)

    async def renew_tables(self, platform: str, holder: str, sizes: Sequence[int]) -> None:
        """Once they have begun, whether or not they fit."""
        if self._budgets.enforced and self._capacity(platform) is not None:
            rate = self._rate(platform, sizes)
            await self._reservations.reserve(platform, holder, rate, most=None)

    async def first_that_fits(
        self, platform: str, holder: str, choices: Iterable[Sequence[int]]
    ) -> Sequence[int]:
        """Of these ways to seat people. Empty if none does."""
        taken = await self._reservations.taken(platform, but=holder)
        room = (self._capacity(platform) or 0) - taken
        return next((sizes for sizes in choices if self._rate(platform, sizes) <= room), ())

    @property
    def limits_sends(self) -> bool:
        return self._budgets.enforced

    def note(self, table: Table) -> None:
        """Called after each commit. A game that has begun is never turned away."""
        if not (table.game or table.over) or self._noted.get(table.id) == table.over:
            return
        if self._counts(table):
            self._noted[table.id] = table.over
            self._tasks.spawn(self._release(table) if table.over else self._renew(table))

    async def _renew(self, table: Table) -> None:
        # A game against computers may have had no lobby to press ▶️ in.
        lobby = _lobby_holder(table) if len(table.people) == 1 else ""
        try:
            for platform, rate in self._rates(table).items():
                await self._reservations.reserve(
                    platform, table.id, rate, most=None, replaces=lobby
                )
        except STORE_ERRORS:
            self._noted.pop(table.id, None)

    async def _release(self, table: Table) -> None:
        holders = [table.id] if table.game else [table.id, _lobby_holder(table)]
        for platform in [*self._adapters]:  # another may log in meanwhile
            if self._capacity(platform) is not None:
                await self._reservations.release(platform, holders)

    def _counts(self, table: Table) -> bool:
        """A night reserves for all its tables."""
        return self._budgets.enforced and table.live and not (table.on_page or table.night)

    def _rate(self, platform: str, sizes: Sequence[int]) -> int:
        each = _PLAYER_WITH_FREE_EDITS if self._adapters[platform].whispers else _PLAYER
        return _TABLE * len(sizes) + each * sum(sizes)

    def _rates(self, table: Table) -> dict[str, int]:
        """On each platform that has a limit."""
        if not self._counts(table):
            return {}
        rates = Counter({chat.platform: _TABLE for chat in table.chats().values()})
        for member in table.seated:
            if member.dm and not member.whispered:
                each = _PLAYER_WITH_FREE_EDITS if member.edits_are_free else _PLAYER
                rates[member.dm.platform] += each
        return {name: rate for name, rate in rates.items() if self._capacity(name) is not None}

    def _capacity(self, platform: str) -> int | None:
        adapter = self._adapters.get(platform)
        limits = adapter.limits(Chat(platform, "any")) if adapter else ()
        shares = (x.count * Urgency.GAME // 100 * MINUTE // x.window for x in limits if not x.scope)
        return min((share * _LOAD_PERCENT // 100 for share in shares), default=None)


def _lobby_holder(table: Table) -> str:
    """Named after its host, so that one person's lobbies share one reservation."""
    return f"lobby:{id_digest(table.host)}"
