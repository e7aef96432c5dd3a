"""The HTTP side: reads a request, applies faults and limits, and writes the reply."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus

import msgspec
from aiohttp import web

from tests.fakes.discord import spec
from tests.fakes.discord.channels import LIMITED, Channels
from tests.fakes.discord.refusals import MALFORMED, Refusal, plain_refusal, rate_limited, refusal
from tests.fakes.discord.world import Channel
from tests.fakes.platform import Fault, Request

ROOT = "/api/v10"
NO_FAULT = Fault()


@dataclass
class Call:
    name: str
    path: dict
    query: dict
    authorization: str | None
    place: Channel | None
    body: dict | list = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)  # of the reply

    @property
    def shows(self):
        """Whether it writes a message, by itself or as an interaction's response."""
        return isinstance(self.body, dict) and "content" in (self.body.get("data") or self.body)


class Rest:
    def __init__(self, discord):
        self.answers_begun = self.answers_ended = 0  # requests about an interaction
        self.answered = asyncio.Event()  # set as each of those ends
        self._discord = discord
        self._channels = Channels(discord)

    def add_routes(self, router):
        for name, act in (self._discord.interactions.routes | self._channels.routes).items():
            method, path = name.split()
            router.add_route(method, ROOT + path, partial(self._serve, name, act))
        router.add_route("*", ROOT + "/{path:.*}", self._unknown)

    async def _unknown(self, request):
        self._discord.violations.append(f"{request.method} {request.path}: no such route")
        return _response(404, plain_refusal(404, "Not Found").body, {})

    async def _serve(self, name, act, request):
        discord, path = self._discord, request.match_info
        token = path.get("webhook_token") or path.get("interaction_token")
        interaction = discord.interactions.by_token.get(token)
        place = interaction.channel if interaction else discord.channels.get(path.get("channel_id"))
        call = Call(name, path, request.query, request.headers.get("Authorization"), place)
        if (ban := discord.banned_until - discord.now()) > 0:
            return self._turn_away(call, ban)
        self.answers_begun += bool(token)
        try:
            return await self._reply(call, act, request)
        except ConnectionError:
            return web.Response(status=400)  # the bot hung up half-way
        finally:
            if token:
                self.answers_ended += 1
                self.answered.set()

    def _turn_away(self, call, ms):
        """Discord's firewall answers by itself: no JSON, no limit's headers and no `Via`."""
        self._discord.requests.append(Request(self._discord.now(), call.name, {}, 429, call.place))
        headers = {"Retry-After": str(ms // 1000)}
        return web.Response(status=429, text="error code: 1015", headers=headers)

    async def _reply(self, call, act, request):
        discord = self._discord
        fault = discord.fault(call.name, call.place) or NO_FAULT
        interaction = discord.interactions.by_token.get(call.path.get("interaction_token"))
        if interaction and fault != NO_FAULT:
            interaction.hindered = True
        try:
            await _read(call, request)
            await discord.leg()
            if fault.delay:
                await asyncio.sleep(fault.delay)
            if call.shows:
                await discord.showing()
            self._admit(call, fault)
            body = act(call)
            status = 204 if body is None else 200
        except Refusal as refused:
            status, body = refused.status, refused.body
            call.headers |= refused.headers
            if body.get("code") in MALFORMED:
                discord.violations.append(f"{call.name}: {body}")
        if discord.record:
            limited = call.name in LIMITED
            fields = call.body if isinstance(call.body, dict) else {"commands": call.body}
            discord.requests.append(
                Request(discord.now(), call.name, fields, status, call.place, limited)
            )
        await discord.leg()
        if fault.delay_reply:
            await asyncio.sleep(fault.delay_reply)
        if fault.lose_reply and request.transport:
            request.transport.abort()
        return _response(status, body, call.headers)

    def _admit(self, call, fault):
        discord = self._discord
        if mismatch := spec.mismatch(call.name, call.body):
            discord.violations.append(f"{call.name}: {mismatch}")
        if fault.status == 429:
            raise rate_limited(fault.retry_after)
        if fault.status:
            raise plain_refusal(fault.status, HTTPStatus(fault.status).phrase)
        if call.name in self._channels.routes and call.authorization != f"Bot {discord.token}":
            raise plain_refusal(401, "Unauthorized")
        if discord.limits and call.name in LIMITED:
            self._channels.spend(call)


async def _read(call, request):
    if request.content_type == "multipart/form-data":
        raw = b"{}"
        async for part in await request.multipart():
            if part.name == "payload_json":
                raw = await part.read()
            else:
                call.files[part.name] = bytes(await part.read())
    else:
        raw = await request.read()
        if raw and request.content_type != "application/json":
            raise refusal(50035)
    try:
        call.body = msgspec.json.decode(raw) if raw else {}
    except msgspec.DecodeError:
        raise refusal(50109) from None


def _response(status, body, headers):
    # discord.py wants `Via` on a 429, and this content type with no charset.
    headers["Via"] = "1.1 google"
    if body is None:
        return web.Response(status=status, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=msgspec.json.encode(body), headers=headers)
