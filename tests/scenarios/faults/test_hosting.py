"""`python -m bot run` as real processes: deploys, kills and webhooks. Slow, so they are few."""

import asyncio
import contextlib
import itertools
import json

from aiohttp import web

from adapters.telegram.webhook import MAX_BODY, SECRET_HEADER, secret_of
from bot.store.tables import TABLE
from tests.fakes.platform import Fault
from tests.fakes.robot import CARD
from tests.redis_servers import HOST, RedisServer, free_port
from tests.scenarios.faults.host import Host, play_out
from tests.scenarios.stage import FAKES, eventually


def stored_games(server):
    with server.client() as client:
        return [TABLE.read(client.get(key)).game for key in client.keys("tappo:*:table:*")]


async def first_picks(party):
    """One player picks, and is told that it has counted."""
    robot = party.robots[0]
    receipt = party.pick(robot)
    await eventually(lambda: receipt is None or receipt.acknowledged)


async def test_a_deploy_on_a_small_hosted_plan(redis_program, tmp_path):
    """TLS with a self-signed certificate, and 20 connections for the old and the new process."""
    env = {"REDIS_TLS_VERIFY": "off", "LOG_LEVEL": "debug", "METRICS_TOKEN": "for-prometheus"}
    bearer = {"headers": {"Authorization": "Bearer for-prometheus"}}
    with RedisServer(tls=True, maxclients=20) as server:
        async with Host(tmp_path, *FAKES, REDIS_URL=server.url, **env) as host:
            old = await host.launch().ready()
            assert await old.get("/healthz") == (200, "ok\n")
            assert (await old.get("/metrics"))[0] == 401
            assert (await old.figures(**bearer))["tappo_tables"] == 0
            new = host.launch()
            parties = [await host.deal(name) for name in FAKES]
            await new.ready()
            await eventually(lambda: host.fakes["discord"].listeners == 2)
            for party in parties:
                party.robots[1].say("a private remark")
                await first_picks(party)
            assert (await new.figures(**bearer))["tappo_tables"] == 2

            assert await old.terminate() == 0
            await asyncio.gather(*map(play_out, parties))

            assert [len(party.results) for party in parties] == [1, 1]
            assert not any(r.status == 409 for r in host.fakes["telegram"].requests)
            figures = await new.figures(**bearer)
            # At each table the slowest of the four may come too late to count.
            assert sum(n for name, n in figures.items() if 'kind="slap' in name) >= 6
            assert figures["tappo_slap_latency_seconds_count"] >= 8
            assert {"tappo_queue_depth", "tappo_timer_lag_seconds_count"} <= figures.keys()
            with server.client() as client:
                assert client.info("stats")["rejected_connections"] == 0
            server.kill()
            assert [(await new.get(path))[0] for path in ("/healthz", "/readyz")] == [200, 503]
            assert await new.terminate() == 0

    entries = [json.loads(line) for line in (old.log + new.log).splitlines()]
    assert [entry for entry in entries if entry["level"] in ("error", "critical")] == []
    logged = json.dumps(entries, ensure_ascii=False)
    assert "logged in" in logged
    assert not CARD.search(logged)
    tokens = [fake.token for fake in host.fakes.values()]
    for secret in (
        *tokens,
        "interaction-token",
        "for-prometheus",
        "private remark",
        "Ann",
        "coins",
    ):
        assert secret not in logged


async def test_sigterm_is_obeyed_in_time_while_the_platforms_hang(redis_server, tmp_path):
    async with Host(tmp_path, *FAKES, REDIS_URL=redis_server.url) as host:
        dyno = await host.launch().ready()
        for name, fake in host.fakes.items():
            party = await host.deal(name)
            fake.fault = lambda name, place: None if name == "getUpdates" else Fault(delay=60)
            party.robots[0].command("/leave")
        await eventually(lambda: all(g.players[0].left for g in stored_games(redis_server)))
        assert (await dyno.figures())["tappo_queue_depth"] > 0
        assert await dyno.terminate() == 0


async def test_kill_9_loses_no_confirmed_pick(redis_server, tmp_path):
    async with Host(tmp_path, *FAKES, REDIS_URL=redis_server.url) as host:
        old = await host.launch().ready()
        parties = [await host.deal(name) for name in FAKES]
        for party in parties:
            await first_picks(party)
        old.kill()
        await eventually(lambda: not host.fakes["discord"].listeners)
        await host.launch().ready()
        await eventually(lambda: all(fake.listeners for fake in host.fakes.values()))
        # A robot never picks twice in a pass, so a lost pick would leave its table waiting.
        await asyncio.gather(*map(play_out, parties))
        assert [len(party.results) for party in parties] == [1, 1]
    assert {p.missed for game in stored_games(redis_server) for p in game.players} == {0}


@contextlib.asynccontextmanager
async def router(host, port, dynos):
    """A host's front door, which takes the processes in turn. Yields the statuses that it sees."""
    turns, statuses = itertools.cycle(dynos), []

    async def forward(request):
        headers = {SECRET_HEADER: request.headers[SECRET_HEADER]}
        url, body = next(turns).url + request.path, await request.read()
        async with host.http.post(url, data=body, headers=headers) as response:
            statuses.append(response.status)
            return web.Response(status=response.status)

    app = web.Application()
    app.router.add_post("/{path}", forward)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, HOST, port).start()
    try:
        yield statuses
    finally:
        await runner.cleanup()


async def test_two_processes_share_a_webhook(redis_server, tmp_path):
    port = free_port()
    env = {"REDIS_URL": redis_server.url, "PUBLIC_URL": f"http://{HOST}:{port}"}
    env["METRICS_TOKEN"] = "key"
    async with Host(tmp_path, "telegram", **env) as host:
        telegram = host.fakes["telegram"]
        dynos = await asyncio.gather(host.launch().ready(), host.launch().ready())

        async def post(secret, body):
            url, headers = f"{dynos[0].url}/telegram", {SECRET_HEADER: secret}
            async with host.http.post(url, data=body, headers=headers) as response:
                return response.status

        assert await post("a guess", b'{"update_id": 1}') == 403
        assert await post(secret_of(telegram.token), b" " * (MAX_BODY + 1)) == 413

        async with router(host, port, dynos) as statuses:
            party = await host.deal("telegram")
            await telegram.drained()
            redis_server.stop()
            statuses.clear()
            stats = party.robots[0].command("/stats")
            await eventually(lambda: len(statuses) >= 2)
            assert set(statuses) == {503}
            assert not stats.acknowledged
            redis_server.start()
            await eventually(lambda: stats.acknowledged)
            await play_out(party)

        assert len(party.results) == 1
        assert not any(request.name == "getUpdates" for request in telegram.requests)
        for dyno in dynos:
            figures = await dyno.figures(headers={"Authorization": "Bearer key"})
            assert sum(n for name, n in figures.items() if name.startswith("tappo_moves_total")) > 0
