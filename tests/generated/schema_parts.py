"""Pieces of JSON Schema that say what foldkit's reader does with every file.

A key may be in any case, with hyphens or spaces for its underscores. A key with no value is absent. A key that starts
with x- is the author's own. A number or a flag may be in quotes, and text may look like a number.
"""

from foldkit.options.kinds import WORD, in_any_case

TEXT = dict(WORD)
OWN_KEY = "^[xX][-_ ]"
DATE = "[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}"
_IN_QUOTES = {
    "integer": r"^\s*\+?[0-9]+\s*$",
    "number": r"^\s*\+?([0-9]+\.?[0-9]*|\.[0-9]+)\s*$",
    "boolean": f"^({in_any_case('true')}|{in_any_case('false')})$",
}


def text(longest, description="", shortest=0):
    schema = {**TEXT, "maxLength": longest}
    if shortest:
        schema["minLength"] = shortest
    return described(schema, description)


def number(kind, low, high, description=""):
    return described(as_typed({"type": kind, "minimum": low, "maximum": high}), description)


def described(schema, description):
    return {"description": description, **schema} if description else schema


def list_of(items, most, least=1, description=""):
    return described({"type": "array", "items": items, "minItems": least, "maxItems": most}, description)


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def as_typed(schema):
    """Let a schema take a number or a flag in quotes."""
    kind = schema.get("type")
    if isinstance(kind, str) and kind in _IN_QUOTES:
        return {**schema, "type": [kind, "string"], "pattern": _IN_QUOTES[kind]}
    return schema


def or_absent(schema):
    if "anyOf" in schema and "type" not in schema:
        return {**schema, "anyOf": [*schema["anyOf"], {"type": "null"}]}
    if "type" in schema and not schema.keys() & {"enum", "const"}:
        kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return {**schema, "type": list(dict.fromkeys([*kinds, "null"]))}
    rule = {key: value for key, value in schema.items() if key != "description"}
    if not rule:
        return schema
    return described({"anyOf": [rule, {"type": "null"}]}, schema.get("description"))


def spellings(*keys):
    """Return a pattern that matches each of these keys, however it is typed."""
    patterns = [in_any_case(key).replace("_", "[-_ ]") for key in keys]
    return f"^{patterns[0]}$" if len(patterns) == 1 else f"^({'|'.join(patterns)})$"


def has(key):
    """Require a key, in any spelling."""
    no_key_is_it = {"propertyNames": {"not": {"pattern": spellings(key)}}}
    return {"anyOf": [{"required": [key]}, {"not": no_key_is_it}]}


def record(place, properties, required=(), more_patterns=None):
    """Return the schema of a mapping with these keys and no others. `place` is where it stands, such as '#'."""
    schema = {"type": "object", "properties": {}, "patternProperties": {}, "additionalProperties": False}
    for key, value in properties.items():
        schema["properties"][key] = value if key in required else or_absent(value)
        if key != "$schema":
            schema["patternProperties"][spellings(key)] = {"$ref": f"{place}/properties/{key}"}
    schema["patternProperties"] |= {**(more_patterns or {}), OWN_KEY: {}}
    if required:
        schema["allOf"] = [has(key) for key in required]
    return schema


def header_keys(kind):
    name = f"foldkit.{kind}"
    return {
        "$schema": {"type": "string"},
        "format": {"anyOf": [{"const": name}, {"type": "string", "pattern": f"^{in_any_case(name)}$"}]},
        "version": {"enum": [1, "1"]},
    }


def document(kind, description, schema, definitions=None):
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "This file is generated. In foldkit's source, python -m tests.generated writes it.",
        "title": f"foldkit.{kind}, version 1",
        "description": description,
    }
    return head | schema | ({"$defs": definitions} if definitions else {})


def declared_keys(options, leave_out=()):
    """Return the schema of each option that an edition can give, with its help as the description."""
    properties = {}
    for name in options.edition_keys():
        if name not in leave_out:
            properties[name] = declared_key(options.declared[name])
    return properties


def declared_key(declaration):
    schema = described(as_typed(dict(declaration.kind.schema)), declaration.help)
    if declaration.default is not None and declaration.name != "output":
        schema["default"] = declaration.default
    return schema
