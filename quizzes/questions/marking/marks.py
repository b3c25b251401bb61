from dataclasses import dataclass
from enum import Enum, StrEnum


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    EMPTY = "empty"


class Reason(Enum):
    EMPTY = "Nothing was typed."
    TOO_LONG = "It is too long for an answer."
    SAME = "It is an accepted answer."
    SLIP = "It is an accepted answer with a small spelling slip."
    IN_A_SENTENCE = "It is an accepted answer among harmless words."
    WRONG_OPTION = "It is one of the wrong options."
    NEARER_WRONG = "It is nearer to a wrong option than to the answer."
    AMBIGUOUS = "It fits a wrong option as well as the answer."
    NEGATED = "It says the opposite."
    HEDGED = "It does not choose one answer."
    NUMBER = "The number or date is not the same."
    PART = "It is only part of the answer."
    EXTRA = "It says more than the answer."
    ORDER = "It has the answer in another order."
    OTHER_SCRIPT = "It is written in another script."
    NEAR = "It is near the answer, but may be another word."
    NOT_EXACT = "It is not written as the answer is."
    DIFFERENT = "It is a different answer."


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    reason: Reason
    slip: bool = False  # Right, but misspelt: the screen then shows the right spelling.
    doubtful: bool = False  # Wrong, but so near that the teacher is asked.
