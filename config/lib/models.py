from django.conf import settings
from django.db import models
from django.urls import reverse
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


class Job(models.Model):
    """Holds long work that someone asked for, and what came of it. See `jobs`."""

    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.CharField(max_length=300)
    function = models.CharField(max_length=200)  # Its dotted path.
    arguments = models.JSONField()
    language = models.CharField(max_length=10)
    back = models.TextField()  # The page that says why it failed.
    asked = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    held_until = models.DateTimeField(default=timezone.now)  # The process that works on it keeps moving this.
    percent = models.PositiveSmallIntegerField(default=0)
    outcome = models.JSONField(null=True)  # None until it has ended.
    is_seen = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.pk])


class JobChunk(models.Model):
    """Holds a piece of a file that a job made. A whole file would hold the write lock too long."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    file = models.PositiveSmallIntegerField()  # Its place among the outcome's files.
    data = models.BinaryField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"File {self.file} of job {self.job_id}"
