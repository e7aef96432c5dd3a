"""`tappo web`. Whatever is started here listens on loopback only."""

import asyncio
import contextlib
import io
import re
import socket
from types import SimpleNamespace

import aiohttp
import pytest
import segno

from bot.cli.addresses import free_port, lan_addresses, local_name
from bot.cli.web import _print_the_way_in
from bot.errors import UserError
from tests.bot.cli.process import PATIENCE, finish, running, tappo
from tests.redis_servers import free_port as spare_port


@contextlib.asynccontextmanager
async def started(*arguments, **env):
    """The process, the address that it printed, and all that it printed."""
    async with running("web", *arguments, **env) as process:
        told = (await asyncio.wait_for(process.stdout.readuntil(b"Ctrl-C"), PATIENCE)).decode()
        yield process, re.search(r"http://\S+", told)[0], told


async def say(url, *messages, until="game"):
    """The server's answers, up to the first that shows that screen."""
    origin = url.removesuffix("/play")
    async with (
        asyncio.timeout(PATIENCE),
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{url}/socket", origin=origin) as page,
    ):
        heard = {}
        for message in messages:
            await page.send_json(message)
        while heard.get("state", {}).get("screen") != until:
            heard |= await page.receive_json()
            assert "reason" not in heard
        return heard


async def test_with_no_setting_one_person_plays_computers_and_a_restart_keeps_the_game(
    redis_program, tmp_path
):
    arguments, home = ("--port", str(spare_port())), {"XDG_DATA_HOME": str(tmp_path)}
    async with started(*arguments, **home) as (process, url, told):
        assert url == f"http://127.0.0.1:{arguments[1]}/play"
        assert "--lan" in told
        async with (
            aiohttp.ClientSession() as browser,
            browser.get(url.removesuffix("play")) as page,
        ):
            assert (page.status, str(page.url)) == (200, url)
        first = await say(url, {"type": "hello"}, {"type": "open", "name": "Ann", "start": True})
        assert first["state"]["own"]["cards"]
        process.terminate()
        assert (await finish(process)).code == 0
    async with started(*arguments, **home) as (_, url, _):
        again = await say(url, {"type": "hello", "seat": first["seat"]})
        assert again["state"]["table"] == first["state"]["table"]


async def test_with_only_python_a_game_survives_kill_9_and_can_move_to_another_folder(tmp_path):
    arguments, backup = ("--port", str(spare_port())), tmp_path / "backup"
    laptop, next_one = ({"PATH": "", "TAPPO_DATA_DIR": str(tmp_path / name)} for name in "ab")
    opening = {"type": "open", "name": "Ann", "start": True, "options": "clock=1h"}
    async with started(*arguments, **laptop) as (process, url, _):
        first = await say(url, {"type": "hello"}, opening)
        assert (await tappo(f"backup {backup}", **laptop)).out.startswith("Saved")
        process.kill()
        await process.wait()
    assert (await tappo(f"restore {backup}", **next_one)).out.startswith("Restored")
    for host in (laptop, next_one):
        async with started(*arguments, **host) as (_, url, _):
            again = await say(url, {"type": "hello", "seat": first["seat"]})
        assert again["state"]["table"] == first["state"]["table"]
        assert again["state"]["own"]["cards"] == first["state"]["own"]["cards"] != []


async def test_lan_prints_a_qr_code_and_a_real_bots_settings_are_left_alone():
    with socket.create_server(("127.0.0.1", 0)) as theirs:
        taken = theirs.getsockname()[1]
        bot = {"TELEGRAM_TOKEN": "1:x", "TELEGRAM_API_URL": f"http://127.0.0.1:{taken}"}
        bot |= {"REDIS_URL": f"redis://127.0.0.1:{taken}", "LANG": "it_IT.UTF-8"}
        lan = ("--lan", "--host", "127.0.0.1")
        async with started(*lan, PORT=str(spare_port()), **bot) as (_, url, told):
            lobby = await say(
                url, {"type": "hello"}, {"type": "open", "name": "Ann"}, until="lobby"
            )
        theirs.setblocking(False)
        with pytest.raises(BlockingIOError):
            theirs.accept()
    assert lobby["state"]["invite"]["link"].startswith(f"{url}#join=")
    segno.make_qr(url).terminal(code := io.StringIO(), compact=True)
    assert code.getvalue() in told
    assert told.startswith("Apri")


async def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as theirs:
        port = theirs.getsockname()[1]
        done = await tappo(f"web --port {port}")
    assert done.code == 2
    assert done.err == f"Port {port} is taken or not allowed. Choose another with --port.\n"


def test_the_next_port_is_used_when_the_usual_one_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as theirs:
        spare = spare_port()
        assert free_port(["127.0.0.1"], [theirs.getsockname()[1], spare]) == spare


@pytest.mark.parametrize("host", ["my laptop", "", "127.0.0.256"])
def test_what_is_no_address_is_refused(host):
    with pytest.raises(UserError, match="local-not-ours"):
        free_port([host], [spare_port()])


def interfaces(monkeypatch, **addresses):
    found = [
        SimpleNamespace(
            nice_name=name,
            ips=[SimpleNamespace(ip=ip, network_prefix=24) for ip in (own, ("::1", 0, 0))],
        )
        for name, own in {"lo": "127.0.0.1", **addresses}.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "192.168.1.7"}, "192.168.1.7"),
        ({"virbr0": "192.168.122.1", "tun0": "10.8.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.7"}, "192.168.1.7"),
        ({"docker0": "172.17.0.1", "wlan0": "100.70.0.5"}, "100.70.0.5"),
        ({"nordlynx": "10.5.71.2", "wlan0": "172.20.10.3"}, "172.20.10.3"),
        ({"any-vpn": "192.168.0.2", "enp3s0": "10.0.0.5"}, "10.0.0.5"),
        ({"WireGuard Tunnel": "10.2.0.2", "Intel(R) Wi-Fi 6 AX201": "172.20.10.3"}, "172.20.10.3"),
        (
            {
                "Hyper-V Virtual Ethernet Adapter": "192.168.0.1",
                "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
                "Realtek PCIe GbE Family Controller": "192.168.178.20",
            },
            "192.168.178.20",
        ),
    ],
)
def test_the_lan_address_is_the_one_that_a_phone_can_reach(addresses, chosen, monkeypatch):
    interfaces(monkeypatch, **addresses)
    assert lan_addresses()[0] == chosen and set(lan_addresses()) == set(addresses.values())


def test_lan_offers_the_machines_name_and_its_other_addresses(monkeypatch, capsys):
    monkeypatch.setattr("socket.gethostname", lambda: "Anns-MacBook.fritz.box")
    _print_the_way_in("http://192.168.1.7:8080/play", lan=True, others=["10.5.71.2", "10.6.0.1"])
    told = capsys.readouterr().out
    assert "http://anns-macbook.local:8080/play" in told and "10.5.71.2, 10.6.0.1" in told
    monkeypatch.setattr("socket.gethostname", lambda: "Ann's PC")
    assert not local_name()


def test_lan_never_chooses_an_address_outside_a_local_network(monkeypatch):
    interfaces(monkeypatch, eth0="11.22.33.44", eth1="169.254.3.3")
    with pytest.raises(UserError, match="local-no-network"):
        lan_addresses()
