import gettext
import re
import shutil
import subprocess
import sys
from fnmatch import fnmatch

import pytest
from babel import Locale
from babel.messages import Message
from babel.messages.pofile import read_po
from django.conf import settings

from config.management.commands.makemessages import SOURCES, staff_only
from tests.support.server import CHECKOUT, environment

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[a-z]|\{\w*\}|</?\w+>")
NUMBERS = range(300)


def catalogue(language, root=CHECKOUT):
    with (root / f"config/locale/{language}/LC_MESSAGES/django.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def ids(language, root=CHECKOUT):
    return {(message.context, message.id) for message in catalogue(language, root) if message.id}


def numbers_by_form(messages):
    form_of = gettext.c2py(messages.plural_expr)
    return [[n for n in NUMBERS if form_of(n) == form] for form in range(messages.num_plurals)]


def fault_in(message, forms):
    """`forms` has, for each plural form, the numbers that take it."""
    english, translations = message.id, [message.string]
    if message.pluralizable:
        english, translations = message.id[1], message.string
        if len(translations) != len(forms):
            return "wrong number of plural forms"
    if message.fuzzy or not all(text.strip() for text in translations):
        return "missing"
    needed = set(PLACEHOLDER.findall(english.replace("%%", "")))
    for text, numbers in zip(translations, forms, strict=False):
        text = text.replace("%%", "")
        found = set(PLACEHOLDER.findall(text))
        # A form for one number alone may spell it out, as Arabic does for two.
        spelled_out = message.pluralizable and len(numbers) == 1
        named = {message for message in needed - found if message.startswith("%(")}
        if found - needed or len(needed - found) > (1 if spelled_out and named else 0):
            return "other placeholders"
        if re.search(r"%[%(sd]", english) and "%" in PLACEHOLDER.sub("", text):
            return "a lone percent sign"
    return None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_its_placeholders(language):
    messages = catalogue(language)
    forms = numbers_by_form(messages)
    faults = {message.id: fault for message in messages if message.id and (fault := fault_in(message, forms))}
    assert faults == {}


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Hello, %(name)s", "Hallo, %(name)s", None),
        ("Hello, %(name)s", "", "missing"),
        ("Hello, %(name)s", "Hallo", "other placeholders"),
        ("Hello, %(name)s", "Hallo, %(naam)s", "other placeholders"),
        ("Hello, %(name)s", "Hallo, %(name)", "other placeholders"),
        ("%(part)s%% right", "%(part)s% goed", "a lone percent sign"),
        ("<b>Stop</b>", "<b>Stop", "other placeholders"),
        (("%(n)d day", "%(n)d days"), ("een dag", "%(n)d dagen"), None),
        (("%(n)d day", "%(n)d days"), ("%(n)d dag", "dagen"), "other placeholders"),
        (("%(n)d day", "%(n)d days"), ("%(n)d dag", ""), "missing"),
        (("%(n)d day", "%(n)d days"), ("%(n)d dag",), "wrong number of plural forms"),
    ],
)
def test_a_broken_translation_is_found(english, translation, fault):
    assert fault_in(Message(english, translation), [[1], [0, 2, 3]]) == fault


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_plural_forms_are_those_of_the_language(language):
    by_unicode = {}
    for number in NUMBERS:
        by_unicode.setdefault(Locale(language).plural_form(number), []).append(number)
    assert sorted(numbers_by_form(catalogue(language))) == sorted(by_unicode.values())


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """A copy of the source after `make messages`."""
    if not shutil.which("xgettext"):
        pytest.skip("Needs gettext: apt install gettext")
    root = tmp_path_factory.mktemp("source")
    for folder in SOURCES:
        unread = shutil.ignore_patterns("static", "__pycache__")
        shutil.copytree(CHECKOUT / folder, root / folder, ignore=unread)
    subprocess.run(
        [sys.executable, "-m", "django", "makemessages"],
        cwd=root,
        env=environment(root, DJANGO_SETTINGS_MODULE="config.settings"),
        check=True,
        capture_output=True,
    )
    return root


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_has_the_messages_of_the_source_and_no_others(extracted, language):
    assert ids(language) == ids(language, extracted), "Run `make messages`, and translate what is new."


def test_only_dutch_has_the_messages_for_staff_and_only_tigrinya_has_djangos(extracted):
    def having(message):
        return [language for language in LANGUAGES if (None, message) in ids(language, extracted)]

    assert having("I don't know") == LANGUAGES
    assert having("Invite a teacher") == ["nl"]
    assert having("February") == ["ti"]


def test_every_pattern_for_staff_files_matches_a_file():
    files = [path.relative_to(CHECKOUT).as_posix() for top in SOURCES for path in (CHECKOUT / top).rglob("*")]
    assert [pattern for pattern in staff_only() if not any(fnmatch(file, pattern) for file in files)] == []
