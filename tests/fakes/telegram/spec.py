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
        for shape in (*self.methods.values(), *self.types.values()):
            fields = shape.get("fields", ())
            shape["kinds"] = {field["name"]: field["types"] for field in fields}
            shape["required"] = [field["name"] for field in fields if field["required"]]

    def request_problems(self, method, body):
        return self._field_problems(self.methods[method], body, method)

    def problems(self, kinds, value, path):
        """What keeps `value` from being any one of `kinds`."""
        found = []
        for kind in kinds:
            found.append(self._problems(kind, value, path))
            if not found[-1]:
                break
        return min(found, key=len)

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
        kinds = shape["kinds"]
        found = [f"{path}.{name} is unknown" for name in value if name not in kinds]
        for name, part in value.items():
            if name in kinds and SCALARS.get(kinds[name][0]) is not type(part):
                found += self.problems(kinds[name], part, f"{path}.{name}")
        return found + [f"{path}.{n} is missing" for n in shape["required"] if n not in value]
