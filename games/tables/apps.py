from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from config.lib.downtime import outage_ended
        from quizzes.rooms.kinds import KINDS, Kind

        from . import clocks, playing, running, screens, timing
        from .catalogue import PAGES
        from .models import KIND

        outage_ended.connect(clocks.give_time_back)
        KINDS[KIND] = Kind(
            screens.painter,
            timing.catch_up,
            running.end,
            "tables/screen.html",
            playing.participant_changed,
            title=lambda room: str(PAGES[room.game.game].title),
        )
