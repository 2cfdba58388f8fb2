"""The table of a battle's pictures. Like seats, they lie outside the stream and beyond undo."""

from django.db import models

from combat.store.tables.battles import StoredBattle, new_id


class Picture(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    battle = models.ForeignKey(StoredBattle, models.CASCADE, related_name="pictures")
    """The outermost battle, whose side adventures share it."""
    kind = models.CharField(max_length=12)
    subjects = models.JSONField()
    """The ids of the units that have this "portrait", or of the fights with this "backdrop"."""
    width = models.BigIntegerField(null=True)
    centre = models.JSONField(null=True)
    """These two lay a backdrop on the map, in metres."""
    data = models.BinaryField()
    """WebP, of our own encoding."""
