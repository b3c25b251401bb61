"""Holds what the site and the Django admin ask before a question is retired, replaced or removed."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.lib.confirmation import confirm

from .content import Content, stamp_of
from .models import Category, Question, Revision, SavedQuizItem
from .offers import offer_stamp

NAMED, LONGEST_NAME = 2, 45

Questions = QuerySet[Question]


def name_of(question: Question) -> str:
    return Truncator(question.wording.text if question.wording else question.uid).chars(LONGEST_NAME)


def _ask(request: HttpRequest, text: str, button: str, ids: list[int], about: object = "") -> None:
    """Names the first few questions. The yes holds for just these ids."""
    if not ids:
        return
    first = Question.objects.filter(pk__in=ids[:NAMED]).prefetch_related("texts").order_by("-pk")
    names = [f"“{name_of(question)}”" for question in first]
    if len(ids) > NAMED:
        names.append(_("and %(more)s more") % {"more": len(ids) - NAMED})
    confirm(request, f"{text} {', '.join(names)}", button=button, about=(ids, about))


def _ids(questions: Questions) -> list[int]:
    return list(questions.order_by("-pk").values_list("pk", flat=True))


def before_status(request: HttpRequest, questions: Questions, status: str) -> None:
    """Asks before questions stop being asked."""
    if status == Question.Status.RETIRED:
        ids = _ids(questions.exclude(status=status))
        text = ngettext(
            "Retire %(count)d question? You can publish it again.",
            "Retire %(count)d questions? You can publish them again.",
            len(ids),
        )
        _ask(request, text % {"count": len(ids)}, _("Retire"), ids)
    elif status == Question.Status.DRAFT:
        ids = _ids(questions.filter(status=Question.Status.PUBLISHED))
        text = ngettext(
            "Make %(count)d question a draft? Learners no longer get it.",
            "Make %(count)d questions drafts? Learners no longer get them.",
            len(ids),
        )
        _ask(request, text % {"count": len(ids)}, _("Make a draft"), ids)


def before_publishing_retired(request: HttpRequest, questions: Questions) -> None:
    """Asks before retired questions are published.

    A colleague may have retired one for a reason, after it was ticked.
    """
    ids = _ids(questions.filter(status=Question.Status.RETIRED))
    text = ngettext(
        "%(count)d question is retired. Publish it again?",
        "%(count)d questions are retired. Publish them again?",
        len(ids),
    )
    _ask(request, text % {"count": len(ids)}, _("Publish"), ids)


def before_move(request: HttpRequest, questions: Questions, category: Category) -> None:
    ids = _ids(questions.exclude(category=category))
    text = ngettext(
        "Move %(count)d question to “%(category)s”?", "Move %(count)d questions to “%(category)s”?", len(ids)
    )
    _ask(request, text % {"count": len(ids), "category": category}, _("Move"), ids)


def before_delete(request: HttpRequest, question: Question) -> None:
    text = _("Delete “%(question)s” and its history for good?") % {"question": name_of(question)}
    if quizzes := SavedQuizItem.objects.filter(question=question).count():
        also = ngettext(
            "It also goes out of %(count)d saved quiz.",
            "It also goes out of %(count)d saved quizzes.",
            quizzes,
        )
        text += " " + also % {"count": quizzes}
    confirm(request, text, button=_("Delete"), about=(question.pk, stamp_of(question)))


def before_saving(request: HttpRequest, question: Question, content: Content, status: str) -> None:
    """Asks before a save removes something.

    The editor too can retire a question, or remove one of its languages.
    """
    before_status(request, Question.objects.filter(pk=question.pk), status)
    if dropped := [str(text) for text in question.texts.all() if text.language not in content["texts"]]:
        text = _("Remove the text in %(languages)s? It stays in the history.")
        confirm(request, text % {"languages": ", ".join(dropped)}, button=_("Save"), about=question.pk)


def before_going_back(request: HttpRequest, revision: Revision) -> None:
    question = revision.question
    text = _("Replace “%(question)s” with the earlier version? The present one stays in the history.")
    about = (revision.pk, stamp_of(question))
    confirm(request, text % {"question": name_of(question)}, button=_("Go back to this version"), about=about)


def before_correcting(request: HttpRequest, copies: Questions) -> None:
    """Names the school's questions that these offered copies would be written over."""
    copies = copies.filter(offer=Question.Offer.WAITING).exclude(replaces=None).order_by("pk")
    ids = _ids(Question.objects.filter(pk__in=copies.values("replaces")))
    text = ngettext(
        "Replace %(count)d question of the school with the offered one? Every class then gets that.",
        "Replace %(count)d questions of the school with the offered ones? Every class then gets those.",
        len(ids),
    )
    _ask(request, text % {"count": len(ids)}, _("Replace"), ids, about=list(map(offer_stamp, copies)))


def before_declining(request: HttpRequest, questions: Questions) -> None:
    ids = _ids(questions.filter(offer=Question.Offer.WAITING))
    text = ngettext(
        "Say no to %(count)d offer? The teacher keeps the question.",
        "Say no to %(count)d offers? The teachers keep their questions.",
        len(ids),
    )
    _ask(request, text % {"count": len(ids)}, _("Do not take it"), ids)


def before_settling(request: HttpRequest, questions: Questions, *, take: bool) -> None:
    """Asks before corrections are taken or turned down.

    `questions` have a correction waiting. Either the correction goes, or the school's version.
    """
    ids = _ids(questions)
    if take:
        text, button = _("Replace the school's version with the correction?"), _("Take the correction")
    else:
        text, button = _("Drop the correction? It is not offered again."), _("Keep the school's version")
    _ask(request, text, button, ids, about=list(map(stamp_of, questions.order_by("pk"))))
