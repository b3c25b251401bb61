"""A learner who works alone, through Django's test client."""

from django.urls import resolve, reverse

from quizzes.kinds.replies import Reply
from quizzes.practice.models import Round
from quizzes.questions.levels import Level


class Working:
    """The round that a reply leads to."""

    def __init__(self, client, response):
        self.client, self.url = client, response.url
        match = resolve(self.url)
        assert match.url_name == "round", client.get(self.url).text
        self.pk = match.kwargs["pk"]

    @property
    def round(self):
        return Round.objects.scored().get(pk=self.pk)

    @property
    def questions(self):
        return list(self.round.questions.all())

    @property
    def ids(self):
        return [question.original_id for question in self.questions]

    @property
    def question(self):
        return self.round.questions.filter(answer=None).first()

    def page(self):
        return self.client.get(self.url)

    def send(self, number=None, **reply):
        return self.client.post(
            reverse("practice_answer", args=[self.pk, number or self.question.number]), reply
        )

    def answer(self, right=True):
        return self.send(**reply_to(self.question, right))

    def finish(self, wrong=0):
        """Misses the first `wrong` questions, and again when they come back."""
        missed = self.ids[:wrong]
        while question := self.question:
            assert self.answer(question.original_id not in missed).status_code < 400
            assert self.question != question
        return missed

    def choose(self, number, right=True, **fields):
        reply = reply_to(self.round.questions.get(number=number), right)
        return self.client.post(reverse("exam_choice", args=[self.pk, number]), reply | fields)

    def hand_in(self):
        return self.client.post(reverse("hand_in", args=[self.pk]))


def reply_to(question, right):
    posed = question.posed
    if posed.question.kind != "choice":
        reply = posed.right_reply(Level(question.level)) if right else Reply("unknown")
        return {"choice": reply.choice, "typed": reply.typed, "part": list(reply.parts)}
    if question.level == "easy":
        return {"choice": "yes" if (posed.offered == posed.answer) == right else "no"}
    if question.level == "hard":
        return {"typed": posed.answer if right else "qqqq"}
    return {"choice": next(n for n, option in enumerate(posed.options) if (option == posed.answer) == right)}


def practise(client, **wish):
    return Working(client, client.post(reverse("practise"), wish))


def sit_exam(client):
    return Working(client, client.post(reverse("mock_exam")))


def do(client, homework):
    return Working(client, client.post(reverse("do_homework", args=[homework.pk])))


def prefer(client, level="automatic", language="nl"):
    return client.post(reverse("practice_preferences"), {"level": level, "language": language})
