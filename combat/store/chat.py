"""The table of what people say at a battle. It lies outside the stream and beyond undo."""

from django.db import models

from combat.store.models import Encounter, new_token


class Remark(models.Model):
    key = models.CharField(max_length=40, unique=True, default=new_token)
    """Its name outside the database, where gaps between ids would betray whispers."""
    encounter = models.ForeignKey(Encounter, models.CASCADE, db_index=False)
    author = models.CharField(max_length=16)
    recipient = models.CharField(max_length=16, blank=True)
    """These two are a seat's id, or "gm". Only a whisper has a recipient."""
    name = models.CharField(max_length=120)
    part = models.CharField(max_length=80, blank=True)
    recipient_name = models.CharField(max_length=120, blank=True)
    text = models.TextField()
    time = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = (models.Index(fields=["encounter", "id"], name="remarks_in_order"),)

    def __str__(self) -> str:
        return self.text
