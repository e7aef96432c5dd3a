"""These fail when discord.py changes something undocumented that the adapter relies on."""

import asyncio
import re
from pathlib import Path

import discord as library
import pytest
from yarl import URL

import adapters
from adapters.discord import internals
from adapters.discord.internals import DiscordWebSocket, ReconnectWebSocket, Route
from adapters.discord.rest import Rest


@pytest.fixture
async def connected(discord, clock):
    """A socket that has been sent READY, and the payloads that its only parser was given."""
    rest, heard = Rest(clock, discord.api_url), []
    await rest.static_login(discord.token)
    client = library.Client(intents=library.Intents.none())
    internals.use_http(client, rest)
    internals.set_parsers(client, {"READY": heard.append})
    url = URL(discord.gateway_url)
    socket = await DiscordWebSocket.from_client(client, gateway=url, initial=True)  # or it waits
    async with asyncio.timeout(20):
        while not heard:
            await socket.poll_event()
    yield socket, heard
    await socket.close(1000)
    await rest.close()


async def test_a_parser_gets_the_raw_payload_and_the_socket_keeps_the_session(discord, connected):
    socket, [ready] = connected
    assert ready["session_id"] == socket.session_id == "session-1"
    assert (socket.open, socket.sequence, socket.gateway) == (True, 1, URL(discord.gateway_url))


async def test_an_extra_heartbeat_is_sent_and_not_taken_for_a_late_one(discord, connected, caplog):
    socket, _ = connected
    socket._keep_alive._last_send -= 30
    await internals.send_heartbeat(socket)
    await socket.poll_event()
    assert discord.gateway.heartbeats == 2
    assert "behind" not in caplog.text


async def test_a_request_to_reconnect_is_raised(discord, connected):
    discord.ask_to_reconnect()
    with pytest.raises(ReconnectWebSocket):
        await connected[0].poll_event()


def test_a_route_names_its_bucket_and_its_token():
    route = Route("GET", "/a/{channel_id}/{webhook_token}", channel_id=1, webhook_token="t")
    assert (route.method, route.url) == ("GET", f"{Route.BASE}/a/1/t")
    assert route.key == "GET /a/{channel_id}/{webhook_token}"
    assert (route.major_parameters, route.webhook_token) == ("1+t", "t")


def test_a_client_says_nothing_of_voice(caplog, monkeypatch):
    for flag in ("warn_nacl", "warn_dave"):
        monkeypatch.setattr(library.VoiceClient, flag, True)
    internals.silence_voice_warnings()
    library.Client(intents=library.Intents(guilds=True))
    assert caplog.messages == []


def test_no_other_module_reaches_into_a_library():
    private = re.compile(r" discord\.(http|gateway)\b|(?<!self)\._[A-Za-z]|\._\w+__\w")
    files = Path(adapters.__file__).parent.rglob("*.py")
    assert [f.name for f in files if private.search(f.read_text("utf-8"))] == ["internals.py"]
