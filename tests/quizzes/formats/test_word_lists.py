"""Word lists as teachers have them. The right results are model-labelled."""

import json
from contextlib import suppress
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from docx import Document
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.formats import word_lists
from quizzes.formats.cells import to_xlsx
from quizzes.formats.messages import Unreadable, WordMessage
from quizzes.formats.word_lists import MAX_MEANING, MAX_WORD, MAX_WORDS, looks_like_words
from quizzes.words.starter import is_ours

FILES = Path(__file__).with_name("word_files")
THREE = [("de fiets", "bicycle"), ("het raam", "window"), ("betalen", "to pay")]
FOUR = [*THREE[:2], ("de sleutel", "key"), THREE[2]]
CLOTHES = [
    ("de jas", "coat"),
    ("de schoen", "shoe"),
    ("alstublieft", "please, here you are"),
    ("de broek", "trousers"),
]


def read(content, **options):
    return word_lists.read(
        content.encode() if isinstance(content, str) else content, known=is_ours, **options
    )


def rows(content):
    return [(word, *meanings) for word, meanings in read(content).words]


def lines(pattern, words=THREE):
    return "\n".join(pattern.format(*pair, n=number) for number, pair in enumerate(words, 1))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("anki-export.txt", FOUR[:3]),
        ("anki-front-back-html.txt", FOUR),
        ("language-header.csv", FOUR),
        ("quizlet-commas.txt", CLOTHES),
        ("quizlet-two-columns.txt", FOUR),
    ],
)
def test_the_command_reads_an_export_with_no_database(name, words):
    out = StringIO()
    call_command("import_words", FILES / name, "--dry-run", "--json", stdout=out)
    result = json.loads(out.getvalue())
    assert [(entry["word"], *entry["meanings"]) for entry in result["words"]] == words
    assert result["skipped"] == []


@pytest.mark.parametrize(
    "pattern",
    [
        *(
            "{0}\t{1}",
            "{0};{1}",
            "{0},{1}",
            "{0}, {1}",
            "{0} | {1}",
            '"{0}","{1}"',
            "{0};{1};;",
            "{0}\t\t{1}",
        ),
        *("{0} = {1}", "{0}={1}", "{0} - {1}", "{0} – {1}", "{0}-{1}", "{0}: {1}", "{0} → {1}", "{0} / {1}"),
        *(
            "{0}     {1}",
            "{0} ..... {1}",
            "{0} ({1})",
            "{n}. {0} - {1}",
            "{n}) {0} = {1}",
            "• {0}: {1}",
            "- {0} - {1}",
        ),
        *("{n}\t{0}\t{1}", "{n};{1};{0}", "{1}\t{0}", "{1} = {0}", "{1},{0}", "{0}\t{1}\n", "  {0} = {1}  "),
        "<b>{0}</b> [sound:a.mp3]\t<div>{1}</div>",
    ],
)
def test_each_way_of_typing_gives_the_same_words(pattern):
    assert rows(lines(pattern)) == THREE


