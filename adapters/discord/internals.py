"""All that we use of discord.py beyond its documented interface.

The documented client builds a model of every event and sleeps through rate limits, and neither
can be turned off. tests/adapters/discord/test_internals.py fails if any of this changes.
"""

from collections.abc import Callable, Mapping
from typing import Any

import discord
from discord.gateway import DiscordWebSocket as DiscordWebSocket
from discord.gateway import ReconnectWebSocket as ReconnectWebSocket
from discord.http import HTTPClient as HTTPClient
from discord.http import Route as Route


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def use_http(client: discord.Client, http: HTTPClient) -> None:
    """Let the client open sockets through an HTTP client that has already logged in."""
    client.http, client.loop = http, http.loop


def set_parsers(client: discord.Client, parsers: Mapping[str, Callable[[Any], None]]) -> None:
    """Give these events' raw payloads to `parsers`, and drop all others."""
    client._connection.parsers = dict(parsers)


async def send_heartbeat(socket: DiscordWebSocket) -> None:
    """An extra one. The library must know of it, or it takes the answer for a late one."""
    if keep_alive := socket._keep_alive:
        await socket.send_heartbeat(keep_alive.beat())
