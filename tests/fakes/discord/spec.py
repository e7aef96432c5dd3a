"""Checks a request against Discord's published OpenAPI description, where SPECS_DIR has it."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


def mismatch(name, body):
    """What is wrong with `body` for the operation `name` ("GET /gateway"), or None."""
    folder = os.environ.get("SPECS_DIR")
    return _mismatch(folder, name, json.dumps(body)) if folder else None


@lru_cache(maxsize=4096)  # scenarios repeat the same requests, and the menu's takes 0.1 s to check
def _mismatch(folder, name, body):
    try:
        validator = _validator(folder, name)
    except KeyError:
        return "the specification has no such operation"
    error = best_match(validator.iter_errors(json.loads(body))) if validator else None
    return error and f"{error.json_path}: {error.message[:200]}"


@cache
def _specification(folder):
    return json.loads((Path(folder) / "discord-openapi.json").read_bytes())


@cache
def _validator(folder, name):
    specification = _specification(folder)
    method, path = name.split()
    operation = specification["paths"][path][method.lower()]
    if "requestBody" not in operation:
        return None
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator(_inlined(schema, specification["components"]["schemas"]))


def _inlined(schema, named):
    """Without references, which cost more to look up than to check."""
    if isinstance(schema, list):
        return [_inlined(part, named) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(named[schema["$ref"].rpartition("/")[2]], named)
    inlined = {key: _inlined(value, named) for key, value in schema.items()}
    return _by_type(inlined)


def _by_type(schema):
    """A choice between shapes with distinct `type`s needs only the matching one to be tried."""
    choices = schema.get("oneOf") or schema.get("anyOf") or []
    tags = [choice.get("properties", {}).get("type", {}).get("enum") for choice in choices]
    if not choices or not all(tags):
        return schema
    known = [value for tag in tags for value in tag]
    if len(set(known)) < len(known):
        return schema
    return {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"enum": known}},
        "allOf": [
            {"if": {"properties": {"type": {"enum": tag}}}, "then": choice}
            for tag, choice in zip(tags, choices, strict=True)
        ],
    }
