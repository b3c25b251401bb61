import json

import pytest

from tests.bench import large_bank, large_dictionary, mixed, reporting
from tests.bench.plan import PARTS, Plan, measure
from tests.bench.school import check_report
from tests.support.scripted.failure import Failure
from tests.support.scripted.phone import Phone
from tests.support.scripted.running import run
from tests.support.sites import one_process

SMALL = Plan(sizes=(4,), questions=1, classes=2, class_size=3, timed_questions=1, seconds=8, quizzes=2)


def test_a_small_school_gives_every_kind_of_figure(tmp_path):
    with one_process(tmp_path) as site:
        figures = run(measure(site, SMALL, PARTS))
    reporting.write(figures, tmp_path / "bench.json")
    written = {figure["name"]: figure for figure in json.loads((tmp_path / "bench.json").read_text())}

    assert all(figure.keys() == {"name", "value", "unit", "at_most"} for figure in written.values())
    assert all(figure["value"] > 0 for figure in written.values() if figure["unit"] != "%")
    assert written["sqlite.2_rooms_of_3.deadline_lateness.p99"]["at_most"] == 250
    assert "sqlite.2_quizzes.memory_growth" in written
    assert len([name for name in written if name.endswith(".against_baseline")]) == 3
    assert all(name in reporting.table(figures) for name in written)


def test_an_acknowledged_answer_that_is_not_in_the_report_fails_the_run():
    phone = Phone([0], 1)
    phone.acknowledged, phone.marks = 1, [True]
    with pytest.raises(Failure, match="1 answers acknowledged, but 0 stored"):
        check_report([phone], {phone.name: [None]})


def test_a_small_mixed_run_gives_figures_for_every_load(tmp_path):
    sizes = mixed.Sizes(
        class_size=3,
        classes=2,
        rows=20,
        old_quizzes=2,
        answers_of_printed=5,
        answers_of_others=5,
        printing=1,
        practising=3,
        tables=1,
        seconds=4,
        picture=2000,
    )
    with one_process(tmp_path) as site:
        figures = run(mixed.measure(site, sizes))
    assert all(figure.value > 0 for figure in figures if "processor" not in figure.name)
    assert len([figure for figure in figures if figure.name.endswith(".answer.median_against_alone")]) == 10


def test_a_small_bank_gives_a_figure_for_every_page():
    figures = large_bank.figures(size=large_bank.IN_USE, sittings=10)
    assert len(figures) == 10
    assert all(figure["value"] > 0 for figure in figures)


def test_a_small_dictionary_gives_every_figure():
    figures = large_dictionary.figures(size=2000)
    assert [figure["value"] > 0 for figure in figures] == [True] * 5
