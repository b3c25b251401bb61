"""Holds the small parts that every template may use."""

from functools import cache, lru_cache

import segno
from django import template
from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.languages import STAFF_LANGUAGES, is_for_staff
from quizzes.bank.display import Shown
from quizzes.questions.marking import GAP
from quizzes.speech.server_voice import seal
from quizzes.words.help_links import Piece, after_the_answer

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon icon-{0}" aria-hidden="true"><use href="{1}#{0}"></use></svg>',
        name,
        static("icons.svg"),
    )


@register.simple_tag
def picture(name: str, alt: str = "") -> SafeString:
    return format_html('<img class="picture" src="{}" alt="{}">', static(f"pictures/{name}.svg"), alt)


@register.simple_tag
def qr(url: str, title: str) -> SafeString:
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', title, _qr_code(url))


@lru_cache(maxsize=100)  # A lobby is drawn again for everyone who joins.
def _qr_code(url: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass=None, lineclass=None))


@register.simple_tag
def languages_for(request: HttpRequest | str) -> list[tuple[str, str]]:
    """Returns the languages that this page offers. A page drawn with no request passes an empty string."""
    staff = isinstance(request, HttpRequest) and is_for_staff(request)
    return [(code, name) for code, name in settings.LANGUAGES if not staff or code in STAFF_LANGUAGES]


@register.simple_tag
def spoken(text: object, language: str, instead: object = "") -> SafeString:
    """Returns the attributes of an element that can be read aloud. `instead` is said in place of its text."""
    attributes = format_html('lang="{}" data-seal="{}"', language, seal(str(instead or text), language))
    return format_html('{} data-say="{}"', attributes, instead) if instead else attributes


@register.simple_tag
def asked_aloud(shown: Shown) -> SafeString:
    """Returns the attributes by which a question is heard: from a recording, by its id, or as `spoken`."""
    if shown.recording:
        return recorded(shown.recording, shown.language)
    if shown.sound_id:
        return by_id(shown.sound_id, shown.language)
    return spoken(shown.text, shown.language, shown.spoken)


@register.simple_tag
def recorded(digest: str, language: str) -> SafeString:
    """Returns the attributes of an element that is heard from a teacher's recording."""
    return _heard_by("data-recording", reverse("question_sound", args=[digest]), language)


@register.simple_tag
def by_id(sound_id: str, language: str) -> SafeString:
    """Returns the attributes of an element whose words only the server knows."""
    return _heard_by("data-sound-id", sound_id, language)


def _heard_by(name: str, value: str, language: str) -> SafeString:
    return format_html('lang="{}" data-seal="{}" {}="{}"', language, seal(value, ""), name, value)


@register.simple_tag
def with_word_help(pieces: list[Piece]) -> SafeString:
    """Renders a text with links to the words that have help, and a box for each gap."""
    link = '<a class="word" href="{}">{}</a>'
    return mark_safe(
        "".join(
            format_html(link, _help_for(piece), piece.text)
            if piece.word_id
            else GAP.sub(r'<span class="gap"><span class="unseen">\g<0></span></span>', escape(piece.text))
            for piece in pieces
        )
    )


def _help_for(piece: Piece) -> str:
    return reverse("word", args=[piece.word_id], query={"also": piece.also, "bare": [1] * piece.is_bare})


@register.simple_tag
def revealed(text: str, language: str, word_help: bool) -> SafeString:
    """Renders a right answer or an explanation, in which every hard word may have help."""
    return with_word_help(after_the_answer(text, language)) if word_help else escape(text)


@register.filter
def direction(language: str) -> str:
    """Returns a language's direction, for a row around a question's text that must not turn with the page."""
    return "rtl" if language in settings.LANGUAGES_BIDI else "ltr"


@register.filter
def in_threes(code: str) -> str:
    """Writes 123456 as 123 456."""
    return " ".join(code[start : start + 3] for start in range(0, len(code), 3))


@register.filter
def isolated(text: object) -> SafeString:
    """Wraps a user's text for one of our sentences, so that both keep their direction."""
    return format_html("<bdi>{}</bdi>", text)
