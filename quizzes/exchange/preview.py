"""Builds what the preview of an import shows, in the user's language."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from django.core.paginator import Paginator
from django.utils.http import urlencode
from django.utils.translation import gettext

from quizzes.formats.charsets import encoding_name
from quizzes.formats.contract import Entry
from quizzes.formats.messages import Message, Skip
from quizzes.kinds.forms import form_of

from .categories import CategoryResolver
from .forms import WAYS, ChoicesForm
from .import_plan import LeftOut, Plan
from .pictures import stored_as

A_PAGE, PLACES_NAMED, CATEGORIES_NAMED = 25, 12, 12
FORMATS = {
    "xlsx": "Excel",
    "xls": "Excel",
    "ods": "LibreOffice",
    "docx": "Word",
    "csv": "CSV",
    "tsv": "TSV",
    "kahoot": "Kahoot",
    "quizizz": "Quizizz / Wayground",
    "blooket": "Blooket",
    "gift": "GIFT",
    "aiken": "Aiken",
    "moodlexml": "Moodle XML",
    "json": "JSON",
    "word": "Word",
}


def said(message: Message | None) -> str:
    return message.worded(gettext) if message else ""


def preview_of(plan: Plan, form: ChoicesForm, pages: Mapping[str, Any]) -> dict[str, Any]:
    reading = plan.reading
    resolver = CategoryResolver(owner=plan.owner, chosen=form.chosen_category, otherwise=form.otherwise)
    questions = [*plan.new, *plan.returning.values()]
    names = Counter(str(resolver.for_entry(entries[0])) for entries in questions)
    new_names = {category.name for category in resolver.new}
    # What needs mending comes before what is merely there already.
    skipped = sorted(reading.skipped, key=lambda skip: skip.reason.wording is Skip.IN_BANK)
    entry_page = Paginator(reading.entries, A_PAGE).get_page(pages.get("page"))
    skipped_page = Paginator(skipped, A_PAGE).get_page(pages.get("skipped"))
    return {
        "format": FORMATS[reading.format],
        "encoding": encoding_name(reading.encoding) if "encoding" in form.fields else "",
        "count": plan.count,
        "changed": len(plan.changed),
        "differing": sum(len(reading.notes.get(wording(), [])) for wording in LeftOut),
        "twins": (twins := sum(skip.reason.wording is Skip.IN_BANK for skip in skipped)),
        "faults": len(skipped) - twins,
        "doubt": reading.doubt,
        "ways": [(way, WAYS[way], right) for way, right in reading.doubt.ways.items()]
        if reading.doubt
        else [],
        "language_is_unsure": not reading.language_is_known,
        "categories": [(name, n, name in new_names) for name, n in names.most_common(CATEGORIES_NAMED)],
        "more_categories": max(len(names) - CATEGORIES_NAMED, 0),
        "notes": [
            (said(note), [said(place) for place in places[:PLACES_NAMED]], max(len(places) - PLACES_NAMED, 0))
            for note, places in reading.notes.items()
        ],
        "entry_page": entry_page,
        "entries": [_shown(entry, plan) for entry in entry_page],
        "entry_links": _links(form, "page", entry_page.number, "questions"),
        "skipped_page": skipped_page,
        "skipped_links": _links(form, "skipped", skipped_page.number, "skipped"),
        "skipped": [(said(where), said(reason), text) for where, reason, text in skipped_page],
    }


def _links(form: ChoicesForm, name: str, number: int, anchor: str) -> list[str]:
    """Returns the links to the page before and the page after."""
    return [f"?{urlencode(form.given | {name: to})}#{anchor}" for to in (number - 1, number + 1)]


def _shown(entry: Entry, plan: Plan) -> dict[str, Any]:
    if entry.exercise:
        levels = str(form_of(entry.kind).kind_label)
    elif not entry.options:
        levels = gettext("typed at every level")
    elif entry.keeps_order:
        levels = gettext("normal level only")
    else:
        levels = gettext("easy and normal level") if entry.needs_options else ""
    return {
        "entry": entry,
        "where": said(entry.where),
        "levels": levels,
        "picture": stored_as(entry.picture, plan.pictures),
        "is_changed": entry.id in plan.changed,
    }
