"""Every prepared query gives what the same queryset gives in the plain way."""

import sys

from django.db.models import Model

from accounts.prepared import Prepared
from tests.support.practice import practise
from tests.support.school import signed_in

PACKAGES = ("accounts", "config", "games", "quizzes")


def as_values(row):
    if not isinstance(row, Model):
        return row
    fields = {name: value for name, value in vars(row).items() if not name.startswith("_")}
    return type(row), fields, sorted(row._state.fields_cache)


def test_each_is_used_in_a_lesson_and_equals_its_queryset(new_quiz, new_game, learner, clock, monkeypatch):
    used, rows = set(), Prepared.rows

    def checked(self, arguments, flags):
        found, plain = rows(self, arguments, flags), self.describe(*arguments, **flags)[: self.limit]
        assert list(map(as_values, found)) == list(map(as_values, plain)), self.describe
        used.add(self.describe)
        return found

    monkeypatch.setattr(Prepared, "rows", checked)
    for options in (
        {"seconds": 30, "allows_guests": True},
        {"teams": 2, "devices": "team", "round_length": 2},
    ):
        quiz = new_quiz(**options)
        phones = quiz.in_teams(1, 2, level="hard")
        quiz.do()
        for phone in phones:
            phone.answer(right=phone is phones[0])
            assert phone.html
        clock(31)
        for _step in range(4):
            assert quiz.projector.html
            assert quiz.private.html
            quiz.do()
        quiz.do("end")
        assert phones[0].html
    game = new_game()
    first, _second = game.started_with("normal", "normal")
    first.move("0:begin")
    assert first.html
    practise(signed_in(learner)).answer()

    everything = [vars(module) for name, module in sys.modules.items() if name.partition(".")[0] in PACKAGES]
    ours = {
        found.describe
        for names in everything
        for found in names.values()
        if issubclass(type(found), Prepared)
    }
    assert ours - used == set()
    assert len(used) > 20
