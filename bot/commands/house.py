"""What every command works with."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

import structlog

from adapters.contract import Abilities, Adapter, ChatError, Identity
from adapters.events import Chat
from bot.clock import Clock
from bot.drawing.courier import SEND_SECONDS, Courier
from bot.hosting.metrics import Metrics
from bot.store.budgets import Budgets
from bot.store.directory import Directory
from bot.store.guards import Guards
from bot.tables.croupier import Croupier
from bot.work import Work

log = structlog.get_logger()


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

    async def abilities(self, chat: Chat | None) -> Abilities | None:
        """None where there is no group, or the platform does not say."""
        if chat is None or chat.platform not in self.adapters:
            return None
        try:
            async with asyncio.timeout(SEND_SECONDS):
                return await self.adapters[chat.platform].abilities(chat)
        except (ChatError, TimeoutError):
            return None
        except Exception:
            log.exception("rights cannot be read", platform=chat.platform)  # a game can do without
            return None
