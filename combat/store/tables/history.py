"""What is known of a battle's past besides its stream."""

from django.db import models

from combat.store.tables.battles import StoredBattle


class Fork(models.Model):
    """Where a battle was copied from. It outlives its source."""

    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    source = models.CharField(max_length=16, db_index=True)
    round = models.PositiveIntegerField()


class Disclosure(models.Model):
    """The GM has opened a finished battle to all. It lapses if the battle is undone or goes on."""

    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    epoch = models.PositiveIntegerField()
    round = models.PositiveIntegerField()


class HouseChange(models.Model):
    """House numbers that the campaign changed. They hold whatever the battle goes back to."""

    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="house_changes")
    after = models.PositiveIntegerField()
    """The battle's last commit until then."""
    numbers = models.JSONField()
