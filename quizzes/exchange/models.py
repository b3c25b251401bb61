from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Teacher
from quizzes.bank.models import Category, Question

MAX_NAME = 120


class Upload(models.Model):
    """Holds a file that waits in its preview.

    It is read again only for a choice that changes what it says, and deleted when it is imported.
    """

    by = models.ForeignKey(Teacher, models.CASCADE, related_name="+")
    name = models.CharField(max_length=MAX_NAME, blank=True)  # Empty for pasted text.
    data = models.BinaryField()
    pictures = models.JSONField(default=dict)  # From `pictures.store_all`.
    reading = models.BinaryField(default=b"")  # From `stored_readings.pack`.
    read_with = models.JSONField(default=dict)  # The choices, and the version of Ontdek.
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("import_preview", args=[self.pk])


class Import(models.Model):
    """Holds what one file added to a bank, so that it can be undone."""

    name = models.CharField(max_length=MAX_NAME, blank=True)
    by = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="+")  # None: the command.
    owner = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="+")  # None: the school.
    count = models.PositiveIntegerField()  # 0 while it is under way. `at` is then its last sign of life.
    category = models.ForeignKey(Category, models.SET_NULL, null=True, related_name="+")  # If it is just one.
    new_categories = models.ManyToManyField(Category, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    is_undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


class Arrival(models.Model):
    """Holds a question as an import brought it."""

    question = models.OneToOneField(Question, models.CASCADE, primary_key=True, related_name="arrival")
    batch = models.ForeignKey(Import, models.CASCADE, related_name="arrivals")
    # Of its texts as they came, so that the same file adds no twin after someone has edited the question.
    fingerprints = models.TextField()

    def __str__(self) -> str:
        return str(self.batch)
