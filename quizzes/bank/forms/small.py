"""Holds the forms of a field or two."""

import secrets
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.forms import TitleField
from config.lib.stamps import StampedForm
from quizzes.kinds.fields import LineField
from quizzes.questions.marking import MAX_TYPED

from ..models import MAX_NOTE, MAX_OPTION, Category, SavedQuiz


class CategoryForm(StampedForm):
    name = TitleField(label=_("Name"))
    for_school = forms.BooleanField(label=_("For the whole school"), required=False, initial=True)

    class Meta:
        model = Category
        fields = ["name", "colour", "position"]
        labels = {"colour": _("Colour"), "position": _("Place in lists")}
        help_texts = {"position": _("The lowest number comes first.")}

    def __init__(self, data: Any, *, instance: Category, may_share: bool = False) -> None:
        super().__init__(data, instance=instance)
        if not may_share:
            del self.fields["for_school"]
        if not instance.pk:
            del self.fields["position"]
            instance.slug = secrets.token_hex(8)

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("for_school"):
            self.instance.owner = None
        others = Category.objects.filter(Q(owner=None) | Q(owner=self.instance.owner))
        taken = {
            name.casefold()
            for other in others.exclude(pk=self.instance.pk)
            for name in (other.name, str(other))
        }
        if "name" in self.changed_data and self.cleaned_data.get("name", "").casefold() in taken:
            self.add_error("name", _("There is a category with this name already."))


class SavedQuizForm(StampedForm):
    name = TitleField(label=_("Name"))

    class Meta:
        model = SavedQuiz
        fields = ["name"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if "name" in self.changed_data and self.instance.owner.saved_quizzes.filter(name=name).exists():
            raise forms.ValidationError(_("You have a saved quiz with this name already."))
        return name


class NoteForm(forms.Form):
    note = LineField(required=False, max_length=MAX_NOTE)


class TypedForm(forms.Form):
    typed = LineField(max_length=min(MAX_TYPED, MAX_OPTION))
