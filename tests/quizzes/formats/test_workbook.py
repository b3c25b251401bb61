from datetime import date, time

import pytest
from openpyxl.styles import Font

from quizzes.formats.contract import Answers
from quizzes.formats.messages import Note, Refuse, Skip
from quizzes.formats.shown import shown
from tests.support.files import found, notes, read, refusal, rewritten, rights, skips, workbook

HEADER = ["Vraag", "A", "B", "Antwoord"]
ROW = ["Wat is de hoofdstad?", "Breda", "Amsterdam", "B"]


def test_a_year_and_a_date_read_as_the_sheet_shows_them():
    def as_dates(sheet):
        for cell in sheet[3][1:]:
            cell.number_format = "d mmmm"

    king, freedom = date(2025, 4, 27), date(2025, 5, 5)
    rows = [["Wanneer was de ramp?", 1953.0, 1945, 1953], ["Wanneer is het feest?", king, freedom, king]]
    assert found(workbook(HEADER, *rows, change=as_dates)) == [
        ("Wanneer was de ramp?", ["1953", "1945"], ["1953"]),
        ("Wanneer is het feest?", ["27 april", "5 mei"], ["27 april"]),
    ]


@pytest.mark.parametrize(
    ("value", "pattern", "dutch", "english"),
    [
        (1953.0, "General", "1953", "1953"),
        (0.1 + 0.2, "General", "0,3", "0.3"),
        (0.21, "0%", "21%", "21%"),
        (1234.5, '"€"\\ #,##0.00', "€ 1.234,50", "€ 1,234.50"),
        (12.5, "_ [$€-413]\\ * #,##0.00_ ;\\-#,##0.00", "€ 12,50", "€ 12.50"),
        (20, "000", "020", "020"),
        (1.5, "# ?/?", "1 1/2", "1 1/2"),
        (date(2025, 3, 7), "mm-dd-yy", "7-3-2025", "7-3-2025"),
        (date(2025, 3, 7), "d-mmm", "7-mrt", "7-Mar"),
        (date(2025, 3, 7), "[$-413]d\\ mmmm\\ yyyy;@", "7 maart 2025", "7 maart 2025"),
        (date(2025, 3, 7), "yyyy-mm-dd h:mm:ss", "2025-03-07", "2025-03-07"),
        (time(20, 5), "h:mm", "20:05", "20:05"),
        (time(20, 5), "h:mm AM/PM", "8:05 PM", "8:05 PM"),
    ],
)
def test_a_value_follows_its_format(value, pattern, dutch, english):
    assert [shown(value, pattern, language) for language in ("nl", "en")] == [dutch, english]


def test_booleans_make_a_true_or_false_question():
    assert found(workbook(HEADER, ["Texel is een stad.", True, False, False])) == [
        ("Texel is een stad.", ["Waar", "Niet waar"], ["Niet waar"])
    ]
    assert rights(workbook(HEADER, ["Texel is an island.", True, False, 1])) == ["True"]


def test_questions_are_found_behind_a_sheet_of_instructions():
    data = workbook(Uitleg=[["Vul het tweede blad in."]], Vragen=[[], ["Toets"], HEADER, ROW, ["Wie?", "ik"]])
    assert [entry.right for entry in read(data).entries] == [("Amsterdam",)]
    assert skips(data) == [("sheet “Vragen”, row 5", Skip.ONE_OPTION)]
    assert Note.UNUSED_SHEET in notes(data)


def test_every_sheet_with_questions_is_read_unless_it_is_hidden():
    sheets = {name: [HEADER, [f"{name}?", "ja", "nee", "A"]] for name in ("Een", "Twee", "Drie")}
    data = workbook(**sheets, change=lambda sheet: setattr(sheet, "sheet_state", "hidden"))
    assert [text for text, _options, _right in found(data)] == ["Een?", "Twee?"]
    assert Note.HIDDEN_SHEET in notes(data)


def test_a_category_that_is_merged_down_holds_for_each_row():
    def merge(sheet):
        sheet.merge_cells("A1:E1")
        sheet.merge_cells("A3:A4")

    rows = [["Toets"], ["Thema", *HEADER], ["Steden", *ROW], [None, "Wie?", "ik", "jij", "A"]]
    assert [entry.category for entry in read(workbook(*rows, change=merge)).entries] == ["Steden", "Steden"]


def test_it_is_asked_whether_the_bold_option_is_right():
    data = workbook(HEADER[:3], ROW[:3], change=lambda sheet: setattr(sheet["C2"], "font", Font(bold=True)))
    assert read(data).doubt.ways == {Answers.MARKED: "Amsterdam", Answers.FIRST: "Breda"}
    assert rights(data, answers=Answers.MARKED) == ["Amsterdam"]


def test_a_formula_gives_its_saved_value_or_is_named():
    data = workbook(HEADER, ["Hoeveel is het?", "=6*2", 13, "A"])
    assert skips(data) == [("row 2", Skip.UNCALCULATED)]
    assert rights(rewritten(data, b"<v></v>", b"<v>12</v>")) == ["12"]


def test_a_size_that_the_sheet_states_wrongly_loses_no_rows():
    assert rights(rewritten(workbook(HEADER, ROW), b'ref="A1:D2"', b'ref="A1"')) == ["Amsterdam"]


def test_text_in_the_first_column_is_read_as_text():
    assert rights(workbook([",".join(HEADER)], [",".join(ROW)])) == ["Amsterdam"]
    assert rights(workbook(["1. Waar?"], ["a) Ede"], ["*b) Epe"])) == ["Epe"]


def test_in_a_kahoot_template_a_number_is_a_place():
    header = ["Question - max 120 characters", *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4))]
    header += ["Time limit (sec) – 5, 10 or 20 secs", "Correct answer(s) - choose at least one"]
    data = workbook([None, "Quiz template"], [None, *header], [1, "Hoeveel?", 4, 3, 2, 1, 20, 1], [2], [3])
    assert (read(data).format, rights(data)) == ("kahoot", ["4"])


def test_a_quizizz_template_brings_the_kinds_that_we_have():
    data = workbook(
        [
            "Question Text",
            "Question Type",
            "Option 1",
            "Option 2",
            "Correct Answer",
            "Time in seconds",
            "Image Link",
        ],
        ["Text of the question\n\n(required)", "Question Type\n\n(default is Multiple Choice)"],
        ["Waar?", "Multiple Choice", "Ede", "Epe", 2, 20, "https://example.org/ede.png"],
        ["Wie?", "Fill-in-the-Blank", "ik", "mij"],
        ["Welke?", "Checkbox", "Ede", "Epe", "1,2"],
        ["Waarom?", "Open-Ended"],
        ["Liever?", "Poll", "thee", "koffie"],
        ["Teken het", "Draw"],
    )
    reading = read(data)
    assert (reading.format, [entry.right for entry in reading.entries]) == (
        "quizizz",
        [("Epe",), ("ik", "mij")],
    )
    assert [reason for _, reason in skips(data)] == [
        Skip.OPTION_COUNT,
        Skip.ESSAY,
        Skip.POLL,
        Skip.OTHER_KIND,
    ]
    assert Note.LINKED_PICTURE in notes(data)


def test_a_damaged_or_empty_workbook_is_refused():
    assert refusal(workbook(HEADER, ROW)[:-200]).wording is Refuse.DAMAGED_WORKBOOK
    assert refusal(rewritten(workbook(HEADER, ROW), b"</row>", b"")).wording is Refuse.DAMAGED_WORKBOOK
    assert refusal(workbook()).wording is Refuse.EMPTY
