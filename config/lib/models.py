from django.db import models
from django.utils import timezone


class Submission(models.Model):
    """Holds a form that was sent, with the reply that a repeat of it gets. See `once`."""

    digest = models.CharField(max_length=64, primary_key=True)  # Of the form's id, address and fields.
    form_digest = models.CharField(max_length=64, db_index=True)  # Of its id alone.
    received = models.DateTimeField(default=timezone.now, db_index=True)
    reply = models.BinaryField(null=True)  # Encrypted. None while the view is at work.

    def __str__(self) -> str:
        return self.digest


class Heartbeat(models.Model):
    """Holds one row, with the last moment at which a web process could write to the database.

    See `downtime`.
    """

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
