"""Describes the stretch of time that a teacher's page is about."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

CHOICES = {"": _("All time"), "90": _("3 months"), "30": _("30 days"), "7": _("7 days")}


@dataclass(frozen=True)
class Period:
    days: str
    choices = CHOICES.items()

    @property
    def label(self) -> str:
        return str(CHOICES[self.days])

    @property
    def since(self) -> datetime | None:
        """Returns the start of the period: a midnight at the school, with today as the last day."""
        if not self.days:
            return None
        first = timezone.localdate() - timedelta(days=int(self.days) - 1)
        return timezone.make_aware(datetime.combine(first, time()))


def period_of(request: HttpRequest) -> Period:
    days = request.GET.get("days") or request.POST.get("days", "")
    return Period(days if days in CHOICES else "")
