"""Each screen and control by itself, in states that a whole game would seldom reach."""

import pytest
from playwright.async_api import expect

from bot.text.words import LANGUAGES
from tests.browser.screens import every_screen, screen_of
from tests.browser.shown import shown_page, state_of
from tests.page import moments
from tests.page.moments import Moment

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}

# Names what is off the screen, on top of something else, or has no name to be read by.
FAULTS = """() => {
  const showing = (query) => [...document.querySelectorAll(query)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }));
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => node.id || node.textContent || node.className;
  const faults = [];
  for (const node of showing("button, input[type=text], .seat, .panel, #word, #result")) {
    const { left, right, bottom } = box(node);
    const scrolls = node.closest(".page, .scrolling, .notice, dialog");
    if (left < -1 || right > innerWidth + 1 || (!scrolls && bottom > innerHeight + 1)) {
      faults.push(`${name(node)} is off the screen`);
    }
  }
  const apart = showing(
    ".seat .avatar, .seat .name, .middle .note:not(:empty), #cards, #pile, #bluff, #corner");
  for (const [n, one] of apart.entries()) {
    for (const other of apart.slice(n + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const oneSeat = one.closest(".seat")?.contains(other);
      if (across > 2 && down > 2 && !oneSeat) faults.push(`${name(one)} is on ${name(other)}`);
    }
  }
  for (const node of showing("button, input[type=text], label, summary")) {
    const spoken = node.ariaLabel ?? node.textContent;
    if (!/\\p{L}/u.test(spoken)) faults.push(`${name(node)} has no name`);
    const { width, height } = box(node);
    if (Math.min(width, height) < 43.5) faults.push(`${name(node)} is too small to tap`);
  }
  for (const node of showing("#bar h1:not(.unseen), #bar p, .prompt:not(:empty), .last p")) {
    const cut = node.scrollWidth > node.clientWidth + 1;
    const frame = box(node.closest(".scrolling, main, header"));
    if (cut || box(node).top < frame.top - 1 || box(node).bottom > frame.bottom + 1) {
      faults.push(`${name(node)} is cut`);
    }
  }
  for (const node of showing("h1, h2, h3, p, button, label, summary, li, #word")) {
    if (!node.textContent || node.closest(".unseen")) continue;
    if (node.querySelector(".name, .unseen, svg")) continue;
    const text = document.createRange();
    text.selectNodeContents(node);
    const [{ left, right }, frame] = [box(text), box(node)];
    const slides = node.closest("#games");
    const off = !slides && (left < -1 || right > innerWidth + 1);
    const spills = left < frame.left - 1 || right > frame.right + 1;
    if (off || spills) faults.push(`${name(node)} spills`);
  }
  for (const node of showing(".score, .name, p, button")) {
    if (parseFloat(getComputedStyle(node).fontSize) < 11) faults.push(`${name(node)} is tiny`);
  }
  const television = innerWidth > 1200 && !showing("#start, #rematch, #join, dialog").length;
  const unscrolled = television ? ".row, .person, .member, .scan" : ".row.loser";
  for (const node of innerWidth > innerHeight ? showing(unscrolled) : []) {
    if (node.matches(".ladder > :nth-child(n + 14)")) continue; // it may have 200 rows
    const frame = box(node.closest(".scrolling, body"));
    if (box(node).bottom > frame.bottom + 1) faults.push(`${name(node)} is out of sight`);
  }
  for (const node of showing("#word, .name, .card, .short-code")) {
    if (node.translate) faults.push(`a browser would translate ${name(node)}`);
  }
  const result = document.querySelector("#result");
  if (result?.scrollHeight > result?.clientHeight + 1) faults.push("the result is cut short");
  return faults;
}"""


@pytest.mark.parametrize(
    ("language", "width", "height"),
    [
        *((code, 320, 568) for code in LANGUAGES),
        *(("de", 667, 375), ("fr", 844, 340), ("pt", 1280, 720)),
    ],
)
async def test_every_screen_fits(browser, language, width, height):
    size, faults = {"width": width, "height": height}, {}
    async with shown_page(browser, viewport=size, reduced_motion="reduce") as shown:
        for name, screen in every_screen(language).items():
            await shown.go_to(screen)
            faults[name] = await shown.page.evaluate(FAULTS)
    faults = {name: found for name, found in faults.items() if found}
    assert not faults, str(faults)


async def touch(page, target, *, stamp):
    """A touch that was made at this time on the page's clock, however late it is handled."""
    await page.locator(target).evaluate(
        """(node, stamp) => {
          const event = new PointerEvent("pointerdown", { bubbles: true });
          node.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: stamp }));
        }""",
        stamp,
    )


async def test_a_slap_is_timed_from_the_calls_frame_to_the_touch(browser):
    moment = Moment("merda")
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(moment.table))
        before = await shown.page.evaluate("performance.now()")
        await shown.show(state_of(moment.called().table))
        after = await shown.page.evaluate("performance.now()")
        await shown.show(state_of(moment.answered(2).table))

        await touch(shown.page, "#pile", stamp=after + 5_000)
        slap = await shown.heard.get()
        assert slap["call"] == "call-1"
        assert 5_000 <= slap["ms"] <= 5_000 + after - before

        await touch(shown.page, "#pile", stamp=before)
        assert await shown.heard.get() == {"type": "slap", "hand": 1}


