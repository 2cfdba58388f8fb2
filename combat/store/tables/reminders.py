"""The tables of "Your turn" messages: where a campaign's go, and those still to be sent."""

from django.db import models

from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.tables.jobs import Leased


class ReminderAddress(models.Model):
    """Its `url` holds a token, so it is never shown, logged or exported."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    url = models.TextField()
    label = models.TextField()
    """What the GM is shown in its place."""
    tried = models.DateTimeField(null=True)
    failure = models.TextField(blank=True)
    """Why the last try failed, if it did."""


class Reminder(Leased):
    """With no battle, a test. It is deleted once it has been sent or given up."""

    address = models.ForeignKey(ReminderAddress, models.CASCADE, related_name="reminders")
    battle = models.ForeignKey(StoredBattle, models.CASCADE, null=True)
    turn = models.TextField(blank=True)

    class Meta(Leased.Meta):
        constraints = (
            models.UniqueConstraint(
                fields=["address"], condition=models.Q(battle=None), name="one_test_at_a_time"
            ),
        )
