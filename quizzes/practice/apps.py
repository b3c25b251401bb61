from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "quizzes.practice"

    def ready(self) -> None:
        from . import clocks  # noqa: F401
