"""What the dashboard keeps of a battle besides its summary."""

from django.db import models

from combat.store.models import Encounter


class Digest(models.Model):
    encounter = models.OneToOneField(Encounter, models.CASCADE, primary_key=True)
    archived = models.BooleanField(default=False)
    trend = models.JSONField(default=list)
    """Pairs of a round and each side's Strength Index as it began, thinned out in a long battle."""
    latest = models.TextField(blank=True)
    """The last turn of events, as the GM's log has it."""
    time = models.BigIntegerField(default=0)
    """When it happened, in milliseconds since 1970."""

    def __str__(self) -> str:
        return self.latest
