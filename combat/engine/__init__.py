"""The rules engine: pure functions over immutable state, for any ruleset."""
