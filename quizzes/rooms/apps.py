from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "quizzes.rooms"

    def ready(self) -> None:
        from . import signals  # noqa: F401
