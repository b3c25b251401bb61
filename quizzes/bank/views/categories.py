from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Count, ProtectedError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import teacher_of
from accounts.forms import posted
from accounts.permissions import may_edit_school_bank
from config.lib.confirmation import confirm

from ..access import kept_by, visible, visible_categories
from ..forms.small import CategoryForm
from ..models import Category, Question
from .gone import if_category_gone
from .replies import tab


def _kept_category(request: HttpRequest, pk: int) -> Category:
    return get_object_or_404(Category, kept_by(teacher_of(request)), pk=pk)


@login_required
def categories(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    form = CategoryForm(
        posted(request), instance=Category(owner=teacher), may_share=may_edit_school_bank(teacher)
    )
    if form.is_valid():
        form.save()
        return redirect("categories")
    questions = visible(teacher).exclude(status=Question.Status.RETIRED)
    counts = dict(questions.values_list("category").annotate(Count("pk")))
    rows = [
        (category, counts.get(category.pk, 0))
        for category in visible_categories(teacher).select_related("owner")
    ]
    return tab(request, "categories", {"form": form, "rows": rows})


@login_required
@if_category_gone
def edit_category(request: HttpRequest, pk: int) -> HttpResponse:
    form = CategoryForm(posted(request), instance=_kept_category(request, pk))
    if form.is_valid():
        form.save()
        return redirect("categories")
    return render(
        request, "bank/staff/category.html", {"form": form, "category": _kept_category(request, pk)}
    )


@login_required
@require_POST
@if_category_gone
def delete_category(request: HttpRequest, pk: int) -> HttpResponse:
    category = _kept_category(request, pk)
    try:
        with transaction.atomic():  # Nobody is asked about a category that cannot be deleted.
            category.delete()
            text = _("Delete the category “%(category)s”?") % {"category": category}
            confirm(request, text, button=_("Delete"), about=pk)
    except ProtectedError:
        if Question._base_manager.filter(category=category).exists():
            why = _("It still holds questions, perhaps retired ones or a teacher's own. Move them first.")
        else:
            why = _("Learners' results use this category, so it stays. An empty category is never offered.")
        messages.error(request, why)
        return redirect("edit_category", pk)
    return redirect("categories")
