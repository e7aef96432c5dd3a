"""The quick check of requests agrees with `jsonschema`."""

import pytest
from jsonschema import Draft202012Validator

from tests.fakes.discord.schemas import compiled

VALUES = (
    *(None, True, False, 0, 1, 2, 1.0, 1.5, "", "a", "ab", "abc"),
    *([], [1], [1, 1], [1, "a"], [1, 2, 3], {}, {"a": 1}, {"a": "a"}, {"b": 1}, {"a": 1, "b": "a"}),
)
WHOLE = {"type": "integer"}


@pytest.mark.parametrize(
    "schema",
    [
        *({"type": name} for name in ("object", "array", "string", "boolean", "integer", "number")),
        {"type": ["string", "null"], "title": "x", "minLength": 1, "maxLength": 2},
        {"minLength": 1, "maxLength": 2, "minItems": 1, "maxItems": 2},
        {"const": 1},
        {"const": True},
        {"enum": [0, "a"]},
        {"enum": [None, [1]]},
        {"items": WHOLE, "uniqueItems": True},
        {"prefixItems": [WHOLE], "items": {"type": "string"}},
        {"properties": {"a": WHOLE}, "required": ["a"]},
        {"additionalProperties": WHOLE},
        {"properties": {"a": True}, "additionalProperties": False},
        {"allOf": [WHOLE, {"minimum": 1}]},
        {"oneOf": [WHOLE, {"const": 1}, {"type": "null"}]},
        {"anyOf": [WHOLE, {"const": 1}], "x-note": 1},
    ],
    ids=str,
)
def test_it_gives_the_librarys_verdict(schema):
    fits, library = compiled(schema), Draft202012Validator(schema)
    assert [value for value in VALUES if fits(value) != library.is_valid(value)] == []
