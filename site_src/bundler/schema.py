"""Schemas, made from the same `TypedDict`s that mypy checks."""

import json
from functools import cache
from importlib import import_module
from types import get_original_bases
from typing import Any, is_typeddict, override

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from site_src.app.carry.shapes import SCHEMAS as CARRIED
from site_src.app.routes import GAMES

STRICT = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class _Generator(GenerateJsonSchema):
    @override
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    @override
    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """Pydantic's own lets through, unchecked, any key that misses the pattern."""
        made = super().dict_schema(schema)
        for pattern, values in made.pop("patternProperties", {}).items():
            made |= {"propertyNames": {"pattern": pattern}, "additionalProperties": values}
        return made

    @override
    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        """Pydantic's own leaves out the docstrings of inherited keys."""
        made = super().typed_dict_schema(schema)
        for base in filter(is_typeddict, get_original_bases(schema["cls"])):
            for key, node in json_schema(checker(base))["$defs"][base.__name__][
                "properties"
            ].items():
                if "description" in node:
                    made["properties"][key].setdefault("description", node["description"])
        return made


@cache
def checker(shape: Any) -> TypeAdapter[Any]:
    # Pydantic takes no config for a bare TypedDict, but hands a wrapper's config down to it.
    return TypeAdapter(shape | None, config=STRICT)


def adapter(game: str, shape: str) -> TypeAdapter[Any]:
    """A checker for one of a game's shapes, such as "Pack" or "State"."""
    return checker(getattr(import_module(f"rules.{game}.shapes"), shape))


@cache
def json_schema(wrapped: TypeAdapter[Any]) -> dict[str, Any]:
    schema = wrapped.json_schema(schema_generator=_Generator)
    kinds = [each for each in schema.pop("anyOf") if each != {"type": "null"}]
    root = kinds[0] if len(kinds) == 1 else {"anyOf": kinds}
    return {"$schema": _Generator.schema_dialect, **root, **schema}


def pack_schema(game: str) -> dict[str, Any]:
    return json_schema(adapter(game, "Pack"))


def schema_files() -> dict[str, bytes]:
    """The published schemas, which the page also checks imports against."""
    schemas = {f"{game}-pack": pack_schema(game) for game in GAMES}
    schemas |= {name: json_schema(checker(shape)) for name, shape in CARRIED.items()}
    return {
        f"{name}.schema.json": json.dumps(schema, separators=(",", ":")).encode()
        for name, schema in schemas.items()
    }
