"""Computes the value of a Dutch or English number word, written without its spaces."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from .sounds import rough


class Number(NamedTuple):
    value: Fraction
    ordinal: bool = False


_DUTCH = """nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien
    zeventien achttien negentien twintig dertig veertig vijftig zestig zeventig tachtig negentig"""
_ENGLISH = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
_VALUES = (*range(20), *range(20, 100, 10))
_IRREGULAR_ORDINALS = {
    **{"een": "eerste", "drie": "derde", "acht": "achtste", "one": "first", "two": "second"},
    **{"three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth", "twelve": "twelfth"},
}
_FRACTIONS = {
    Fraction(1, 2): "half halve helft eenhalf eenhalve ahalf",
    Fraction(3, 2): "anderhalf anderhalve",
    Fraction(1, 3): "eenderde onethird athird",
    Fraction(2, 3): "tweederde twothirds",
    Fraction(1, 4): "kwart eenkwart quarter aquarter onequarter",
    Fraction(3, 4): "driekwart threequarters",
}
_AND_A_HALF = ("eneenhalf", "eneenhalve", "enhalf", "andahalf")
SCALES = {
    **dict.fromkeys(("miljard", "billion", "mld"), 10**9),
    **dict.fromkeys(("miljoen", "million", "mln"), 10**6),
    **dict.fromkeys(("duizend", "thousand"), 1000),
    **dict.fromkeys(("honderd", "hundred"), 100),
}


def _small_numbers() -> dict[str, Number]:
    dutch = dict(zip(_VALUES, _DUTCH.split(), strict=True))
    english = dict(zip(_VALUES, _ENGLISH.split(), strict=True))
    spellings = []
    for value in range(100):
        ones, tens = (value, 0) if value in dutch else (value % 10, value - value % 10)
        nl = f"{dutch[ones]}en{dutch[tens]}" if tens else dutch[ones]
        nl_ordinal = _IRREGULAR_ORDINALS.get(nl, nl + ("ste" if value >= 20 else "de"))
        first, last = english[tens] if tens else "", english[ones]
        last_ordinal = _IRREGULAR_ORDINALS.get(last, last.replace("ty", "tie") + "th")
        spellings += [(word, Number(Fraction(value))) for word in (nl, first + last)]
        spellings += [(word, Number(Fraction(value), True)) for word in (nl_ordinal, first + last_ordinal)]
    spellings += [(word, Number(value)) for value, words in _FRACTIONS.items() for word in words.split()]
    return dict(spellings)


class NumberWords:
    """Reads number words, after `hear` has rewritten both them and its own."""

    def __init__(self, hear: Callable[[str], str]) -> None:
        self._hear = hear
        self.small = {hear(word): number for word, number in _small_numbers().items()}
        self._scales = {hear(word): scale for word, scale in SCALES.items()}
        self._openings = {word[:2] for word in (*self.small, *self._scales)} | {"a"}

    def may_open(self, word: str) -> bool:
        return self._hear(word)[:2] in self._openings

    def scale(self, word: str) -> int | None:
        return self._scales.get(self._hear(word))

    def read(self, word: str) -> Number | None:
        heard = self._hear(word)
        return self._whole(heard) or self._year(heard) or self._and_a_half(heard)

    def _whole(self, word: str, below: int = 10**12) -> Number | None:
        if word in self.small:
            return self.small[word]
        for name, scale in self._scales.items():
            before, found, after = word.partition(name)
            if found:
                # Each step goes to a smaller scale, which also bounds the work on "honderdhonderd...".
                return self._scaled(before, scale, after) if scale < below else None
        return None

    def _scaled(self, before: str, scale: int, after: str) -> Number | None:
        times = Number(Fraction(1)) if before in ("", "a") else self._whole(before, scale)
        if not times or times.ordinal or times.value >= min(scale, 1000):
            return None
        if after in ("", "ste", "th"):
            return Number(times.value * scale, ordinal=bool(after))
        without_and = after.removeprefix("en").removeprefix(self._hear("and"))
        rest = self._whole(after, scale) or self._whole(without_and, scale)
        if not rest or rest.value >= scale:
            return None
        return Number(times.value * scale + rest.value, rest.ordinal)

    def _year(self, word: str) -> Number | None:
        for cut in range(3, min(len(word), 10)):
            century = self.small.get(word[:cut])
            if century and not century.ordinal and 10 <= century.value <= 20:
                year = self.small.get(word[cut:].removeprefix("oh"))
                if year and not year.ordinal and (year.value >= 10) != word[cut:].startswith("oh"):
                    return Number(century.value * 100 + year.value)
        return None

    def _and_a_half(self, word: str) -> Number | None:
        for ending in _AND_A_HALF:
            if word.endswith(ending) and (whole := self._whole(word.removesuffix(ending))):
                return Number(whole.value + Fraction(1, 2))
        return None


def _by_ear(word: str) -> str:
    for spelt, meant in (("fourty", "forty"), ("ay", "ij"), ("ai", "ij"), ("oy", "ui"), ("tv", "tw")):
        word = word.replace(spelt, meant)
    # The d of "honderd" sounds like a t inside a longer word too.
    return rough(word).replace("d", "t")


AS_SPELT = NumberWords(str)
BY_EAR = NumberWords(_by_ear)
