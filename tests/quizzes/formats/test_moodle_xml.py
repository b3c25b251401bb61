import base64

import pytest

from quizzes.formats.messages import Note, Refuse, Skip
from tests.support.files import found, notes, only, png, read, refusal, rights, skips

ANSWERS = '<answer fraction="0"><text>Ede</text></answer><answer fraction="100"><text>Epe</text></answer>'


def quiz(text="Waar?", kind="multichoice", rest=ANSWERS, file=""):
    asked = f'<questiontext format="html"><text>{text}</text>{file}</questiontext>'
    return f'<?xml version="1.0"?>\n<quiz>\n<question type="{kind}">{asked}{rest}</question></quiz>'


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<![CDATA[<p dir='ltr'>Waar ligt</p><p>d<b>i</b>t?<br></p>]]>", "Waar ligt dit?"),
        ("&lt;p&gt;Is 1 &amp;lt; 2?&lt;/p&gt;", "Is 1 < 2?"),
        ("<p>Waar <b>is</b> het?</p>", "Waar is het?"),
        ("<![CDATA[<style>p {}</style><!--[if mso]>x<![endif]--><o:p>CO<sub>2</sub>?</o:p>]]>", "CO₂?"),
        ("<![CDATA[Wat is List<String>?]]>", "Wat is List<String>?"),
        ("V&D in Belgi&euml;?", "V&D in België?"),
    ],
)
def test_html_becomes_plain_text(markup, text):
    assert found(quiz(markup)) == [(text, ["Ede", "Epe"], ["Epe"])]


def test_an_embedded_picture_comes_along():
    file = f'<file name="de kaart.png" encoding="base64">{base64.b64encode(png()).decode()}</file>'
    entry = only(
        quiz('<![CDATA[Waar?<img alt="Een kaart" src="@@PLUGINFILE@@/de%20kaart.png">]]>', file=file)
    )
    assert (entry.text, entry.picture, entry.picture_alt) == ("Waar?", png(), "Een kaart")


def test_what_is_left_out_of_a_question_is_said():
    markup = '<![CDATA[Waar?<img src="https://example.org/a.png"><audio src="a.mp3"></audio>]]>'
    assert notes(quiz(markup)) == {Note.LINKED_PICTURE, Note.MEDIA}


def test_spare_empty_answers_are_no_options():
    assert only(quiz(rest=ANSWERS + '<answer fraction="0"><text/></answer>')).options == ("Ede", "Epe")


def test_an_exact_number_is_a_short_answer():
    answer = '<answer fraction="100"><text>12</text><tolerance>%s</tolerance></answer>'
    assert found(quiz(kind="numerical", rest=answer % "0")) == [("Waar?", [], ["12"])]
    assert skips(quiz(kind="numerical", rest=answer % "0.5")) == [("line 3", Skip.RANGE)]


def test_true_or_false_is_in_the_language_of_the_question():
    rest = '<answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer>'
    assert rights(quiz("Texel is een stad.", "truefalse", rest)) == ["Niet waar"]


def test_another_type_is_named():
    assert "“ddmarker”" in str(read(quiz(kind="ddmarker")).skipped[0].reason)


def test_the_declared_encoding_is_not_trusted():
    xml = "\n" + quiz("België?").replace('"1.0"', '"1.0" encoding="UTF-8"')
    assert [only(xml.encode(encoding)).text for encoding in ("utf-16", "cp1252")] == ["België?"] * 2


def test_broken_xml_is_refused_with_its_line():
    assert "line 3" in str(refusal(quiz("<b>Waar?")))


def test_entities_are_never_expanded():
    assert refusal('<!DOCTYPE quiz [<!ENTITY a "aa">]><quiz>&a;</quiz>').wording is Refuse.ENTITIES


def two_options(text, more=""):
    return (
        f'<quiz><question type="multichoice"><questiontext format="html"><text>{text}</text></questiontext>'
        f'{more}<answer fraction="0"><text>Urk</text></answer>'
        '<answer fraction="100"><text>Ede</text></answer>'
        "</question></quiz>"
    )


@pytest.mark.parametrize(
    ("flag", "keeps_order"), [("false", True), ("0", True), ("true", False), ("1", False)]
)
def test_options_that_moodle_does_not_shuffle_keep_their_order(flag, keeps_order):
    assert only(two_options("Waar?", f"<shuffleanswers>{flag}</shuffleanswers>")).keeps_order is keeps_order


@pytest.mark.parametrize(("language", "text"), [("", "Welke stad?"), ("en", "Which city?")])
@pytest.mark.parametrize(
    "versions",
    [
        '<span lang="en" class="multilang">Which city?</span> '
        '<span class="multilang" lang="nl">Welke stad?</span>',
        '<![CDATA[<span lang="nl" class="multilang">Welke <b>stad</b>?</span>'
        '<span lang="en_us" class="multilang">Which city?</span>]]>',
        "{mlang en}Which city?{mlang}{mlang nl}Welke stad?{mlang}",
    ],
)
def test_a_text_in_two_languages_keeps_the_chosen_one(versions, language, text):
    assert only(two_options(versions), language=language).text == text
