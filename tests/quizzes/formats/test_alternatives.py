import pytest

from quizzes.formats.contract import Entry
from quizzes.formats.files import WRITERS
from quizzes.formats.messages import Note
from tests.support.files import notes, only, read, workbook

QUESTION = "Wat is het goede woord?"


def pasted(answer):
    return f"1. {QUESTION}\nAntwoord: {answer}"


def in_a_table(answer):
    return f'Vraag;Antwoord\n{QUESTION};"{answer}"'


def in_a_workbook(answer):
    return workbook(["Vraag", "Antwoord"], [QUESTION, answer])


@pytest.mark.parametrize("file_with", [pasted, in_a_table, in_a_workbook])
@pytest.mark.parametrize(
    ("written", "right"),
    [
        ("borg / waarborgsom", ("borg", "waarborgsom")),
        ("borg/waarborgsom", ("borg", "waarborgsom")),
        ("België of Duitsland", ("België", "Duitsland")),
        ("Maas, Rijn of Waal", ("Maas", "Rijn", "Waal")),
        ("dag; tot ziens", ("dag", "tot ziens")),
        ("12 (twaalf)", ("12", "twaalf")),
        ("Sociale Verzekeringsbank (SVB)", ("Sociale Verzekeringsbank", "SVB")),
        ("huisarts (of dokter)", ("huisarts", "dokter")),
        ("(zich) inschrijven", ("zich inschrijven", "inschrijven")),
        ("tulp(en)", ("tulp", "tulpen")),
        ("het bericht (de berichten)", ("het bericht",)),
        ("Amsterdam (niet Den Haag)", ("Amsterdam",)),
        ("achternaam, de", ("de achternaam",)),
    ],
)
def test_each_alternative_counts_and_the_preview_says_so(file_with, written, right):
    assert (only(file_with(written)).right, notes(file_with(written))) == (right, {Note.ALTERNATIVES})


@pytest.mark.parametrize(
    "written",
    [
        "100 km/u",
        "meter/seconde",
        "1/2",
        "1 / 2",
        "1,5",
        "rood, wit en blauw",
        "hij/zij loopt",
        "f(x)",
        "€",
        "Ik weet niet of hij morgen komt",
    ],
)
def test_one_answer_stays_whole(written):
    assert (only(in_a_table(written)).right, notes(in_a_table(written))) == ((written,), set())


def test_of_joins_no_alternatives_in_english():
    assert only("1. Who was the father of the nation?\nAnswer: William of Orange").right == (
        "William of Orange",
    )


def test_commas_part_the_meanings_of_a_word_but_not_the_answer_to_a_question():
    assert only("Vraag;Antwoord\nnice;leuk, aardig").right == ("leuk", "aardig")
    colours = pasted("rood, wit, blauw")
    assert (only(colours).right, notes(colours)) == (("rood, wit, blauw",), {Note.ONE_ANSWER})


def test_the_teacher_can_keep_answers_whole():
    reading = read(pasted("ja of nee"), splits_alternatives=False)
    assert (reading.entries[0].right, reading.has_alternatives, reading.notes) == (("ja of nee",), True, {})


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("answer", ["borg / waarborgsom", "12 (twaalf)", "€"])
def test_an_export_is_read_back_as_it_was(name, answer):
    assert only(WRITERS[name].write([Entry(QUESTION, (), (answer,), language="nl")])).right == (answer,)
