"""The page's end of its socket, with no browser. It knows only what the server sends it."""

import asyncio
import contextlib
from collections import Counter
from urllib.parse import parse_qsl

import aiohttp
import msgspec
from yarl import URL

from bot.web.protocol import SOCKET_PATH

PATIENCE = 60  # real seconds before a wait is called a hang


def hello_in(link):
    """What a page that is opened at this link says first."""
    return dict(parse_qsl(URL(link).raw_fragment))


def spare(cards, luck):
    """The card that helps least. Now and then another, or two hoarders could stall a hand."""
    by = 1 if len(cards) >= 7 else 0  # a set of seven is one of a suit
    counts = Counter(card[by] for card in cards if card[1])
    if len(cards) == 5:  # or the extra card would go round for ever
        keep = max(counts, key=lambda kind: (counts[kind], luck.random()))
        return luck.choice([card for card in cards if card[by] != keep])
    stubborn = luck.random() > 0.1 or not by
    return min(cards, key=lambda card: (stubborn and counts[card[by]], luck.random()))


class PageSocket:
    """`page = await PageSocket.open(session, "http://127.0.0.1:8080", seat=…)`."""

    def __init__(self, socket, record=True):
        self.received = []  # every message but pongs, as it came, if `record`
        self.refusals = []
        self.state = {}
        self.party = {}
        self.night = {}
        self.seat_link = None
        self.calls = {}
        self.rules = []
        self.way_back = {}  # the `Hello` that a reload would send
        self.closed = None  # the `Closed` message, or {} if the socket ended without one
        self.on_state = lambda: None
        self._socket = socket
        self._record = record
        self._pongs = 0
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, session, address, origin=None, headers=None, **options):
        url = URL(address).with_path(SOCKET_PATH)
        origin = origin or str(url.origin())
        socket = await session.ws_connect(url, origin=origin, headers=headers, autoping=False)
        return cls(socket, **options)

    @classmethod
    async def open(cls, session, address, **hello):
        """Connect, say hello, and wait to be shown something or turned away."""
        page = await cls.connect(session, address)
        await page.hello(**hello)
        return page

    @property
    def own(self):
        return self.state.get("own", {})

    @property
    def turn(self):
        return self.state.get("hand", 0), self.state.get("pass_number", 0)

    @property
    def phase(self):
        return self.state.get("phase") or self.state.get("screen")

    @property
    def player(self):
        return next((n for n, seat in enumerate(self.state["seats"]) if seat.get("you")), None)

    async def hello(self, **hello):
        await self.send("hello", **hello)
        await self.until(lambda: self.state or self.closed is not None)

    async def send(self, kind, **fields):
        await self.send_text(msgspec.json.encode({"type": kind, **fields}).decode())

    async def send_text(self, text):
        await self._write(text.encode(), aiohttp.WSMsgType.TEXT)

    async def pick(self, card):
        (hand, number), (rank, suit) = self.turn, card
        await self.send("pick", hand=hand, pass_number=number, rank=rank, suit=suit)

    async def slap(self, ms=None, word=None):
        await self.send("slap", **self.slap_fields(ms, word))

    def slap_fields(self, ms=None, word=None):
        """`word` is the one to press where there are three; by default, the one that is shown."""
        fields = {"hand": self.state["hand"]}
        if cry := self.state.get("cry"):
            fields |= {"call": self.calls[str(cry["number"])], "ms": ms}
            if choices := cry.get("choices"):
                fields["choice"] = choices.index(word or cry["word"])
        return fields

    async def drained(self):
        """Until the server has read all that we sent, and we all that it had sent by then."""
        before = self._pongs
        await self.send("ping")
        await self.until(lambda: self._pongs > before or self.closed is not None)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                self._news.clear()
                await self._news.wait()
        return result

    async def ended(self):
        """Why the socket ends, once it has."""
        await self.until(self._reader.done)
        return self.closed.get("reason")

    async def close(self):
        await self._socket.close()
        await self._reader

    async def _write(self, data, kind):
        with contextlib.suppress(ConnectionError):
            await self._socket.send_frame(data, kind)

    async def _read(self):
        try:
            async for frame in self._socket:
                await self._arrive(frame)
        finally:
            self.closed = self.closed or {}
            self._news.set()

    async def _arrive(self, frame):
        if frame.type == aiohttp.WSMsgType.PING:
            await self._write(frame.data, aiohttp.WSMsgType.PONG)
        elif frame.type == aiohttp.WSMsgType.TEXT:
            message = msgspec.json.decode(frame.data)
            if self._record and message != {"type": "pong"}:
                self.received.append(frame.data)
            self._take(message)
            self._news.set()

    def _take(self, message):
        match kind := message["type"]:
            case "state":
                self.state, self.calls = message["state"], message["calls"]
                self.rules = message["rules"] or self.rules
                self.on_state()
            case "seat" | "watch":
                self.way_back = {kind: message[kind]}
            case "party":
                self.party = message["party"]
            case "night":
                self.night = message["night"]
            case "seat_link":
                self.seat_link = message["link"]
            case "refused":
                self.refusals.append(message["reason"])
            case "closed":
                self.closed = message
            case "pong":
                self._pongs += 1
