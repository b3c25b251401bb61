"""Holds the rules of tiles that are put in order: with the first one placed, all, or all with no clues."""

import re
from collections import Counter
from math import factorial, prod
from random import Random
from typing import Any

from quizzes.formats.exercises.order import arrangement, bare
from quizzes.questions.levels import Level

from ..contract import Part
from ..in_parts import KindInParts, Row, shuffled
from ..question import Posed, Question
from ..replies import Reply

SHUFFLES = 20  # To find an order that is not right. Tiles that are all alike have none.


def _orders(question: Question, level: Level) -> list[list[str]]:
    """Returns the orders that count, as the tiles that are left to place at this level."""
    tiles = _without_clues(question) if level is Level.HARD else question.parts["tiles"]
    found = [arrangement(tiles, sentence) for sentence in question.right]
    orders = [[tiles[place] for place in places] for places in found if places]
    if level is Level.EASY:
        return [order[1:] for order in orders if bare(order[0]) == bare(tiles[0])]
    return orders


def _without_clues(question: Question) -> list[str]:
    """Drops the last full stop, and the first capital unless another order shows that it is a name's."""
    first, *middle, last = question.parts["tiles"]
    word = first.split()[0].rstrip(",")
    is_name = any(word in re.findall(r"[^\s,.?!]+", sentence)[1:] for sentence in question.right)
    is_abbreviation = len(word) > 1 and word.isupper()
    if not (is_name or is_abbreviation or word == "I"):
        first = word.lower() + first[len(word) :]
    return [first, *middle, last.rstrip(".?!") or last]


def _spelt(tiles: list[str]) -> list[tuple[str, ...]]:
    return list(map(bare, tiles))


class Order(KindInParts):
    uses_once = True

    def draw(self, question: Question, luck: Random) -> dict[str, Any]:
        tiles, right = question.parts["tiles"], list(map(_spelt, _orders(question, Level.NORMAL)))
        tries = [shuffled(range(len(tiles)), luck) for _try in range(SHUFFLES)]
        wrong = (mixed for mixed in tries if _spelt([tiles[place] for place in mixed]) not in right)
        return {"mixed": next(wrong, tries[0])}

    def rows(self, posed: Posed, level: Level) -> list[Row]:
        order = _orders(posed.question, level)[0]
        placed = int(level is Level.EASY)
        tiles = [order[place - placed] for place in posed.drawn["mixed"] if place >= placed]
        return [Row(str(number), tiles, [tile]) for number, tile in enumerate(order, placed + 1)]

    def layout(self, posed: Posed, level: Level) -> dict[str, Any]:
        return {"placed": posed.question.parts["tiles"][0] if level is Level.EASY else ""}

    def review(self, posed: Posed, level: Level, reply: Reply) -> list[Part]:
        """Compares the tiles with the order that counts and is most like theirs."""
        laid = super().review(posed, level, reply)

        def beside(order: list[str]) -> list[Part]:
            pairs = zip(laid, order, strict=True)
            return [part._replace(answer=tile, right=bare(tile) == bare(part.given)) for part, tile in pairs]

        compared = map(beside, _orders(posed.question, level))
        return max(compared, key=lambda parts: sum(part.right for part in parts))

    def worded(self, posed: Posed, level: Level, parts: list[Part]) -> str:
        return " ".join([self.layout(posed, level)["placed"], *(part.given for part in parts)]).strip()

    def mistakes(self, posed: Posed, level: Level, reply: Reply) -> list[str]:
        parts = self.review(posed, level, reply)
        is_right = all(part.right for part in parts)
        return [] if is_right else [" ".join(bare(self.worded(posed, level, parts)))]

    def right_reply(self, posed: Posed, level: Level) -> Reply:
        asked = [place for place in posed.drawn["mixed"] if place or level is not Level.EASY]
        return Reply(parts=tuple(str(asked.index(place)) for place in sorted(asked)))

    def guess_chance(self, posed: Posed, level: Level) -> float:
        orders = {tuple(_spelt(order)) for order in _orders(posed.question, level)}
        tiles = next(iter(orders))
        return len(orders) * prod(map(factorial, Counter(tiles).values())) / factorial(len(tiles))

    def aloud(self, question: Question) -> str:
        return question.right[0]


KIND = Order()
