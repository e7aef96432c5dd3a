"""Firefox and WebKit from Debian's packages, which Playwright cannot drive.

Firefox speaks WebDriver BiDi by itself. WebKit has a classic WebDriver, and needs a screen.
"""

import asyncio
import itertools
import json
import os
import signal
from contextlib import asynccontextmanager
from shutil import which

import aiohttp

from tests.browser.phone import PATIENCE_MS
from tests.redis_servers import HOST, free_port

# With no name look-ups, nothing but our own server can be reached.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations=0\n"  # which is its reduced motion
_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 4px }"


def _click(x, y):
    move = {"type": "pointerMove", "x": round(x), "y": round(y)}
    steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _as_json(function, argument):
    return f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"


@asynccontextmanager
async def _running(command, port, home, **environment):
    """Until the block ends, with all that it started. It is listening on `port` by then."""
    usual = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    process = await asyncio.create_subprocess_exec(
        *command, env=usual | environment, start_new_session=True
    )
    try:
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not await _is_listening(port):
                assert process.returncode is None, f"{command[0]} has stopped"
                await asyncio.sleep(0.1)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def _is_listening(port):
    try:
        _, writer = await asyncio.open_connection(HOST, port)
    except OSError:
        return False
    writer.close()
    return True


class Firefox:
    program = which("firefox-esr") or which("firefox")

    def __init__(self, socket):
        self._socket, self._ids, self._tab = socket, itertools.count(), {}

    @classmethod
    @asynccontextmanager
    async def launch(cls, home):
        lines = (f'user_pref("{k}", {json.dumps(v)});' for k, v in _FIREFOX_PREFERENCES.items())
        (home / "user.js").write_text("\n".join(lines))
        port = free_port()
        command = cls.program, "--headless", "--profile", home, f"--remote-debugging-port={port}"
        async with (
            _running(command, port, home, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"),
            aiohttp.ClientSession() as session,
            session.ws_connect(f"ws://{HOST}:{port}/session", max_msg_size=0) as socket,
        ):
            firefox = cls(socket)
            await firefox._ask("session.new", capabilities={})
            tabs = await firefox._ask("browsingContext.getTree")
            firefox._tab = {"context": tabs["contexts"][0]["context"]}
            yield firefox

    async def open(self, url):
        await self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    async def resize(self, width, height):
        size = {"width": width, "height": height}
        await self._ask("browsingContext.setViewport", viewport=size, **self._tab)

    async def evaluate(self, function, argument=None):
        script = _as_json(function, argument)
        answer = await self._ask(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def click(self, x, y):
        await self._ask("input.performActions", actions=_click(x, y), **self._tab)

    async def _ask(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    program = which("xvfb-run") and which("WebKitWebDriver")

    def __init__(self, session, address):
        self._session, self._address = session, address

    @classmethod
    @asynccontextmanager
    async def launch(cls, home):
        (settings := home / ".config/gtk-3.0").mkdir(parents=True)
        (settings / "settings.ini").write_text(_GTK_SETTINGS)
        (settings / "gtk.css").write_text(_NARROW_TOOLBAR)
        port = free_port()
        screen = (
            "xvfb-run",
            "--auto-servernum",
            "--server-args=-screen 0 2000x1300x24 -nolisten tcp",
        )
        command = *screen, cls.program, f"--host={HOST}", f"--port={port}"
        plain = {"NO_AT_BRIDGE": "1", "TMPDIR": str(home)}
        async with _running(command, port, home, **plain), aiohttp.ClientSession() as session:
            webkit = cls(session, f"http://{HOST}:{port}/session")
            webkit._address += "/" + (await webkit._ask("", capabilities={}))["sessionId"]
            yield webkit

    async def open(self, url):
        await self._ask("/url", url=url)

    async def resize(self, width, height):
        frame = await self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        await self._ask("/window/rect", width=width + frame[0], height=height + frame[1])

    async def evaluate(self, function, argument=None):
        script = f"return {_as_json(function, argument)}"
        return json.loads(await self._ask("/execute/sync", script=script, args=[]))

    async def click(self, x, y):
        await self._ask("/actions", actions=_click(x, y))

    async def _ask(self, path, **body):
        async with self._session.post(self._address + path, json=body) as reply:
            answer = await reply.json()
        assert reply.ok, answer
        return answer["value"]
