"""What every command works with."""

from collections.abc import Mapping
from dataclasses import dataclass

from adapters.contract import Adapter, Identity
from bot.clock import Clock
from bot.drawing.courier import Courier
from bot.hosting.metrics import Metrics
from bot.store.budgets import Budgets
from bot.store.directory import Directory
from bot.store.guards import Guards
from bot.tables.croupier import Croupier
from bot.work import Work


@dataclass(frozen=True)
class House:
    adapters: Mapping[str, Adapter]  # those that have logged in
    identities: Mapping[str, Identity]
    croupier: Croupier
    courier: Courier
    directory: Directory
    guards: Guards
    budgets: Budgets
    clock: Clock
    work: Work
    metrics: Metrics
