"""A campaign gets a stream of its own, and the library's veterans become its records."""

from typing import Any

import msgspec
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Q

from combat.store.veterans import OldBattle, RowChange, Veteran, start_war
from combat.store.wars import stream_of


def make_records(apps: Any, _editor: BaseDatabaseSchemaEditor) -> None:
    """It reads and appends commits with today's code, which keeps to those tables' columns."""
    streams = apps.get_model("combat", "StoredBattle")._base_manager
    returns = apps.get_model("combat", "SurvivorReturn")._base_manager
    veterans = apps.get_model("combat", "LibraryUnit")._base_manager.exclude(last_battle="")
    streams.filter(Q(parent__isnull=False) | Q(fork__isnull=False)).update(holds_copies=True)
    for campaign in set(veterans.values_list("campaign", flat=True)):
        rows = veterans.filter(campaign=campaign).order_by("position", "id")
        battles = streams.filter(campaign=campaign, parent=None, hidden=False)
        came_home = {
            each.battle_id: (each.sequence, msgspec.convert(each.changes, list[RowChange]))
            for each in returns.filter(battle__campaign=campaign)
        }
        old = [
            OldBattle(key, is_fork, *came_home.get(key, ()))
            for key, is_fork in battles.order_by("created").values_list("id", "holds_copies")
        ]
        streams.create(id=stream_of(campaign), campaign_id=campaign, is_war=True)
        stored = msgspec.convert(list(rows.values(*Veteran.__struct_fields__)), list[Veteran])
        copies = start_war(campaign, stored, old, hidden=False)
        battles.update(holds_copies=False)
        battles.filter(id__in=copies).update(holds_copies=True)
    veterans.delete()


class Migration(migrations.Migration):
    dependencies = [("combat", "0014_reminders_and_visits")]
    operations = [
        migrations.AddField(
            "storedbattle", "is_war", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddField(
            "storedbattle", "holds_copies", models.BooleanField(db_default=False, default=False)
        ),
        migrations.AddField(
            "storedbattle", "unattended", models.BooleanField(db_default=False, default=False)
        ),
        migrations.RunPython(make_records),
    ]
