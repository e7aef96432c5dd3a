"""A whole game in the two engines that the other tests do not use."""

import asyncio

import pytest

from tests.browser.engines import Firefox, WebKit
from tests.browser.phone import PATIENCE_MS, Phone
from tests.browser.playing import play_until
from tests.browser.stage import BrowserStage
from tests.browser.test_screens import FAULTS

_NOTE_ERRORS = """() => {
  window.errors = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) =>
      errors.push(`${kind}: ${event.message ?? event.reason ?? event.violatedDirective}`));
  }
}"""
_CENTRE = """(selector) => {
  const node = document.querySelector(selector);
  node?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = node?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class OtherPhone(Phone):
    def __init__(self, engine):
        self.frame = engine

    async def wait_for(self, script, argument=None):
        async with asyncio.timeout(PATIENCE_MS / 1000):
            while not (found := await self.frame.evaluate(script, argument)):
                await asyncio.sleep(0.05)
        return found

    async def _touch(self, selector):
        await self.frame.click(*await self.wait_for(_CENTRE, selector))

    press = _touch


@pytest.mark.parametrize("kind", [Firefox, WebKit])
@pytest.mark.usefixtures("_virtual_time")
async def test_a_game_from_the_front_page_to_the_standings(kind, redis, tmp_path):
    if not kind.program:
        pytest.skip("needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth")
    async with BrowserStage(redis, None) as web, kind.launch(tmp_path) as engine:
        await engine.resize(375, 667)
        await engine.open(web.url)
        await engine.evaluate(_NOTE_ERRORS)
        phone = OtherPhone(engine)
        await phone.press("label[data-game=tappo]")
        await phone.press("#play-now")
        web.table_id = await phone.wait_for("() => history.state?.seat?.split('.')[0]")

        for phase in ("passing", "cry", "result", "over"):
            await play_until(web, [phone], "TAPPO!", lambda s, phase=phase: s[0].phase == phase)
            assert await engine.evaluate(FAULTS) == []
        await engine.evaluate("() => document.querySelector('#to-standings')?.click()")
        won = await phone.wait_for("() => document.querySelector('#standings .won')?.textContent")
        assert won == "🏆 You win!"  # as she raced in 300 ms
        assert await engine.evaluate("() => errors") == []
