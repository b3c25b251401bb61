"""Draws a participant's own screen."""

import json
from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from django.utils.safestring import SafeString

from quizzes.kinds.contract import Part, is_partly_right
from quizzes.rooms.frames import Frame, RenderCache, SlotTemplates
from quizzes.rooms.people import Person

from ..models import Phase, QuizQuestion
from ..players import Player
from ..results import Given
from ..snapshot import Said, Snapshot
from ..team_assignment import may_choose
from .context import asked, for_everyone, revealed

Variant = dict[str, Hashable]
Slots = dict[str, object]

# These show who is in which team, which changes within a step.
NEVER_KEPT = ("choosing", "lobby", "ended")


class Phones:
    """Draws the phones.

    Phones with the same `variant` share one rendering, so whatever else is personal goes in a slot.
    """

    def __init__(self, now: Snapshot, drawer: RenderCache) -> None:
        self.now, self.quiz = now, now.quiz
        quiz = now.quiz
        clocks = (quiz.deadline is None, quiz.ends_at is None, quiz.paused_at is None, quiz.overtime)
        self.of_step = drawer.stencils((quiz.step, clocks))
        self.of_any_step = drawer.stencils(None)
        self.of_now: dict[str, SlotTemplates] = defaultdict(SlotTemplates)
        # A sheet stays as it is while the projector goes through the round.
        self.step = f"{quiz.round[0]}-{quiz.phase}" if quiz.phase == Phase.ASKING else quiz.step

    def frame(self, person: Person, language: str) -> Frame:
        # A shared phone shows no longer clock until the class's has run out, and then every team's does.
        has_longer = self.quiz.overtime if self.quiz.shares_answers else person.extra_time
        name, variant, slots = self._screen(person, has_longer, language)
        variant |= {"team": person.team, "has_longer": has_longer}
        html = (self.of_now if name in NEVER_KEPT else self.of_step)[language].draw(
            f"live/phone/{name}.html",
            tuple(variant.items()),
            lambda: self._context(variant),
            name=person.name,
            **slots,
        )
        clocks = self.now.longer_clocks if has_longer else self.now.clocks
        return Frame(self.step, html, clocks, self.quiz.version)

    def _screen(self, person: Person, has_longer: bool, language: str) -> tuple[str, Variant, Slots]:
        now, quiz, player = self.now, self.quiz, self.now.player_for(person)
        if person.team is None and may_choose(quiz, None):
            return "choosing", {}, {}
        if quiz.phase == Phase.LOBBY or (quiz.no_phones and quiz.phase != Phase.ENDED):
            level = now.asks_as_usual and (quiz.team_level if quiz.shares_answers else person.level)
            return "lobby", {"usual_level": level, "may_choose": may_choose(quiz, person.team)}, {}
        if quiz.phase == Phase.ASKING:
            return self._asking(player, has_longer, person.gets_text, language)

        plays = person.team is not None or not quiz.shares_answers
        own, score = (now.given_by[player.id], now.scores[player.id]) if plays else ({}, 0)
        team = None if quiz.shares_answers else person.team  # One with a score beside the player's own.
        scores: Slots = {"score": score, "team_score": now.team_scores[team] if team else ""}
        if quiz.phase == Phase.REVEALED:
            given = own.get(quiz.number)
            verdict = self._verdict(given, team, language, scores)
            return "revealed", {}, {"verdict": verdict, "reply": self._reply(now.question, given, language)}

        missed = [
            question
            for question in now.revealed_questions
            if question.number not in own or not own[question.number].right
        ]
        variant: Variant = {
            "place": now.places.get(person.team if quiz.teams else person.id),
            "flawless": not missed,
            "played": bool(own) or (plays and quiz.no_phones and bool(now.revealed_questions)),
            "guest": not person.card_number,
        }
        mistakes = SafeString(
            "".join(self._mistake(question, own.get(question.number), language) for question in missed)
        )
        asked_in_all = len(now.revealed_questions)
        answers = asked_in_all if quiz.shares_answers else len(own)
        variant["has_blanks"] = answers < asked_in_all
        figures: Slots = {
            "right": sum(given.right for given in own.values()),
            "answers": answers,
            "blank": asked_in_all - answers,
        }
        return "ended", variant, scores | figures | {"mistakes": mistakes}

    def _asking(
        self, player: Player, has_longer: bool, as_text: bool, language: str
    ) -> tuple[str, Variant, Slots]:
        said = self.now.own_replies.get(player.id)
        if said and not self.quiz.is_pub_quiz:
            return "answered", {}, {"own_answer": self._own_answer(self.now.question, said, language)}
        if self.quiz.overtime and not has_longer:
            return "answered", {"out_of_time": True}, {}
        if self.quiz.is_pub_quiz:
            lines = "".join(self._line(question, player, as_text, language) for question in self.now.round)
            return "sheet", {}, {"lines": SafeString(lines)}
        level = self.now.question.posed.level_for(player.level)
        return "asking", {"level": level, "fewer": player.fewer_options, "as_text": as_text}, {}

    def _context(self, variant: dict[str, Any]) -> dict[str, Any]:
        now = self.now
        context = (
            for_everyone(now) | variant | {"team": now.team.get(variant["team"]), "teams": now.team.values()}
        )
        if variant["has_longer"]:
            context["counts_down"] = now.quiz.deadline
        if "level" in variant:
            context |= asked(now.question, variant["level"], variant["fewer"], variant["as_text"])
        return context

    def _line(self, question: QuizQuestion, player: Player, as_text: bool, language: str) -> SafeString:
        """Draws one question of a pub quiz's sheet."""
        said = self.now.said[question.number].get(player.id)
        html = self.of_step[language].draw(
            "live/phone/line.html",
            (question.number, player.level, player.fewer_options, as_text, said is None),
            lambda: (
                asked(question, player.level, player.fewer_options, as_text)
                | {"room": self.now.room, "written": said is not None}
                | {"opens_passage": self._is_first_of_its_passage(question)}
            ),
            own_answer=self._own_answer(question, said, language) if said else "",
            saved=said.text if said else "",
            parts=json.dumps(said.parts if said else []),
        )
        return SafeString(html)

    def _is_first_of_its_passage(self, question: QuizQuestion) -> bool:
        passages = [asked.posed.question.passage for asked in self.now.round]
        return self.now.round[passages.index(question.posed.question.passage)].number == question.number

    def _mistake(self, question: QuizQuestion, given: Given | None, language: str) -> str:
        return self.of_now[language].draw(
            "live/phone/review.html",
            question.number,
            lambda: revealed(question),
            reply=self._reply(question, given, language),
        )

    def _verdict(self, given: Given | None, team: int | None, language: str, scores: Slots) -> SafeString:
        variant: Variant = {"verdict": "none", "team": team}
        if given:
            verdict = "right" if given.right else "near" if given.near_miss else "wrong"
            if verdict == "wrong" and is_partly_right(self._parts(self.now.question, given)):
                verdict = "partly"
            variant |= {"verdict": verdict if given.right or given.text else "unknown"}
            variant |= {"slip": given.slip, "earned": given.points > 0}
        html = self.of_any_step[language].draw(
            "live/phone/verdict.html",
            tuple(variant.items()),
            lambda: variant | {"team": self.now.team.get(team)},
            number=self.quiz.number,
            points=given.points if given else 0,
            **scores,
        )
        return SafeString(html)

    def _reply(self, question: QuizQuestion, given: Given | None, language: str) -> SafeString:
        if given and (parts := self._parts(question, given)):
            about = {"parts": parts, "language": question.language}
            same = (question.number, given.level, given.text, *given.parts)
            return SafeString(self.of_now[language].draw("components/parts.html", same, about.copy))
        return self._what_was_said("live/phone/reply.html", question, given, language)

    def _parts(self, question: QuizQuestion, given: Given) -> list[Part]:
        return [] if given.right else question.posed.review(given.level, given.text, given.parts)

    def _own_answer(self, question: QuizQuestion, said: Said, language: str) -> SafeString:
        return self._what_was_said("live/phone/own_answer.html", question, said, language)

    def _what_was_said(
        self, template: str, question: QuizQuestion, said: Said | Given | None, language: str
    ) -> SafeString:
        variant = (
            {"knew": bool(said.text), "agreed": said.agreed, "language": question.language} if said else {}
        )
        stencils = self.of_any_step[language]
        return SafeString(
            stencils.draw(template, tuple(variant.values()), variant.copy, given=said and said.text)
        )
