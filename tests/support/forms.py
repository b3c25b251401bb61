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
    [(action, fields)] = forms_in(response)
    return send(client, action, fields, token=fields.pop("csrfmiddlewaretoken")[0], **options)


def forms_in(response):
    """Gives the action of each POST form of a page's main part, and what a browser would send for it."""
    parser = FormParser()
    parser.feed(response.text.partition("<main")[2].partition("</main>")[0])
    return parser.forms


class FormParser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.fields, self.select, self.textarea = [], {}, None, None

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, value, kind = attributes.get("name"), attributes.get("value"), attributes.get("type")
        if tag == "form":
            self.fields = {}
            if attributes.get("method") == "post":
                self.forms.append((attributes.get("action", ""), self.fields))
        elif tag == "input" and kind in ("checkbox", "radio"):
            if "checked" in attributes:
                self.fields.setdefault(name, []).append("on" if value is None else value)
        elif tag == "input" and name and kind != "file":
            self.fields.setdefault(name, []).append(value or "")
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attributes or self.select not in self.fields):
            self.fields[self.select] = [value]
        elif tag == "textarea":
            self.textarea, self.fields[name] = name, [""]

    def handle_data(self, data):
        if self.textarea:
            self.fields[self.textarea] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None
