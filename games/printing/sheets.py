"""Lays a deck out on sheets of four cards, so that backs line up when printed on both sides."""

from typing import Any, NamedTuple, TypeVar

from quizzes.bank.models import FITS_EXPLANATION, FITS_OPTION, FITS_TEXT
from quizzes.kinds.question import Question

from ..discover.cards import OF_EACH_SPECIAL
from ..discover.state import COLOURS, PIECES, SPECIALS
from ..tables.discover import deck

COLUMNS, A_SHEET = 2, 4
# The most characters that a card holds in each size of type, from the largest down.
SIZES = (800, 1050, 1400, 2200)
LETTERS_ACROSS = 34  # In two columns of options together, in the largest type.
LONGEST_QUESTION = (
    FITS_TEXT + 4 * FITS_OPTION + FITS_EXPLANATION
)  # Four of them fill a card in the smallest type.

Item = TypeVar("Item")


class PaperCard(NamedTuple):
    back: str
    questions: list[dict[str, Any]]  # None for a special.
    size: int = 0


class Sheet(NamedTuple):
    fronts: list[PaperCard | None]
    backs: list[PaperCard | None]


def sheets(dealt: deck.Deck) -> list[Sheet]:
    cards: list[PaperCard | None] = [_question_card(dealt, number) for number in range(len(dealt["cards"]))]
    cards += [PaperCard(special.name.lower(), []) for special in SPECIALS for _copy in range(OF_EACH_SPECIAL)]
    cards += [None] * (-len(cards) % A_SHEET)
    return [Sheet(fronts, _turned_over(fronts)) for fronts in _in_groups(cards, A_SHEET)]


def _question_card(dealt: deck.Deck, number: int) -> PaperCard:
    posed = [deck.posed(dealt, number, colour) for colour in COLOURS]
    questions = [
        {
            "face": {"name": colour.name.lower()},
            "posed": question,
            "one_column": _needs_one_column(question.options),
        }
        for colour, question in zip(COLOURS, posed, strict=True)
    ]
    length = sum(_length(question.question) for question in posed)
    return PaperCard(
        PIECES[number % len(PIECES)].name.lower(), questions, sum(length > most for most in SIZES)
    )


def _needs_one_column(options: tuple[str, ...]) -> bool:
    """Says whether the longest words of the two columns are too wide to stand side by side."""
    columns = (" ".join(options[start::2]).split() for start in (0, 1))
    return sum(max(map(len, words), default=0) for words in columns) > LETTERS_ACROSS


def fits(question: Question) -> bool:
    return _length(question) <= LONGEST_QUESTION


def _length(question: Question) -> int:
    return sum(
        map(
            len,
            (question.text, question.picture_alt, question.explanation, question.right[0], *question.wrong),
        )
    )


def _turned_over(fronts: list[Item]) -> list[Item]:
    """Returns the order of the backs. Turning a sheet over its long edge swaps left and right."""
    return [card for row in _in_groups(fronts, COLUMNS) for card in reversed(row)]


def _in_groups(items: list[Item], size: int) -> list[list[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
