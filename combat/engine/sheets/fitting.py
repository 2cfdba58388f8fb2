"""Makes a sheet that another version of a game from a file wrote fit this one."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from combat.engine.ruleset import Ruleset, upgraded
from combat.engine.sheets.validation import bare, type_info


def fitted_sheet(rules: Ruleset[Any], sheet: dict[str, Any]) -> dict[str, Any]:
    """A number comes within today's bounds, and a value of the wrong sort gets the default."""
    return known_fields(upgraded(rules.upgrades, "sheet", sheet), rules.sheet_type, mend=True)


def known_fields(values: Mapping[str, Any], struct: Any, *, mend: bool = False) -> dict[str, Any]:
    """Without the fields that the type lacks, in its lists too."""
    fields, kept = {field.encode_name: field for field in msgspec.structs.fields(struct)}, {}
    for key in [key for key in values if key in fields]:
        value, kind = values[key], bare(type_info(fields[key].type))
        if isinstance(kind, inspect.CollectionType) and isinstance(value, list | tuple):
            item = getattr(kind.item_type, "cls", None)
            value = [known_fields(v, item, mend=mend) if isinstance(v, dict) else v for v in value]
        elif mend and isinstance(kind, inspect.IntType) and isinstance(value, int):
            value = sorted([kind.ge, int(value), kind.le])[1]  # type: ignore[type-var]
        elif mend and isinstance(kind, inspect.StrType):
            value = str(value)
        if not mend or _fits(value, fields[key].type):
            kept[key] = value
    return kept


def _fits(value: object, wanted: Any) -> bool:
    try:
        msgspec.convert(value, wanted)
    except msgspec.ValidationError:
        return False
    return True
