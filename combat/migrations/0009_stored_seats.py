"""Moves each battle's invitation to its own table, and finds the seats that nobody named."""

import json
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Q


def move_invitations(apps: Apps, _editor: object) -> None:
    invite, battles = _model(apps, "Invite"), _model(apps, "Encounter")
    tokens = battles._base_manager.filter(parent=None).values_list("id", "invite")
    moved = [invite(encounter_id=battle, token=token) for battle, token in tokens]
    invite.objects.bulk_create(moved, batch_size=500)


def find_unnamed_seats(apps: Apps, _editor: object) -> None:
    """Such a seat was given the name of the first part that it took, or "Spectator"."""
    seats, battles = _model(apps, "Seat"), _model(apps, "Encounter")
    for battle in battles._base_manager.filter(places__isnull=False).distinct():
        players = _players(battle)
        battle.part_names = {player["id"]: player["name"] for player in players}
        battle.save(update_fields=["part_names"])
        given = {"Spectator", *(player["name"] for player in players)}
        seats.objects.filter(places__encounter=battle, name__in=given).update(named=False)


def _model(apps: Apps, name: str) -> Any:
    return apps.get_model("combat", name)


def _players(battle: Any) -> list[dict[str, Any]]:
    naming = Q(events__contains='"player_set"') | Q(events__contains='"battle_copied"')
    players = []
    for text in battle.commits.filter(naming).order_by("sequence").values_list("events", flat=True):
        for event in json.loads(text):
            if event["type"] == "player_set":
                players.append(event["player"])
            elif event["type"] == "battle_copied":
                players += event["state"].get("players", {}).values()
    return players


class Migration(migrations.Migration):
    dependencies = [("combat", "0008_seats_by_side")]
    operations = [migrations.RunPython(move_invitations), migrations.RunPython(find_unnamed_seats)]
