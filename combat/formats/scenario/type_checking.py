"""Converts parsed YAML to the types of a scenario, and names the field of each fault."""

from functools import lru_cache
from typing import Any, cast

from msgspec import inspect

from combat.engine.errors import BadField, Path, Refused
from combat.engine.sheets.scalars import (
    hint,
    is_scalar,
    nearest,
    plain,
    quoted,
    read_coordinate,
    read_scalar,
)
from combat.engine.sheets.validation import options_of, type_info
from combat.engine.state import FineMetres
from combat.formats.scenario.document import MAX_NESTING, Node

_LIST_TYPES = (inspect.CollectionType, inspect.TupleType)
_MAPPING_TYPES = (inspect.DictType, inspect.StructType)
_CUT = "a colon needs a space after it, and within { } a value with a comma needs quotes"
_METRES = type_info(FineMetres)


def fit(node: Node, kind: inspect.Type, path: Path = (), sheet: inspect.Type | None = None) -> Any:
    """Plain data of the given type. A mapping to `Any` is read as part of a `sheet`."""
    if len(path) > MAX_NESTING:
        raise BadField(path, f"the file nests more than {MAX_NESTING} levels deep")
    value = node.value
    if isinstance(value, str) and is_scalar(kind):
        try:
            return read_coordinate(value) if kind == _METRES else read_scalar(value, kind)
        except Refused as refusal:
            raise BadField(path, str(refusal)) from None
    options = options_of(kind)
    for option in options:
        if isinstance(value, list) and isinstance(option, _LIST_TYPES):
            return _fit_list(value, option, path, sheet)
        if isinstance(value, list | dict) and getattr(option, "array_like", False):
            return _fit_row(value, cast(inspect.StructType, option), path)
        if isinstance(value, dict) and isinstance(option, inspect.StructType):
            return _require(_fit_fields(value, option, path, sheet), option, path)
        if isinstance(value, dict) and isinstance(option, inspect.DictType):
            return _fit_mapping(value, option, path, sheet)
    found = {list: "a list", dict: "a set of fields", type(None): "nothing"}.get(type(value))
    raise BadField(path, f"expected {_wanted(options[0])}, found {found or quoted(value)}")


def _fit_row(value: list[Node] | dict[str, Node], kind: inspect.StructType, path: Path) -> Any:
    """For a wall, whose fields are given in order or by name."""
    if isinstance(value, dict):
        given = _require(_fit_fields(value, kind, path, None), kind, path)
        return [given.get(field.encode_name, field.default) for field in kind.fields]
    fields = kind.fields[: len(value)]
    if len(value) > len(fields) or any(each.required for each in kind.fields[len(value) :]):
        names = ", ".join(each.encode_name for each in kind.fields)
        raise BadField(path, f"expected [{names}], found {len(value)} values")
    return [fit(value[index], each.type, (*path, index)) for index, each in enumerate(fields)]


def _wanted(kind: inspect.Type) -> str:
    if isinstance(kind, _LIST_TYPES):
        return "a list"
    return "fields written as name: value" if isinstance(kind, _MAPPING_TYPES) else "one value"


def _fit_list(
    items: list[Node],
    kind: inspect.CollectionType | inspect.TupleType,
    path: Path,
    sheet: inspect.Type | None,
) -> list[Any]:
    if isinstance(kind, inspect.TupleType):
        kinds = kind.item_types
        if len(items) != len(kinds):
            raise BadField(path, f"expected {len(kinds)} values, found {len(items)}")
    else:
        kinds = (kind.item_type,) * len(items)
        if kind.min_length and len(items) < kind.min_length:
            raise BadField(path, f"it needs at least {kind.min_length}")
        if kind.max_length is not None and len(items) > kind.max_length:
            raise BadField(path, f"it has {len(items):,} entries; the most is {kind.max_length:,}")
    return [fit(item, kinds[index], (*path, index), sheet) for index, item in enumerate(items)]


def _fit_mapping(
    entries: dict[str, Node], kind: inspect.DictType, path: Path, sheet: inspect.Type | None
) -> dict[str, Any]:
    if isinstance(kind.value_type, inspect.AnyType):
        assert isinstance(sheet, inspect.StructType)
        return _fit_fields(entries, sheet, path, None)
    return {
        fit(Node(key, node.line), kind.key_type, (*path, key)): fit(
            node, kind.value_type, (*path, key), sheet
        )
        for key, node in entries.items()
    }


def _fit_fields(
    entries: dict[str, Node], kind: inspect.StructType, path: Path, sheet: inspect.Type | None
) -> dict[str, Any]:
    fields = _fields(kind.cls)
    fitted: dict[str, Any] = {}
    for key, node in entries.items():
        field = fields.get(plain(key))
        if field is None:
            known = [each.encode_name for each in kind.fields]
            cut = node.value is None and (":" in key or not nearest(key, known))
            raise BadField(
                (*path, key), f"there is no such field; {_CUT if cut else hint(key, known)}"
            )
        if field.encode_name in fitted:
            raise BadField((*path, key), f"{field.encode_name} is given twice")
        if node.value is not None:
            fitted[field.encode_name] = fit(node, field.type, (*path, key), sheet)
        elif inspect.NoneType() in options_of(field.type):
            fitted[field.encode_name] = None
    return fitted


@lru_cache(maxsize=256)
def _fields(struct: type) -> dict[str, inspect.Field]:
    kind = type_info(struct)
    assert isinstance(kind, inspect.StructType)
    return {plain(field.encode_name): field for field in kind.fields}


def _require(fitted: dict[str, Any], kind: inspect.StructType, path: Path) -> dict[str, Any]:
    for field in kind.fields:
        if field.required and field.encode_name not in fitted:
            raise BadField(path, f"{field.encode_name} is missing")
    return fitted
