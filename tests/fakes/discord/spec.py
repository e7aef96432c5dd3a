"""Checks a request against Discord's published OpenAPI description, where SPECS_DIR has it."""

import json
import os
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.fakes.discord.schemas import compiled


def mismatch(name, body):
    """What is wrong with `body` for the operation `name` ("GET /gateway"), or None."""
    if not (folder := os.environ.get("SPECS_DIR")):
        return None
    try:
        schema, fits = _schema(folder, name)
    except KeyError:
        return "the specification has no such operation"
    error = None if fits(body) else best_match(Draft202012Validator(schema).iter_errors(body))
    return error and f"{error.json_path}: {error.message[:200]}"


@cache
def _specification(folder):
    return json.loads((Path(folder) / "discord-openapi.json").read_bytes())


@cache
def _schema(folder, name):
    specification, schema = _specification(folder), {}
    method, path = name.split()
    operation = specification["paths"][path][method.lower()]
    if "requestBody" in operation:
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        schema = _inlined(schema, specification["components"]["schemas"])
    return schema, compiled(schema)


def _inlined(schema, named):
    if isinstance(schema, list):
        return [_inlined(part, named) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(named[schema["$ref"].rpartition("/")[2]], named)
    return {key: _inlined(value, named) for key, value in schema.items()}
