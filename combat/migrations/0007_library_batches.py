import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0006_chat_and_pictures"),
    ]

    operations = [
        migrations.CreateModel(
            name="LibraryBatch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("upload", models.CharField(db_index=True, max_length=16)),
                ("last", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("rows", models.BinaryField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="combat.campaign",
                    ),
                ),
            ],
        ),
    ]
