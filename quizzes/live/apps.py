from django.apps import AppConfig
from django.utils.translation import gettext as _


class LiveConfig(AppConfig):
    name = "quizzes.live"

    def ready(self) -> None:
        from quizzes.rooms.activities import ACTIVITIES, Activity

        from . import clocks, phases, screens, signals, team_assignment  # noqa: F401
        from .models import KIND

        ACTIVITIES[KIND] = Activity(
            painter=screens.painter,
            rehearser=screens.rehearser,
            catch_up=phases.catch_up,
            end=phases.end,
            page="live/screen.html",
            participant_joined=team_assignment.place_late_arrival,
            page_opened=phases.note_visit,
            title=lambda room: _("Pub quiz") if room.quiz.is_pub_quiz else _("Live quiz"),
        )
