"""Holds small things about text that several formats need."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from .limits import MAX_PASSAGE

# Joiners and direction marks stay: Arabic and Persian need them.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{1,20}m|"  # A terminal's colours
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_QUOTES = str.maketrans("‘’‚´`“”„–—−", "'''''\"\"\"---")

# Shift+Enter in Word, and its kin in other programs. It ends a line of text, but never a row of a table.
SOFT_BREAK = "\v"

# Stand-ins for the options of a true/false question, until the language is known.
TRUE, FALSE = "\ufdd0", "\ufdd1"
_TRUE_FALSE = {"nl": ("Waar", "Niet waar"), "en": ("True", "False")}
_TRUTHS = {TRUE: True, FALSE: False}
_TRUTHS |= dict.fromkeys(["true", "waar", "juist", "wahr", "richtig", "vrai", "verdadero"], True)
_TRUTHS |= dict.fromkeys(["false", "onwaar", "niet waar", "onjuist", "falsch", "faux", "falso"], False)
_SHORT_TRUTHS = {"t": True, "f": False, "w": True, "nw": False}
_NAMES_FALSE = re.compile(r"(\bof|\bor|/) ?(false|(niet |on)waar|onjuist)\b", re.IGNORECASE)
_ASKS_FOR_A_WORD = re.compile(
    r"__|\.{3} |… |^(vertaal|translate|vul\b)|tegenovergestelde van|opposite of|synoniem"
    r"|^(wat|welke?|hoe|what|which|how)\b[^.]*\?$|^(where|wo|où)\?$",
    re.IGNORECASE,
)
_YES = {"1", "x", "*", "y", "j", "t", "w", "yes", "ja", "goed", "right", "correct", "✓", "✔", "✅"}
_NO = {"0", "n", "f", "o", "no", "nee", "fout", "wrong", "incorrect"}

_COMMON = {
    "nl": "de het een van wat welk welke wie waar hoe hoeveel wanneer waarom en niet je u zijn op voor met "
    "heeft heet naar bij dat dit ligt nederland hoofdstad jaar moet kan ik er aan vraag",
    "en": "the a an what which who where how many when why and not you are on for with has does to at that "
    "this netherlands capital year from it can do by question",
    "tr": "bir ve ne nedir hangi hangisi için bu nerede kaç mi mı",
}
_LANGUAGE_OF = {word: language for language, words in _COMMON.items() for word in words.split()}
_SCRIPTS = {"ar": ("\u0600", "\u06ff"), "uk": ("\u0400", "\u04ff"), "ti": ("\u1200", "\u137f")}
_PERSIAN = re.compile("[پچژگکی]")
_NAMES = {"nederlands": "nl", "dutch": "nl", "engels": "en", "english": "en"}


def tidy(text: str) -> str:
    """Returns the text on one line, without what cannot be seen or stored."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """Works as `tidy`, but keeps the line breaks, and one empty line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def unwrapped(text: str) -> str:
    """Joins lines where a sentence broke off and goes on, as in an e-mail or a PDF. A list of words stays."""
    lines: list[str] = []
    for line in text.split("\n"):
        above = lines[-1] if lines else ""
        goes_on = line[:1].islower() and not re.match(r"\w[.):] ", line) and " " in above
        broke_off = above[-1:].isalnum() or (above.endswith(",") and len(above) > 45)
        if broke_off and len(above) <= MAX_PASSAGE and (goes_on or (line[:1].isalnum() and len(above) > 65)):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def is_common(word: str) -> bool:
    return word.lower() in _LANGUAGE_OF


def is_a_word(question: str) -> bool:
    """Says whether a question is only a word or two, as in a list of words to translate."""
    return bool(re.fullmatch(r"[^\W\d]+(?:[ '-][^\W\d]+)?", question))


@lru_cache(maxsize=256)  # One row asks about the same few texts many times.
def loose(text: str) -> str:
    """Returns the text without case, curly quotes or a final full stop, to compare what people
    typed twice.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_QUOTES)
    return " ".join(text.casefold().split()).rstrip(".")


def bare(text: str) -> str:
    """Returns the text as `loose` does, and without accents, to recognise a label."""
    return loose(text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def truth(text: str) -> bool | None:
    return _TRUTHS.get(loose(text))


def verdict(answer: str, question: str) -> bool | None:
    """Works as `truth`, for a question with no options. After a statement, the first letters will do."""
    names_both = _NAMES_FALSE.search(question)
    if not names_both and (is_a_word(question) or _ASKS_FOR_A_WORD.search(question)):
        return None  # "Waar" is a question word too, and the translation of one.
    is_statement = not question.endswith("?") or names_both
    short = _SHORT_TRUTHS if is_statement and "letter" not in question.lower() else {}
    return short.get(loose(answer), truth(answer))


def yes_or_no(text: str) -> bool | None:
    word = loose(text)
    return True if word in _YES else False if word in _NO else _TRUTHS.get(word)


def in_words(text: str, language: str) -> str:
    true, false = _TRUE_FALSE.get(language, _TRUE_FALSE["en"])
    return text.replace(TRUE, true).replace(FALSE, false)


def language_code(name: str) -> str:
    return _NAMES.get(loose(name)) or re.split("[-_]", loose(name))[0]


def guess_language(texts: Iterable[str], among: Sequence[str]) -> str:
    """Returns the texts' language, or nothing when too few of the words are of one that we know."""
    words = re.findall(r"\w+", " ".join(text[:300] for text in islice(texts, 1000)).lower())
    votes = Counter(_LANGUAGE_OF.get(word) or _by_script(word[0]) for word in words)
    if sum(bool(_PERSIAN.search(word)) for word in words) > votes["ar"] / 5:
        votes["fa"] = votes.pop("ar", 0)
    best = max(among, key=lambda language: votes[language])
    return best if votes[best] > len(words) * 0.08 else ""


def _by_script(letter: str) -> str:
    return next((language for language, (low, high) in _SCRIPTS.items() if low <= letter <= high), "")
