import csv
import io

from django.urls import reverse
from openpyxl import load_workbook

from accounts.models import Classroom
from quizzes.bank.models import Question
from tests.support.answers import answered
from tests.support.school import make_learner, signed_in


def as_csv(response):
    assert response.content.startswith("\ufeff".encode())
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";"))


def as_cells(response):
    return list(load_workbook(io.BytesIO(response.content)).active.iter_rows())


def test_20_a_name_or_question_stays_text_in_a_quizs_export(quiz):
    phone = quiz.join("=1+1", "hard")
    quiz.do()
    quiz.reword(text="@SUM(A1)")
    phone.send(typed="-2+3")
    plain, book = (
        quiz.host.get(reverse("export_quiz", args=[quiz.room.key, end])) for end in ("csv", "xlsx")
    )
    header, row = as_csv(plain)
    row = dict(zip(header, row, strict=True))
    assert (row["Name"], row["Question"], row["Answer"], row["Right"]) == ("'=1+1", "'@SUM(A1)", "'-2+3", "0")
    cells = as_cells(book)[1]
    assert (cells[0].value, cells[3].value) == ("=1+1", "@SUM(A1)")
    assert {cell.data_type for cell in cells} == {"s", "n"}


def test_an_export_has_nothing_of_a_question_that_is_still_open(quiz):
    phone, _other = quiz.join("Learner 1"), quiz.join("Learner 2")
    quiz.do()
    phone.answer()
    assert len(as_csv(quiz.host.get(reverse("export_quiz", args=[quiz.room.key, "csv"])))) == 1


def test_the_progress_export_has_the_figures_of_the_heat_map(teacher, classroom, bank):
    Classroom.objects.update(name='A2 "ochtend"; محمد/[1]')
    questions = Question.objects.filter(category__slug="housing")
    answered(make_learner(classroom, "Şükrü"), questions[:3], True)
    client = signed_in(teacher)
    plain, book = (
        client.get(reverse("export_progress", args=[classroom.pk, end])) for end in ("csv", "xlsx")
    )
    header, own, _whole_class = as_csv(plain)
    row = dict(zip(header, own, strict=True))
    assert (row["Learner"], row["Housing: mastery in percent"], row["Housing: answers"]) == (
        "Şükrü",
        "75",
        "3",
    )
    assert row["Must Sees: mastery in percent"] == ""
    assert [cell.value for cell in as_cells(book)[1]][:5] == ["Şükrü", "Normal", None, 75, 3]
    assert plain["Content-Disposition"].isascii()
    assert client.get(reverse("export_progress", args=[classroom.pk, "pdf"])).status_code == 404


def test_a_team_that_gives_one_answer_is_one_row(new_quiz):
    quiz = new_quiz(teams=2, devices="team")
    first, second = quiz.in_teams(1, 2)
    quiz.do()
    first.answer()
    second.answer(right=False)
    _header, *rows = as_csv(quiz.host.get(reverse("export_quiz", args=[quiz.room.key, "csv"])))
    assert [(row[0], row[-2]) for row in rows] == [("Bicycle", "0"), ("Tulip", "1")]


def test_the_progress_export_names_its_period_and_what_each_figure_rests_on(teacher, classroom, bank):
    questions = Question.objects.filter(category__slug="housing")
    answered(make_learner(classroom, "A"), questions[:1], True, level="easy")
    answered(make_learner(classroom, "B"), questions[:4], False)
    client, url = signed_in(teacher), reverse("export_progress", args=[classroom.pk, "csv"])
    week, ever = client.get(url, {"days": "7"}), client.get(url)
    assert "-7-days-" in week["Content-Disposition"]
    assert "-all-time-" in ever["Content-Disposition"]
    header, *rows = as_csv(week)
    columns = ["mastery in percent", "right", "answers", "too few answers to be sure"]
    places = [0, *(header.index(f"Housing: {column}") for column in columns), header.index("Period")]
    assert [[row[place] for place in places] for row in rows] == [
        ["A", "12", "1", "1", "1", "7 days"],
        ["B", "0", "0", "4", "0", "7 days"],
        ["Whole class", "6", "1", "5", "0", "7 days"],
    ]


def test_the_first_columns_of_the_progress_export_are_a_figure_and_a_count_for_each_category(
    teacher, classroom, learner, bank
):
    client = signed_in(teacher)
    header = as_csv(client.get(reverse("export_progress", args=[classroom.pk, "csv"])))[0]
    shown = client.get(reverse("class_progress", args=[classroom.pk]))
    names = ["All categories", *shown.context["heat_map"].categories]
    pairs = [f"{name}: {column}" for name in names for column in ("mastery in percent", "answers")]
    assert header[: 3 + len(pairs)] == ["Learner", "Level", "Last practised", *pairs]
    assert "All categories</span></th>" in shown.text
