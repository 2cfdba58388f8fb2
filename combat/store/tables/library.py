"""The tables of a campaign's own units."""

from django.db import models

from combat.store.tables.battles import Campaign, new_id


class LibraryUnit(models.Model):
    """A pattern to copy. Individuals are records, in the campaign's war."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="library")
    ruleset = models.CharField(max_length=80)
    position = models.PositiveIntegerField()
    unit = models.JSONField()
    """A `RosterUnit`."""

    class Meta:
        ordering = ("position", "id")


class LibraryBatch(models.Model):
    """Some of the rows of one upload, on their way into the library."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    upload = models.CharField(max_length=16, db_index=True)
    last = models.BooleanField(default=False)
    """Once its last batch is stored, an upload counts, and anyone may finish it."""
    created = models.DateTimeField(auto_now_add=True)
    rows = models.BinaryField()
