"""Builds buttons and lays them out in rows."""

from collections.abc import Sequence

from adapters.screen import Button, Role, Row
from bot.payloads import Payload


def control(symbol: str, label: str, payload: Payload, role: Role = "plain") -> Button:
    return Button(f"{symbol} {label}", str(payload), role)


def in_rows(buttons: Sequence[Button], width: int) -> tuple[Row, ...]:
    return tuple(tuple(buttons[n : n + width]) for n in range(0, len(buttons), width))
