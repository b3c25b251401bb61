from django.apps import AppConfig
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _


class VocabularyConfig(AppConfig):
    name = "quizzes.vocabulary"
    verbose_name = _("Word lists")

    def ready(self) -> None:
        from .questions import follow_word, retire_question

        post_save.connect(follow_word, "words.Word")
        post_delete.connect(follow_word, "words.Word")
        post_delete.connect(retire_question, self.get_model("WordQuestion"))
