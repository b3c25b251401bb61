from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views import i18n
from django.views.decorators.http import require_POST

from accounts.languages import note_choice


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    if (language := request.POST.get("language", "")) not in dict(settings.LANGUAGES):
        return HttpResponseBadRequest("Ontdek is not in that language.", content_type="text/plain")
    response = i18n.set_language(request)
    note_choice(request, response, language)
    return response
