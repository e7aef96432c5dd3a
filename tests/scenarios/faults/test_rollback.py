"""A later release has stored things in its own format, and the host goes back to this one."""

import pytest

from bot.store.formats import FORMAT
from tests.scenarios.days.steps import ask
from tests.scenarios.groups.steps import newcomer, short_game
from tests.scenarios.groups.test_privacy import NAME, traces
from tests.scenarios.party import Party
from tests.scenarios.stage import eventually

TABLES = "tappo:*:table:*"


async def reformat(stage, pattern, version):
    """Only the version differs, so that this release can stand for the later one too."""
    await stage.stop()
    keys = await stage.store.keys(pattern)
    assert keys
    for key in keys:
        await stage.store.setrange(key, 1, bytes([version]))
    await stage.restart()


async def erased(stage):
    while await stage.store.exists("tappo:erasures"):
        await eventually(lambda: not stage.processes[0].busy)
    await stage.settle()


@pytest.fixture(autouse=True)
def _unreadable_is_expected(logs):
    yield
    logs[:] = [x for x in logs if x["event"] not in ("table cannot be served", "unreadable record")]


@pytest.fixture
def platform_name():
    return "telegram"


@pytest.fixture
def party(stage):
    return Party.gather(stage, 3, "SPOONS!")


@pytest.fixture
def zeb(party):
    return newcomer(party, NAME)


async def test_games_keeps_a_table_that_it_cannot_read(stage, party):
    await party.start("/new async")
    ann = party.robots[0]
    await reformat(stage, TABLES, FORMAT + 1)
    for _ in range(2):
        assert "One table can't be read" in await ask(stage, ann, "/games", ann.dm)
    await reformat(stage, TABLES, FORMAT)
    listed = await ask(stage, ann, "/games", ann.dm)
    assert "waiting for you" in listed
    assert "can't be read" not in listed


@pytest.mark.parametrize(
    ("pattern", "told"),
    [
        (TABLES, "still at 2 tables"),
        ("tappo:where:*", "may still be in tables or records"),
        ("tappo:record:person:*", "may still be in tables or records"),
        ("tappo:record:chat:*", "may still be in tables or records"),
    ],
)
async def test_forgetme_says_what_is_left_and_finishes_later(stage, party, zeb, pattern, told):
    everyone = Party(stage, [zeb, *party])
    await short_game(everyone, zeb)
    await everyone.start("/new async")
    await reformat(stage, pattern, FORMAT + 1)
    for _ in range(2):
        assert told in await ask(stage, zeb, "/forgetme", zeb.dm)
    await stage.stop()
    for stored in await stage.store.zrange("tappo:erasures", 0, -1):
        await stage.store.zrem("tappo:erasures", stored)
        readable = stored.replace(bytes([0x92, FORMAT + 1]), bytes([0x92, FORMAT]))
        await stage.store.zadd("tappo:erasures", {readable: 0})
    await reformat(stage, pattern, FORMAT)
    await erased(stage)
    assert await traces(stage, zeb) == []
    assert (await ask(stage, zeb, "/forgetme", zeb.dm)).startswith("Done.")


async def test_a_pending_erasure_spares_a_table_joined_afterwards(stage, party, zeb):
    await Party(stage, [*party, zeb]).start("/new async")
    [old] = await stage.store.keys(TABLES)
    await reformat(stage, old, FORMAT + 1)
    assert "still at one table" in await ask(stage, zeb, "/forgetme", zeb.dm)
    await stage.do(zeb.command("/new async", zeb.dm))
    await reformat(stage, old, FORMAT)
    await erased(stage)
    assert NAME.encode() not in await stage.store.get(old)
    assert "not started" in await ask(stage, zeb, "/games", zeb.dm)
