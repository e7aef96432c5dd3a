"""A Bot API server on loopback, as strict as Telegram."""

from tests.fakes.telegram.world import FakeTelegram

__all__ = ["FakeTelegram"]
