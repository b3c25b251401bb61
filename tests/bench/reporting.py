"""The figures, as a table and as JSON. Scripts rely on their names, so keep them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None


def table(figures: Sequence[Figure]) -> str:
    rows = [("Figure", "Value", "Unit", "At most")]
    for figure in figures:
        missed = "  MISSED" if figure.at_most is not None and figure.value > figure.at_most else ""
        target = "-" if figure.at_most is None else f"{figure.at_most:g}"
        rows.append((figure.name, f"{figure.value:.1f}", figure.unit, f"{target:>7}{missed}"))
    width = max(len(name) for name, *_ in rows)
    return "\n".join(f"{name:<{width}}  {value:>8}  {unit:<4}  {most}" for name, value, unit, most in rows)


def write(figures: Sequence[Figure], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = [asdict(figure) | {"value": round(figure.value, 3)} for figure in figures]
    path.write_text(json.dumps(rows, indent=2) + "\n", encoding="utf-8")
