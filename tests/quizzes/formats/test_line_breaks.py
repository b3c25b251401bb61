import json

import pytest

from quizzes.formats.messages import Note
from tests.support.files import found, notes, only, read, workbook

soft_breaks = pytest.mark.parametrize("soft", ["\v", "\f", "\x1e", "\x85", "\u2028", "\u2029"])
OPTIONS = "a) Rotterdam *\nb) Urk"


@soft_breaks
@pytest.mark.parametrize("separator", ";,\t")
def test_a_soft_break_stays_in_its_cell(soft, separator):
    rows = f"Vraag;Antwoord\nHet regent.{soft}Wat neem je mee?;een{soft}paraplu\nEn nu?;\n"
    reading = read(rows.replace(";", separator))
    assert [(entry.text, entry.right) for entry in reading.entries] == [
        ("Het regent.\nWat neem je mee?", ("een paraplu",))
    ]
    assert [str(skipped.where) for skipped in reading.skipped] == ["row 3"]


@soft_breaks
def test_a_soft_break_parts_the_options_in_one_cell(soft):
    assert only(f"Vraag;Opties;Antwoord\nWelke?;Den Haag{soft}Urk;Urk").options == ("Den Haag", "Urk")


@pytest.mark.parametrize("soft", ["_x000B_", "\u2028", "\n"])
def test_a_break_stays_in_its_cell_in_a_workbook_also_if_excel_did_not_split_the_columns(soft):
    expected = [("Het regent.\nWat nu?", [], ["schuilen"])]
    assert found(workbook(["Vraag", "Antwoord"], [f"Het regent.{soft}Wat nu?", "schuilen"])) == expected
    assert found(workbook(["Vraag;Antwoord"], [f"Het regent.{soft}Wat nu?;schuilen"])) == expected


@pytest.mark.parametrize("soft", ["\x85", "\u2028"])
def test_a_soft_break_in_json_is_a_space(soft):
    questions = [{"text": f"Het regent.{soft}Wat nu?", "right": ["schuilen"]}]
    assert only(json.dumps({"questions": questions}, ensure_ascii=False)).text == "Het regent. Wat nu?"


@soft_breaks
def test_soft_breaks_end_the_rows_of_a_file_that_has_no_other_line_ends(soft):
    assert found(f"Vraag;Antwoord{soft}Wat nu?;schuilen{soft}") == [("Wat nu?", [], ["schuilen"])]


@soft_breaks
def test_soft_breaks_end_the_lines_of_typed_questions(soft):
    text = f"1. Haven?{soft}a) Rotterdam *{soft}b) Urk\n2. Eiland?{soft}a) Ede{soft}b) Texel *"
    assert [right for _text, _options, right in found(text)] == [["Rotterdam"], ["Texel"]]


@pytest.mark.parametrize("title", ["Quiz over Nederland", "Havens", "De grote quiz van groep 3, les 2"])
def test_a_title_right_above_a_question_is_left_out(title):
    text = f"{title}\nWat is de grootste haven?\n{OPTIONS}"
    assert (only(text).text, notes(text)) == ("Wat is de grootste haven?", {Note.LOOSE_TEXT})


@pytest.mark.parametrize(
    ("lines", "noted"),
    [
        ("Wat is de grootste haven van\nNederland?", set()),
        ("Je vaart naar Nederland.\nWat is de grootste haven?", set()),
        ("Je vaart met een schip naar Nederland\nWat is de grootste haven?", {Note.JOINED}),
    ],
)
def test_a_question_may_have_two_lines(lines, noted):
    text = f"{lines}\n{OPTIONS}"
    assert (only(text).text, notes(text)) == (lines, noted)


@pytest.mark.parametrize(
    ("last_line", "option", "noted"),
    [("succes met de toets!", "Urk", Note.LOOSE_TEXT), ("in Flevoland", "Urk in Flevoland", Note.JOINED)],
)
def test_a_line_below_the_last_option_never_joins_it_in_silence(last_line, option, noted):
    text = f"Wat is de grootste haven?\n{OPTIONS}\n{last_line}"
    assert (only(text).options, notes(text)) == (("Rotterdam", option), {noted})
