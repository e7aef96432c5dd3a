import pytest


@pytest.fixture
def platform_name():
    return "telegram"
