"""What phones, chat apps and newcomers do to the page."""

import re

from playwright.async_api import expect

from bot.web import protocol
from bot.web.state import front_state, page_words
from tests.browser.screens import screen_of
from tests.browser.shown import shown_page, state_of
from tests.browser.telegram_client import launch_url
from tests.page.moments import Moment, lobby

_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_a_newcomer_reads_the_rules_changes_language_and_goes_back(web):
    phone = await (await web.phones.new()).open(web.url + ".")
    await phone("label[data-game=merda]").tap()
    await phone("#name").fill("Ann")
    await expect(phone("#lengths .chip")).to_contain_text(["Short", "Full game"])
    await phone("#how-to-play").tap()
    await expect(phone("#sheet")).to_contain_text("A bluff shouts")
    await phone.page.go_back()
    await expect(phone("#sheet")).to_be_hidden()

    await phone("#open-menu").tap()
    await phone("#sheet [lang=it]").tap()
    await expect(phone("#lengths")).to_contain_text("Breve")
    await phone("#play-now").tap()
    await web.follow(phone)
    await phone.shows(screen="game")
    table = await web.table()
    assert (table.members[0].name, table.setup.game, table.game.rules.hands) == ("Ann", "merda", 5)

    await web.move(phone("#open-rules").tap())
    assert (await web.table()).paused_at
    await web.move(phone.page.go_back())
    assert not (await web.table()).paused_at
    await web.move(phone.page.evaluate(_HIDE, True))
    assert (await web.table()).paused_at
    await phone.page.go_back()
    await expect(phone("#return")).to_be_visible()


async def test_a_host_writes_a_forfeit_and_is_told_what_another_game_drops(web):
    (ann,) = await web.seat(1, "merda", "jokers")
    await ann("#house-rules summary").tap()
    await ann("#forfeit").fill('sing "Volare", no bots')
    await ann("#set-forfeit").tap()
    await expect(ann("#lobby .hero")).to_contain_text("Volare”, no bots")
    await ann("#game-porco").tap()
    await expect(ann("#dropped")).to_have_text(
        "⚠️ These don't fit this game, so they were dropped: Jokers: 25 kg"
    )
    invite = await ann("#invite-link").input_value()
    await (await web.phones.new()).join(invite + ").", "Bob")


async def test_the_front_page_pictures_the_chosen_games_own_set(browser):
    async with shown_page(browser) as shown:
        await shown.show(protocol.State(front_state("en")))
        for game, ranks in {"dorminhoco": "KKK", "ship": "2345678", "spoons": "KKKK"}.items():
            await shown.page.click(f"label[data-game={game}]")
            await expect(shown.page.locator(".showcase .fan > span")).to_contain_text([*ranks])
            await expect(shown.page.locator(".showcase .fan > span")).to_have_count(len(ranks))


async def test_a_browsers_regional_code_finds_its_language(browser):
    for tag in ("pt-PT", "es-419"):
        async with shown_page(browser, locale=tag) as shown:
            await expect(shown.page.locator("html")).to_have_attribute("lang", tag[:2])


async def test_space_presses_the_button_that_the_keyboard_is_on_except_in_a_race(browser):
    moment = Moment("merda")
    async with shown_page(browser) as shown:
        page = shown.page
        await shown.show(state_of(moment.table))
        await page.press("#card-2", "Space")
        await shown.show(state_of(moment.called().table))
        await page.press("#card-2", "Space")
        await shown.show(state_of(Moment("merda").table))
        await page.click("#card-2")
        await page.keyboard.press("Space")
        heard = [(await shown.heard.get())["type"] for _ in range(4)]
        assert heard == ["pick", "slap", "pick", "slap"]


async def test_a_key_with_no_time_stamp_is_timed_as_it_is_handled(browser):
    async with shown_page(browser) as shown:
        await shown.show(state_of(Moment("merda").called().table))
        await shown.page.evaluate("""() => dispatchEvent(Object.defineProperty(
          new KeyboardEvent("keydown", { key: " " }), "timeStamp", { value: 0 }))""")
        assert (await shown.heard.get())["call"] == "call-1"


