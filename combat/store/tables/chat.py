"""The table of what people say at a battle. It lies outside the stream and beyond undo."""

from django.db import models

from combat.store.tables.battles import StoredBattle, new_token


class Remark(models.Model):
    key = models.CharField(max_length=40, unique=True, default=new_token)
    """Its name outside the database, where gaps between ids would betray whispers."""
    battle = models.ForeignKey(StoredBattle, models.CASCADE, db_index=False)
    author = models.CharField(max_length=16)
    recipient = models.CharField(max_length=16, blank=True)
    """These two are a seat's id, or "gm". Only a whisper has a recipient."""
    name = models.CharField(max_length=120)
    part = models.CharField(max_length=80, blank=True)
    recipient_name = models.CharField(max_length=120, blank=True)
    text = models.TextField()
    time = models.DateTimeField(auto_now_add=True)
    receipt = models.CharField(max_length=80, blank=True)
    """The id that its author gave it."""
    stamp = models.PositiveIntegerField(default=0)
    """The battle's stamp, which it raised to this."""

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["battle", "author", "receipt"],
                condition=~models.Q(receipt=""),
                name="one_remark_a_saying",
            ),
        )
        indexes = (
            models.Index(fields=["battle", "id"], name="remarks_in_order"),
            models.Index(fields=["battle", "stamp"], name="remarks_by_stamp"),
        )
