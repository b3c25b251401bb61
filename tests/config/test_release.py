"""A program written against a release keeps working: its imports, calls, routes, tasks and tables."""

import inspect
import json
import subprocess
import sys
import warnings
from functools import reduce
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from config.lib import old_names
from tests.support.release import interface
from tests.support.server import CHECKOUT

RELEASES = Path(__file__).with_name("releases")
PURE = (
    "quizzes.questions",
    "quizzes.formats",
    "games.catalogue",
    "games.engine",
    "games.discover",
    "games.dutch",
)
# What no doc offered, outside the pure packages, and what was deleted or changed with no successor.
GONE = set((RELEASES / "gone.txt").read_text().split())


def call_faults(function, released):
    """Yields what would break in a call with all the released arguments, or with only the required ones."""
    signature = inspect.signature(function)
    released = [name for name in released if name not in ("self", "cls")]
    present = [name for name in signature.parameters if name not in ("self", "cls")]
    by_place = [name.rstrip("=") for name in released if name[0] != "*"]
    own = [None] * len({"self", "cls"} & set(signature.parameters))
    if present[: len(by_place)] != by_place:
        yield f"takes {present}, and not {by_place}"
    for names in (released, [name for name in released if not name.endswith("=")]):
        try:
            places = [None for name in names if name[0] != "*"]
            signature.bind(*own, *places, **{name.strip("*="): None for name in names if name[0] == "*"})
        except TypeError as error:
            yield str(error)


def faults_of(module_name, entry):
    name, _, released = entry.removesuffix(")").partition("(")
    if f"{module_name}:{name}" in GONE:
        return
    try:
        owner = reduce(getattr, name.split(".")[:-1], import_module(module_name))
        found = getattr(owner, name.rpartition(".")[2])
    except AttributeError:
        yield f"{module_name}:{name} is gone"
        return
    if "(" in entry and (inspect.isroutine(found) or inspect.isclass(found)) and callable(found):
        yield from (
            f"{module_name}:{name} {fault}" for fault in call_faults(found, filter(None, released.split(",")))
        )


@pytest.mark.filterwarnings("ignore:.* is now .*:DeprecationWarning")
@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.names.txt")), ids=lambda path: path.name)
def test_every_released_name_imports_and_takes_its_arguments(release):
    faults = []
    for module, *entries in map(str.split, release.read_text().splitlines()):
        import_module(module)
        faults += [fault for entry in entries for fault in faults_of(module, entry)]
    assert not faults, "\n".join(faults)


def test_nothing_of_the_pure_packages_is_gone():
    assert [name for name in GONE if name.startswith(PURE)] == []


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.json")), ids=lambda path: path.name)
def test_every_released_route_command_flag_task_and_table_is_there(release):
    present = interface()
    missing = {
        part: set(names) - set(present[part]) for part, names in json.loads(release.read_text()).items()
    }
    assert not any(missing.values()), missing


def test_an_old_name_warns_and_gives_the_new_thing_without_django():
    program = (
        "import sys, quizzes.questions.scoring as old, quizzes.questions.scores as new\n"
        "print(old is new, 'django' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=CHECKOUT, capture_output=True, text=True)
    assert done.stdout == "True False\n"
    assert "DeprecationWarning: quizzes.questions.scoring is now quizzes.questions.scores." in done.stderr


def test_every_entry_of_the_table_leads_to_something_and_hides_nothing():
    with warnings.catch_warnings(action="error", category=DeprecationWarning):
        for module, names in old_names.NAMES.items():
            assert not set(names) & set(vars(import_module(module))), module
            for new in names.values():
                resolve_name(new)
    assert [old for old in old_names.MODULES if (CHECKOUT / f"{old.replace('.', '/')}.py").exists()] == []
