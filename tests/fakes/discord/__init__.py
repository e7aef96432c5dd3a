"""A loopback Discord: its REST API and its gateway."""

from tests.fakes.discord.server import FakeDiscord

__all__ = ["FakeDiscord"]
