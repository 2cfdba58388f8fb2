"""The tables of invitations, of who has come and gone, and of whose seat each player's is."""

from typing import Literal

from django.db import models

from combat.store.tables.battles import Campaign, Seat, StoredBattle, new_token

ChangeKind = Literal["took", "left", "watched", "given", "freed", "revoked"]
"""The last three are the GM's doing."""


class Invite(models.Model):
    """A link to an outermost battle and its side adventures. Any link lets its holder watch."""

    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="invites")
    token = models.CharField(max_length=40, unique=True, default=new_token)
    side = models.CharField(max_length=80, blank=True)
    """Whose parts it opens. Left empty, it becomes the first side that has parts."""
    watch_only = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["battle", "side", "watch_only"], name="one_invite_a_side"
            ),
        )


class TvCode(models.Model):
    """The invitation that a battle's TV shows, or none once it has been taken down."""

    battle = models.OneToOneField(StoredBattle, models.CASCADE, primary_key=True)
    invite = models.ForeignKey(Invite, models.CASCADE, null=True, related_name="tv_codes")
    origin = models.TextField()
    address = models.CharField(max_length=15, blank=True)
    """These two make a `combat.play.access.links.Site`."""


class SeatChange(models.Model):
    """It keeps the names of the time, and outlives the seat."""

    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="seat_changes")
    seat = models.CharField(max_length=16)
    name = models.CharField(max_length=120)
    kind = models.CharField(max_length=12)
    part = models.CharField(max_length=120, blank=True)
    side = models.CharField(max_length=120, blank=True)
    time = models.DateTimeField(auto_now_add=True)

    @classmethod
    def note(
        cls, battle: str, seat: Seat, kind: ChangeKind, part: str = "", side: str = ""
    ) -> None:
        cls.objects.create(
            battle_id=battle, seat=seat.id, name=seat.name, kind=kind, part=part, side=side
        )


class PlayerSeat(models.Model):
    """The seat of a player whom records name. It has none once that is revoked or taken away."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    key = models.TextField()
    """The name, as `name_key` gives it."""
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["campaign", "key"], name="one_seat_a_player"),
        )


class Visit(models.Model):
    """The last commit of a battle that a seat has seen."""

    seat = models.ForeignKey(Seat, models.CASCADE, db_index=False)
    battle = models.ForeignKey(StoredBattle, models.CASCADE)
    sequence = models.PositiveIntegerField()
    time = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["seat", "battle"], name="one_visit_each"),)
