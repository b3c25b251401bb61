"""A table laid out by hand, so that a test reads like its rule.

Cards are letters: a, b, c and d are the four pieces, and L, B and M the Lion, the Bike and the Mill.
Anna begins. Bram sits on her left, and at a table of three Cas sits on her right.
"""

from games.discover.game import Discover
from games.discover.options import FULL_PILE, Key, Options, Rules
from games.discover.state import Back, Card, Face, Phase
from games.engine.game import ALARM, CLOCK, HOST, TIME_UP, Move
from quizzes.questions.levels import Level

GAME = Discover()
ANNA, BRAM, CAS, DEWI = range(4)
PROJECTOR = None
ORANGE, GREEN, RED, BLUE, WHITE, YELLOW = Face
LETTERS = "abcdLBM"
A, B, C, D = range(4)
RIGHT, WRONG, ALSO_WRONG, LAST_WRONG = 1, 0, 2, 3
ALL_OPTIONS = (0, 1, 2, 3)
QUESTION = Key(options=4, right=RIGHT)


class Table:
    def __init__(
        self, pile="abcd", hands=("", "", ""), *, easy=(), hard=(), card=(QUESTION,) * 4, seed=0, **rules
    ):
        """`pile` has its top card first, and `card` is the four questions that every card carries."""
        seats, numbers = range(len(hands)), iter(range(FULL_PILE))
        levels = [Level.EASY if s in easy else Level.HARD if s in hard else Level.NORMAL for s in seats]
        options = Options(Rules(**rules), tuple(levels), keys=(card,) * FULL_PILE, first=ANNA)

        def cards(letters):
            return tuple(Card(next(numbers), Back(LETTERS.index(letter))) for letter in letters)

        self.state = GAME.start(options, len(seats), seed)._replace(
            pile=cards(pile),
            hands=tuple(tuple(cards(letter * hand.count(letter)) for letter in LETTERS) for hand in hands),
        )

    # What can be seen

    def view(self, seat=PROJECTOR):
        return GAME.seen_by(self.state, seat)

    def question(self, seat=PROJECTOR):
        return self.view(seat).question

    @property
    def hands(self):
        return ["".join(LETTERS[back] * n for back, n in enumerate(hand)) for hand in self.view().hands]

    @property
    def pile(self):
        return "".join(LETTERS[card.back] for card in self.state.pile)

    @property
    def waits_for(self):
        return (self.state.phase, *GAME.waiting(self.state).seats)

    @property
    def next_up(self):
        """Whose turn is about to begin, if one is."""
        return self.state.seat if self.state.phase is Phase.START else None

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    def choices(self, seat, kind):
        return {move.args for move in GAME.legal_moves(self.state, seat) if move.kind == kind}

    def who_may(self, kind):
        return [seat for seat in (HOST, *range(len(self.state.hands))) if self.choices(seat, kind)]

    # What can be done

    def play(self, seat, kind, *args, text=""):
        self.state = GAME.play(self.state, seat, Move(kind, args, text))
        return self

    def begin(self, seat):
        """With no die, or with a special on top."""
        return self.play(seat, "begin")

    def roll(self, seat, *faces):
        """Loads the die, by looking for a seed that rolls these faces."""
        for seed in range(2000):
            rolled = GAME.play(self.state._replace(seed=seed), seat, Move("begin"))
            if _shown(rolled, since=self.state.step) == faces:
                self.state = rolled
                return self
        raise AssertionError(f"The die never shows {faces}.")

    def right(self, seat):
        return self.play(seat, "choose", RIGHT)

    def wrong(self, seat, option=WRONG):
        return self.play(seat, "choose", option)

    def dont_know(self, *seats):
        for seat in seats:
            self.play(seat, "dont_know")
        return self

    def types(self, seat, text, *, right, spells=-1):
        return self.play(seat, "typed", int(right), spells, text=text)

    def go_on(self):
        return self.play(HOST, "go_on")

    def time_up(self):
        return self.play(CLOCK, TIME_UP.kind)

    def alarm(self):
        return self.play(CLOCK, ALARM.kind)

    def wins_the_card(self, seat):
        """A whole plain turn."""
        return self.roll(seat, ORANGE).right(seat).go_on()

    def skip(self, *seats):
        for seat in seats:
            assert self.next_up == seat
            self.time_up()
        return self


def _shown(state, since):
    if state.phase is Phase.PICK_FACE:
        return state.faces
    # A free card ends the turn at once, and then only the news tells what was rolled.
    return tuple(event.value for event in state.news if event.kind == "rolled" and event.step == since)
