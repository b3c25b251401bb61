"""Finds the answer in a sentence: "dat is NEMO", "ik ga naar de IND", "Euromast toren"."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .marks import Mark, Reason, Verdict
from .matches import match
from .normal_form import is_figure, token_places
from .question_words import Wording
from .readings import Text, read
from .sentence_words import AUXILIARIES, COPULAS, GRAMMAR, LIGHT_WORDS, SUBJECTS
from .surroundings import ANSWER, Surroundings
from .vocabulary import ARTICLES, BOUNDS, LEAD_INS

_MOST_WORDS = 20
_SPARE_WORDS = 2  # Learners put spaces in long words.
_LEADING = LEAD_INS.union(BOUNDS) - {"s", "t"}  # The s of "it's 12" would make a code of the number.
_SMALL_WORDS = LEAD_INS | SUBJECTS | COPULAS | AUXILIARIES
_JOINTS = ("", "s", "e", "en")


class _Span(NamedTuple):
    start: int
    end: int
    text: Text

    @property
    def places(self) -> set[int]:
        return set(range(self.start, self.end))


def mark_sentence(
    typed: Text,
    keys: Sequence[Text],
    options: Sequence[Text],
    question: Wording,
    mark_alone: Callable[[Text], Mark | None],
) -> Mark | None:
    """Marks it right if `mark_alone` accepts a part of `typed` and the rest is harmless. Otherwise None."""
    typed = read(_unglued(question.without_limits(typed.plain), typed, keys, question))
    if len(typed.tokens) > _MOST_WORDS:
        return None
    answers: dict[_Span, Mark] = {}
    taken: set[int] = set()
    for span in _spans(typed, keys):
        mark = None if span.places & taken else mark_alone(span.text)
        if mark and mark.verdict is Verdict.RIGHT and not (mark.slip and _is_known(span, typed, question)):
            answers[span] = mark
            taken |= span.places
    if not answers or _names_an_option(typed, options, taken):
        return None

    starts = {span.start for span in answers}
    words = [
        ANSWER if place in starts else word
        for place, word in enumerate(typed.tokens)
        if place in starts or place not in taken
    ]
    # An answer that stands in the question proves nothing among other words that were copied from it.
    is_copied = (question.words | _SMALL_WORDS).issuperset(typed.tokens[place] for place in taken)
    if is_copied and not (question.words - GRAMMAR - LIGHT_WORDS).isdisjoint(words):
        return None
    # Where the answer is itself a word such as "zijn" or "deze", any other such word may be a second guess.
    is_grammar = GRAMMAR.issuperset(typed.tokens[place] for place in taken)
    if is_grammar and not (question.words | _SMALL_WORDS | {ANSWER}).issuperset(words):
        return None
    key_words = {word for key in keys for word in key.tokens}
    option_words = {word for option in options for word in option.tokens} - key_words - question.kinds
    has_commas = any(sign in typed.plain.rstrip("?") for sign in ",;/?")
    if not Surroundings(words, question, key_words, option_words, has_commas).are_harmless():
        return None
    slip = all(mark.slip for mark in answers.values())
    return Mark(Verdict.RIGHT, Reason.SLIP if slip else Reason.IN_A_SENTENCE, slip=slip)


def _unglued(plain_text: str, typed: Text, keys: Sequence[Text], question: Wording) -> str:
    """Parts a key from the kind of thing that is asked for: "carnavalsfeest", to "Welk feest?"."""
    for word in typed.tokens:
        for kind in filter(word.endswith, question.kinds):
            for key in keys:
                if word in (key.main.letters + joint + kind for joint in _JOINTS):
                    plain_text = plain_text.replace(word, f"{key.main.letters} {kind}")
    return plain_text


def _spans(typed: Text, targets: Sequence[Text]) -> Iterator[_Span]:
    """Returns the runs of words that may be one of `targets`, the longest first."""
    words, places = typed.tokens, token_places(typed.plain)
    longest = max((len(target.tokens) for target in targets), default=0) + _SPARE_WORDS
    loose_words = GRAMMAR.difference(*(target.main.parts for target in targets))
    for length in range(min(longest, len(words)), 0, -1):
        for start in range(len(words) - length + 1):
            run = words[start : start + length]
            if _SMALL_WORDS.issuperset(run) or not loose_words.isdisjoint((run[0], run[-1])):
                continue
            # The words that lead to it belong to it: "na 1953" is not "1953".
            first = start
            while first and words[first - 1] in _LEADING:
                first -= 1
            text = read(typed.plain[places[first][0] : places[start + length - 1][1]])
            if any(_is_about_as_long(text, target) for target in targets):
                yield _Span(start, start + length, text)


def _is_about_as_long(text: Text, target: Text) -> bool:
    """Says whether a run of words could be the target.

    This only saves time: most runs of words cannot be the target.
    """
    if target.main.figures or any(map(is_figure, text.tokens)):
        return True
    return abs(len(text.main.letters) - len(target.main.letters)) <= 3 + len(target.main.letters) // 5


def _is_known(span: _Span, typed: Text, question: Wording) -> bool:
    """Says whether the question or the rules know a word.

    A word that the question or the rules know is itself, and no slip for the answer.
    """
    words = set(typed.tokens[span.start : span.end]) - ARTICLES
    return words <= question.words | LIGHT_WORDS


def _names_an_option(typed: Text, options: Sequence[Text], answer_places: set[int]) -> bool:
    return any(
        match(span.text, option)
        for span in _spans(typed, options)
        if not span.places <= answer_places
        for option in options
    )
