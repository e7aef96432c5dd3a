"""A full table on the smallest phone."""

from itertools import combinations

from tests.browser.playing import play_out, play_until

WIDTH, HEIGHT = 320, 568
_BOXES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return min(across, down) > 1


async def assert_fits(phone, selector, count):
    """All on the screen, and none over another."""
    boxes = await phone(selector).evaluate_all(_BOXES)
    assert len(boxes) == count
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= WIDTH
        assert 0 <= box["top"] < box["bottom"] <= HEIGHT
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    assert await phone.frame.evaluate("document.documentElement.scrollWidth") == WIDTH


async def test_thirteen_players_fit_at_320_px_from_the_deal_to_the_standings(web):
    (ann,) = await web.seat(1, "spoons", "hands=1 bots=12", names=["Massimiliano Augusto"])
    await ann.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    await web.look(await web.deal([ann]))
    for part in (".avatar", ".name"):
        await assert_fits(ann, f".seat {part}, #cards .card, #pile", 13 + 4 + 1)
    await play_until(web, [ann], "SPOONS!", lambda sights: sights[0].phase == "cry")
    await assert_fits(ann, ".seat .name, #word, #pile", 13 + 2)
    assert len(await play_out(web, [ann], "SPOONS!")) == 13
    await assert_fits(ann, "#rematch", 1)
