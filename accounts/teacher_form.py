"""Holds the form in which an admin edits a teacher, on the site and in the Django admin."""

from allauth.account.models import EmailAddress
from django.utils.translation import gettext_lazy as _

from config.lib.stamps import StampedForm

from .forms import NameField
from .models import Teacher


class TeacherForm(StampedForm):
    name = NameField(label=_("Name"))

    class Meta:
        model = Teacher
        fields = ["name", "email", "is_superuser", "is_active"]
        labels = {"is_superuser": _("Admin")}
        help_texts = {
            "is_superuser": _("An admin also keeps the school's teachers, questions and settings."),
            "is_active": _("Untick this when a teacher leaves. Their classes and questions stay."),
        }

    def save(self, commit: bool = True) -> Teacher:
        teacher: Teacher = super().save(commit)
        # allauth keeps its own copy of the address, which would still sign in.
        EmailAddress.objects.filter(user=teacher).exclude(email=teacher.email).delete()
        return teacher
