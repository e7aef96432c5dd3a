"""The README's screenshot: four moments of one real game, on one player's phone."""

import asyncio
import io
import sys
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.async_api import async_playwright

from bot.store.connection import open_memory
from tests.browser.chromium import find_chromium, launch
from tests.browser.phone import Phones
from tests.browser.playing import play_until
from tests.browser.stage import BrowserStage

PHONE = {"viewport": {"width": 360, "height": 700}, "device_scale_factor": 1.25, "painted": True}
GAP, CORNER, BACKGROUND = 24, 30, "#e6ebe4"
CALL = "TAPPO!"


async def shoot(phone):
    return Image.open(io.BytesIO(await phone.page.screenshot(animations="disabled")))


async def moments(stage):
    phones = [await stage.phones.new(**PHONE) for _ in range(4)]
    ann = await phones[0].open(stage.url)
    await ann("label[data-game=tappo]").tap()
    await ann("#name").fill("Ann")
    await ann("#name").blur()
    shots = [await shoot(ann)]
    invite = await ann.host(stage.url, "Ann", "tappo")
    await stage.follow(ann)
    for phone, name in zip(phones[1:], ("Marco", "Zoé", "Inés"), strict=True):
        await phone.join(invite, name)
    await stage.choose(ann, "bots=1")
    await stage.deal(phones)

    sights = await play_until(stage, phones, CALL, lambda sights: sights[0].pass_number == 2)
    await stage.wait(5000)
    for seat in (0, 2):
        await stage.move(phones[seat].pick(sights[seat]))
    await ann(".seat[data-you][data-picked]").wait_for()
    shots.append(await shoot(ann))

    sights = await play_until(stage, phones, CALL, lambda sights: sights[0].word == CALL)
    racers = [(phone, s) for phone, s in zip(phones, sights, strict=True) if s.pile == "race"]
    assert racers[0][0] is ann, "with this seed, Ann is not the one who calls"
    racers.insert(1, racers.pop(0))
    for (phone, sight), pause in zip(racers, (384, 67, 95, 88), strict=False):
        if phone is ann:
            await ann(".heap .hand").nth(1).wait_for()
            shots.append(await shoot(ann))
        await stage.wait(pause)
        await stage.move(phone.slap(sight))
    await play_until(stage, phones, CALL, lambda sights: sights[0].phase == "result")
    return [*shots, await shoot(ann)]


def side_by_side(shots):
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), BACKGROUND)
    mask = Image.new("L", (4 * width, 4 * height))  # drawn large, for smooth corners
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * CORNER, fill=255)
    for n, shot in enumerate(shots):
        sheet.paste(shot, (GAP + n * (width + GAP), GAP), mask.resize(shot.size))
    return sheet


async def main(target):
    async with async_playwright() as playwright, await launch(playwright) as browser:
        phones = Phones(browser)
        async with open_memory() as redis, BrowserStage(redis, phones) as stage:
            shots = await moments(stage)
    assert phones.faults == []
    sheet = side_by_side(shots)
    palette = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1000)  # half the size
    sheet.quantize(palette=palette).save(target, optimize=True)


if __name__ == "__main__":
    if not find_chromium():
        sys.exit("Chromium must be on PATH.")
    with patch("bot.table.seats.fresh_seed", lambda: b"portrait"):
        asyncio.run(main(sys.argv[1]))
