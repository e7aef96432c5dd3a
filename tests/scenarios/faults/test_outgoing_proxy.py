"""The bot reaches the platforms through HTTP_PROXY and HTTPS_PROXY, here one on loopback."""

import asyncio
import base64
import contextlib
import re

import pytest
from yarl import URL

from adapters.contract import ChatError
from adapters.proxies import Proxies
from bot.cli.serving import platforms
from bot.hosting.settings import Settings
from tests.fakes.platform import wall_clock
from tests.redis_servers import HOST
from tests.scenarios.party import Party
from tests.scenarios.stage import FAKES, Stage

LOGIN = b"Proxy-Authorization: Basic " + base64.b64encode(b"ann:s3/cret")


class Proxy:
    """It passes plain requests on to loopback, and refuses tunnels."""

    def __init__(self):
        self.asked = []
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, HOST, 0)
        self.url = f"ann:s3/cret@{HOST}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await self._server.wait_closed()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError):
            self.asked.append(head := await reader.readuntil(b"\r\n\r\n"))
            if head.startswith(b"CONNECT") or LOGIN not in head:
                writer.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                return
            answers, onward = await asyncio.open_connection(
                HOST, URL(head.split()[1].decode()).port
            )
            onward.write(re.sub(rb" \w+://[^/]+", b" ", head, count=1))
            await asyncio.gather(_copy(reader, onward), _copy(answers, writer))


async def _copy(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


@pytest.mark.parametrize("name", FAKES)
@pytest.mark.parametrize("no_proxy", ["other.example", f"other.example, {HOST}"])
async def test_a_lobby_opens_through_the_proxy_unless_no_proxy_says_otherwise(
    redis, name, no_proxy
):
    async with (
        Proxy() as proxy,
        Stage(redis, name, http_proxy=proxy.url, no_proxy=no_proxy) as stage,
    ):
        party = await Party.gather(stage, 2).sit("/new merda")
        assert party.robots[0].newest("🪑")
    used = HOST not in no_proxy
    assert any(b"websocket" not in head for head in proxy.asked) == used
    assert any(b"websocket" in head for head in proxy.asked) == (used and name == "discord")


@pytest.mark.parametrize("name", FAKES)
async def test_https_is_tunnelled_and_a_refusal_shows_no_password(name):
    async with Proxy() as proxy:
        given = {f"{name}_token": "1:token", f"{name}_api_url": f"https://{HOST}:1"}
        [adapter], _ = platforms(Settings(https_proxy=proxy.url, **given), wall_clock)
        with pytest.raises(ChatError) as refused:
            await adapter.start()
        await adapter.close()
    [head] = proxy.asked
    assert head.startswith(f"CONNECT {HOST}:1 ".encode()) and LOGIN in head
    assert "cret" not in str(refused.value) and b"token" not in head


@pytest.mark.parametrize(
    ("address", "proxy"),
    [
        ("wss://gateway.discord.gg/?v=10", "secure"),
        ("ws://gateway.example", "plain"),
        ("https://api.telegram.org", None),
        ("https://nottelegram.org", "secure"),
        ("http://bots:8081", None),
    ],
)
def test_the_proxy_goes_by_the_scheme_and_the_host(address, proxy):
    assert Proxies("secure", "plain", ".telegram.org,bots:8081").to_reach(address) == proxy
