"""Opens a game of Discover for a whole class, dealt so that certain questions come up."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _

from accounts.models import Classroom
from config.lib.refusal import Refusal
from quizzes.bank.models import Question
from quizzes.bank.selection import askable, categories_in_use
from quizzes.kinds.contract import Place
from quizzes.rooms.models import Room

from ...discover.options import SMALLEST_PILE
from ...discover.state import COLOURS
from ..lobby import open_game
from ..models import Way


def open_revision_game(*, classroom: Classroom, questions: Sequence[Question], language: str) -> Room:
    """Opens a game in which these questions come up.

    The four colours go to the categories that hold most of these questions.
    """
    wanted = Counter(question.category_id for question in questions)
    sizes = Counter(
        askable(classroom, Place.BOARD_GAME)
        .filter(language=language)
        .values_list("question__category", flat=True)
    )
    large_enough = [
        category.pk for category in categories_in_use(classroom) if sizes[category.pk] >= SMALLEST_PILE
    ]
    categories = sorted(large_enough, key=lambda pk: -wanted[pk])[: len(COLOURS)]
    if len(categories) < len(COLOURS):
        raise Refusal(_("A game needs four categories of %(needed)d questions.") % {"needed": SMALLEST_PILE})
    chosen = {
        "language": language,
        "categories": categories,
        "cards": SMALLEST_PILE,
        "favoured": [question.pk for question in questions],
    }
    return open_game(classroom=classroom, host=None, way=Way.PHONES, game="discover", chosen=chosen).room
