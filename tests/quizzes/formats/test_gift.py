import pytest

from quizzes.formats.messages import Note, Skip
from tests.support.files import found, notes, only, read, rights, skips


@pytest.mark.parametrize(
    ("gift", "text", "options", "right"),
    [
        ("Hoofdstad?{=Amsterdam =%0%Rotterdam}", "Hoofdstad?", [], ["Amsterdam"]),
        ("Hoofdstad?{~%100%Amsterdam ~Utrecht}", "Hoofdstad?", ["Amsterdam", "Utrecht"], ["Amsterdam"]),
        ("Stad?{=Ede~Utrecht~Breda}", "Stad?", ["Ede", "Utrecht", "Breda"], ["Ede"]),
        (r"Om 8\:15 naar {~zee =Epe} vandaag.", "Om 8:15 naar _____ vandaag.", ["zee", "Epe"], ["Epe"]),
        ("::Titel::\n\nWaar?\n\n{\n=hier\n\n~daar\n}", "Waar?", ["hier", "daar"], ["hier"]),
        ("Som?{\n=1 + 1 = 2\n~1 + 1 = 3\n}", "Som?", ["1 + 1 = 2", "1 + 1 = 3"], ["1 + 1 = 2"]),
        (r"Teken?{=\= ~\{ ~\\}", "Teken?", ["=", "{", "\\"], ["="]),
        (r"Wat is \frac{1}{2}? {=half ~heel}", r"Wat is \frac{1}{2}?", ["half", "heel"], ["half"]),
        ("Taal?{=C# ~Java#nee}", "Taal?", ["C#", "Java"], ["C#"]),
        ("Wanneer?{#1953}", "Wanneer?", [], ["1953"]),
        ("Texel is een eiland.{T}", "Texel is een eiland.", ["Waar", "Niet waar"], ["Waar"]),
        ("Texel is a town. {false#No.}", "Texel is a town.", ["True", "False"], ["False"]),
        ("[html]<p>10<sup>3</sup>&nbsp;m?</p>{=<b>km</b> ~cm}", "10³ m?", ["km", "cm"], ["km"]),
        ("Wat doet <b> in a<b?{=vet ~<i>}", "Wat doet <b> in a<b?", ["vet", "<i>"], ["vet"]),
        ("[markdown]Is **dit** _____ of __?{=ja ~nee}", "Is dit _____ of __?", ["ja", "nee"], ["ja"]),
        ("::Waar?::{=hier ~daar}", "Waar?", ["hier", "daar"], ["hier"]),
    ],
)
def test_a_question_reads_as_it_was_meant(gift, text, options, right):
    assert found(gift) == [(text, options, right)]


@pytest.mark.parametrize(
    ("gift", "reason"),
    [
        ("Waarom?{}", Skip.ESSAY),
        ("Welke?{~Ede ~Epe}", Skip.NO_RIGHT),
        ("Wanneer?{#1953:2}", Skip.RANGE),
        ("Wanneer?{#1950..1960}", Skip.RANGE),
        ("Waar?{=A*dam}", Skip.WILDCARD),
        ("Welk teken?{=?}", Skip.CANNOT_TYPE),
        ('[html]Welke?{=<img src\\="a.png"> ~geen}', Skip.BLANK_OPTION),
    ],
)
def test_other_kinds_are_skipped_with_their_reason(gift, reason):
    assert skips(gift) == [("line 1", reason)]


def test_the_general_feedback_is_the_explanation():
    assert only("Waar?{=hier ~daar ####Omdat het kan.}").explanation == "Omdat het kan."


def test_feedback_on_the_right_answer_explains_unless_it_only_praises():
    assert only("Waar?{=hier#Goed! Het ligt er al jaren. ~daar}").explanation == "Het ligt er al jaren."
    assert only("Waar?{=hier#Heel goed! ~daar}").explanation == ""
    assert Note.FEEDBACK in notes("Waar?{=hier#Heel goed! ~daar}")


@pytest.mark.parametrize("between", ["\n\n", "\n"])
def test_a_missing_brace_does_not_swallow_the_next_question(between):
    reading = read(f"// Les 1\nWaar?{{=hier ~daar{between}Wie?{{=ik ~jij}}")
    assert [entry.text for entry in reading.entries] == ["Wie?"]
    assert [(str(skip.where), skip.reason.wording) for skip in reading.skipped] == [("line 2", Skip.UNCLOSED)]


def test_questions_need_no_empty_line_between_them():
    assert rights("Waar?{=hier ~daar}\nWie?{\n=ik\n~jij\n}\nWat?\n{=dit ~dat}") == ["hier", "ik", "dit"]


def test_a_question_on_several_lines_keeps_its_first_line_with_no_empty_line_before_it():
    texts = [text for text, _, _ in found("Waar?{=hier ~daar}\nLees dit.\nWie is het?{=ik ~jij}")]
    assert texts == ["Waar?", "Lees dit.\nWie is het?"]


def test_the_last_part_of_a_category_names_it():
    gift = (
        "$CATEGORY: $course$/top/Les 1/Eten//drinken\nWaar?{=a ~b}\n\n$CATEGORY: $course$/top\n\nWie?{=a ~b}"
    )
    assert [entry.category for entry in read(gift).entries] == ["Eten/drinken", ""]


def test_a_number_loses_the_zeros_that_a_database_gave_it():
    assert only("Wanneer?{#1953.0000000:0}").right == ("1953",)


@pytest.mark.parametrize(
    ("answers", "options", "right"),
    [
        ("=%100%vitamine C#", [], ["vitamine C"]),
        ("=100 °C#", [], ["100 °C"]),
        ("=rijbewijs C# Prima ~rijbewijs A# Te licht", ["rijbewijs C", "rijbewijs A"], ["rijbewijs C"]),
        ("=rijbewijs C# Goed ~rijbewijs A", ["rijbewijs C", "rijbewijs A"], ["rijbewijs C"]),
        ("=groep F#<p>Prima</p> ~groep A", ["groep F", "groep A"], ["groep F"]),
        ("=groep F#[html]Prima ~groep A", ["groep F", "groep A"], ["groep F"]),
        ("=C# en F# ~Java", ["C# en F#", "Java"], ["C# en F#"]),
        (r"=%100%C\##", [], ["C#"]),
    ],
)
def test_feedback_is_parted_from_an_answer_that_ends_in_c_or_f(answers, options, right):
    assert found(f"Welke?{{{answers}}}") == [("Welke?", options, right)]


def test_a_text_in_two_languages_keeps_one():
    spans = (
        r'<span lang\="en" class\="multilang">Which?</span><span lang\="nl" class\="multilang">Welke?</span>'
    )
    assert found(f"[html]{spans}{{=Urk}}") == [("Welke?", [], ["Urk"])]
