"""The real page and its files, on a socket that says what a test tells it to."""

import asyncio
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.web import protocol
from bot.web.files import page_routes
from bot.web.state import page_rules, page_words
from tests.browser.chromium import new_context
from tests.page.moments import PLAYER, page_state

# Counts states as the page's own socket gets them.
_COUNT = """
window.statesHeard = 0;
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => (statesHeard += data.includes('"state"')));
  }
};
"""
_DRAWN = """async ([count, language]) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (statesHeard < count || document.documentElement.lang !== language) await frame();
  await frame();
}"""

_PRESS = """async (controls) => {
  sheet.close();
  for (const control of controls) document.querySelector(control).click();
  await new Promise(requestAnimationFrame);
}"""


class Shown:
    def __init__(self, page):
        self.page = page
        self.heard = asyncio.Queue()
        self.socket = None
        self.answers_pings = True
        self._states = 0

    async def serve(self, request):
        self.socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for frame in socket:
            assert protocol.read(frame.data), frame.data
            if (message := json.loads(frame.data))["type"] != "ping":
                self.heard.put_nowait(message)
            elif self.answers_pings:
                await self.say(protocol.Pong())
        return socket

    async def say(self, message):
        await self.socket.send_str(protocol.encode(message).decode())

    async def show(self, message):
        """Returns once it has been drawn."""
        await self.say(message)
        self._states += 1
        await self.page.evaluate(_DRAWN, [self._states, message.state.language])

    async def go_to(self, screen):
        """One of `every_screen`."""
        if screen.party:
            await self.say(protocol.PartyNews(screen.party))
        if screen.night:
            await self.say(protocol.NightNews(screen.night))
        await self.show(screen.state)
        await self.page.evaluate(_PRESS, screen.presses)


@asynccontextmanager
async def shown_page(browser, fragment="", **options):
    context = await new_context(browser, **options)
    await context.add_init_script(_COUNT)
    shown, errors = Shown(await context.new_page()), []
    shown.page.on("pageerror", errors.append)
    shown.page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    app = web.Application()
    app.add_routes([web.get(protocol.SOCKET_PATH, shown.serve), *page_routes(page_words)])
    async with TestServer(app) as server:
        try:
            await shown.page.goto(f"{server.make_url('/play')}{fragment}")
            assert (await shown.heard.get())["type"] == "hello"
            yield shown
        finally:
            await context.close()
    assert not errors, errors


def state_of(table, viewer=PLAYER, language="en", now=0):
    calls = {cry.number: f"call-{cry.number}" for cry in table.game.cries} if table.game else {}
    state = page_state(table, viewer, language, now)
    return protocol.State(state, calls, page_rules(table, language))
