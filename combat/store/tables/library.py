"""The tables of a campaign's own units."""

from django.db import models

from combat.store.tables.battles import Campaign, StoredBattle, new_id


class LibraryUnit(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="library")
    ruleset = models.CharField(max_length=80)
    position = models.PositiveIntegerField()
    unit = models.JSONField()
    """A `RosterUnit`."""
    last_battle = models.CharField(max_length=16, blank=True)
    """Set for a veteran: one individual, where other entries are patterns to copy."""
    fallen = models.BooleanField(default=False)

    class Meta:
        ordering = ("position", "id")


class SurvivorReturn(models.Model):
    """What a battle's survivors changed in the library, kept so that it can be reversed."""

    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    sequence = models.PositiveIntegerField()
    """The commit that stands for it. While that is undone, so is this."""
    changes = models.JSONField()
    """A list of `Change`."""


class LibraryBatch(models.Model):
    """Some of the rows of one upload, on their way into the library."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    upload = models.CharField(max_length=16, db_index=True)
    last = models.BooleanField(default=False)
    """Once its last batch is stored, an upload counts, and anyone may finish it."""
    created = models.DateTimeField(auto_now_add=True)
    rows = models.BinaryField()
