"""Keeps every module, function and class importable under the name that it had in a release.

`old_names.toml` is the one table of old and new names. Each top package installs the finder.
"""

import sys
import tomllib
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
MODULES: dict[str, str] = _TABLE["modules"]
PACKAGES: dict[str, str] = _TABLE["packages"]
# For each module under its present name, the names that have left it, and where they are now.
# An old name with a dot is a method or a property, which leads to a new name on the same class.
NAMES: dict[str, dict[str, str]] = _TABLE["names"]


def install() -> None:
    if not any(isinstance(finder, OldNameFinder) for finder in sys.meta_path):
        sys.meta_path.insert(0, OldNameFinder())


class OldNameFinder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES or name in PACKAGES:
            return ModuleSpec(name, MovedModuleLoader(), is_package=name in PACKAGES)
        if name in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = MovedNamesLoader(name, spec.origin)
            return spec
        return None


class MovedModuleLoader(Loader):
    """Gives the new module itself for an old name. An old package is empty, and only leads to its modules."""

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        _warn(old, MODULES.get(old) or PACKAGES[old])
        if old in MODULES:
            sys.modules[old] = import_module(MODULES[old])


class MovedNamesLoader(SourceFileLoader):
    """Loads a module as usual, and lets it answer for the names that have left it."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_moved_name, module.__name__)
        for old, new in NAMES[module.__name__].items():
            if "." in old:
                owner, name = old.split(".")
                setattr(getattr(module, owner), name, RenamedAttribute(f"{module.__name__}.{old}", new))


@dataclass
class RenamedAttribute:
    """Answers for a method or a property under its old name."""

    old: str
    new: str

    def __get__(self, instance: object, owner: type) -> Any:
        _warn(self.old, self.new.replace(":", "."))
        return getattr(owner if instance is None else instance, self.new.rpartition(".")[2])


def _moved_name(module: str, name: str) -> Any:
    if name not in NAMES[module]:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    _warn(f"{module}.{name}", NAMES[module][name].replace(":", "."))
    return resolve_name(NAMES[module][name])


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is now {new}.", DeprecationWarning, stacklevel=3)
