import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import combat.store.tables.battles


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Host",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(default=combat.store.tables.battles.new_token, max_length=40),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=combat.store.tables.battles.new_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("house", models.JSONField(default=dict)),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=combat.store.tables.battles.new_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("ruleset", models.CharField(max_length=80)),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "invite",
                    models.CharField(
                        default=combat.store.tables.battles.new_token, max_length=40, unique=True
                    ),
                ),
                (
                    "secret",
                    models.CharField(default=combat.store.tables.battles.new_token, max_length=40),
                ),
                ("hidden", models.BooleanField(default=False)),
                ("stamp", models.PositiveIntegerField(default=0)),
                ("summary", models.JSONField(default=dict)),
                ("summary_at", models.PositiveIntegerField(default=0)),
                ("resolving", models.BooleanField(default=False)),
                ("parent_fight", models.CharField(blank=True, max_length=80)),
                ("seen_by", models.JSONField(default=list)),
                ("sent_at", models.PositiveIntegerField(null=True)),
                ("merged_at", models.PositiveIntegerField(null=True)),
                ("merged_from", models.PositiveIntegerField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="encounters",
                        to="combat.campaign",
                    ),
                ),
                (
                    "origin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="offshoots",
                        to="combat.encounter",
                    ),
                ),
                (
                    "parent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="side_adventures",
                        to="combat.encounter",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=combat.store.tables.battles.new_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                (
                    "token",
                    models.CharField(
                        default=combat.store.tables.battles.new_token, max_length=40, unique=True
                    ),
                ),
                ("gm", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="combat.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(blank=True, max_length=80)),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="combat.encounter",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="combat.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "encounter_id",
                        "version",
                        "sequence",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("version", models.PositiveSmallIntegerField()),
                ("sequence", models.PositiveIntegerField()),
                ("state", models.BinaryField()),
                (
                    "encounter",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="combat.encounter",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StoredCommit",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "encounter_id",
                        "sequence",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("sequence", models.PositiveIntegerField()),
                ("parent", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=12)),
                ("epoch", models.PositiveIntegerField()),
                ("hold", models.CharField(blank=True, max_length=12)),
                ("last_command", models.PositiveIntegerField()),
                ("redo", models.PositiveIntegerField()),
                ("jump", models.BooleanField()),
                ("opens_round", models.PositiveIntegerField(null=True)),
                ("receipt", models.CharField(max_length=120, null=True)),
                ("time", models.BigIntegerField()),
                ("version", models.PositiveSmallIntegerField()),
                ("events", models.TextField()),
                (
                    "encounter",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="commits",
                        to="combat.encounter",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="encounter",
            index=models.Index(
                condition=models.Q(("resolving", True)), fields=["id"], name="resolving"
            ),
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(fields=("seat", "encounter"), name="one_place_each"),
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", ""), _negated=True),
                fields=("encounter", "player"),
                name="one_seat_a_part",
            ),
        ),
        migrations.AddIndex(
            model_name="storedcommit",
            index=models.Index(
                condition=models.Q(("jump", True)),
                fields=["encounter", "sequence", "parent"],
                name="jumps",
            ),
        ),
        migrations.AddIndex(
            model_name="storedcommit",
            index=models.Index(
                condition=models.Q(("opens_round__isnull", False)),
                fields=["encounter", "opens_round", "sequence"],
                name="round_openings",
            ),
        ),
        migrations.AddConstraint(
            model_name="storedcommit",
            constraint=models.UniqueConstraint(
                condition=models.Q(("receipt__isnull", False)),
                fields=("encounter", "receipt"),
                name="one_commit_a_command",
            ),
        ),
    ]
