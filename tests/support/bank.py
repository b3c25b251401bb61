"""A few questions, and the editor's form as a browser sends it."""

from io import BytesIO

from django.urls import reverse
from PIL import Image

from quizzes.bank.models import Question


def make_question(category, text="Which bird is white?", right=("the swan",), **about):
    question = Question.objects.create(category=category, **about)
    question.texts.create(
        language="en", text=text, right=list(right), wrong=["the crow", "the robin", "the jay"]
    )
    return question


def photo(size=(40, 20), kind="PNG", colour="orange", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    file.seek(0)
    file.name = f"photo.{kind.lower()}"
    return file


class Editor:
    """Opens the page, and keeps its fields as they were then."""

    def __init__(self, client, route, *question):
        self.client, self.url = client, reverse(route, args=[item.pk for item in question])
        self.read(client.get(self.url))

    def read(self, response):
        editor = response.context["editor"]
        fields = [field for form in (editor.about, *editor.languages) for field in form]
        self.fields = {field.html_name: field.value() for field in fields if field.value()}

    def save(self, **changes):
        """`en_text` is the English question."""
        named = {name.replace("_", "-", name[2] == "_"): value for name, value in changes.items()}
        response = self.client.post(self.url, self.fields | named)
        if response.status_code != 302:
            self.read(response)
        return response


def post(client, route, *about, **form):
    return client.post(reverse(route, args=[thing.pk for thing in about]), form, follow=True)


def get(client, route, *about, **query):
    return client.get(reverse(route, args=[thing.pk for thing in about]), query)
