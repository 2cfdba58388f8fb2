"""The tables. Commits are the truth of a battle; seats stay outside them, beyond undo's reach."""

import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q

CLOSED = ("merged", "undone")
"""The holds of a side adventure, or of an undone day's battle, that takes no more commands."""


def new_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Host(models.Model):
    """The one row whose token makes a browser the GM of a laptop."""

    token = models.CharField(max_length=40, default=new_token)


class ShownCampaigns(models.Manager["Campaign"]):
    def get_queryset(self) -> models.QuerySet["Campaign"]:
        return super().get_queryset().filter(hidden=False)


class Campaign(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    name = models.CharField(max_length=120)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    """Nobody, on a laptop."""
    house = models.JSONField(default=dict)
    """By ruleset, the house numbers that differ from the defaults."""
    created = models.DateTimeField(auto_now_add=True)
    hidden = models.BooleanField(default=False)
    """While it is imported or deleted in batches."""

    objects = ShownCampaigns()
    with_hidden = models.Manager["Campaign"]()


class Seat(models.Model):
    """One person's or one bot's place in a campaign. Revoking it deletes it."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=120)
    named = models.BooleanField(default=True)
    """Whether someone chose its name."""
    token = models.CharField(max_length=40, unique=True, default=new_token)
    gm = models.BooleanField(default=False)
    receipt = models.CharField(max_length=80, blank=True)
    """The id of the claim that made it."""
    created = models.DateTimeField(auto_now_add=True)

    def called(self, part_name: str | None) -> str:
        return self.name if self.named else part_name or self.name


class Battles(models.Manager["StoredBattle"]):
    def get_queryset(self) -> models.QuerySet["StoredBattle"]:
        return super().get_queryset().filter(is_war=False)


class ShownBattles(Battles):
    def get_queryset(self) -> models.QuerySet["StoredBattle"]:
        return super().get_queryset().filter(hidden=False)


class StoredBattle(models.Model):
    """One stream of commits: a battle, or else its campaign's war, which only `streams` finds."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battles")
    ruleset = models.CharField(max_length=80)
    created = models.DateTimeField(auto_now_add=True)
    secret = models.CharField(max_length=40, default=new_token)
    """The key of its handles."""
    hidden = models.BooleanField(default=False)
    """While it is written or deleted in batches."""
    stamp = models.PositiveIntegerField(default=0)
    """Rises when something outside the stream changes, such as who has a seat."""
    is_war = models.BooleanField(default=False, db_default=False)
    holds_copies = models.BooleanField(default=False, db_default=False)
    """Its results do not reach the campaign's records, as for a fork that is not adopted."""
    unattended = models.BooleanField(default=False, db_default=False)
    """A day made it for a worker, so the war room has it only until the day after its end."""

    # A cache of the stream, as of the commit `summary_at`.
    summary = models.JSONField(default=dict)
    summary_at = models.PositiveIntegerField(default=0)
    resolving = models.BooleanField(default=False)
    """Automatic steps remain, so some process must carry on with it."""
    part_names = models.JSONField(default=dict)

    # For a side adventure.
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="side_adventures")
    outermost = models.ForeignKey("self", models.PROTECT, null=True, related_name="offshoots")
    """The outermost battle that it came from, whose places it shares."""
    parent_fight = models.CharField(max_length=80, blank=True)
    seen_by = models.JSONField(default=list)
    """The parts that saw the fight leave or have joined it since; "" stands for spectators."""
    sent_at = models.PositiveIntegerField(null=True)
    merged_at = models.PositiveIntegerField(null=True)
    """These two are commits of the parent."""
    merged_from = models.PositiveIntegerField(null=True)
    """Its own commit whose state was merged."""

    objects = ShownBattles()
    with_hidden = Battles()
    streams = models.Manager["StoredBattle"]()

    class Meta:
        indexes = (models.Index(fields=["id"], condition=Q(resolving=True), name="resolving"),)

    @property
    def seating_id(self) -> str:
        return self.outermost_id or self.id

    @property
    def is_a_copy(self) -> bool:
        """A side adventure holds copies too, but they count once it is brought back."""
        return self.holds_copies and self.parent_id is None

    @property
    def is_closed(self) -> bool:
        return self.summary.get("hold") in CLOSED


class BattleSeat(models.Model):
    """A seat's admission to a battle: with a `player` part, or to watch."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="places")
    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="places")
    player = models.CharField(max_length=80, blank=True)
    side = models.CharField(max_length=80, blank=True)
    """That of the last part that it held. Only the GM moves a seat to another."""
    notice = models.TextField(blank=True)
    """How the GM came to take its last part."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["seat", "battle"], name="one_place_each"),
            models.UniqueConstraint(
                fields=["battle", "player"], condition=~Q(player=""), name="one_seat_a_part"
            ),
        )


class StoredCommit(models.Model):
    """Triggers refuse to change one, or to delete it while its stream has no tombstone.

    `combat.store.heads.Header` explains the columns. On SQLite, a migration that rebuilds this
    table drops the triggers, and must make them again.
    """

    pk = models.CompositePrimaryKey("battle_id", "sequence")
    battle = models.ForeignKey(
        StoredBattle, models.DO_NOTHING, related_name="commits", db_index=False
    )
    sequence = models.PositiveIntegerField()
    parent = models.PositiveIntegerField()
    kind = models.CharField(max_length=12)
    epoch = models.PositiveIntegerField()
    hold = models.CharField(max_length=12, blank=True)
    last_command = models.PositiveIntegerField()
    redo = models.PositiveIntegerField()
    jump = models.BooleanField()
    opens_round = models.PositiveIntegerField(null=True)
    receipt = models.CharField(max_length=120, null=True)  # noqa: DJ001 - keeps it out of the index
    time = models.BigIntegerField()
    version = models.PositiveSmallIntegerField()
    events = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["battle", "receipt"],
                condition=Q(receipt__isnull=False),
                name="one_commit_a_command",
            ),
        )
        indexes = (
            models.Index(
                fields=["battle", "sequence", "parent"], condition=Q(jump=True), name="jumps"
            ),
            models.Index(
                fields=["battle", "opens_round", "sequence"],
                condition=Q(opens_round__isnull=False),
                name="round_openings",
            ),
        )


class Snapshot(models.Model):
    """The state after a commit. It only saves time: any of them may be deleted."""

    pk = models.CompositePrimaryKey("battle_id", "version", "sequence")
    battle = models.ForeignKey(StoredBattle, models.CASCADE, db_index=False)
    version = models.PositiveSmallIntegerField()
    sequence = models.PositiveIntegerField()
    state = models.BinaryField()
    """Compressed JSON."""
