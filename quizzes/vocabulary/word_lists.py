"""Makes and changes word lists, and hands them to a class."""

from collections.abc import Sequence
from secrets import SystemRandom

from django.db import transaction
from django.db.models import Max, Q
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.models import Teacher
from accounts.names import MAX_NAME
from config.lib.refusal import Refusal
from quizzes.formats.messages import WordMessage
from quizzes.formats.word_lists import MAX_WORDS, WordFile
from quizzes.words.editions import forget_glossary
from quizzes.words.forms import MEANINGS
from quizzes.words.models import CONTENT, LANGUAGE, MAX_TERM, Word

from .matching import matched, parts_of
from .models import ListedWord, WordList, WordQuestion
from .questions import can_be_asked, questions_for, refresh_questions

ASKED_AT_ONCE = 25  # In a quiz, in homework or on a worksheet.


@transaction.atomic
def create(
    *, owner: Teacher | None, name: str = "", words: Sequence[Word] = (), file: WordFile | None = None
) -> WordList:
    word_list = WordList.objects.create(owner=owner, name=name[:MAX_NAME])
    _append(word_list, [ListedWord(word=word) for word in words])
    if file:
        add(word_list=word_list, file=file)
    if not name:
        terms = word_list.items.values_list("word__term", flat=True)[:4]
        word_list.name = Truncator(", ".join(terms[:3]) + "…" * (len(terms) > 3)).chars(MAX_NAME)
        word_list.save()
    return word_list


@transaction.atomic
def add(*, word_list: WordList, file: WordFile) -> int:
    """Returns how many words were new to the list."""
    # One at a time for a teacher, so that two windows do not both make the same new word.
    list(Teacher.objects.select_for_update(no_key=True).filter(pk=word_list.owner_id or 0).values("pk"))
    items = matched(file, word_list.owner_id)
    own = {
        id(item.word): item.word
        for item in items
        if item.word.owner_id == word_list.owner_id and not item.word.theme
    }
    Word.objects.bulk_update([word for word in own.values() if word.pk], CONTENT)
    Word.objects.bulk_create(word for word in own.values() if not word.pk)
    if word_list.owner_id is None:
        forget_glossary()
    refresh_questions(Q(pk__in=[word.pk for word in own.values()]))
    return _append(word_list, items)


def _append(word_list: WordList, items: Sequence[ListedWord]) -> int:
    there = set(word_list.items.values_list("word", flat=True))
    new: dict[int, ListedWord] = {}
    for item in items:
        if item.word.pk not in there:
            new.setdefault(item.word.pk, item)
    if len(there) + len(new) > MAX_WORDS:
        raise Refusal(WordMessage.TOO_MANY(limit=MAX_WORDS).worded(_))
    last = word_list.items.aggregate(last=Max("position"))["last"] or 0
    ListedWord.objects.bulk_create(
        ListedWord(
            word_list=word_list, word=item.word, position=place, written=item.written, meanings=item.meanings
        )
        for place, item in enumerate(new.values(), last + 1)
    )
    return len(new)


@transaction.atomic
def copy(*, word_list: WordList, owner: Teacher) -> WordList:
    own = WordList.objects.create(owner=owner, name=str(word_list)[:MAX_NAME])
    _append(own, word_list.listed())
    return own


@transaction.atomic
def replace_word(*, item: ListedWord, word: Word) -> None:
    """Puts a word that the teacher has checked in an item's place, and in the list's homework."""
    old = WordQuestion.objects.filter(word=item.word_id).values_list("question", flat=True).first()
    item.word_list.items.filter(word=word).exclude(pk=item.pk).delete()
    unheld = {code: text for code, text in item.meanings.items() if code not in word.meanings}
    item.word_list.items.filter(pk=item.pk).update(word=word, meanings=unheld)
    for homework in item.word_list.homework.all():
        if old and old in homework.question_ids:
            [new] = questions_for([word]) or [old]
            homework.question_ids = list(
                dict.fromkeys(new if pk == old else pk for pk in homework.question_ids)
            )
            homework.length = len(homework.question_ids)
            homework.save(update_fields=["question_ids", "length"])


@transaction.atomic
def use_own_meaning(item: ListedWord) -> None:
    """Makes a word of the list's owner, with only what they wrote, in place of the dictionary's."""
    article, term, _note = parts_of(item.written or item.word.name)
    given = {code: text for code, text in item.meanings.items() if code in (LANGUAGE, *MEANINGS)}
    fields = {
        "article": article or item.word.article,
        "word_class": item.word.word_class,
        "explanation": given.pop(LANGUAGE, ""),
        "translations": given,
    }
    word, _new = Word.objects.get_or_create(
        owner_id=item.word_list.owner_id, term=term, sense=item.meaning[:MAX_TERM], defaults=fields
    )
    replace_word(item=item, word=word)


def questions_to_ask(word_list: WordList) -> list[int]:
    """Returns its questions in a random order. Of a long list it is a part."""
    words = [word for word in word_list.words() if can_be_asked(word)]
    if not words:
        raise Refusal(_("Give at least one of these words a picture or a meaning first."))
    return questions_for(SystemRandom().sample(words, min(len(words), ASKED_AT_ONCE)))
