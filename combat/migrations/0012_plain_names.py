"""Renames tables and columns in place. On SQLite, Django's own way would copy every commit."""

from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState

MODELS = {
    "Encounter": "StoredBattle",
    "Place": "BattleSeat",
    "Digest": "SummaryTrend",
    "Homecoming": "SurvivorReturn",
    "Study": "Estimate",
    "Lane": "OddsChunk",
}
KEYS = {"encounter": "battle", "study": "estimate"}
WORDS = {
    "encounter_id": "battle_id",
    "encounters": "battles",
    "studies": "estimates",
    "lanes": "chunks",
}
KEEP_COMMITS = """CREATE OR REPLACE FUNCTION keep_commits() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP = 'UPDATE' OR NOT EXISTS (
        SELECT 1 FROM combat_storedcommit WHERE battle_id = OLD.battle_id AND sequence = 0
    ) THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'commits are append-only';
    END IF;
    RETURN OLD;
END $$"""


def renamed(part: Any) -> Any:
    """A field, an index or a constraint, in the new words."""
    *_, names, options = part.deconstruct()
    if "fields" in options:
        options["fields"] = type(options["fields"])(KEYS.get(n, n) for n in options["fields"])
    if options.get("related_name") in WORDS:
        options["related_name"] = WORDS[options["related_name"]]
    return type(part)(*[WORDS.get(name, name) for name in names], **options)


def renamed_keys(state: ProjectState) -> list[tuple[str, str, str]]:
    ours = [(name, model.fields) for (app, name), model in state.models.items() if app == "combat"]
    keys = [(name, old, new) for name, fields in ours for old, new in KEYS.items() if old in fields]
    return [*keys, ("encounter", "origin", "outermost")]


class RenameInPlace(Operation):
    reversible = False

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        state.__dict__.pop("apps", None)  # half-renamed models cannot be rendered
        for name, old, new in renamed_keys(state):
            state.rename_field(app_label, name, old, new)
            options, fields = (model := state.models[app_label, name]).options, model.fields
            for kind in ("constraints", "indexes"):
                options[kind] = [renamed(each) for each in options[kind]]
            for key in {new, "pk", "campaign"} & fields.keys():
                fields[key] = renamed(fields[key])
        for old, new in MODELS.items():
            state.rename_model(app_label, old, new)
        state.rename_index(app_label, "oddschunk", "lane_free", "oddschunk_free")

    def database_forwards(
        self,
        app_label: str,
        editor: BaseDatabaseSchemaEditor,
        before: ProjectState,
        _: ProjectState,
    ) -> None:
        for name, old, new in renamed_keys(before):
            editor.execute(f"ALTER TABLE combat_{name} RENAME COLUMN {old}_id TO {new}_id")
        for old, new in MODELS.items():
            editor.execute(f"ALTER TABLE combat_{old.lower()} RENAME TO combat_{new.lower()}")
        editor.execute("DROP INDEX lane_free")
        editor.execute(
            "CREATE INDEX oddschunk_free ON combat_oddschunk (free_at) WHERE free_at IS NOT NULL"
        )
        if editor.connection.vendor == "postgresql":  # SQLite rewrites its triggers by itself
            editor.execute(KEEP_COMMITS, params=None)


class Migration(migrations.Migration):
    dependencies = [("combat", "0011_hidden_campaigns_and_house_changes")]
    operations = [RenameInPlace()]
