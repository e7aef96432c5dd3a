"""An interaction, written down so that any process can answer through it."""

from typing import Self

import msgspec

# Discord gives 15 minutes. The rest is for the request to get there.
LIFETIME = 14 * 60_000 + 30_000


class Handle(msgspec.Struct, frozen=True, array_like=True):
    interaction: str
    token: str
    at: int
    user: str
    channel: str
    pressed: str | None = None  # the message, for a press
    ephemeral: bool = False  # whether that message is

    def __repr__(self) -> str:
        return f"Handle({self.interaction})"

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def fresh(cls, via: str | None, now: int) -> Self | None:
        """The handle that `via` holds, unless it is too old or is none of ours."""
        if via is None:
            return None
        try:
            handle = msgspec.json.decode(via, type=cls)
        except msgspec.DecodeError:
            return None
        return handle if now - handle.at < LIFETIME else None
