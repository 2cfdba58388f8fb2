from combat.engine.commands import Resolve
from combat.play.runtime import writing
from combat.store.appending import append
from combat.store.erasing import hide_for_deletion
from combat.store.heads import Draft
from combat.store.reading import load_head
from combat.store.tables.battles import StoredBattle
from config import databases
from tests.support.databases import migrate, using
from tests.support.laptop import Laptop
from tests.support.processes import wait_until
from tests.support.skirmish import crowd, order, skirmish, stored


def test_a_start_finishes_what_a_crash_left_before_anyone_connects(
    tmp_path, django_db_blocker, monkeypatch
):
    monkeypatch.setattr(writing, "SLICE_SECONDS", 0)
    laptop = Laptop(tmp_path)
    laptop.data.mkdir()
    file = laptop.data / "echelon.sqlite3"
    with django_db_blocker.unblock():
        migrate(databases.sqlite(file))
        with using(databases.sqlite(file)):
            cut_short, half_deleted = stored(skirmish(*crowd(6))), stored()
            hide_for_deletion(half_deleted)
            draft = Draft(cut_short, load_head(cut_short))
            assert writing.prepare(draft, order(Resolve()))
            append([draft])
            with laptop:
                wait_until(lambda: load_head(cut_short).state.round == 2, "the round to end")
                wait_until(lambda: StoredBattle.with_hidden.count() == 1, "the deletion to end")