async def test_burro_teaches_its_word_at_once_and_a_bluff_is_dimmed_once_used(browser):
    moment = Moment("burro")
    async with shown_page(browser) as shown:
        await shown.show(state_of(moment.table))
        await expect(shown.page.locator("#pile")).to_contain_text("Press BURRO!")
        await expect(shown.page.locator("#bluff")).to_be_enabled()
        moment.bluff(0)
        moment.next_deadline()
        await shown.show(state_of(moment.table))
        await expect(shown.page.locator("#game")).to_have_attribute("data-phase", "passing")
        await expect(shown.page.locator("#bluff")).to_be_disabled()


async def test_the_screen_is_kept_on_at_a_table_and_again_after_being_hidden(browser):
    async with shown_page(browser) as shown:
        page = shown.page
        await page.evaluate("""() => {
          window.locks = [];
          navigator.wakeLock.request = async () => {
            locks.push("on");
            return { release: () => locks.push("off") };
          };
        }""")
        await shown.show(state_of(lobby("merda")))
        for hidden in (True, False):
            await page.evaluate(_HIDE, hidden)
        await shown.show(protocol.State(front_state("en")))
        assert await page.evaluate("locks") == ["on", "off", "on", "off"]


async def test_an_iphone_on_a_home_network_is_told_what_it_cannot_do(browser):
    async with shown_page(browser, has_touch=True, is_mobile=True) as shown:
        page = shown.page
        await page.evaluate("""() => {
          delete Navigator.prototype.vibrate;
          delete Navigator.prototype.wakeLock;
          navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
          navigator.clipboard.writeText = async (text) => (window.copied = text);
        }""")
        screen = screen_of(lobby("merda"))
        await shown.go_to(screen)
        await expect(page.locator("#toast")).to_have_text(page_words("en").labels["may-lock"])
        await expect(page.locator("#mute")).to_have_attribute("aria-label", re.compile("silent"))
        await page.get_by_text("Share").first.tap()  # which Telegram's web frame refuses
        await expect(page.get_by_text("✓ Copy link")).to_be_visible()
        assert await page.evaluate("copied") == screen.party.invite.link


async def test_start_covers_nothing_that_the_keyboard_reaches(browser):
    is_on_top = """() => {
      const focused = document.activeElement;
      const { x, y, width, height } = focused.getBoundingClientRect();
      return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    async with shown_page(browser, viewport={"width": 320, "height": 568}) as shown:
        await shown.go_to(screen_of(lobby("merda"))._replace(presses=("summary",)))
        await shown.page.focus("#how-to-play")
        while await shown.page.evaluate("document.activeElement.id") != "start":
            assert await shown.page.evaluate(is_on_top)
            await shown.page.keyboard.press("Tab")


async def test_telegram_desktop_reuses_an_old_proof_and_closes_a_finished_table(browser):
    launch = launch_url("?table=t", "hash=abc") + "&tgWebAppPlatform=tdesktop"
    async with shown_page(browser, launch) as shown:
        await shown.say(protocol.SeatToken("t.secret"))
        await shown.show(state_of(Moment("merda hands=1").lost_by(2).table))
        posted = await shown.page.evaluate("""() => {
          const posted = [];
          window.TelegramWebviewProxy = { postEvent: (name) => posted.push(name) };
          dispatchEvent(new Event("blur"));
          return posted;
        }""")
        assert posted == ["web_app_close"]
        await (await shown.page.context.new_page()).goto(shown.page.url)
        assert (await shown.heard.get())["seat"] == "t.secret"


async def test_a_browser_without_has_is_told_that_it_is_too_old(web):
    phone = await (await web.phones.new()).open(web.url)
    await expect(phone("#too-old")).to_be_hidden()

    async def as_an_old_browser_reads_it(route):
        styles = await (await route.fetch()).text()
        await route.fulfill(body=styles.replace(":has(", ":unknown("), content_type="text/css")

    await phone.page.route("**/base.css", as_an_old_browser_reads_it)
    await phone.page.reload()
    await expect(phone("#too-old")).to_be_visible()
    await expect(phone("#too-old")).to_contain_text("iOS 15.4")
