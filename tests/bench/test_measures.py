import importlib
import inspect

import pytest

from bench.__main__ import MEASURES


@pytest.mark.parametrize("name", MEASURES)
def test_a_measure_needs_no_option(name):
    measure = importlib.import_module(f"bench.{MEASURES[name]}").measure
    parameters = inspect.signature(measure).parameters.values()
    assert {each.name for each in parameters if each.default is each.empty} <= {"run", "platforms"}
