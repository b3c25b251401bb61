import pytest

from quizzes.formats.charsets import ENCODINGS
from quizzes.formats.messages import Note, Refuse, Unreadable
from tests.support.files import read, workbook

TURKISH = "Vraag;Antwoord\nHollanda'nın başkenti?;Amsterdam"


def test_a_chosen_encoding_is_used():
    reading = read(TURKISH.encode("cp1254"), encoding="Windows-1254")
    assert (reading.entries[0].text, reading.encoding, reading.notes) == (
        "Hollanda'nın başkenti?",
        "cp1254",
        {},
    )


def test_the_encoding_that_was_guessed_is_reported():
    files = [TURKISH.encode(encoding) for encoding in ("cp1254", "utf-8", "utf-16")]
    files.append(workbook(["Vraag", "Antwoord"], ["Wat nu?", "schuilen"]))
    assert [read(data).encoding for data in files] == ["cp1254", "utf-8", "utf-16", ""]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_on_offer_is_reported_by_the_name_it_was_chosen_by(encoding):
    assert read("Vraag;Antwoord\nWat nu?;schuilen".encode(encoding), encoding=encoding).encoding == encoding


def test_letters_that_do_not_fit_the_chosen_encoding_are_noted():
    assert list(read(TURKISH.encode("cp1254"), encoding="utf-8").notes) == [
        Note.OTHER_ENCODING(encoding="UTF-8")
    ]


@pytest.mark.parametrize("encoding", ["turkish!", "base64", "idna", "a\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(Unreadable) as refused:
        read(TURKISH, encoding=encoding)
    assert refused.value.message.wording is Refuse.UNKNOWN_ENCODING
