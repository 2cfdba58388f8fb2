"""Work that waits outside the streams. These rows are the truth; the broker only points at them."""

from datetime import datetime, timedelta
from typing import Literal, Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from combat.store.tables.battles import StoredBattle, new_id

LEASE = timedelta(seconds=8)
"""How long after a worker was last heard from its work is given to another."""

Span = Literal["end", "round"]
JobStatus = Literal["queued", "running", "ready", "accepted", "stale", "cancelled", "failed"]
WORKING = ("queued", "running")
OPEN = (*WORKING, "ready")


class Leased(models.Model):
    """Work that one worker at a time may hold."""

    free_at = models.DateTimeField(null=True, default=timezone.now)
    """From when a worker may take it. Never, once there is nothing left to do."""
    lease = models.CharField(max_length=16, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True
        indexes = (
            models.Index(
                fields=["free_at"], condition=Q(free_at__isnull=False), name="%(class)s_free"
            ),
        )

    @classmethod
    def free(cls) -> models.QuerySet[Self]:
        return cls._default_manager.filter(free_at__lte=timezone.now())

    @classmethod
    def claim(cls, *order: str) -> Self | None:
        """Takes the first that is free. Of workers who reach for the same one, one gets it."""
        while (key := cls.free().order_by(*order).values_list("pk", flat=True).first()) is not None:
            lease, until = new_id(), timezone.now() + LEASE
            if (
                cls.free()
                .filter(pk=key)
                .update(lease=lease, free_at=until, attempts=F("attempts") + 1)
            ):
                return cls._default_manager.filter(pk=key, lease=lease).first()
        return None

    def while_held(self) -> models.QuerySet[Self]:
        """This row, unless it has been finished, cancelled or given to another worker since."""
        rows = type(self)._default_manager
        return rows.filter(pk=self.pk, lease=self.lease, free_at__isnull=False)


class Job(Leased):
    """The latest attempt to settle a background fight, and the result that it proposes."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="jobs", db_index=False)
    fight = models.CharField(max_length=80)
    span = models.CharField(max_length=8, default="end")
    status = models.CharField(max_length=12, default="queued")
    epoch = models.PositiveIntegerField()
    rounds = models.PositiveIntegerField(default=0)
    """Played so far."""
    note = models.TextField(blank=True)
    """The result in a line, or why there is none."""

    # The result holds only in its epoch, for the fights as they were after the commit `sequence`.
    sequence = models.PositiveIntegerField(default=0)
    fingerprint = models.CharField(max_length=64, blank=True)
    version = models.PositiveSmallIntegerField(default=0)
    result = models.BinaryField(default=b"")

    class Meta(Leased.Meta):
        constraints = (models.UniqueConstraint(fields=["battle", "fight"], name="one_job_a_fight"),)


class Deadline(models.Model):
    """When a round stops waiting for declarations."""

    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    due = models.DateTimeField(null=True, db_index=True)
    epoch = models.PositiveIntegerField()
    round = models.PositiveIntegerField()

    @classmethod
    def of(cls, battle: str) -> datetime | None:
        return cls.objects.filter(battle=battle).values_list("due", flat=True).first()


class Estimate(models.Model):
    """Many runs from one moment of a battle: for its odds, or to balance the number of a `unit`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="estimates")
    created = models.DateTimeField(auto_now_add=True)
    sequence = models.PositiveIntegerField()
    method = models.CharField(max_length=8)
    seed = models.BigIntegerField()
    runs = models.PositiveIntegerField()
    status = models.CharField(max_length=12, default="running")
    note = models.TextField(blank=True)
    tally = models.JSONField(default=dict)
    seconds = models.FloatField(default=0)
    """Of workers' time. The estimate that has had least goes first."""

    unit = models.CharField(max_length=80, blank=True)
    count = models.PositiveIntegerField(default=0)
    """The number of the unit that is being tried."""
    trials = models.JSONField(default=list)


class OddsChunk(Leased):
    """Some of an estimate's runs. One worker at a time plays them, a short slice at each turn."""

    estimate = models.ForeignKey(Estimate, models.CASCADE, related_name="chunks")
    start = models.PositiveIntegerField()
    stop = models.PositiveIntegerField()
