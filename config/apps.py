from django.apps import AppConfig
from django.contrib.staticfiles import apps as staticfiles


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from . import celery  # noqa: F401  Tasks are sent through the app that this module makes.


class StaticFilesConfig(staticfiles.StaticFilesConfig):
    """Leaves out the parts of django-htmx that we do not use, one of which imports a file that it lacks."""

    default = False
    ignore_patterns = [
        *staticfiles.StaticFilesConfig.ignore_patterns,
        "django_htmx/ext/*",
        "htmax-*",
        "htmx-4*",
    ]
