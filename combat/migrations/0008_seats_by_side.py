import django.db.models.deletion
from django.db import migrations, models

import combat.store.tables.battles


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0007_library_batches"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invite",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=combat.store.tables.battles.new_token, max_length=40, unique=True
                    ),
                ),
                ("side", models.CharField(blank=True, max_length=80)),
                ("watch_only", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="SeatChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.CharField(max_length=16)),
                ("name", models.CharField(max_length=120)),
                ("kind", models.CharField(max_length=12)),
                ("part", models.CharField(blank=True, max_length=120)),
                ("side", models.CharField(blank=True, max_length=120)),
                ("time", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="TvCode",
            fields=[
                (
                    "encounter",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="combat.encounter",
                    ),
                ),
                ("origin", models.TextField()),
                ("address", models.CharField(blank=True, max_length=15)),
            ],
        ),
        migrations.AddField(
            model_name="encounter",
            name="part_names",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="place",
            name="notice",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="place",
            name="side",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="remark",
            name="receipt",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="remark",
            name="stamp",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="named",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="receipt",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddIndex(
            model_name="remark",
            index=models.Index(fields=["encounter", "stamp"], name="remarks_by_stamp"),
        ),
        migrations.AddConstraint(
            model_name="remark",
            constraint=models.UniqueConstraint(
                condition=models.Q(("receipt", ""), _negated=True),
                fields=("encounter", "author", "receipt"),
                name="one_remark_a_saying",
            ),
        ),
        migrations.AddField(
            model_name="invite",
            name="encounter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invites",
                to="combat.encounter",
            ),
        ),
        migrations.AddField(
            model_name="seatchange",
            name="encounter",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seat_changes",
                to="combat.encounter",
            ),
        ),
        migrations.AddField(
            model_name="tvcode",
            name="invite",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tv_codes",
                to="combat.invite",
            ),
        ),
        migrations.AddConstraint(
            model_name="invite",
            constraint=models.UniqueConstraint(
                fields=("encounter", "side", "watch_only"), name="one_invite_a_side"
            ),
        ),
    ]
