"""Imitations of the two kinds of Telegram client that open a Mini App."""

import asyncio
import html
import json
from urllib.parse import quote, urlencode

from tests.scenarios.stage import PATIENCE

WEB_CLIENT = "https://web.telegram.org/k/"  # answered by `WebClient`, never by the network
INSETS = {
    "safe_area": {"top": 47, "bottom": 34, "left": 0, "right": 0},
    "content_safe_area": {"top": 46, "bottom": 0, "left": 0, "right": 0},
}
# What a client does with an event from the page, given its way to `answer`.
_RECEIVE = """
window.heard = [];
function receive(name, details, answer) {
  heard.push([name, details]);
  const area = name.replace("web_app_request_", "");
  if (area in INSETS) setTimeout(() => answer(`${area}_changed`, INSETS[area]));
}
""".replace("INSETS", json.dumps(INSETS))


def launch_url(url, init_data):
    """The address as a client opens it, with its proof of who the player is."""
    launch = {"tgWebAppData": init_data, "tgWebAppVersion": "8.0"}
    return f"{url}#{urlencode(launch, quote_via=quote)}"


class Client:
    def __init__(self, phone):
        self.phone = phone

    async def heard(self, name):
        """The details of each such event that the page has sent."""
        events = await self.phone.page.evaluate("heard")
        return [details for event, details in events if event == name]

    async def hears(self, name, details):
        """Wait until the latest such event has these details."""
        async with asyncio.timeout(PATIENCE):
            while (await self.heard(name))[-1:] != [details]:
                await asyncio.sleep(0.02)


class NativeClient(Client):
    """A web view, with an object that the app has put in it."""

    async def open(self, url):
        await self.phone.page.add_init_script(f"""{_RECEIVE}
            window.TelegramWebviewProxy = {{
              postEvent: (name, json) =>
                receive(name, JSON.parse(json), Telegram.WebView.receiveEvent),
            }};""")
        await self.phone.open(url)

    async def reload(self):
        await self.phone.page.reload()


class WebClient(Client):
    """A frame on Telegram's site, which may not use storage."""

    async def open(self, url):
        page = self.phone.page
        site = f"""<!doctype html><meta name="viewport" content="width=device-width">
            <link rel="icon" href="data:,"><body style="margin: 0">
            <script>{_RECEIVE}
              function send(eventType, eventData) {{
                frames[0].postMessage(JSON.stringify({{ eventType, eventData }}), "*");
              }}
              onmessage = ({{ data }}) => {{
                const {{ eventType, eventData }} = JSON.parse(data);
                receive(eventType, eventData, send);
              }};
            </script>
            <iframe name="app" src="{html.escape(url)}"
              style="position: fixed; border: 0; width: 100%; height: 100%"></iframe>"""
        await page.add_init_script("""
            for (const name of ["localStorage", "sessionStorage"]) {
              Object.defineProperty(window, name, {
                get() { throw new DOMException("Access is denied.", "SecurityError"); },
              });
            }""")
        await page.route(
            WEB_CLIENT, lambda route: route.fulfill(body=site, content_type="text/html")
        )
        await page.context.grant_permissions(["local-network-access"])  # the bot is on loopback
        self.phone.allowed.add(WEB_CLIENT)
        await page.goto(WEB_CLIENT)
        self.phone.frame = page.frame("app")

    async def reload(self):
        async with self.phone.frame.expect_navigation():
            await self.phone.page.evaluate("send('reload_iframe')")
