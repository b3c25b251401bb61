"""Holds the questions that are asked before a round or a piece of homework ends."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Learner
from config.lib.confirmation import confirm

from . import completion, creation
from .models import Homework, Round


def confirm_stopping_practice(request: HttpRequest, learner: Learner) -> None:
    if round_ := creation.practice_under_way(learner):
        question = _("You are at question %(number)d of %(length)d. Stop that round? Your answers are kept.")
        place = {"number": round_.answered + 1, "length": round_.length}
        confirm(request, question % place, button=_("Stop that round"), about=round_.pk)


def confirm_second_clock(request: HttpRequest, learner: Learner) -> None:
    clocks = creation.running_clocks(learner)
    if round_ := clocks.exclude(pk__in=clocks.done()).first():
        question = _("The clock of “%(name)s” is still running. Start this too?")
        name = round_.homework or _("Mock KNM exam")
        confirm(request, question % {"name": name}, button=_("Start"), about=round_.pk)


def confirm_deleting(request: HttpRequest, homework: Homework) -> None:
    rounds = Round.objects.filter(homework=homework)
    completion.finish_overdue(rounds)
    done = rounds.done().count()
    sentences = [_("Delete “%(name)s”?") % {"name": homework}]
    if busy := rounds.count() - done:
        stops = ngettext(
            "%(count)d learner is still working on it. That work is handed in now.",
            "%(count)d learners are still working on it. That work is handed in now.",
            busy,
        )
        sentences.append(stops % {"count": busy})
    if done:
        lost = ngettext("You lose %(count)d score.", "You lose %(count)d scores.", done)
        sentences.append(lost % {"count": done})
    if busy or done:
        sentences.append(_("The answers still count toward progress."))
    confirm(request, " ".join(sentences), button=_("Delete"), about=homework.pk)


def confirm_another_try(request: HttpRequest, scored: Round) -> None:
    question = _(
        "%(name)s has %(right)d of %(length)d right. A new try takes the place of this score. Go on?"
    )
    facts = {"name": scored.learner.name, "right": scored.right, "length": scored.length}
    confirm(request, question % facts, button=_("Let them do it again"), about=scored.pk)


def confirm_bringing(request: HttpRequest, *, earlier: Learner, learner: Learner) -> None:
    """Asks before a guest's round replaces the learner's own.

    One person has one round of each kind, so one that they left on another device makes way.
    """
    theirs = creation.own_rounds(learner, is_exam=True).open().first()
    if theirs and creation.own_rounds(earlier, is_exam=True).open().exists():
        question = _("You have two mock exams open. The one on this device goes on. Hand in the other?")
        confirm(request, question, button=_("Hand in"), about=theirs.pk)
    if creation.practice_under_way(earlier):
        confirm_stopping_practice(request, learner)


def confirm_leaving_behind(request: HttpRequest, earlier: Learner) -> None:
    """Asks before a guest's progress is dropped.

    A guest has no card, so nobody can get back to their work after this.
    """
    if earlier.is_guest:
        question = _("Then the practice that was done on this device is lost. Go on?")
        confirm(request, question, button=_("It was not me"), about=earlier.pk)
