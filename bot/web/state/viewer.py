"""Who is looking at a page."""

from typing import Literal

from msgspec import Struct

from bot.model.table import Table


class Viewer(Struct, frozen=True):
    role: Literal["player", "watcher", "visitor"]  # a visitor holds the invite, and has no seat yet
    key: str = ""  # a player's

    def seat_at(self, table: Table) -> int | None:
        # Computers have an empty key too.
        return table.player(self.key) if self.role == "player" and self.key else None
