"""The modules that draw the cards and make the sounds."""

import re

import pytest_asyncio
from playwright.async_api import expect

from bot.web.files import STATIC
from core.cards import CIUCCIO, FRENCH_RANKS, FRENCH_SUITS, JOKER, LATIN_RANKS, LATIN_SUITS

_IMPORT = """(name) => import(new URL(name, document.querySelector("script").src))"""
_LISTEN = """
window.made = { sounds: 0, vibrations: 0 };
const { start } = AudioScheduledSourceNode.prototype;
for (const source of [OscillatorNode, AudioBufferSourceNode]) {
  source.prototype.start = function (at) { made.sounds++; start.call(this, at); };
}
navigator.vibrate = () => made.vibrations++;
"""


@pytest_asyncio.fixture(loop_scope="session")
async def phone(web):
    phone = await web.phones.new()
    await phone.page.add_init_script(_LISTEN)
    await phone.open(web.url)
    await phone.shows(screen="front")
    return phone


async def test_every_card_has_a_picture_of_its_own_even_without_its_colours_or_its_label(phone):
    cards = [(rank, suit) for rank in FRENCH_RANKS for suit in FRENCH_SUITS]
    cards += [(rank, suit) for rank in LATIN_RANKS for suit in LATIN_SUITS]
    cards += [(JOKER.rank, ""), (CIUCCIO.rank, "")]
    module = await phone.frame.evaluate_handle(_IMPORT, "cards.js")
    draw = "({ cardFace }, cards) => cards.map((card) => cardFace(card, '').outerHTML)"
    faces = await module.evaluate(draw, cards)
    assert len({re.sub(r"#[0-9a-f]{6}", "", face) for face in faces}) == len(cards)
    assert not re.search("NaN|undefined", "".join(faces))


async def test_every_sound_plays_after_a_touch_and_the_mute_is_remembered(phone):
    names = re.findall(r"(?m)^  (\w+): \{(?:$| feel| voices)", (STATIC / "sound.js").read_text())
    assert {"pick", "call", "slap", "flush", "splash"} <= set(names)

    async def play(name):
        module = await phone.frame.evaluate_handle(_IMPORT, "sound.js")
        count = """({ play }, name) => {
          made.sounds = made.vibrations = 0;
          play(name);
          return made;
        }"""
        return await module.evaluate(count, name)

    await phone("#play-now").tap()
    for _ in range(600):  # the browser starts its audio in the background
        if (await play("call"))["sounds"]:
            break
        await phone.page.wait_for_timeout(100)
    assert [name for name in names if not (await play(name))["sounds"]] == []
    assert (await play("call"))["vibrations"] == 1

    await phone("#mute").tap()
    assert await play("call") == {"sounds": 0, "vibrations": 0}
    await phone.page.reload()
    await expect(phone("#mute")).to_have_attribute("aria-pressed", "false")
