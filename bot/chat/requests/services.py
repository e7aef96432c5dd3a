"""The objects that every command works with."""

from collections.abc import Mapping
from dataclasses import dataclass

from adapters.contract import Adapter, Identity
from bot.chat.delivery.sender import Sender
from bot.clock import Clock
from bot.hosting.metrics import Metrics
from bot.store.budgets import Budgets
from bot.store.event_limits import EventLimits
from bot.store.records import RecordStores
from bot.table.admission import Admission
from bot.table.commit import Tables
from bot.tasks import BackgroundTasks


@dataclass(frozen=True)
class Services:
    adapters: Mapping[str, Adapter]  # those that have logged in
    identities: Mapping[str, Identity]
    tables: Tables
    sender: Sender
    stores: RecordStores
    event_limits: EventLimits
    budgets: Budgets
    clock: Clock
    tasks: BackgroundTasks
    metrics: Metrics
    page_url: str = ""  # empty if there are no web tables
    admission: Admission | None = None  # without it, every live table is let in
