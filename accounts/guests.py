"""Makes and keeps the accounts of people who practise with no class.

A guest is known to one browser only, until they make their own card.
"""

from django.utils import timezone
from django.utils.translation import gettext as _

from config.lib.refusal import Refusal

from . import counters, limits
from .models import Classroom, Learner, School, new_class_code
from .names import clean_name


def new_guest(*, address: str) -> Learner:
    if not School.current().guest_practice:
        raise Refusal(_("First type the code of your class."))
    is_full = Learner.objects.with_no_class().count() >= limits.PEOPLE_WITH_NO_CLASS
    rate = limits.NEW_GUESTS_PER_ADDRESS
    if is_full or counters.count(f"new-guests:{address}", rate) > rate.times:
        raise Refusal(_("It is too busy now. Try again later."))
    return Learner.objects.create(name=_("Guest"), visited=timezone.localdate())


def make_own_card(*, guest: Learner, name: str) -> None:
    name, code = clean_name(name), new_class_code()
    # One box takes both kinds of code.
    while Classroom.objects.filter(code=code).exists() or Learner.objects.filter(own_code=code).exists():
        code = new_class_code()
    Learner.objects.filter(pk=guest.pk, own_code=None).update(name=name, own_code=code)
