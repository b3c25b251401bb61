from django.apps import AppConfig
from django.utils.translation import gettext as _


class LiveConfig(AppConfig):
    name = "quizzes.live"

    def ready(self) -> None:
        from quizzes.rooms.kinds import KINDS, Kind

        from . import clocks, running, screens, signals, teaming  # noqa: F401
        from .models import KIND

        KINDS[KIND] = Kind(
            painter=screens.painter,
            rehearser=screens.rehearser,
            catch_up=running.catch_up,
            end=running.end,
            page="live/screen.html",
            participant_joined=teaming.place_late_arrival,
            page_opened=running.note_visit,
            title=lambda room: _("Pub quiz") if room.quiz.is_pub_quiz else _("Live quiz"),
        )
