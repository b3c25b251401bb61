"""Finds which cell of a word list is the Dutch word, and what the other cells hold."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from .layout import Row
from .words import loose

DUTCH, WORD, ARTICLE, PLURAL, EXAMPLE, UNUSED = "nl", "word", "article", "plural", "example", "unused"
HEADERS = {
    DUTCH: "(in het )?(nederlands|dutch|nl|hollands)( woord| word)?|الهولندية|هولندي|hollandaca",
    "en": "(in het )?(engels|english|en|eng)",
    "ar": "(in het )?(arabisch|arabic|ar)|العربية|عربي",
    "tr": "(in het )?(turks|turkish|tr|turkce)",
    "uk": "(in het )?(oekraiens|ukrainian|uk|ua)|украінська|українська",
    "fa": "(in het )?(perzisch|persian|farsi|dari|fa)|فارسی",
    "ti": "(in het )?(tigrinya|tigrinja|ti)|ትግርኛ",
    "und": "frans|french|duits|german|spaans|spanish|pools|polish|russisch|russian"
    "|somalisch|somali|chinees|portugees",
    WORD: "woord(en)?|words?|term(en|s)?|front|voorkant|begrip(pen)?|werkwoord|zelfstandig naamwoord",
    "": "back|achterkant|betekenis|vertaling|definitie|definition|meaning|translation|uitleg"
    "|omschrijving|eigen taal|mijn taal",
    ARTICLE: "lidwoord|article|de ?(/|of) ?het",
    PLURAL: "meervoud|plural",
    EXAMPLE: "voorbeeld(zin)?|zin|example( sentence)?|sentence",
    UNUSED: "nr|nummer|no|#|tags?|les|lesson|thema|hoofdstuk"
    "|categorie|niveau|level|woordsoort|deck|pagina|blz",
}
LANGUAGES = HEADERS.keys() - {WORD, "", ARTICLE, PLURAL, EXAMPLE, UNUSED}
_ARTICLE = r"(de ?/ ?het|het ?/ ?de|de|het|['’]t)"
_FIRST = re.compile(rf"\(?{_ARTICLE}\)? +(?!hele |en )(.+)", re.IGNORECASE)
_LAST = re.compile(rf"(.+?) ?(?:, ?{_ARTICLE}|\({_ARTICLE}\))(?: \((.+)\)|,? (-\S+))?", re.IGNORECASE)
_BRACKETS = re.compile(r"(.+?) ?\((.+)\)")
_GRAMMAR = re.compile(r"-.*|(de|het|zich|ww|znw?|bn|bnw|mv|ev|m|v|o|hij|ik|meervoud)\b.*", re.IGNORECASE)
_DUTCH_LOOK = re.compile(r"ij|aa|uu|oe|ui|sch|eeuw|^ge|^ver|en$|ing$|heid$|je$")
LATIN = re.compile("[a-zà-ÿ]", re.IGNORECASE)
SURE, MOST = 2, 0.7

Known = Callable[[str], bool]  # Says whether a spelling is a Dutch word. It need not know them all.


def without_article(word: str) -> tuple[str, str]:
    """Parts "de fiets", "fiets, de" or "fiets (de)" into the article and the rest."""
    if found := _LAST.fullmatch(word):
        article, note = found[2] or found[3], found[4] or found[5]
        rest = f"{found[1]} ({note})" if note else found[1]
    elif (found := _FIRST.fullmatch(word)) and len(found[2].partition(" (")[0].partition(",")[0].split()) < 3:
        article, rest = found[1], found[2]
    else:
        return "", word
    return re.sub("['’]t", "het", article.lower().replace(" ", "")), rest


def header_roles(row: Row) -> list[str]:
    """Returns what a header calls its columns. A row such as "woord, word" is no header."""
    names = [re.sub(r"\s*\(.*\)$|[.:]$", "", loose(cell)) for cell in row.cells]
    roles = [
        next((role for role, words in HEADERS.items() if re.fullmatch(words, name)), None) for name in names
    ]
    named = [role for role in roles if role is not None]
    if len(named) > 1 and len(set(named)) == 1:
        return []
    names_a_language = any(
        role in LANGUAGES and len(name) > 3 for role, name in zip(roles, names, strict=True)
    )
    if not (len(named) > 1 or names_a_language or (named == [WORD] and sum(map(bool, names)) == 1)):
        return []
    return [role or "" for role in roles]


def in_order(rows: list[Row], header: list[str], known: Known) -> tuple[list[Row], list[str]]:
    """Returns the rows with the Dutch word and its article first, and the other columns' roles."""
    if (
        rows
        and not header
        and [cell.lower() for cell in rows[0].cells if cell] in (["de", "het"], ["het", "de"])
    ):
        pairs = [(row, zip(rows[0].cells, row.cells, strict=False)) for row in rows[1:]]
        return [
            Row(row.number, [f"{de} {without_article(cell)[1]}"])
            for row, cells in pairs
            for de, cell in cells
            if cell
        ], []
    if not header and all(len(row.cells) == 1 for row in rows):
        rows = _from_alternating_lines(rows, known) or _parted_at_a_space(rows, known) or rows
    if not header and _are_all_words(rows, known):
        return [Row(row.number, [cell]) for row in rows for cell in row.cells if cell], []
    rows = _with_even_columns(rows, len(header), known)
    width = max((len(row.cells) for row in rows), default=0)
    columns = [[row(at) for row in rows] for at in range(width)]
    roles = [(header[at] if at < len(header) else "") or _role_of(cells) for at, cells in enumerate(columns)]
    usable = [at for at, role in enumerate(roles) if role not in (ARTICLE, UNUSED)]
    if usable and all(roles[at] in LANGUAGES - {DUTCH} for at in usable):
        return [Row(row.number, ["", *row.cells]) for row in rows], []
    if not usable:
        return [Row(row.number, [" ".join(row.cells)]) for row in rows], []
    named = (
        [at for at in usable if roles[at] == DUTCH]
        or [at for at in usable if roles[at] in (WORD, "")]
        or usable
    )
    dutch = max(named, key=lambda at: sum(score(cell, known) for cell in columns[at]) + (roles[at] == WORD))
    if sum(score(cell, known) >= SURE for cell in columns[named[0]]) > MOST * len(rows) and _has_articles(
        columns[dutch]
    ) <= _has_articles(columns[named[0]]):
        dutch = named[0]  # The other is Dutch too, such as its plural.
    others = [at for at in usable if at != dutch]
    ordered = []
    for row in rows:
        article = row(roles.index(ARTICLE)) if ARTICLE in roles else ""
        cells = [row(at) for at in (dutch, *others)]
        if len(row.cells) == 1:
            cells = row.cells
        elif len(cells) == 2 and not header and score(cells[0], known) < SURE and score(cells[1], known) >= 4:
            cells.reverse()
        if (
            re.fullmatch(_ARTICLE, article, re.IGNORECASE)
            and len(row.cells) > 1
            and not without_article(cells[0])[0]
        ):
            cells[0] = f"{article} {cells[0]}"
        ordered.append(Row(row.number, cells))
    return ordered, ["" if roles[at] == WORD else roles[at] for at in others]


