"""Holds the rules of a question that teaches one word. `quizzes.vocabulary.questions` makes them.

Its `parts` has the `word` and some `others`, each with a `name`, a `picture` and `meanings` by language.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from quizzes.questions.levels import Level
from quizzes.questions.marking import Verdict, exact_form

from ..contract import Kind, Outcome, Part, Prompt, typed_part
from ..question import Posed, Question
from ..replies import NoArticle, NoSuchOption, NothingTyped, Reply

ARTICLES = ("de", "het")
AT_EASY, AT_NORMAL = 2, 3  # Wrong options
ARTICLE_CHANCE = 1 / 3
PICTURE, MEANING, SOUND, ARTICLE = "picture", "meaning", "sound", "article"
WHAT_IS_HEARD, WHICH_WORD, WHICH_ARTICLE = "Wat hoor je?", "Welk woord is dit?", "De of het?"

Card = Mapping[str, Any]


class WordKind(Kind):
    """Asks for a picture by ear at easy, the word or its article at normal, and both typed at hard."""

    is_written = False

    def level_for(self, question: Question, level: Level) -> Level:
        if level is Level.EASY and not _for_easy(question):
            level = Level.NORMAL
        return level if question.wrong else Level.HARD

    def pose(self, question: Question, luck: Random) -> Posed:
        word, answer, fitting = question.parts["word"], question.right[0], _for_easy(question)
        wrong = luck.sample(question.wrong, len(question.wrong))
        wrong = sorted(wrong, key=lambda name: name not in fitting)[:AT_NORMAL]
        easy = [answer, *[name for name in wrong if name in fitting][:AT_EASY]]
        clues = [clue for clue, has in ((PICTURE, word["picture"]), (MEANING, word["meanings"])) if has]
        sorts = len(word["articles"]) == 1 and luck.random() < ARTICLE_CHANCE
        drawn = {
            Level.EASY.value: luck.sample(easy, len(easy)),
            Level.NORMAL.value: ARTICLE if sorts else [*clues, SOUND][0],
            Level.HARD.value: luck.choice(clues + [SOUND] * question.parts["has_sound"] or [SOUND]),
        }
        return Posed(question, tuple(luck.sample([answer, *wrong], len(wrong) + 1)), answer, drawn)

    def as_asked_at(self, posed: Posed, level: Level | None, *, as_text: bool) -> Question:
        question, word = posed.question, posed.question.parts["word"]
        if level is None and as_text:
            return question
        unseen = replace(question, picture="", picture_alt="")
        if level is Level.EASY:
            if as_text:
                return replace(unseen, text=posed.answer)
            return replace(unseen, text=WHAT_IS_HEARD, spoken=posed.answer, sound=word["sound"])
        # For all at once, the picture would be the answer at easy. So it is the last resort.
        clue = posed.drawn[level] if level else MEANING if word["meanings"] else SOUND
        if clue == SOUND and (as_text or level is None) and (word["picture"] or word["meanings"]):
            clue = PICTURE if word["picture"] else MEANING
        if clue == SOUND:
            return replace(unseen, text=posed.answer, listening=True, sound=word["sound"])
        if clue == MEANING:
            return unseen
        return replace(question, text=WHICH_ARTICLE if clue == ARTICLE else WHICH_WORD)

    def prompt(self, posed: Posed, level: Level) -> Prompt:
        word = posed.question.parts["word"]
        if level is Level.EASY:
            cards = {card["name"]: card for card in (word, *posed.question.parts["others"])}
            choices = [_nameless(cards[name], like=word) for name in posed.drawn[level]]
            return Prompt(options=("",) * len(choices), parts={"choices": choices, "heard": posed.answer})
        clue = posed.drawn[level]
        if clue == ARTICLE:
            return Prompt(options=ARTICLES, parts={"term": word["term"]})
        parts = {"meanings": word["meanings"], "clue": clue}
        if level is Level.NORMAL:
            return Prompt(options=posed.options, parts=parts)
        return Prompt(is_typed=True, parts=parts | {"has_article": bool(word["articles"])})

    def parse_reply(self, posed: Posed, level: Level, reply: Reply) -> Reply:
        if level is Level.HARD and not reply.choice:
            typed = exact_form(reply.typed).split()
            # Whatever the one word is, so that being asked again tells nothing.
            if posed.question.parts["word"]["articles"] and len(typed) == 1 and typed[0].isalpha():
                raise NoArticle
            return Reply(typed=reply.typed)
        if reply.choice in [tap.choice for tap in self.prompt(posed, level).taps]:
            return Reply(reply.choice)
        raise NoSuchOption

    def judge(self, posed: Posed, level: Level, reply: Reply) -> Outcome:
        if level is not Level.HARD:
            chosen = _names(posed, level)[int(reply.choice)]
            return Outcome(chosen, chosen == posed.answer)
        mark = self.mark(posed.question, reply.typed)
        if mark.verdict is Verdict.EMPTY:
            raise NothingTyped
        return Outcome(reply.typed, mark.verdict is Verdict.RIGHT, slip=mark.slip, doubtful=mark.doubtful)

    def review(self, posed: Posed, level: Level, reply: Reply) -> list[Part]:
        if level is not Level.HARD:
            return []
        return [typed_part("", reply.typed, posed.question.right, self.mark(posed.question, reply.typed))]

    def mistakes(self, posed: Posed, level: Level, reply: Reply) -> list[str]:
        return [exact_form(reply.typed) if level is Level.HARD else reply.typed]

    def meanings(self, question: Question) -> Mapping[str, str]:
        return dict(question.parts["word"]["meanings"])

    def right_reply(self, posed: Posed, level: Level) -> Reply:
        if level is Level.HARD:
            return Reply(typed=posed.answer)
        return Reply(str(_names(posed, level).index(posed.answer)))

    def guess_chance(self, posed: Posed, level: Level) -> float:
        return 0 if level is Level.HARD else 1 / len(_names(posed, level))

    def with_one_option_fewer(self, posed: Posed) -> Posed:
        spare = [name for name in posed.options if name not in posed.drawn[Level.EASY]]
        if len(posed.options) < AT_NORMAL:
            return posed
        return replace(posed, options=tuple(name for name in posed.options if name not in sorted(spare)[:1]))


def _for_easy(question: Question) -> list[str]:
    """Returns the other words that can be shown as this one is: by a picture, or in the same languages."""
    word, others = question.parts["word"], question.parts["others"]
    if word["picture"]:
        return [other["name"] for other in others if other["picture"]]
    languages = word["meanings"].keys()
    return [other["name"] for other in others if languages and languages <= other["meanings"].keys()]


def _nameless(card: Card, *, like: Card) -> Card:
    """Returns an option at easy. It has no more than the right one has, so that none stands out."""
    meanings = {code: text for code, text in card["meanings"].items() if code in like["meanings"]}
    return {"picture": like["picture"] and card["picture"], "meanings": meanings}


def _names(posed: Posed, level: Level) -> list[str]:
    """Returns what each button means."""
    if level is Level.EASY:
        return list(posed.drawn[level])
    if posed.drawn[level] == ARTICLE:
        return [f"{article} {posed.question.parts['word']['term']}" for article in ARTICLES]
    return list(posed.options)


KIND = WordKind()
