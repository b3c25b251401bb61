from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class WordsConfig(AppConfig):
    name = "quizzes.words"
    verbose_name = _("Word help")

    def ready(self) -> None:
        from .editions import forget_glossary

        post_save.connect(forget_glossary, self.get_model("Word"))
        post_delete.connect(forget_glossary, self.get_model("Word"))
