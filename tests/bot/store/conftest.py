import pytest

from bot.clock import VirtualClock
from bot.store.connection import open_memory


@pytest.fixture(params=["server", "memory"])
async def store(request, redis):
    """A real server and the memory store, whose Lua must give the same answers."""
    if request.param == "server":
        yield redis
    else:
        async with open_memory() as memory:
            yield memory


@pytest.fixture
def clock():
    return VirtualClock(1_800_000_000_000)