@pytest.mark.parametrize(
    "above",
    [
        "Nederlands;Engels",
        "Woord;Betekenis",
        "Term;Definition",
        "NL;EN",
        "sep=;",
        "#separator:Semicolon",
        "Dutch;Polski",
    ],
)
def test_a_header_is_no_word(above):
    assert (rows(f"{above}\n{lines('{0};{1}')}"), read(f"{above}\n{lines('{0};{1}')}").skipped) == (THREE, [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("fiets\nraam\n\nbetalen", [("fiets",), ("raam",), ("betalen",)]),
        ("fiets", [("fiets",)]),
        (
            "balkon, het (balkons)\nverdieping, de -en\np. 45",
            [("het balkon (balkons)",), ("de verdieping (-en)",)],
        ),
        ("de stoel - de stoelen\nhet ei - de eieren", [("de stoel", "de stoelen"), ("het ei", "de eieren")]),
        ("de;het\ntafel;huis\nstoel;", [("de tafel",), ("het huis",), ("de stoel",)]),
        (
            "1. de appel\t3. de kaas\n2. de peer\t4. het ei",
            [("de appel",), ("de kaas",), ("de peer",), ("het ei",)],
        ),
        (lines("{0}\n{1}"), THREE),
        (lines("{0} {1}"), THREE),
        ("1 een\n10 tien", [("een",), ("tien",)]),
        ("Werkwoorden\npassen\n\nBijvoeglijke naamwoorden\nduur", [("passen",), ("duur",)]),
        (
            f"Mijn lijst\nNaam: ____\n{lines('{0}: {1}')}\n"
            f"{lines('{0}: {1}')}\nLeer deze woorden voor maandag!",
            THREE,
        ),
        (f"Export;2026\n# Made;today\nNederlands;Engels\n{lines('**{0}**;{1}')}", THREE),
        (
            "Українська,Nederlands,Приклад\nхліб,het brood,Ik eet graag vers brood.",
            [("het brood", "хліб", "Ik eet graag vers brood.")],
        ),
        ("Engels;Turks\nbicycle;bisiklet", []),
        ("fiets, raam, betalen", [("fiets",), ("raam",), ("betalen",)]),
        ("de fiets, het raam", [("de fiets",), ("het raam",)]),
        ("fiets; raam; betalen", [("fiets",), ("raam",), ("betalen",)]),
        ("fiets, raam, auto\nhuis, bus", [("fiets",), ("raam",), ("auto",), ("huis",), ("bus",)]),
        (
            "fiets, de\nraam (het)\n't huis\n(de) bus",
            [("de fiets",), ("het raam",), ("het huis",), ("de bus",)],
        ),
        ("fiets, de - bicycle\nraam, het - window", THREE[:2]),
        ("de;fiets;bicycle\nhet;raam;window\n;betalen;to pay", THREE),
        ("Woord;Lidwoord;Engels\nfiets;de;bicycle\nraam;het;window\nbetalen;;to pay", THREE),
        ("de fiets,bicycle;het raam,window;betalen,to pay", THREE),
        ("de fiets = bicycle\nhet raam - window\nbetalen: to pay", THREE),
        ("de fiets = bicycle\nraam\nbetalen = to pay", [THREE[0], ("raam",), THREE[2]]),
        ("de jas,coat\nalstublieft,please, here you are\nde broek,trousers", [CLOTHES[0], *CLOTHES[2:]]),
        (
            "de fiets - bicycle; bike\nhet raam - window; pane",
            [("de fiets", "bicycle; bike"), ("het raam", "window; pane")],
        ),
        ("de fiets دراجة\nنافذة het raam", [("de fiets", "دراجة"), ("het raam", "نافذة")]),
        ("велосипед\tfiets\nквазар\tquasar", [("fiets", "велосипед"), ("quasar", "квазар")]),
        ("woord\tword\nzin\tsentence", [("woord", "word"), ("zin", "sentence")]),
        ("e-mail\nT-shirt\nov-chipkaart", [("e-mail",), ("T-shirt",), ("ov-chipkaart",)]),
        ("de fiets (de fietsen)\nhet raam (-en)", [("de fiets (de fietsen)",), ("het raam (-en)",)]),
        (
            "lopen, liep, gelopen = to walk\nde bus = bus",
            [("lopen, liep, gelopen", "to walk"), ("de bus", "bus")],
        ),
        (
            "de fiets: Je rijdt erop naar je werk.\nde bus: Er kunnen veel mensen in.",
            [("de fiets", "Je rijdt erop naar je werk."), ("de bus", "Er kunnen veel mensen in.")],
        ),
        (
            "Hoe gaat het met je?\tHow are you?\nTot ziens!\tGoodbye!",
            [("Hoe gaat het met je?", "How are you?"), ("Tot ziens!", "Goodbye!")],
        ),
        ("#separator:tab\n#guid column:1\n#deck column:2\nx9!\tLes 1\tde fiets\tbicycle", THREE[:1]),
    ],
)
def test_a_list_as_people_type_it(text, words):
    assert rows(text) == words


def test_each_column_is_a_meaning_and_its_header_names_its_language():
    found = read("Arabisch;Nederlands;Turks;Voorbeeld;Tags\nدراجة;de fiets;;Ik fiets.;les1")
    assert (found.words, found.columns) == (
        [("de fiets", ("دراجة", "", "Ik fiets."))],
        ["ar", "tr", "example"],
    )


