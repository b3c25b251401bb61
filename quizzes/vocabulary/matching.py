"""Finds the dictionary's word for each line of a teacher's list, or makes a word of their own."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from quizzes.formats.word_columns import EXAMPLE, PLURAL, is_form_of, without_article
from quizzes.formats.word_lists import Listed, WordFile
from quizzes.formats.words import guess_language
from quizzes.words.glossary import key_of
from quizzes.words.models import LANGUAGE, MAX_LINE, MAX_TERM, OTHER_LANGUAGE, Word
from quizzes.words.search import is_known, meant, senses_of

from .models import ListedWord

SCRIPTS = {"fa": "[پچژگکی]", "ar": "[\u0600-\u06ff]", "uk": "[іїєґ]", "ti": "[\u1200-\u137f]", "tr": "[ığş]"}


def parts_of(written: str) -> tuple[str, str, str]:
    """Parts "de fiets (de fietsen)" into the article, the word, and what was noted after it."""
    article, rest = without_article(re.sub("[|·]", "", written))  # Books part a verb so: op|ruimen.
    noted = re.fullmatch(r"([^(]+?) ?\((.*)\)", rest)
    term, note = noted.groups() if noted else (rest, "")
    first, _comma, after = term.partition(", ")
    return (
        (article, first, after) if after and (article or is_form_of(first, after)) else (article, term, note)
    )


def matched(file: WordFile, owner_id: int | None) -> list[ListedWord]:
    """Returns an item for each line. Its word is not stored yet if it is new."""
    terms = [parts_of(line.word)[1] for line in file.words]
    found = Word.objects.in_bulk([pk for term in terms for pk in senses_of(term)])
    own = defaultdict(list)
    for word in Word.objects.filter(owner=owner_id, **{} if owner_id else {"theme": ""}):
        own[key_of(word.term)].append(word)
    senses = [own[key_of(term)] + [found[pk] for pk in senses_of(term) if pk in found] for term in terms]
    columns = [_language_of(file, at, senses) for at in range(len(file.columns))]
    items = []
    for line, term, options in zip(file.words, terms, senses, strict=True):
        namesakes = own[key_of(term)]  # With those of earlier lines.
        word = _best(line, options) or _best(line, namesakes) or _new_word(line, owner_id, namesakes)
        if word.owner_id == owner_id and not word.theme:
            _fill_in(word, line, columns)
        news: dict[str, str] = {}
        for role, text in zip(columns, line.meanings, strict=False):
            if not _is_held(text, word):
                news[role] = "; ".join(filter(None, [news.get(role), text]))[:MAX_LINE]
        is_same = line.word.casefold() in (word.term.casefold(), word.name.casefold())
        items.append(
            ListedWord(
                word=word,
                written="" if is_same else line.word,
                meanings=news,
            )
        )
    return items


def _best(line: Listed, senses: Sequence[Word]) -> Word | None:
    """Chooses by the meanings, then by the article. A noun never stands in for another sort of word."""
    article, term, note = parts_of(line.word)
    said = {name for text in (*line.meanings, note) for name in meant(text)}

    def is_meant(word: Word) -> bool:
        return bool(said & (_meanings(word) | {word.sense, *key_of(word.cues)}))

    def has_article(word: Word) -> bool:
        return bool(set(article.split("/")) & set(word.articles)) or (article == "de" and word.plural == term)

    fitting = [word for word in senses if not article or word.articles or not word.theme]
    return max(fitting, key=lambda word: (is_meant(word), has_article(word)), default=None)


def _meanings(word: Word) -> set[str]:
    return {name for text in word.meanings.values() for name in meant(text)}


def _is_held(text: str, word: Word) -> bool:
    forms = {word.example, word.plural, f"de {word.plural}", word.verb_forms, *word.meanings.values()}
    return text in forms or _meanings(word).issuperset(meant(text))


def _language_of(file: WordFile, column: int, senses: Sequence[Sequence[Word]]) -> str:
    """Returns what a column holds: by its header, by the dictionary's translations, or by its letters."""
    if file.columns[column]:
        return file.columns[column]
    cells = [line.meanings[column] if column < len(line.meanings) else "" for line in file.words]
    votes: Counter[str] = Counter(
        code
        for cell, options in zip(cells, senses, strict=True)
        for word in options
        for code, text in word.translations.items()
        if set(meant(cell)) & set(meant(text))
    )
    if votes and votes.most_common(1)[0][1] >= sum(map(bool, senses)) / 3:
        return votes.most_common(1)[0][0]
    if (
        sum(is_form_of(line.word, cell) for line, cell in zip(file.words, cells, strict=True))
        > len(cells) / 2
    ):
        return PLURAL
    by_letters = (code for code, letters in SCRIPTS.items() if re.search(letters, " ".join(cells)))
    return next(by_letters, "") or guess_language(cells, [LANGUAGE, "en"]) or OTHER_LANGUAGE


def _new_word(line: Listed, owner_id: int | None, namesakes: list[Word]) -> Word:
    article, term, _note = parts_of(line.word)
    is_taken = namesakes or (owner_id is None and is_known(term))
    word = Word(
        term=term, owner_id=owner_id, sense=f"{article} {len(namesakes) + 1}".strip() if is_taken else ""
    )
    namesakes.append(word)
    return word


def _fill_in(word: Word, line: Listed, columns: Sequence[str]) -> None:
    """Gives a word what the line says and the word lacks."""
    article, _term, note = parts_of(line.word)
    word.article = word.article or article
    word.word_class = word.word_class or (Word.Class.NOUN if word.article else "")
    cells = list(zip(columns, line.meanings, strict=False))
    for role, text in [*cells, *[(PLURAL, note)] * is_form_of(line.word, note)]:
        if role == PLURAL and word.article:
            word.plural = word.plural or without_article(text)[1][:MAX_TERM]
        elif role == PLURAL:
            word.verb_forms = word.verb_forms or text
        elif role == EXAMPLE:
            word.example = word.example or text
        elif role == LANGUAGE:
            word.explanation = word.explanation or text
        elif text:
            word.translations = {role: text} | word.translations