async def test_a_call_is_whole_in_its_first_frame_and_closes_the_rules(browser):
    moment = Moment("merda")
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(moment.table))
        await shown.page.tap("#open-rules")
        await shown.page.evaluate("""() => new MutationObserver(() => {
          const parts = document.querySelectorAll(".felt, .shout, .slapping");
          window.first ??= {
            word: word.textContent,
            pile: pile.dataset.look,
            covered: sheet.open,
            moving: [...parts].flatMap((part) => part.getAnimations({ subtree: true })).length,
          };
        }).observe(word, { childList: true })""")
        await shown.show(state_of(moment.called().table))
        whole = {"word": "MERDA!", "pile": "race", "covered": False, "moving": 0}
        assert await shown.page.evaluate("first") == whole
        await expect(shown.page.locator("#alarm")).to_contain_text("MERDA! Shouted by Bruno")


async def test_a_tap_slaps_once_and_enter_slaps_too(browser):
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(Moment("merda").table))
        await shown.page.press("#pile", "Enter")
        await shown.page.tap("#pile")
        await shown.page.tap("#bluff")
        assert [(await shown.heard.get())["type"] for _ in range(3)] == ["slap", "slap", "bluff"]


async def test_the_keys_pick_bluff_and_say_burros_words(browser):
    moment = Moment("burro").give_set(1)
    async with shown_page(browser) as shown:
        await shown.show(state_of(moment.table))
        for key in ("3", "b", "Space"):
            await shown.page.keyboard.press(key)
        pick, bluff, slap = [await shown.heard.get() for _ in range(3)]
        third = moment.own(0).cards[2]
        assert (pick["rank"], pick["suit"]) == (third.rank, third.suit)
        assert (bluff["type"], slap["type"]) == ("bluff", "slap")

        await shown.show(state_of(moment.called().table))
        await shown.page.keyboard.press("Space")
        await shown.page.keyboard.press("l")
        assert (await shown.heard.get())["choice"] == 2

        await shown.page.keyboard.press("m")
        await expect(shown.page.locator("#mute")).to_have_attribute("aria-pressed", "false")


async def test_space_presses_the_rematch_once_the_pile_has_gone(browser):
    moment = Moment("merda hands=1")
    async with shown_page(browser) as shown:
        await shown.show(state_of(moment.table))
        await shown.go_to(screen_of(moment.lost_by(2).table))
        await shown.page.press("#rematch", "Space")
        assert await shown.heard.get() == {"type": "rematch"}


async def test_breaking_a_set_takes_two_taps(browser):
    moment = Moment("porco").give_set(0)
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(moment.table))
        await shown.page.tap("#card-1")
        await shown.page.tap("#card-2")
        assert (await shown.heard.get())["suit"] == moment.own(0).cards[1].suit


async def test_a_pick_that_the_server_never_took_is_put_back(browser):
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(Moment("porco").table))
        card = shown.page.locator("#card-1")
        assert await card.evaluate("card => (card.click(), card.ariaPressed)") == "true"
        await expect(card).to_have_attribute("aria-pressed", "false")


async def test_at_a_silent_table_only_the_hand_and_the_spoon_change(browser):
    rest = """() => [pile.dataset.look, bluff.ariaDisabled, cards.innerHTML, word.textContent,
      document.querySelectorAll(".mark").length, document.querySelector(".clock").hidden]"""
    moment = Moment("spoons silent").give_set(1)
    async with shown_page(browser, **PHONE) as shown:
        await shown.show(state_of(moment.table))
        before = await shown.page.evaluate(rest)
        await expect(shown.page.locator(".spoke")).to_have_count(3)
        await shown.show(state_of(moment.called().table))
        assert await shown.page.evaluate(rest) == before
        await expect(shown.page.locator(".spoke")).to_have_count(2)
        await expect(shown.page.locator("#pile .hand.first")).to_be_visible()


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 4), ("reduce", 0)])
async def test_cards_slide_round_the_table_unless_motion_is_reduced(browser, motion, slides):
    moment = Moment("merda")
    async with shown_page(browser, reduced_motion=motion, **PHONE) as shown:
        await shown.show(state_of(moment.table))
        await shown.page.evaluate("""() => {
          const animate = Element.prototype.animate;
          window.slides = 0;
          Element.prototype.animate = function (...given) {
            slides += 1;
            return animate.apply(this, given);
          };
        }""")
        await shown.show(state_of(moment.passed().table))
        assert await shown.page.evaluate("slides") == slides


async def test_a_socket_that_stops_answering_is_replaced_when_the_phone_wakes(browser):
    async with shown_page(browser, "#seat=table.secret", **PHONE) as shown:
        await shown.show(state_of(Moment("merda").table))
        assert "secret" not in shown.page.url
        shown.answers_pings = False
        await shown.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert (await shown.heard.get())["seat"] == "table.secret"
        await expect(shown.page.locator("#connection")).to_contain_text("Connection lost")
        await shown.show(state_of(moments.away("en").table))
        await expect(shown.page.locator("#connection")).to_be_empty()
        await shown.page.tap("#back")
        assert await shown.heard.get() == {"type": "back"}
