"""What holds for every format: encodings, refusals, limits, reading back, and any bytes at all."""

import json
import tracemalloc
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from quizzes.bank import models
from quizzes.formats import files, limits
from quizzes.formats.contract import Entry
from quizzes.formats.messages import Note, Place, Refuse, Skip, Unreadable
from quizzes.formats.words import guess_language, tidy
from tests.support.files import notes, only, png, read, refusal, rewritten, rights, skips, workbook, zipped

TABLE = "Vraag;A;B;Antwoord\nWat kost één reis naar België?;‘niets’;€ 5;B\n"
SEEDED = settings(derandomize=True, deadline=None, max_examples=150, database=None, phases=[Phase.generate])
OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_is_read_as_it_was_saved(encoding, end):
    entry = only(TABLE.replace("\n", end).encode(encoding))
    assert (entry.text, entry.options) == ("Wat kost één reis naar België?", ("‘niets’", "€ 5"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Is België één land?", "cp850"),
        ("Де знаходиться столиця нашої країни і як вона називається?", "cp1251"),
    ],
)
def test_another_encoding_is_recognised_and_named(text, encoding):
    data = f"Vraag;Antwoord\n{text};ja".encode(encoding)
    assert (only(data).text, notes(data)) == (text, {Note.ENCODING})


def test_letters_that_were_garbled_or_mixed_are_mended():
    assert only(TABLE.encode().decode("cp1252")).text == "Wat kost één reis naar België?"
    assert rights(TABLE.encode() + "Waar?;Italië;Epe;A".encode("cp1252")) == ["€ 5", "Italië"]


def test_what_cannot_be_seen_or_stored_is_dropped():
    assert only("Vraag;Antwoord\nBelgie\u0308\0\u200b\xa0 \x1b[32mof?;ja").text == "België of?"