def _has_articles(cells: Sequence[str]) -> bool:
    return any(without_article(cell)[0] for cell in cells)


def _from_alternating_lines(rows: list[Row], known: Known) -> list[Row]:
    """Pairs each word with the line below it, if only every other line is Dutch."""
    pairs = list(zip(rows[::2], rows[1::2], strict=False))
    fitting = sum(score(first(0), known) >= SURE > score(second(0), known) for first, second in pairs)
    if len(rows) % 2 or len(pairs) < 3 or fitting <= MOST * len(pairs):
        return []
    return [Row(first.number, [first(0), second(0)]) for first, second in pairs]


def _parted_at_a_space(rows: list[Row], known: Known) -> list[Row]:
    """Reads "de fiets bike", if most lines are a Dutch word and then something that is not Dutch."""
    parted, fitting = [], 0
    for row in rows:
        found = re.fullmatch(rf"((?:{_ARTICLE} )?+\S+) ([^(].*)", row(0), re.IGNORECASE)
        is_pair = found and not known(without_article(row(0))[1]) and not all(map(known, found[3].split()))
        parted.append(Row(row.number, [found[1], found[3]]) if found and is_pair else row)
        fitting += bool(found and is_pair and score(found[1], known) >= SURE)
    return parted if fitting > max(MOST * len(rows), 2) else []


def has_two_dutch_columns(rows: Sequence[Row], known: Known) -> bool:
    """Says whether the meanings are Dutch words themselves, which may be synonyms or more words to learn."""
    return (
        sum(score(row(1), known) >= SURE and not is_form_of(row(0), row(1)) for row in rows)
        > MOST * len(rows)
        > 1
    )


def _are_all_words(rows: Sequence[Row], known: Known) -> bool:
    """Says whether the cells are all Dutch words of their own, as in "de fiets, de auto, de bus"."""
    later = [(row(0), cell) for row in rows for cell in row.cells[1:] if cell]
    own = [cell for first, cell in later if score(cell, known) >= SURE and not is_form_of(first, cell)]
    is_dutch = sum(score(row(0), known) >= SURE for row in rows) > len(rows) / 2
    return is_dutch and len(own) > 0.7 * len(later) > 0 and (len(rows) == 1 or len(later) > len(rows))


def _with_even_columns(rows: list[Row], width: int, known: Known) -> list[Row]:
    """Takes a meaning out of its brackets, and joins one that a comma of its own has cut in two."""
    usual = (
        width
        or next(iter(Counter(len(row.cells) for row in rows if len(row.cells) > 1).most_common(1)), (2,))[0]
    )
    even = []
    for row in rows:
        cells = row.cells
        if len(cells) == 1 and (found := _BRACKETS.fullmatch(cells[0])):
            is_note = _GRAMMAR.fullmatch(found[2]) or is_form_of(found[1], found[2])
            cells = cells if is_note else [found[1], found[2]]
        if len(cells) > usual > 1:
            cells = [*cells[: usual - 1], ", ".join(filter(None, cells[usual - 1 :]))]
        even.append(Row(row.number, cells))
    return even


def is_form_of(word: str, other: str) -> bool:
    """Says whether `other` looks like the plural or the verb forms of `word`."""
    start = without_article(word)[1].lower()[:2]
    return any(re.match(rf"(ge)?{re.escape(start)}", part) for part in other.lower().split()) and (
        bool(without_article(other)[0])
        or "," in other
        or other.lower().startswith(without_article(word)[1].lower()[:-2] or "?")
    )


def _role_of(cells: Sequence[str]) -> str:
    filled = [cell for cell in cells if cell.strip("-")]
    if filled and all(re.fullmatch(_ARTICLE, cell, re.IGNORECASE) for cell in filled):
        return ARTICLE
    return UNUSED if all(cell.rstrip(".)").isdecimal() for cell in filled) else ""


def score(cell: str, known: Known) -> float:
    """Returns how much a cell looks like a Dutch word: 2 or more if it surely is one."""
    article, term = without_article(cell)
    if cell and not LATIN.search(cell):
        return -3
    term = re.split(r" ?[(,]", term)[0]
    return (
        2 * bool(article)
        + 2 * known(term)
        + 0.5 * bool(_DUTCH_LOOK.search(term.lower()))
        - 0.2 * term.count(" ")
    )
