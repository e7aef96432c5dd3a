"""One WebSocket: its frames in and out, its round trips, and the limits on both."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Callable

from aiohttp import WSMsgType, web

from bot.errors import UserError
from bot.hosting.token_bucket import TokenBucket
from bot.web import limits
from bot.web.protocol import ToPage, encode
from bot.web.timing import ROUND_TRIPS_KEPT, Stopwatch

Ticks = Callable[[], int]  # milliseconds on a clock that is never set

_PING_SECONDS, _FIRST_PINGS_SECONDS = 10, 0.2
_PINGS_TOGETHER = 0.25  # seconds: waking once for many sockets costs far less than for each
_CLOSE_SECONDS = 2
_LONGEST_FRAME = 4 * limits.LONGEST_MESSAGE  # bytes; past it there is only a close code


def monotonic_ticks() -> int:
    return time.monotonic_ns() // 1_000_000


class Connection:
    """Sending never waits, so a slow reader holds up nobody. One that falls behind is dropped."""

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, ticks: Ticks
    ) -> None:
        self.ticks = ticks
        self.stopwatch = Stopwatch()
        self.closed = False
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[tuple[bytes, WSMsgType] | None] = asyncio.Queue()
        self._frames = TokenBucket(
            limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE, self._loop.time()
        )
        self._ping: tuple[bytes, int] | None = None
        self._timer = self._loop.call_soon(self._send_ping)
        self._writer = asyncio.create_task(self._write())

    @classmethod
    async def accept(cls, request: web.Request, ticks: Ticks) -> "Connection":
        # Compression would cost each socket 300 KB, and could let a name reveal a hand's cards.
        socket = web.WebSocketResponse(
            autoping=False, compress=False, max_msg_size=_LONGEST_FRAME, timeout=_CLOSE_SECONDS
        )
        try:
            await socket.prepare(request)
        except ConnectionError:  # the page gave up waiting, which is not an error of ours
            raise web.HTTPBadRequest from None
        if request.transport is None:
            raise web.HTTPBadRequest
        return cls(socket, request.transport, ticks)

    async def messages(self) -> AsyncIterator[str]:
        """Until the socket closes. Raises `UserError` for a message that is past a limit."""
        async for frame in self._socket:
            if self.closed or frame.type == WSMsgType.ERROR:
                return
            if not self._frames.take(self._loop.time()):
                raise UserError("page-too-fast", most=limits.MESSAGES_A_SECOND)
            if frame.type == WSMsgType.PONG:
                self._note_pong(frame.data)
            elif frame.type == WSMsgType.PING:
                self._queue(frame.data, WSMsgType.PONG)
            elif len(frame.data) > limits.LONGEST_MESSAGE:
                raise UserError("page-too-long", most=limits.LONGEST_MESSAGE)
            else:
                yield frame.data if frame.type == WSMsgType.TEXT else ""

    def send(self, message: ToPage) -> None:
        self._queue(encode(message), WSMsgType.TEXT)

    def close(self) -> None:
        """Once what has been sent is written, or in a moment if it cannot be."""
        if not self.closed:
            self.closed = True
            self._outbox.put_nowait(None)
            self._set_timer(_CLOSE_SECONDS, self._drop)

    async def wait_closed(self) -> None:
        await self._writer

    @property
    def response(self) -> web.WebSocketResponse:
        return self._socket

    def _queue(self, data: bytes, kind: WSMsgType) -> None:
        if self._outbox.qsize() >= limits.MOST_UNSENT:
            self._drop()
        elif not self.closed:
            self._outbox.put_nowait((data, kind))

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while frame := await self._outbox.get():
                await self._socket.send_frame(*frame)
            await self._socket.close()

    def _drop(self) -> None:
        self.close()
        self._transport.abort()

    def _send_ping(self) -> None:
        """The browser answers it, not the page's script, and cannot answer before it has it."""
        self._ping = secrets.token_bytes(8), self.ticks()
        self._set_timer(limits.PONG_SECONDS, self._drop)
        self._queue(self._ping[0], WSMsgType.PING)

    def _note_pong(self, payload: bytes) -> None:
        if self._ping and payload == self._ping[0]:
            self.stopwatch.note_round_trip(self.ticks() - self._ping[1])
            self._ping = None
            enough = self.stopwatch.round_trips >= ROUND_TRIPS_KEPT
            usual = _PING_SECONDS - self._loop.time() % _PINGS_TOGETHER
            self._set_timer(usual if enough else _FIRST_PINGS_SECONDS, self._send_ping)

    def _set_timer(self, seconds: float, ring: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, ring)
