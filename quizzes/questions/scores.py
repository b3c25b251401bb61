"""Holds points that are fair across levels: a blind guess earns the same, on average, at each."""

RIGHT = 120
GUESS = RIGHT // 2
MOST_BONUS = 0.25


def points(*, right: bool, choices: int, time_left: float = 0.0) -> int:
    """Returns the points for an answer.

    `time_left` is the share of the time that was left, and 0 where there is no speed bonus.
    """
    # The bonus multiplies wrong answers too. If not, a fast guess would pay best where luck is greatest.
    return round(_base(right, choices) * (1 + MOST_BONUS * min(max(time_left, 0.0), 1.0)))


def _base(right: bool, choices: int) -> float:
    if right:
        return RIGHT
    if choices < 2:
        return GUESS
    # Solves RIGHT / choices + wrong * (choices - 1) / choices = GUESS.
    return (GUESS * choices - RIGHT) / (choices - 1)
