from django.db import models
from django.db.models import Q
from django.urls import reverse

from accounts.models import Classroom, Learner, Teacher
from accounts.names import MAX_NAME
from accounts.permissions import may_edit_school_bank
from quizzes.bank.models import Question
from quizzes.practice.models import Homework
from quizzes.words.models import LANGUAGE, MAX_TERM, Word
from quizzes.words.themes import THEMES


class WordListQuerySet(models.QuerySet["WordList"]):
    def visible_to(self, who: Teacher | Learner | None) -> "WordListQuerySet":
        """Returns the school's lists, a teacher's own, and those that this person's classes were given."""
        seen = Q(owner=None)
        if isinstance(who, Teacher):
            given = WordList.objects.filter(classrooms__in=Classroom.objects.taught_by(who))
            seen |= Q(owner=who) | Q(pk__in=given.values("pk"))
        elif who and who.classroom:
            seen |= Q(pk__in=who.classroom.word_lists.values("pk"))
        return self.filter(seen)

    def kept_by(self, teacher: Teacher) -> "WordListQuerySet":
        """Returns the lists that this teacher may change. A ready list follows the dictionary."""
        of_school = Q(owner=None, theme="") if may_edit_school_bank(teacher) else Q(pk=None)
        return self.filter(Q(owner=teacher) | of_school)


class WordList(models.Model):
    """Holds words in order. A ready list has a theme and a number, and no name."""

    name = models.CharField(max_length=MAX_NAME, blank=True)
    owner = models.ForeignKey(  # None: the school's.
        Teacher, models.CASCADE, null=True, blank=True, related_name="word_lists"
    )
    theme = models.CharField(max_length=30, blank=True)
    number = models.PositiveSmallIntegerField(default=0)
    classrooms = models.ManyToManyField(Classroom, related_name="word_lists")  # Their learners see it.
    homework = models.ManyToManyField(Homework, related_name="+")  # It follows a word that is corrected.

    objects = WordListQuerySet.as_manager()

    class Meta:
        ordering = ["number", "-pk"]
        constraints = [
            models.UniqueConstraint(fields=["theme", "number"], condition=~Q(theme=""), name="one_ready_list")
        ]

    def __str__(self) -> str:
        return f"{THEMES[self.theme].label} {self.number}" if self.theme in THEMES else self.name

    def get_absolute_url(self) -> str:
        return reverse("word_list", args=[self.pk])

    def listed(self) -> list["ListedWord"]:
        return list(self.items.select_related("word"))

    def words(self) -> list[Word]:
        return [item.word for item in self.listed()]


class ListedWord(models.Model):
    word_list = models.ForeignKey(WordList, models.CASCADE, related_name="items", db_index=False)
    word = models.ForeignKey(Word, models.CASCADE, related_name="listings")
    position = models.PositiveIntegerField()
    # What the teacher wrote, where the dictionary has something else.
    written = models.CharField(max_length=MAX_TERM + 10, blank=True)
    meanings = models.JSONField(default=dict, blank=True)  # By language, or by what else the column held.

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["word_list", "word"], name="once_in_a_word_list")]

    def __str__(self) -> str:
        return str(self.word)

    @property
    def meaning(self) -> str:
        return "; ".join(self.meanings.values())

    @property
    def may_be_another_sense(self) -> bool:
        """Says whether the teacher's meaning can be compared with ours, as a long explanation cannot."""
        return any(
            code in self.word.meanings and (code != LANGUAGE or len(text.split()) < 3)
            for code, text in self.meanings.items()
        )


class WordQuestion(models.Model):
    """Ties a word to its question, which is made when someone first needs it."""

    word = models.OneToOneField(Word, models.CASCADE, primary_key=True, related_name="asked")
    question = models.OneToOneField(Question, models.CASCADE, related_name="of_word")

    def __str__(self) -> str:
        return str(self.word)
