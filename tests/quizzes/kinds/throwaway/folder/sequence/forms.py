from django.core.exceptions import ValidationError

from quizzes.kinds.fields import LinesField
from quizzes.kinds.forms import WordsForm


class SequenceForm(WordsForm):
    kind_label = "Sequence"

    items = LinesField(label="In their order")

    def initial_from(self, words):
        return words["parts"]

    def answers(self, given):
        items = given.get("items", [])
        return {"right": [" → ".join(items)], "parts": {"items": items}}

    @classmethod
    def check(cls, question):
        items = question.parts["items"]
        if not 2 <= len(set(items)) == len(items) <= 9:
            raise ValidationError({"items": "Give two to nine different things."})


FORM = SequenceForm
