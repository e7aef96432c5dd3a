import pytest

from tests.scenarios.faults.frail import FrailStage


@pytest.fixture
def platform_name():
    return "telegram"


@pytest.fixture
async def strict(redis):
    """With send limits on both sides, and holds that pass on the game's clock."""
    async with FrailStage(redis, "telegram", limits=True) as stage:
        # A held send is then counted as asleep, so the stage lets time pass.
        stage.platform.pause = lambda seconds: stage.app.tasks.sleep(seconds * 1000)
        yield stage
        await stage.wait(10_000)
