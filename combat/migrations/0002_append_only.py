"""The database itself keeps commits from changing. A stream's tombstone is its sequence 0."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

NO_TOMBSTONE = """NOT EXISTS (
    SELECT 1 FROM combat_storedcommit WHERE encounter_id = OLD.encounter_id AND sequence = 0
)"""
TRIGGERS = {
    "sqlite": [
        """CREATE TRIGGER commits_never_change BEFORE UPDATE ON combat_storedcommit
        BEGIN SELECT RAISE(ABORT, 'commits are append-only'); END""",
        f"""CREATE TRIGGER commits_stay BEFORE DELETE ON combat_storedcommit WHEN {NO_TOMBSTONE}
        BEGIN SELECT RAISE(ABORT, 'commits are append-only'); END""",
    ],
    "postgresql": [
        f"""CREATE FUNCTION keep_commits() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF TG_OP = 'UPDATE' OR {NO_TOMBSTONE} THEN
                RAISE integrity_constraint_violation USING MESSAGE = 'commits are append-only';
            END IF;
            RETURN OLD;
        END $$""",
        """CREATE TRIGGER commits_never_change BEFORE UPDATE OR DELETE ON combat_storedcommit
        FOR EACH ROW EXECUTE FUNCTION keep_commits()""",
    ],
}


def add_triggers(_apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in TRIGGERS[editor.connection.vendor]:
        editor.execute(statement, params=None)


class Migration(migrations.Migration):
    dependencies = [("combat", "0001_battles_and_seats")]
    operations = [migrations.RunPython(add_triggers)]
