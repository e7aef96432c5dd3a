"""The objects that work on a table needs, whether a chat or the page asked for it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from adapters.contract import Adapter, Identity
from adapters.events import Chat
from bot.clock import Clock
from bot.hosting.metrics import Metrics
from bot.model.table import Table
from bot.store.event_limits import EventLimits
from bot.store.records import RecordStores
from bot.table.admission import Admission
from bot.table.commit import Tables
from bot.table.documents import Documents
from bot.tasks import BackgroundTasks


@dataclass(frozen=True, kw_only=True)
class Services:
    adapters: Mapping[str, Adapter]  # those that have logged in
    identities: Mapping[str, Identity]
    tables: Tables
    admission: Admission
    stores: RecordStores
    event_limits: EventLimits
    clock: Clock
    tasks: BackgroundTasks
    metrics: Metrics
    page_url: str  # empty if there are no web tables
    documents: dict[str, Documents[Any]] = field(default_factory=dict)  # by kind
    # Each raises `UserError` if something else is using the chat in which a table is to open.
    before_open: list[Callable[[Chat], Awaitable[None]]] = field(default_factory=list)
    on_open: list[Callable[[Table], Awaitable[None]]] = field(default_factory=list)
