"""Sends forms with Django's test client as a page does, so that they act once and are asked about."""

from html.parser import HTMLParser

from django.conf import settings
from django.middleware.csrf import get_token
from django.test import RequestFactory


def new_token(client):
    """Gives the token of a page that was just drawn for this browser."""
    request = RequestFactory().get("/")
    if secret := client.cookies.get(settings.CSRF_COOKIE_NAME):
        request.META["CSRF_COOKIE"] = secret.value
    token = get_token(request)
    client.cookies[settings.CSRF_COOKIE_NAME] = request.META["CSRF_COOKIE"]
    return token


def send(client, url, data=None, *, token=None, page="/", **options):
    """Sends a plain form from `page`. With the `token` of an earlier one, it is a repeat."""
    fields = {"csrfmiddlewaretoken": token or new_token(client)} | (data or {})
    headers = {"Accept": "text/html", "Referer": f"http://testserver{page}"}
    return client.post(url, fields, headers=headers, **options)


def question_in(response):
    """Gives the question that the server asks before it acts, or None."""
    asks = response.status_code == 409 and 'id="confirm"' in response.text
    return response.context["question"] if asks else None


def agree(client, response, **options):
    """Presses the button under the server's question."""
    assert question_in(response), f"Nothing was asked: status {response.status_code}"
    form = HiddenFields()
    form.feed(response.text.partition("<main")[2].partition("</main>")[0])
    return send(client, form.action, form.fields, token=form.fields.pop("csrfmiddlewaretoken")[0], **options)


class HiddenFields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.action, self.fields = "", {}

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self.action = attributes["action"]
        elif tag == "input":
            self.fields.setdefault(attributes["name"], []).append(attributes["value"])
