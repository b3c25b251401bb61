from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_GET, require_POST

from accounts import counters, limits
from quizzes.speech import server_voice, sound_ids

PARTS_A_MINUTE = 90


@require_POST
def recording(request: HttpRequest) -> HttpResponse:
    text, language, claimed = (request.POST.get(name, "") for name in ("text", "language", "seal"))
    if "id" in request.POST:
        text = sound_ids.text_of(request.POST["id"], language) or ""
        is_ours = bool(text)
    else:
        is_ours = server_voice.is_sealed(text, language, claimed)
    if len(text) > server_voice.MAX_SPOKEN:
        return _refuse(413, f"The text is longer than {server_voice.MAX_SPOKEN} characters.")
    if not is_ours:
        return _refuse(403, "Only texts from our own pages are read aloud.")
    if _asks_too_often(request):
        return _refuse(429, "Too many requests. Wait a minute.")
    try:
        sound = server_voice.speak(text, language, slow="slow" in request.POST)
    except server_voice.NoVoice:
        return _refuse(404, "The server has no voice for this language.")
    except server_voice.Busy:
        return _refuse(429, "The server is busy. Try again.")
    return HttpResponse(sound, content_type="audio/wav")


@require_GET
def no_voice(request: HttpRequest) -> HttpResponse:
    if "listed" in request.GET:
        return render(request, "components/voice_choice.html", {"server_speaks": server_voice.is_installed()})
    return render(request, "components/no_voice.html")


def _refuse(status: int, reason: str) -> HttpResponse:
    return HttpResponse(reason, status=status, content_type="text/plain")


def _asks_too_often(request: HttpRequest) -> bool:
    # By browser where there is one, since a whole school shares one address. Loading drops a made-up key.
    is_known = bool(request.session.keys())
    who = request.session.session_key if is_known else request.META.get("REMOTE_ADDR")
    return counters.count(f"speech:{who}", limits.Rate(PARTS_A_MINUTE, limits.MINUTE)) > PARTS_A_MINUTE


urlpatterns = [
    path("speech/", recording, name="speech"),
    path("speech/no-voice/", no_voice, name="no_voice"),
]