def test_what_is_no_word_is_named_and_a_heading_gives_the_title():
    text = f"Les 3: Wonen\nde fiets = bicycle\nWerkwoorden:\nDe fiets = bicycle\n{'x' * 61} = y\n? = what"
    found = read(text)
    assert (found.title, found.words) == ("Les 3: Wonen", [("de fiets", ("bicycle",))])
    assert sorted((str(line.where), line.reason.wording.name) for line in found.skipped) == [
        *[("line 1", "HEADING"), ("line 3", "HEADING"), ("line 4", "TWICE")],
        *[("line 5", "TOO_LONG"), ("line 6", "NO_DUTCH")],
    ]


def test_a_workbook_and_a_document_read_as_their_text_does():
    document, out = Document(), BytesIO()
    table = document.add_table(0, 2)
    for word, meaning in THREE:
        first, second = table.add_row().cells
        first.paragraphs[0].add_run(word).bold = True
        second.text = meaning
    document.save(out)
    assert (
        rows(out.getvalue())
        == rows(to_xlsx([("Engels", "Nederlands"), *(pair[::-1] for pair in THREE)]))
        == THREE
    )
    assert rows(to_xlsx([[line] for line in lines("{0} = {1}").split("\n")])) == THREE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_the_line_ends_make_no_difference(encoding):
    text = "het café;café, pub\r\nde patiënt;patient\r\néén;one\r\nde ruïne;ruin\r\n"
    assert rows(text.encode(encoding)) == rows(text.replace("\r", ""))


def test_a_second_column_of_dutch_words_is_named():
    assert read("groot - klein\nwarm - koud\noud - jong").notes == [WordMessage.TWO_DUTCH()]
    assert read(lines("{0} - {1}")).notes == []


def test_a_running_text_is_no_list(tmp_path):
    text = "Beste ouders,\n\nOp vrijdag is de school dicht. De leraren hebben dan een studiedag.\n\nGroeten"
    assert (read(text).text, read(text).words) == (text, [])
    (file := tmp_path / "brief.txt").write_text(text)
    with pytest.raises(CommandError, match="running text"):
        call_command("import_words", file, "--dry-run")


@pytest.mark.parametrize(
    ("content", "wording"),
    [
        (b"", WordMessage.NO_WORDS),
        (b"Nederlands;Engels", WordMessage.NO_WORDS),
        (b"%PDF-1.7", WordMessage.OTHER_FILE),
        (b'{"questions": []}', WordMessage.OTHER_FILE),
        ("\n".join(f"woord{n}" for n in range(MAX_WORDS + 1)).encode(), WordMessage.TOO_MANY),
        (b"a,b\n" * 300_000, WordMessage.TOO_MANY),
        (b"Dit is een lange zin. " * 1000, WordMessage.LONG_TEXT),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_used_gets_its_reason(content, wording):
    with pytest.raises(Unreadable) as refusal:
        read(content)
    assert refusal.value.message.wording is wording


def test_a_word_list_is_told_from_questions():
    assert all(looks_like_words(file.read_bytes(), "", known=is_ours) for file in FILES.iterdir())
    for text in (
        "Vraag;Antwoord\nWie is dit?;de koning\nWaar woon je?;in Ede",
        "1. Ik [ben] ziek.\n2. Hij [is] moe.",
    ):
        assert not looks_like_words(text.encode(), "", known=is_ours)


PIECES = [
    "de ",
    "het",
    "fiets",
    "x",
    "\t",
    ";",
    ",",
    "\n",
    " - ",
    "=",
    "(",
    ")",
    '"',
    "1. ",
    "#",
    ":",
    "<b>",
    "ع",
    " ",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_words_within_the_limits_or_a_refusal(text):
    with suppress(Unreadable):
        found = read(text)
        assert all(
            0 < len(word) <= MAX_WORD and len(meanings) <= len(found.columns)
            for word, meanings in found.words
        )
        assert all(len(meaning) <= MAX_MEANING for _word, meanings in found.words for meaning in meanings)
