from copy import deepcopy
from pathlib import Path

import pytest

from quizzes import kinds
from quizzes.kinds.registry import all_kinds

THROWAWAY = Path(__file__).with_name("throwaway")


@pytest.fixture
def with_sequence(monkeypatch, settings):
    """Puts one more folder among the kinds, and its templates among the templates. It changes no more."""
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(THROWAWAY / "folder")])
    [engine] = deepcopy(settings.TEMPLATES)
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], THROWAWAY / "templates"]}]
    all_kinds.cache_clear()
    yield
    all_kinds.cache_clear()
