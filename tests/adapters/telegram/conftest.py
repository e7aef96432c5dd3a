import pytest

from adapters.telegram import polling
from tests.adapters.telegram.rig import Clock, Rig
from tests.fakes.telegram import FakeTelegram


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def telegram(clock):
    async with FakeTelegram(now=clock) as telegram:
        yield telegram
    assert telegram.violations == []


@pytest.fixture
async def rig(telegram, monkeypatch):
    monkeypatch.setattr(polling, "OFFER_EVERY", 0.01)
    rig = Rig(telegram)
    await rig.adapter.start()
    yield rig
    await rig.stop()
    await rig.adapter.close()


@pytest.fixture
async def live(rig):
    await rig.listen()
    return rig
