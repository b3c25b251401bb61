"""Makes search ignore case and accents in every script, which neither database does by itself."""

import re
import unicodedata
from typing import Any

from django.db import models

MARKS = re.compile("[\u0300-\u036f\u064b-\u065f]")


def searchable(text: str) -> str:
    return MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()).replace("’", "'").replace("ı", "i")


class SearchField(models.TextField):
    """Fills itself from a question's text whenever that is saved, in bulk too."""

    def pre_save(self, text: Any, add: bool) -> str:
        return searchable("\n".join([text.text, *text.right, *text.wrong, text.explanation, *_more(text)]))


def _more(text: Any) -> list[str]:
    """Returns the passage, which a model of an earlier migration lacks."""
    return [passage] if (passage := getattr(text, "passage", "")) else []
