"""Exact marking refuses the mistake that is taught, and forgives the keyboard."""

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.questions.marking import changes, mark_exactly


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *(("wordt", "word"), ("het huis", "de huis"), ("het huis", "huis"), ("op de bus", "in de bus")),
        *(("tafels", "tafel"), ("werkten", "werken"), ("Ik drink nooit koffie.", "Ik drink koffie nooit")),
        *(("1,5", "15"), ("wordt", "word wordt"), ("twaalf", "12")),
    ],
)
def test_the_mistake_that_is_taught_is_wrong(key, typed):
    mark = mark_exactly(typed, right=[key])
    assert (mark.verdict, mark.doubtful) == ("wrong", False)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *(("wordt", " WORDT. "), ("het huis", "Het   huis"), ("auto's", "auto’s"), ("auto's", "auto´ s")),
        *(("'s morgens", "‘ s morgens"), ("Hoe heet je?", "hoe heet je ?"), ("is", "İS"), ("is", "ıs")),
        *(
            ("12 uur", "١٢ uur"),
            ("ijs", "ĳs"),
            ("koop", "kоор"),
            ("heb", "\u200fheb"),
            ("één", "e\u0301e\u0301n"),
        ),
        ("Ik kom niet, want ik ben ziek.", "ik kom niet want ik ben ziek"),
    ],
)
def test_the_keyboard_is_forgiven(key, typed):
    assert mark_exactly(typed, right=["iets anders", key]).verdict == "right"


@pytest.mark.parametrize(("key", "typed"), [("één", "een"), ("auto's", "autos"), ("opbellen", "op bellen")])
def test_an_accent_an_apostrophe_or_a_space_is_wrong_and_the_teacher_is_asked(key, typed):
    mark = mark_exactly(typed, right=[key])
    assert (mark.verdict, mark.doubtful) == ("wrong", True)


def test_the_whole_sentence_counts_for_its_gap():
    asked = {"right": ["wordt"], "question": "Vul in. Hij _____ morgen dertig. (worden)"}
    assert mark_exactly("hij wordt morgen dertig", **asked).verdict == "right"
    assert mark_exactly("hij word morgen dertig", **asked).verdict == "wrong"
    assert mark_exactly(" ?! ", **asked).verdict == "empty"


@pytest.mark.parametrize(
    ("typed", "key", "differs"),
    [("Word", "wordt", [("", "t")]), ("de huis", "het huis.", [("de ", "het ")]), ("ik BEN", "Ik ben.", [])],
)
def test_feedback_points_at_just_what_differs(typed, key, differs):
    assert [(change.typed, change.key) for change in changes(typed, key) if change.differs] == differs


@settings(derandomize=True, max_examples=200)
@given(*[st.text("abAB .'é", min_size=1, max_size=12).map(lambda text: " ".join(text.split()))] * 2)
def test_the_changes_spell_both_texts(typed, key):
    found = changes(typed, key)
    assert ("".join(change.typed for change in found), "".join(change.key for change in found)) == (
        typed,
        key,
    )


def test_the_command_says_what_differs(capsys):
    call_command("mark", "het recept", "de recept", "--exact")
    call_command("mark", "het recept", "Het recept.", "--exact")
    assert capsys.readouterr().out.splitlines() == [
        *("wrong", 'It is not written as the answer is. "de" should be "het".'),
        *("right", "It is an accepted answer."),
    ]
