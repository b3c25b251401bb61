"""Builds what is kept about someone, as a file for a person or for a program."""

from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone

from . import inventory
from .subject import Subject


def file_about(subject: Subject, ending: str) -> HttpResponse:
    data = inventory.download(subject)
    if ending == "json":
        response: HttpResponse = JsonResponse(data, json_dumps_params={"ensure_ascii": False, "indent": 1})
    else:
        details = [
            (name.replace("_", " "), rows) for name, rows in data.items() if rows and isinstance(rows, list)
        ]
        context = {"kept": data, "details": details, "learner": subject.learner}
        response = HttpResponse(render_to_string("privacy/file.html", context))
    # No name in it: a shared computer keeps a list of its downloads.
    response["Content-Disposition"] = f'attachment; filename="ontdek-{timezone.localdate()}.{ending}"'
    return response
