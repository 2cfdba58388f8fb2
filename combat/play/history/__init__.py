"""A battle's past: undo, reroll, fork, replay, export, import and side adventures."""
