"""Checks requests against the published Bot API, when SPECS_DIR holds it."""

import functools
import json
import os
from pathlib import Path

SCALARS = {"Integer": int, "Float": float, "String": str, "Boolean": bool, "InputFile": bytes}


def published():
    folder = os.environ.get("SPECS_DIR")
    return _load(folder) if folder else None


@functools.cache
def _load(folder):
    return Spec(json.loads((Path(folder) / "telegram-api.json").read_bytes()))


class Spec:
    def __init__(self, document):
        self.methods = document["methods"]
        self.types = document["types"]

    def request_problems(self, method, body):
        return self._field_problems(self.methods[method], body, method)

    def problems(self, kinds, value, path):
        """What keeps `value` from being any one of `kinds`."""
        return min((self._problems(kind, value, path) for kind in kinds), key=len)

    def _problems(self, kind, value, path):
        mismatch = [f"{path} is not {kind}"]
        if kind in SCALARS:
            return [] if type(value) is SCALARS[kind] else mismatch
        if kind.startswith("Array of "):
            if not isinstance(value, list):
                return mismatch
            inner = kind.removeprefix("Array of ")
            return [p for item in value for p in self._problems(inner, item, f"{path}[]")]
        if subtypes := self.types[kind].get("subtypes"):
            return self.problems(subtypes, value, path)
        if not isinstance(value, dict):
            return mismatch
        return self._field_problems(self.types[kind], value, path)

    def _field_problems(self, shape, value, path):
        fields = {field["name"]: field for field in shape.get("fields", ())}
        found = [f"{path}.{name} is unknown" for name in value if name not in fields]
        for name, field in fields.items():
            if name in value:
                found += self.problems(field["types"], value[name], f"{path}.{name}")
            elif field["required"]:
                found.append(f"{path}.{name} is missing")
        return found
