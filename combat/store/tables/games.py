"""The table of a campaign's own games. Each battle keeps its own copy, in its stream."""

from django.db import models

from combat.store.tables.battles import Campaign


class StoredGame(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games")
    key = models.CharField(max_length=80)
    """What its battles, units and scenarios call it, however it is renamed."""
    text = models.TextField()
    """The file, as it was written."""
    source = models.TextField()
    """The same as JSON, which is what battles keep."""
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ("id",)
        constraints = (models.UniqueConstraint(fields=["campaign", "key"], name="one_game_a_key"),)
