"""Whether a value fits a JSON Schema, in a small part of the time that `jsonschema` takes.

Only the keywords that most requests meet are checked here. The others are left to that library.
"""

from jsonschema import Draft202012Validator

_NOTES = {"title", "description", "format"}
_TYPES = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "boolean": (bool,),
    "null": (type(None),),
    "integer": (int,),
    "number": (int, float),
}


def compiled(schema):
    """A function that says whether a value fits `schema`, which has no references."""
    if isinstance(schema, bool):
        return lambda _: schema
    checks = [_check(keyword, schema) for keyword in schema if keyword not in _NOTES]

    def fits(value):
        for check in checks:  # noqa: SIM110 (`all` takes twice as long)
            if not check(value):
                return False
        return True

    return checks[0] if len(checks) == 1 else fits


def _check(keyword, schema):
    match keyword, schema[keyword]:
        case "type", names:
            names = [names] if isinstance(names, str) else names
            types = {kind for name in names for kind in _TYPES[name]}
            return lambda v: type(v) in types or (int in types and type(v) is float and v % 1 == 0)
        case "const", int() | str() as only:
            return _one_of([only])
        case "enum", values if all(isinstance(value, int | str) for value in values):
            return _one_of(values)
        case "minLength", least:
            return lambda v: type(v) is not str or len(v) >= least
        case "maxLength", most:
            return lambda v: type(v) is not str or len(v) <= most
        case "minItems", least:
            return lambda v: type(v) is not list or len(v) >= least
        case "maxItems", most:
            return lambda v: type(v) is not list or len(v) <= most
        case "items", item if "prefixItems" not in schema:
            fits = compiled(item)
            return lambda v: type(v) is not list or all(map(fits, v))
        case "required", names:
            return lambda v: type(v) is not dict or all(name in v for name in names)
        case "properties", parts:
            fields = {name: compiled(part) for name, part in parts.items()}
            return lambda v: type(v) is not dict or all(fields[n](v[n]) for n in v if n in fields)
        case "additionalProperties", part if not {"properties", "patternProperties"} & {*schema}:
            fits = compiled(part)
            return lambda v: type(v) is not dict or all(map(fits, v.values()))
        case "allOf", parts:
            choices = [compiled(part) for part in parts]
            return lambda v: all(fits(v) for fits in choices)
        case "oneOf", parts:
            choices = [compiled(part) for part in parts]
            return lambda v: sum([fits(v) for fits in choices]) == 1
    rule, validator = Draft202012Validator.VALIDATORS.get(keyword), Draft202012Validator(schema)
    return lambda v: not rule or not list(rule(validator, schema[keyword], v, schema) or ())


def _one_of(values):
    """In JSON, true is not 1."""
    known = {(value, type(value) is bool) for value in values}
    return lambda v: type(v) not in (dict, list) and (v, type(v) is bool) in known
