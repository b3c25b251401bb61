from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from .glossary import Entry, key_of

MAX_TERM, MAX_LINE = 60, 300


def listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


class Word(models.Model):
    term = models.CharField(_("word"), max_length=MAX_TERM, unique=True)
    forms = models.CharField(
        _("other forms"),
        max_length=MAX_LINE,
        blank=True,
        help_text=_("With commas between them, such as: verhuist, verhuisd."),
    )
    explanation = models.CharField(_("explanation in simple Dutch"), max_length=MAX_LINE)
    translations = models.JSONField(default=dict, blank=True, editable=False)  # By language code.
    not_with = models.CharField(
        _("no help when an option has"),
        max_length=MAX_LINE,
        blank=True,
        help_text=_("Answers that this help would hint at without naming them, with commas between them."),
    )

    class Meta:
        ordering = [Lower("term"), "pk"]
        verbose_name = _("word")
        verbose_name_plural = _("words")

    def __str__(self) -> str:
        return self.term

    def clean(self) -> None:
        others = {key: word for word in Word.objects.exclude(pk=self.pk) for key in word.entry.keys}
        for field, spellings in (("term", [self.term] if self.term else []), ("forms", listed(self.forms))):
            for spelling in spellings:
                values = {"form": spelling, "word": others.get(key_of(spelling))}
                if not key_of(spelling):
                    raise ValidationError({field: _("“%(form)s” has no letters.") % values})
                if values["word"]:
                    raise ValidationError({field: _("“%(form)s” already belongs to “%(word)s”.") % values})

    @property
    def content(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("forms", "explanation", "translations", "not_with")}

    @property
    def entry(self) -> Entry:
        return Entry(
            id=self.pk,
            keys=tuple(map(key_of, [self.term, *listed(self.forms)])),
            tells=" ".join([self.term, self.explanation, *self.translations.values(), self.not_with]),
        )


class StarterWord(models.Model):
    """Holds a word as we last delivered it.

    It tells a school's edit or deletion from an old version of ours.
    """

    term = models.CharField(max_length=MAX_TERM, unique=True)
    content = models.JSONField()

    def __str__(self) -> str:
        return self.term