@pytest.mark.parametrize("name", ["vragen.xlsx", "vragen.xls", "vragen.json", "vragen"])
def test_the_name_of_a_file_does_not_matter(name):
    assert read(TABLE, name).format == "csv"
    assert read(workbook(["Vraag", "Antwoord"], ["Waar?", "Ede"]), name).format == "xlsx"


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        (b"", "a.csv", "empty"),
        (b"\xef\xbb\xbf \r\n", "a.csv", "empty"),
        (OFFICE, "a.xlsx", "workbook is damaged"),
        (OFFICE + "WordDocument".encode("utf-16-le"), "a", "Word (.doc)"),
        (OFFICE + "EncryptedPackage".encode("utf-16-le"), "a.xlsx", "password"),
        (zipped({"word/document.xml": "<a/>"}), "a.txt", "document is damaged"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "a.ods", "is damaged"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "a.odt", "LibreOffice"),
        (zipped({"vragen.csv": TABLE}), "a.zip", "archive"),
        (b"%PDF-1.7\n", "a.csv", "PDF"),
        (b"{\\rtf1 Vraag}", "a.doc", "Word (.rtf)"),
        (png(), "a.csv", "picture"),
        (b"<!DOCTYPE html><html><br></html>", "a.xls", "web page"),
        (b"<?xml version='1.0'?><questestinterop/>", "a.xml", "not Moodle XML"),
        (b"https://example.org/sheet", "", "link"),
        (bytes(range(256)), "a.csv", "not a text file"),
        (b'{"version": 2, "questions": []}', "a.json", "version 2"),
        (b'{"name": "Tulp"}', "a.json", "no list of questions"),
        (b'{"questions": [\n{"text": }]}', "a.json", "line 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_we_do_not_read_is_called_by_its_name(content, name, words):
    assert words in str(refusal(content, name))


@pytest.mark.slow
def test_the_limits_are_refusals():
    many = limits.MAX_QUESTIONS + 1
    book = workbook(["Vraag", "Antwoord"], ["Waar?", "Ede"])
    for content, reason in [
        (b"a" * (limits.MAX_BYTES + 1), Refuse.TOO_LARGE),
        ("Vraag;Antwoord\n" + "Waar?;Ede\n" * many, Refuse.TOO_MANY),
        ("Waar?{=Ede}\n\n" * many, Refuse.TOO_MANY),
        ("Waar?\nANSWER: Ede\n" * many, Refuse.TOO_MANY),
        ("<quiz>" + "<question/>" * many + "</quiz>", Refuse.TOO_MANY),
        (json.dumps([{}] * many), Refuse.TOO_MANY),
        ("a\n" * (limits.MAX_LINES + 2), Refuse.TOO_MANY_LINES),
        ("[" * 100_000, Refuse.TOO_DEEP),
        ("<quiz>" * 100_000, Refuse.TOO_DEEP),
        (rewritten(book, b"<sheetData>", b"<a>" * 100), Refuse.TOO_DEEP),
        (rewritten(book, b"</row>", b"</row>" + b"<row><v></v><v></v></row>" * many), Refuse.TOO_MANY),
        (zipped({"xl/workbook.xml": bytes(limits.MAX_UNPACKED + 1)}), Refuse.UNPACKS_TOO_LARGE),
    ]:
        assert refusal(content).wording is reason


def test_a_workbook_that_lies_about_its_size_is_not_unpacked():
    size = 20 * limits.MEGABYTE
    data = zipped({"xl/workbook.xml": bytes(size)}).replace(size.to_bytes(4, "little"), b"\x10\0\0\0")
    tracemalloc.start()
    try:
        assert refusal(data).wording is Refuse.DAMAGED_WORKBOOK
        assert tracemalloc.get_traced_memory()[1] < limits.MEGABYTE
    finally:
        tracemalloc.stop()


def test_what_the_readers_let_through_fits_the_bank():
    ours = (
        limits.MAX_TEXT,
        limits.MAX_OPTION,
        limits.MAX_EXPLANATION,
        limits.MAX_OPTIONS - 1,
        limits.MAX_RIGHT,
    )
    assert ours == (
        models.MAX_TEXT,
        models.MAX_OPTION,
        models.MAX_EXPLANATION,
        models.MAX_WRONG,
        models.MAX_RIGHT,
    )


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Wat is de hoofdstad van Nederland?", "nl"),
        ("What is the capital?", "en"),
        ("ما هي عاصمة هولندا؟", "ar"),
        ("پایتخت هلند کجاست؟", "fa"),
        ("Wie heißt die Hauptstadt der Niederlande und wo liegt sie genau, weißt du das?", ""),
    ],
)
def test_the_language_is_guessed(text, language):
    assert guess_language([text], ["nl", "en", "ar", "fa"]) == language


@pytest.mark.parametrize(
    ("text", "right", "needs_options"),
    [
        ("Wat is de hoofdstad?", "Amsterdam", False),
        ("Welke van de volgende steden is groot?", "Amsterdam", True),
        ("Which city is not in Gelderland?", "Breda", True),
        ("Wat doe je dan?", "Ik bel eerst de huisarts op", True),
    ],
)
def test_a_question_that_cannot_be_asked_openly_keeps_its_options(text, right, needs_options):
    assert only(f"Vraag;Goed;Fout\n{text};{right};Epe").needs_options is needs_options


def test_json_skips_what_is_not_a_question_and_never_guesses_at_a_number():
    questions = [7, {"text": "Waar?", "options": ["Ede", "Epe"], "right": 1}, {"text": ["?"]}]
    assert skips(json.dumps({"version": 1, "questions": questions})) == [
        ("question 1", Skip.NO_TEXT),
        ("question 2", Skip.BAD_FIELD),
        ("question 3", Skip.BAD_FIELD),
    ]


def test_json_that_was_edited_by_hand_may_have_comments_and_last_commas():
    assert only('// Les 1\n{"questions": [{"text": "// of ,]?", "right": ["ja",],},]}').text == "// of ,]?"


def test_every_message_can_be_worded():
    for wording in (*Place, *Refuse, *Skip, *Note):
        names = [part.partition(")")[0] for part in wording.value.split("%(")[1:]]
        assert "%(" not in str(wording(**dict.fromkeys(names, "x")))


