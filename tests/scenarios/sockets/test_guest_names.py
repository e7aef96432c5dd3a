"""What a guest may be called."""

from tests.scenarios.sockets.stage import names


async def test_a_long_name_is_refused_and_nobody_looks_like_another_or_a_computer(web):
    (ann,) = await web.gather(1, options="bots=1")
    for name in ("A\u200dnn", "🤖 Ace"):
        guest = await web.open(ann.state["invite"]["link"])
        assert await web.ask(guest, "join", name="W" * 21) == "page-name-too-long"
        assert not await web.ask(guest, "join", name=name)
    in_lobby = names(ann)
    await web.ask(ann, "go")
    assert names(ann) == in_lobby == ["Ann", "② A\u200dnn", "Ace", "Biscuit"]
