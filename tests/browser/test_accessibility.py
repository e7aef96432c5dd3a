"""WCAG 2.2 AA, as far as axe-core can tell."""

from pathlib import Path

import pytest

from tests.browser.screens import every_screen
from tests.browser.shown import shown_page

AXE = Path(__file__).parents[2] / "scripts/page-checks/node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
# One of each kind of screen.
SCREENS = (
    *("front", "front-rules", "front-night", "notice", "house-rules", "invited"),
    *("television-lobby", "picking"),
    *(
        "three-words",
        "wait-13",
        "away",
        "letters",
        "latecomer",
        "watching",
        "menu",
        "running-score",
    ),
    *("night-invited", "night-menu", "night-television", "night-missed"),
)


async def test_axe_finds_nothing(browser):
    if not AXE.exists():
        pytest.skip("needs axe-core, which scripts/check-page installs")
    screens, found = every_screen("en"), {}
    size = {"width": 320, "height": 568}
    async with shown_page(browser, viewport=size, reduced_motion="reduce", painted=True) as shown:
        await shown.page.evaluate(AXE.read_text())
        for name in SCREENS:
            await shown.go_to(screens[name])
            found[name] = await shown.page.evaluate(_VIOLATIONS)
    assert not any(found.values()), str(found)
