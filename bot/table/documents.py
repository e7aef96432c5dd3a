"""Changes a `Document` with a table's compare-and-set, announcements and wake times."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.clock import MINUTE, Clock
from bot.model.document import Document
from bot.store.tables import StampedFormat, TableStore, table_channel
from bot.table.timers import TableTimers

D = TypeVar("D", bound=Document)
T = TypeVar("T")


class Gone(Exception):
    """There is no such document, or it is past its time."""


class Documents(Generic[D]):
    """All those of one kind."""

    def __init__(self, kind: type[D], store: TableStore, timers: TableTimers, clock: Clock) -> None:
        self.watchers: list[Callable[[D], None]] = []  # told of this process's commits
        self._kind = kind.kind
        self._format = StampedFormat(kind)
        self._store = store
        self._timers = timers
        self._clock = clock
        # Changes in one process take turns, or a crowd's would each be tried many times.
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    def wake_with(self, wake: Callable[[str], Awaitable[None]]) -> None:
        """Some process calls `wake` with the id of each that is due.

        It is called again every few seconds, until a change moves or clears `wake_at`.
        """

        async def wake_if_there(id_: str) -> None:
            if await self.read(id_):
                return await wake(id_)
            stored = await self._store.load(self._name(id_))
            if self._current(stored) is None:
                await self._store.commit(self._name(id_), stored, b"", life=0, wake=None)
            return None

        self._timers.wake_documents[self._kind] = wake_if_there

    def channel(self, id_: str) -> str:
        """Where each commit is announced, for `decode`."""
        return table_channel(self._name(id_))

    def decode(self, announced: bytes) -> D:
        return self._format.read(announced)

    async def read(self, id_: str) -> D | None:
        """A copy, or None if it is gone. Raises `Unreadable`."""
        return self._current(await self._store.load(self._name(id_)))

    async def read_named(self, names: Iterable[str]) -> list[D]:
        """Those of this kind that are still there, from a list of any kinds' names."""
        ids = (id_ for kind, _, id_ in (n.partition(":") for n in names) if kind == self._kind)
        return list(filter(None, [await self.read(id_) for id_ in ids]))

    async def change(
        self, id_: str, apply: Callable[[D], T], create: Callable[[], D] | None = None
    ) -> T:
        """Return what `apply` does once that is stored. It may be run more than once.

        Nothing is stored if it raises or changes nothing. Raises `Gone`, unless it can `create`.
        """
        name = self._name(id_)
        async with self._turns.setdefault(id_, asyncio.Lock()):
            stored = await self._store.load(name)
            while True:
                before = self._current(stored)
                if (document := self.decode(stored) if before else create and create()) is None:
                    raise Gone(name)
                result = apply(document)
                if document == before:
                    return result
                now, wake = self._clock.now(), document.wake_at()
                # By the clock, so that it goes on rising after Redis has lost its latest writes.
                document.revision = max(document.revision + 1, now)
                life = max(MINUTE, document.kept_until() - now)
                found = await self._store.commit(
                    name, stored, self._format.write(document), life=life, wake=wake, announce=True
                )
                if found is True:
                    break
                stored = found
        self._timers.set(name, wake, urgent=False)
        for watcher in self.watchers:
            watcher(document)
        return result

    def _name(self, id_: str) -> str:
        return f"{self._kind}:{id_}"

    def _current(self, stored: bytes) -> D | None:
        document = self.decode(stored) if stored else None
        return document if document and self._clock.now() < document.kept_until() else None
