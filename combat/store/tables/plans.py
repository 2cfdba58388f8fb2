"""The table of a campaign's deck plans and their pictures, outside any stream and beyond undo."""

from django.db import models

from combat.store.tables.battles import Campaign


class PlanFile(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="plan_files")
    kind = models.CharField(max_length=8)
    """A "picture" is WebP. A "plan" is a library craft's `DeckPlan`, as JSON."""
    key = models.CharField(max_length=80)
    """Made from the content, so the campaign has each once."""
    size = models.PositiveIntegerField()
    stored = models.DateTimeField(auto_now=True)
    data = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "key"], name="one_plan_file"),)