PIECES = [
    *"=~#{}:\\%*'\";,|<>&-+@[]/_ ",
    *(
        "//",
        "::",
        "->",
        "[html]",
        "<b>",
        "</b>",
        "&amp;",
        "%50%",
        "####",
        "_x0041_",
        "#N/A",
        "$CATEGORY:",
        "\\n",
    ),
    *("A", "b)", "C", "1", "0", "1953.0", "x", "waar", "TRUE", "é", "ب", "😀", "sep=", "Vraag", "--"),
]
WORDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(tidy).filter(bool)


@st.composite
def entries(draw):
    answers = draw(st.lists(WORDS, min_size=1, max_size=8, unique=True))
    options = answers[: draw(st.sampled_from([0, 2, 3, 6]))] if len(answers) > 1 else []
    right = (
        [draw(st.sampled_from(options)), *answers[len(options) :]]
        if options
        else [f"{answer}z" for answer in answers]
    )
    picture = draw(st.sampled_from([b"", b"<svg/>"]))
    return Entry(
        *(
            "\n".join(draw(st.lists(WORDS, min_size=1, max_size=2))),
            tuple(options),
            tuple(right),
            draw(WORDS | st.just("")),
        ),
        category=draw(st.sampled_from(["Wonen", "Eten/drinken", "=1+1", "top", "A: {b}"])),
        language=draw(st.sampled_from(["nl", "en"])),
        source=draw(WORDS),
        id=draw(st.uuids()).hex,
        status=draw(st.sampled_from(["draft", "published", "retired"])),
        needs_options=bool(options) and draw(st.booleans()),
        keeps_order=bool(options) and draw(st.booleans()),
        checked="2025-04-27",
        exact=draw(st.booleans()),
        listening=draw(st.booleans()),
        passage="\n\n".join(draw(st.lists(WORDS, max_size=2))),
        picture=picture,
        picture_alt=draw(WORDS) if picture else "",
    )


@pytest.mark.parametrize("kind", files.WRITERS)
@settings(SEEDED, max_examples=60)
@given(written=st.lists(entries(), min_size=1, max_size=4, unique_by=lambda entry: entry.id))
def test_what_is_written_reads_back_the_same(kind, written):
    writer = files.WRITERS[kind]
    reading = read(writer.write(written))
    if not writer.has_pictures:
        written = [replace(entry, picture=b"", picture_alt="") for entry in written]
    assert (reading.format, reading.skipped, reading.entries) == (kind, [], written)


def assert_questions_or_a_refusal(data):
    with suppress(Unreadable):
        reading = read(data)
        assert reading.entries or reading.skipped
        for entry in reading.entries:
            assert 0 < len(entry.text) <= limits.MAX_TEXT
            assert len(set(entry.options)) == len(entry.options) in (0, 2, 3, 4, 5, 6)
            assert entry.right[0] in (entry.options or entry.right)
            assert (
                b"\0" not in "".join([entry.text, *entry.options, *entry.right, entry.explanation]).encode()
            )


@SEEDED
@given(st.binary(max_size=200))
def test_any_bytes_give_questions_or_a_refusal(data):
    assert_questions_or_a_refusal(data)


ONE = [
    Entry("Waar?", ("Ede", "Epe"), ("Epe",), "Daar.", "Steden", picture=b"<svg/>"),
    Entry("Wie?", (), ("ik",)),
]
SAMPLES = [
    *(writer.write(ONE) for writer in files.WRITERS.values()),
    TABLE.encode(),
    b"1. Waar?\na. Ede\n*b. Epe\n\nWie?\nA) ik\nB) jij\nANSWER: B\n\nAntwoorden\n1. B",
]
DAMAGE = st.binary(max_size=3) | st.sampled_from([*PIECES, "\n", "\n\n", "\t"]).map(str.encode)


@pytest.mark.parametrize("sample", SAMPLES, ids=[*files.WRITERS, "table", "typed"])
@SEEDED
@given(edits=st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 12), DAMAGE), min_size=1, max_size=5))
def test_a_damaged_file_gives_questions_or_a_refusal(sample, edits):
    for place, length, other in edits:
        at = place % (len(sample) + 1)
        sample = sample[:at] + other + sample[at + length :]
    assert_questions_or_a_refusal(sample)
