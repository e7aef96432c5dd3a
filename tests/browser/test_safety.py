"""Players' names stay text, and the browser enforces the page's policy."""

from playwright.async_api import expect

from bot.text.names import safe_name
from tests.browser.playing import play_out

MARKUP = ("<svg onload=alert()>", "<marquee>&lt;{ $x }", "\"'><img src=x>")
_PLANTED = "marquee, [onload], img[src=x]"


async def test_names_that_look_like_markup_are_shown_as_typed(web):
    phones = await web.seat(3, "merda", "hands=1", names=MARKUP)
    names, ann = [safe_name(name) for name in MARKUP], phones[0]
    assert all("<" in name for name in names)
    await expect(ann("#lobby .member .name")).to_have_text(names)
    await ann("#open-menu").tap()
    await expect(ann("#sheet .name")).to_have_text(names[1:])
    assert await ann(_PLANTED).count() == 0
    await ann.page.keyboard.press("Escape")
    await web.deal(phones)
    await expect(ann("#seats .name")).to_have_text(names)
    assert await ann(_PLANTED).count() == 0
    assert sorted(await play_out(web, phones, "MERDA!")) == sorted(names)
    assert await ann(_PLANTED).count() == 0


async def test_the_browser_refuses_markup_from_text_and_requests_to_other_origins(web):
    other = (await web.start()).address
    phone = await (await web.phones.new()).open(web.url)
    await phone.shows(screen="front")
    assert web.phones.faults == []
    broken = await phone.frame.evaluate(
        """async (other) => {
          const broken = [];
          const all = new Promise((resolve) =>
            addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
              if (broken.push(effectiveDirective) === 3) resolve(broken);
            }));
          try { document.body.innerHTML = "<b>x</b>"; } catch {}
          document.body.setAttribute("style", "color: red");
          await fetch(`${other}/healthz`).catch(() => {});
          setTimeout(() => broken.length < 3 && location.reload(), 60_000);
          return all;
        }""",
        other,
    )
    assert sorted(broken) == ["connect-src", "require-trusted-types-for", "style-src-attr"]
    assert web.phones.faults  # so the other tests would notice a violation
    await phone.page.close()
    web.phones.faults.clear()
