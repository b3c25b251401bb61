"""Works out what a file would add to a bank: its questions, without those that are there already."""

from dataclasses import dataclass, field

from django.conf import settings

from accounts.models import Teacher
from quizzes.bank.content import Content
from quizzes.bank.models import Picture
from quizzes.bank.pictures import digest_of
from quizzes.formats import files
from quizzes.formats.contract import Answers, Choices, Entry, Reading
from quizzes.formats.messages import Note, Skip, Wording, gettext_noop
from quizzes.formats.validation import in_file_order
from quizzes.formats.words import loose

from .entries import adds_to, content_from, is_unedited
from .pictures import Stored, leave_out_refused
from .twins import Twin, Twins

WITHOUT_PICTURES = ("xlsx", "xls", "ods", "csv", "tsv")
MARKINGS = {"exact": True, "lenient": False}


class LeftOut(Wording):
    """Says what a file has that does not come in, since its question is in the bank."""

    DETAILS = gettext_noop(
        "The bank has this question with another explanation, language or other right answers."
        " It stays as it is. To change it, edit it in the bank."
    )
    PLACE = gettext_noop(
        "The bank has this question in another category, or with another status."
        " It stays as it is. To change it, edit it in the bank."
    )


def read(
    data: bytes,
    name: str,
    *,
    language: str = "",
    answers: str = "",
    encoding: str = "",
    whole_answers: bool = False,
    marking: str = "",
) -> Reading:
    languages = sorted(dict(settings.LANGUAGES), key=lambda code: code != settings.LANGUAGE_CODE)
    way = Answers(answers) if answers else None
    choices = Choices(language, way, languages, encoding, not whole_answers, MARKINGS.get(marking))
    return files.read(data, name, choices)


@dataclass
class Plan:
    reading: Reading
    owner: Teacher | None
    pictures: dict[str, str]
    new: list[list[Entry]] = field(default_factory=list)  # Each question, in its languages.
    # Questions that an undo retired. They come back with their history, and not as twins.
    returning: dict[int, list[Entry]] = field(default_factory=dict)
    changed: set[str] = field(default_factory=set)  # The ids of those that come in beside an older version.

    @property
    def count(self) -> int:
        return len(self.new) + len(self.returning)


def plan(*, reading: Reading, owner: Teacher | None, pictures: Stored) -> Plan:
    """Moves the entries that the bank has from the reading's entries to its skipped ones.

    A question comes in whole, with all its languages, or not at all.
    """
    leave_out_refused(reading, pictures)
    made, twins = Plan(reading, owner, dict(pictures)), Twins(owner)
    found, reading.entries = reading.entries, []
    coming = set()
    for entries in _by_question(found):
        content = content_from(entries, pictures)
        alike = [twins.of(entry, content["picture"]) for entry in entries]
        present = [[twin for twin in some if not twin.was_undone] for some in alike]
        if all(present) and not _is_edited(entries[0].id, content, present[0], twins):
            _skip(reading, entries, content, present[0], twins)
            continue
        coming |= set(map(id, entries))
        if older := twins.by_id.get(entries[0].id):
            _mark_as_changed(made, entries, older)
        undone = next((twin.pk for some in alike for twin in some if twin.was_undone), None)
        if undone and _has_room(made.returning.get(undone, []), entries):
            made.returning.setdefault(undone, []).extend(entries)
        else:
            made.new.append(entries)
    reading.entries = [entry for entry in found if id(entry) in coming]
    reading.skipped = in_file_order(reading.skipped)
    return made


def _by_question(entries: list[Entry]) -> list[list[Entry]]:
    questions: list[list[Entry]] = []
    by_id: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.id in by_id and _has_room(by_id[entry.id], [entry]):
            by_id[entry.id].append(entry)
        else:
            questions.append([entry])
            if entry.id:
                by_id.setdefault(entry.id, questions[-1])
    return questions


def _has_room(question: list[Entry], more: list[Entry]) -> bool:
    is_one_kind = len({entry.kind for entry in (*question, *more)}) == 1
    return is_one_kind and {entry.language for entry in question}.isdisjoint(e.language for e in more)


def _is_edited(uid: str, content: Content, alike: list[Twin], twins: Twins) -> bool:
    """Says whether the file changes a stored question.

    Only a question with an id can be told from its twin, since only an export has every field.
    """
    if uid in twins.by_id:
        return not any(
            is_unedited(content, twin.content)
            or any(is_unedited(content, version) for version in twins.versions_of(twin))
            for twin in (twins.by_id[uid], *alike)
        )
    return bool(uid) and _adds_to_all(content, alike, twins)


def _adds_to_all(content: Content, alike: list[Twin], twins: Twins) -> bool:
    return all(adds_to(content, version) for twin in alike for version in twins.versions_of(twin))


def _skip(reading: Reading, entries: list[Entry], content: Content, alike: list[Twin], twins: Twins) -> None:
    first = entries[0]
    if not first.id and _adds_to_all(content, alike, twins):
        reading.note(LeftOut.DETAILS(), first.where)
    elif first.id in twins.by_id and all(_is_elsewhere(first, twin) for twin in alike):
        reading.note(LeftOut.PLACE(), first.where)
    for entry in entries:
        assert entry.where
        reading.skip(entry.where, Skip.IN_BANK(), entry.text)


def _is_elsewhere(entry: Entry, twin: Twin) -> bool:
    return entry.status != twin.status or loose(entry.category) not in ("", loose(twin.category))


def _mark_as_changed(made: Plan, entries: list[Entry], older: Twin) -> None:
    made.changed.add(entries[0].id)
    for entry in entries:
        made.reading.note(Note.CHANGED(), entry.where)
    if older.content["picture"] and made.reading.format in WITHOUT_PICTURES:
        _lend_picture(made, entries, older.content)


def _lend_picture(made: Plan, entries: list[Entry], older: Content) -> None:
    """Gives an entry the picture of its stored question.

    A spreadsheet holds no pictures, and the question makes no sense without its own.
    """
    data = bytes(Picture.objects.get(pk=older["picture"]).data)
    made.pictures[digest_of(data)] = older["picture"]
    described = {language: words["picture_alt"] for language, words in older["texts"].items()}
    lost = made.reading.notes.get(Note.LINKED_PICTURE(), [])
    for entry in entries:
        entry.picture = data
        entry.picture_alt = described.get(entry.language) or next(iter(described.values()))
        if entry.where in lost:
            lost.remove(entry.where)
    if not lost:
        made.reading.notes.pop(Note.LINKED_PICTURE(), None)
