"""The HTTP side: decoding, faults, the record of requests and what counts as a violation."""

import asyncio
import binascii
import inspect
import math
from http import HTTPStatus

import msgspec
from aiohttp import web

from tests.fakes.platform import Fault, Request
from tests.fakes.telegram import spec
from tests.fakes.telegram.errors import FloodWait, Malformed, Refusal, TooMany
from tests.fakes.telegram.methods import Methods

NAMES = {name.lower(): name for name in vars(Methods) if not name.startswith("_")}
SHOWN = ("send", "edit")

# In a form, every other field is JSON.
STRINGS = {"text", "caption", "parse_mode", "photo", "url", "secret_token", "language_code"}
STRINGS |= {"callback_query_id", "description", "short_description"}


class Server:
    def __init__(self, world):
        self.hung = False  # the poll under way, or else the next, is never answered
        self._world = world
        self._methods = Methods(world)
        self._spec = spec.published()
        self._polls = {}

    async def start(self):
        app = web.Application(client_max_size=50 * 1024 * 1024)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        self.cut_polls()
        await self._runner.cleanup()

    def cut_polls(self):
        for request in self._polls.values():
            _cut(request)

    async def _serve(self, request):
        try:
            status, reply = 200, {"ok": True, "result": await self._result(request)}
        except Refusal as refusal:
            status, reply = refusal.status, refusal.body
        await self._world.leg()
        if self.hung and request.match_info["method"] == "getUpdates":
            self.hung = False
            await asyncio.Future()
        body = msgspec.json.encode(reply)
        return web.Response(status=status, body=body, content_type="application/json")

    async def _result(self, request):
        token, method = request.match_info["token"], request.match_info["method"]
        if token != self._world.token:
            raise Refusal(401, "Unauthorized") if ":" in token else Refusal(404, "Not Found")
        if (name := NAMES.get(method.lower())) is None:
            self._world.violations.append(f"{method}: no such method")
            raise Refusal(404, "Not Found")
        try:
            body, files = await _decode(request)
        except Malformed as error:
            self._world.violations.append(f"{name}: {error}")
            raise
        if self._spec:
            self._world.violations += self._spec.request_problems(name, body)
        if isinstance(media := body.get("media"), dict):
            media["media"] = files.get(media.get("media", "").removeprefix("attach://"))
        place = self._place(body)
        if name == "getUpdates":
            self._polls[id(request)] = request
        try:
            fault = self._world.fault(name, place)
            if fault is None and self._world.latency is None:
                return await self._run(name, body, place)
            work = self._suffer(fault or Fault(), request, name, body, place)
            if name == "getUpdates":
                return await work
            # A slow request takes effect even if the bot has given up on it.
            return await asyncio.shield(self._world.updates.spawn(work))
        finally:
            self._polls.pop(id(request), None)

    def _place(self, body):
        chat = self._world.chats.get(body.get("chat_id"))
        if chat is None:
            return None
        message = chat.by_id.get(body.get("message_id"))
        return message.place if message else chat.topics.get(body.get("message_thread_id"), chat)

    async def _suffer(self, fault, request, name, body, place):
        await self._world.leg()
        await asyncio.sleep(fault.delay)
        if name.startswith(SHOWN):
            await self._world.showing()
        try:
            return await self._run(name, body, place, fault)
        finally:
            await asyncio.sleep(fault.delay_reply)
            if fault.lose_reply:
                _cut(request)

    async def _run(self, name, body, place, fault=None, held=0):
        """A flood wait is recorded as a 429, whether or not the bot gets to see it."""
        try:
            return await self._attempt(name, body, place, fault)
        except FloodWait as flood:
            if held + flood.seconds > self._world.longest_hold:
                raise
            seconds = flood.seconds

        async def later():
            await self._world.pause(seconds)
            return await self._run(name, body, place, None, held + seconds)

        return await asyncio.shield(self._world.updates.spawn(later()))

    async def _attempt(self, name, body, place, fault):
        world, status = self._world, 200
        try:
            if fault and fault.status == 429:
                raise TooMany(math.ceil(fault.retry_after))
            if fault and fault.status:
                raise Refusal(fault.status, HTTPStatus(fault.status).phrase)
            try:
                result = getattr(self._methods, name)(body)
            except KeyError as missing:
                raise Malformed(f"parameter {missing} is required") from missing
            return await result if inspect.iscoroutine(result) else result
        except Refusal as refusal:
            status = refusal.status
            if isinstance(refusal, Malformed):
                world.violations.append(f"{name}: {refusal}")
            raise
        finally:
            if name == "answerCallbackQuery":
                world.updates.answered(body.get("callback_query_id"))
            if world.record:
                limited = name.startswith(SHOWN)
                world.requests.append(Request(world.now(), name, body, status, place, limited))


def _cut(request):
    if request.transport:
        request.transport.abort()


async def _decode(request):
    """The request's fields as JSON values, and its attachments."""
    body, files = {}, {}
    try:
        if request.content_type == "application/json":
            return msgspec.json.decode(await request.read(), type=dict), files
        if request.content_type == "application/x-www-form-urlencoded":
            form = _form_fields(await request.read())
        else:
            form = (await request.post()).items()
        for name, value in (*request.query.items(), *form):
            if isinstance(value, web.FileField):
                with value.file as upload:
                    (body if name == "photo" else files)[name] = upload.read()
            else:
                body[name] = value if name in STRINGS else msgspec.json.decode(value)
    except ValueError as error:
        raise Malformed("can't parse JSON object") from error
    return body, files


def _form_fields(raw):
    """By way of quoted-printable, whose decoder is in C. `parse_qsl` is slow on so many emoji."""
    for field in filter(None, raw.replace(b"+", b" ").split(b"&")):
        name, _, value = field.partition(b"=")
        yield (
            name.decode(),
            binascii.a2b_qp(value.replace(b"=", b"%3D").replace(b"%", b"=")).decode(),
        )
