import pytest

from tests.scenarios.party import Party


@pytest.fixture
async def lobby(stage):
    """Ann, Bob and Cid, seated for merda."""
    return await Party.gather(stage, 3, "MERDA!").sit("/new merda")
