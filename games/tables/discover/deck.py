"""Holds the question cards of one game, copied from the bank."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from config.lib.refusal import Refusal
from quizzes.bank.models import Category
from quizzes.bank.selection import Audience, askable, pick
from quizzes.kinds.contract import Place
from quizzes.kinds.question import Posed, pose
from quizzes.questions.levels import Level

from ...discover.options import FULL_PILE, SMALLEST_PILE, Key
from ...discover.state import PIECES

Deck = dict[str, Any]  # As JSON: the language, the four categories, each card's questions, and rulings.


def pile_size(
    audience: Audience, categories: Sequence[Category], language: str, left_out: Collection[int] = ()
) -> int:
    texts = askable(audience, Place.BOARD_GAME).filter(language=language).exclude(question__in=left_out)
    counts = {category: texts.filter(question__category=category).count() for category in categories}
    for category, count in counts.items():
        if count < SMALLEST_PILE:
            message = _("“%(category)s” has %(count)d questions in this language. A game needs %(needed)d.")
            raise Refusal(message % {"category": category, "count": count, "needed": SMALLEST_PILE})
    return min(*counts.values(), FULL_PILE) // len(PIECES) * len(PIECES)


def deal(
    *,
    audience: Audience,
    categories: Sequence[Category],
    language: str,
    accepted: dict[int, list[str]],
    luck: Random,
    favoured: Collection[int] = (),
    avoided: Collection[int] = (),
    left_out: Collection[int] = (),
) -> Deck:
    """Copies a deck from the bank.

    With favoured questions the pile is as small as may be, so that they do come up.
    """
    size, piles = pile_size(audience, categories, language, left_out), []
    order = dict.fromkeys(favoured, -1) | dict.fromkeys(avoided, 1) | dict.fromkeys(left_out, 2)
    for category in categories:
        texts = pick(
            audience=audience,
            language=language,
            categories=[category],
            count=SMALLEST_PILE if favoured else size,
            last_asked=order,
            luck=luck,
            place=Place.BOARD_GAME,
        )
        luck.shuffle(texts)
        pile = [
            (text.question_id, pose(text.as_question(accepted.get(text.question_id)), luck)) for text in texts
        ]
        piles.append([{"id": pk, "copy": copy.as_json()} for pk, copy in pile])
    return {
        "language": language,
        "categories": [
            {"id": category.pk, "slug": category.slug, "name": category.name} for category in categories
        ],
        "cards": [list(card) for card in zip(*piles, strict=True)],
        "always_a_first_turn": True,
    }


def posed(deck: Deck, card: int, colour: int, offered: int | None = None) -> Posed:
    """Returns one question of a card. At a table the questioner chooses what is offered."""
    copy = Posed.from_json(deck["cards"][card][colour]["copy"])
    return replace(copy, offered="" if offered is None else copy.options[offered])


def question_id(deck: Deck, card: int, colour: int) -> int:
    return int(deck["cards"][card][colour]["id"])


def spared(question: Posed, struck: Collection[int]) -> set[int]:
    """Returns the option that a learner with one fewer does not get, as long as a choice is left
    without it.
    """
    kept = question.with_one_option_fewer().options
    gone = {place for place, option in enumerate(question.options) if option not in kept} - set(struck)
    return gone if len(question.options) - len(struck) > 2 else set()


def category(deck: Deck, colour: int) -> Category:
    """Returns a category as it was named when the game began."""
    return Category(**deck["categories"][colour])


def keys(deck: Deck) -> tuple[tuple[Key, ...], ...]:
    return tuple(
        tuple(_key(Posed.from_json(question["copy"])) for question in card) for card in deck["cards"]
    )


def _key(question: Posed) -> Key:
    return Key(
        options=len(question.options),
        right=question.options.index(question.answer),
        needs_options=not question.prompt(Level.HARD).is_typed,
        can_be_offered=bool(question.prompt(Level.EASY).offered),
    )
