"""A player with a browser of their own, who knows only what the page shows."""

import random
from typing import NamedTuple

from playwright.async_api import expect
from yarl import URL

from tests.browser.chromium import new_context
from tests.fakes.page import spare
from tests.redis_servers import HOST

PATIENCE_MS = 90_000  # before a wait is called a hang
_UNREACHABLE = ("WebSocket connection to", "Failed to load resource")
_LOOK = """() => {
  const $ = (selector) => document.querySelector(selector);
  const { phase = "", hand = 0, pass = 0 } = $("#game")?.dataset ?? {};
  return [
    phase, +hand, +pass,
    [...document.querySelectorAll(".seat")].findIndex((seat) => "you" in seat.dataset),
    [...document.querySelectorAll("#cards [data-card]")].map((card) => card.dataset.card),
    Boolean($(".seat[data-you][data-choosing]")),
    $("#pile")?.dataset.mode ?? "off",
    $("#word")?.textContent ?? "",
    Boolean($(".heap .short")),
    [...document.querySelectorAll("#choices button")].map((choice) => choice.ariaLabel),
  ];
}"""

_CENTRES = """(nodes) => nodes.map((node) => node.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


class Sight(NamedTuple):
    phase: str
    hand: int
    pass_number: int
    player: int  # -1 for a watcher
    cards: list[str]
    must_pick: bool
    pile: str
    word: str
    feint: bool
    choices: list[str]


class Phones:
    def __init__(self, browser):
        self.browser = browser
        self.faults = []
        self.outage = False  # then a socket may fail to connect

    async def new(self, kind=None, **options):
        """`options` are those of `new_context`."""
        usual = {
            "viewport": {"width": 375, "height": 667},
            "is_mobile": True,
            "has_touch": True,
            "locale": "en-GB",
            "reduced_motion": "reduce",  # drawing with no graphics card is slow
        }
        context = await new_context(self.browser, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        return (kind or Phone)(self, await context.new_page())


class Phone:
    def __init__(self, phones, page):
        self.page = page
        self.frame = page.main_frame
        self.allowed = set()  # addresses of other hosts that the test itself answers
        self.requests = []
        self._phones = phones
        page.on("console", self._note_console)
        page.on("request", self._note_request)
        page.on("websocket", self._note_request)
        page.on("pageerror", lambda error: phones.faults.append(error.stack))
        page.on("dialog", lambda dialog: phones.faults.append(f"a dialog: {dialog.message}"))

    def __call__(self, selector):
        return self.frame.locator(selector)

    async def open(self, url):
        await self.page.goto(url)
        return self

    async def second_tab(self, url):
        return await Phone(self._phones, await self.page.context.new_page()).open(url)

    async def shows(self, **data):
        """Wait for the page's `screen` or `connection`."""
        for name, value in data.items():
            await expect(self("body")).to_have_attribute(f"data-{name}", value)

    async def host(self, url, name, game):
        """Open a table from the front page. Returns its invite."""
        await self.open(url)
        await self(f"label[data-game={game}]").tap()
        await self("#name").fill(name)
        await self("#play-friends").tap()
        return await self("#invite-link").input_value()

    async def join(self, invite, name):
        await self.open(invite)
        await self("#name").fill(name)
        await self("#join").tap()
        await expect(self("#lobby")).to_have_attribute("data-role", "player")
        return self

    async def look(self):
        return Sight(*await self.frame.evaluate(_LOOK))

    def spare(self, sight):
        """The position of the card that helps least."""
        cards = [card.split(":") for card in sight.cards]
        if len(cards) == 4 and cards[-1][0] == "joker":  # which may have to be kept
            cards.pop()
        return cards.index(spare(cards, random.Random(sight.pass_number)))

    async def pick(self, sight):
        await self._touch(f"#card-{self.spare(sight) + 1}")

    async def slap(self, sight):
        await self._touch(f'#choices [aria-label="✋ {sight.word}"]' if sight.choices else "#pile")

    async def standings(self):
        await expect(self("#standings .row").first).to_be_visible()
        return await self("#standings .row .name").all_text_contents()

    async def _touch(self, selector):
        """Where the control is, so that anything over it would take the touch instead."""
        for x, y in await self(selector).evaluate_all(_CENTRES):
            await self.page.touchscreen.tap(x, y)

    def _note_console(self, message):
        excused = self._phones.outage and message.text.startswith(_UNREACHABLE)
        if message.type == "error" and not excused:
            self._phones.faults.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        self.requests.append(request)
        if URL(request.url).host != HOST and request.url not in self.allowed:
            self._phones.faults.append(f"a request to {request.url}")


class Keyboard(Phone):
    """Someone who plays with keys alone."""

    async def pick(self, sight):
        await self.page.keyboard.press(str(self.spare(sight) + 1))

    async def slap(self, sight):
        key = "jkl"[sight.choices.index(f"✋ {sight.word}")] if sight.choices else "Space"
        await self.page.keyboard.press(key)
