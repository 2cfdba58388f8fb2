from django.db import models


class SignInAttempt(models.Model):
    """A recent try at a password that has not succeeded."""

    username = models.CharField(max_length=150)
    network = models.CharField(max_length=64)
    at = models.DateTimeField(auto_now_add=True, db_index=True)
