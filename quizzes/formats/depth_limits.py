"""Refuses XML and JSON that would cost too much to read, before anything is built from it."""

import re
from xml.parsers import expat

from .limits import MAX_CELLS, MAX_NESTING, is_over
from .messages import Refuse, Unreadable


class XmlCheck:
    """Walks through XML, and raises `expat.ExpatError` where it is broken. A subclass can look on."""

    def __init__(self) -> None:
        self.depth = 0
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.EntityDeclHandler = self.declare

    def walk(self, xml: str | bytes) -> None:
        self.parser.Parse(xml, True)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Unreadable(Refuse.TOO_DEEP(limit=MAX_NESTING))

    def end(self, tag: str) -> None:
        self.depth -= 1

    def declare(self, *entity: object) -> None:
        raise Unreadable(Refuse.ENTITIES())


def check_cells(count: int) -> None:
    if is_over(count, MAX_CELLS):
        raise Unreadable(Refuse.TOO_MANY_CELLS(limit=f"{MAX_CELLS:,}"))


def check_json(text: str) -> None:
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', "", text)
    depth = 0
    for bracket in brackets:
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise Unreadable(Refuse.TOO_DEEP(limit=MAX_NESTING))
    check_cells(len(brackets))
