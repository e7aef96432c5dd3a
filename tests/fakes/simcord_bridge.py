"""Puts simcord, a Discord simulator that we did not write, on a loopback port.

It expects a bot in its own process. It is given an idle one, while its routes and events are
carried to the real bot by HTTP and a gateway socket. Those two are not its public interface,
which is why its version is capped.
"""

import asyncio
import contextlib
import io
import itertools
import json
from dataclasses import dataclass, field

import discord
import simcord
from aiohttp import web
from simcord.backend import serializers
from simcord.http.router import dispatch

from tests.fakes.discord.gateway import ACK, DISPATCH, HEARTBEAT, HELLO, IDENTIFY
from tests.fakes.discord.rest import ROOT
from tests.fakes.discord.world import TOKEN


@dataclass
class Bridge:
    world: simcord.Env
    env: dict = field(default_factory=dict)  # the settings that point the bot here
    refusals: list = field(default_factory=list)
    connected: bool = False

    async def rest(self, request):
        path = request.path.removeprefix(ROOT)
        if path == "/gateway/bot":
            return web.json_response({"url": self.env["DISCORD_GATEWAY_URL"], "shards": 1})
        body, files = await _read(request)
        try:
            reply = dispatch(
                self.world.backend,
                request.method,
                path,
                json=body,
                params=dict(request.query),
                files=files,
            )
        except simcord.BackendError as error:
            self.refusals.append(f"{request.method} {path}: {error}")
            return web.json_response(error.to_json(), status=error.status)
        return web.Response(status=204) if reply is None else web.json_response(reply)

    async def gateway(self, request):
        socket, frames, sequence = web.WebSocketResponse(), asyncio.Queue(), itertools.count(1)
        await socket.prepare(request)

        def send(op, data=None, name=None):
            frames.put_nowait(json.dumps({"op": op, "d": data, "t": name, "s": next(sequence)}))

        async def write():
            while True:
                await socket.send_str(await frames.get())

        writer = asyncio.create_task(write())
        send(HELLO, {"heartbeat_interval": 41250})
        async for frame in socket:
            if (op := frame.json()["op"]) == HEARTBEAT:
                send(ACK)
            elif op == IDENTIFY:
                self._subscribe(lambda name, data: send(DISPATCH, data, name))
        writer.cancel()
        return socket

    def _subscribe(self, emit):
        backend = self.world.backend
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": "only",
            "resume_gateway_url": self.env["DISCORD_GATEWAY_URL"],
        }
        emit("READY", ready)
        for guild in backend.guilds.values():
            emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
        backend.subscribers.append(emit)
        self.connected = True


async def _read(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, []
    body, files = None, []
    async for part in await request.multipart():
        if part.name == "payload_json":
            body = await part.json()
        else:
            files.append(discord.File(io.BytesIO(await part.read()), part.filename))
    for file, about in zip(files, body.get("data", body)["attachments"], strict=True):
        file.description = about.get("description")
    return body, files


@contextlib.asynccontextmanager
async def bridged_simcord():
    async with simcord.run(discord.Client(intents=discord.Intents.default())) as world:
        bridge, application = Bridge(world), web.Application()
        application.router.add_route("*", ROOT + "/{path:.*}", bridge.rest)
        application.router.add_get("/", bridge.gateway)
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.05)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{runner.addresses[0][1]}"
        bridge.env = {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": f"http://{address}{ROOT}",
            "DISCORD_GATEWAY_URL": f"ws://{address}/",
        }
        try:
            yield bridge
        finally:
            await runner.cleanup()
