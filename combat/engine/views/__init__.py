"""What one audience is shown: views, their patches, log lines and menus."""

from combat.engine.display import Patch, View

_TABLES = ("fights", "units", "cards", "orders", "courses", "plans", "decks", "fields")


def apply_patch(old: View, patch: Patch) -> View:
    merged = {name: getattr(old, name) | getattr(patch, name) for name in _TABLES}
    tables = {
        name: {key: piece for key, piece in table.items() if piece is not None}
        for name, table in merged.items()
    }
    return View(patch.head or old.head, patch.clock or old.clock, **tables)
