"""A kind that only the tests have: the learner numbers a few things."""

from math import factorial

from quizzes.kinds.contract import Kind, Outcome, Prompt
from quizzes.kinds.question import Posed
from quizzes.kinds.replies import NoSuchOption, Reply


class Sequence(Kind):
    def pose(self, question, luck):
        items = question.parts["items"]
        return Posed(question, question.right[:1], "", {"mixed": luck.sample(items, len(items))})

    def prompt(self, posed, level):
        return Prompt(parts={"items": posed.drawn["mixed"]})

    def parse_reply(self, posed, level, reply):
        if sorted(reply.parts) != sorted(self.right_reply(posed, level).parts):
            raise NoSuchOption
        return Reply(parts=reply.parts)

    def judge(self, posed, level, reply):
        items = [item for _number, item in sorted(zip(reply.parts, posed.drawn["mixed"], strict=True))]
        return Outcome(" → ".join(items), reply == self.right_reply(posed, level))

    def right_reply(self, posed, level):
        items = posed.question.parts["items"]
        return Reply(parts=tuple(str(items.index(item) + 1) for item in posed.drawn["mixed"]))

    def guess_chance(self, posed, level):
        return 1 / factorial(len(posed.drawn["mixed"]))


KIND = Sequence()
