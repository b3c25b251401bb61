"""Exercises as teachers type and save them, and as we export them."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzes.formats import exercises, files
from quizzes.formats.contract import Entry, Reading
from quizzes.formats.emphasis import Span, as_typed
from quizzes.formats.messages import Refuse, Skip, Unusable
from tests.support.files import only, read, refusal, rewritten, rights, skips, workbook

FOLDER = Path(__file__).with_name("teachers")
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
TYPED = {
    "gap": "Ik [heb ~heeft] koorts: {a} = 1/2 en ik [ben / was] \\[moe\\].",
    "order": "Morgen | ga | ik | naar Ede.\nIk ga morgen naar Ede.",
    "match": "de bakker = brood\n1 \\= 1 = waar\n= vlees",
    "sort": "de: fiets, tafel\\, rond\nhet: huis",
    "several": "*rood\ngroen\n*wit ~ 50%",
}


def kinds(content, **choices):
    reading = read(content, **choices)
    assert [str(skip.reason) for skip in reading.skipped] == []
    return [(entry.kind, entry.exercise) for entry in reading.entries]


def same_gaps(text):
    return re.sub("_+", "_", text)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_language_teachers_file_reads_rightly(name):
    reading, expected = read((FOLDER / name).read_bytes(), name), EXPECTED[name]
    found = [[same_gaps(entry.text), list(entry.right)] for entry in reading.entries]
    assert (found, reading.skipped) == (
        [[same_gaps(text), right] for text, right in expected["questions"]],
        [],
    )
    assert {entry.passage for entry in reading.entries} == {expected.get("passage", "")}
    assert "must_not_count" not in expected or all(entry.exact for entry in reading.entries)


def test_a_document_has_its_automatic_numbers_its_bold_and_its_text():
    entries = read((FOLDER / "numbered-by-the-program.docx").read_bytes()).entries
    assert [(entry.kind, entry.right[0], entry.passage[:12]) for entry in entries] == [
        ("choice", "op vrijdag", "Beste ouders"),
        ("choice", "een bijvoeglijk naamwoord", "Beste ouders"),
        ("several", "de juffen\nde meesters", "Beste ouders"),
        ("gap", "heb … ben", ""),
        ("choice", "dinsdag", ""),
    ]
    assert entries[1].text.endswith("De [oude] man loopt.")


def test_a_document_with_tracked_changes_reads_as_it_would_once_they_are_accepted():
    old = b"<w:r><w:t>a. de bakker</w:t></w:r>"
    new = (
        b"<w:ins><w:r><w:t>a. de slager</w:t></w:r></w:ins><w:del><w:r><w:delText>x</w:delText></w:r></w:del>"
    )
    data = rewritten((FOLDER / "quiz.docx").read_bytes(), old, new, "word/document.xml")
    assert read(data).entries[0].options == ("de slager", "de brandweer")


@pytest.mark.parametrize("name", ["shown.xls", "shown.ods"])
def test_other_workbooks_give_what_their_cells_show(name):
    assert rights((FOLDER / name).read_bytes()) == ["21%", "27 april", "1953", "A"]


def test_a_small_spreadsheet_that_repeats_a_cell_a_billion_times_is_refused():
    data = (FOLDER / "quiz.ods").read_bytes()
    data = rewritten(
        data, b"<table:table-row>", b'<table:table-row table:number-rows-repeated="999999">', "content.xml"
    )
    data = rewritten(
        data, b"<table:table-cell ", b'<table:table-cell table:number-columns-repeated="999" ', "content.xml"
    )
    assert refusal(data).wording is Refuse.TOO_MANY_CELLS


@pytest.mark.parametrize(
    "key",
    [
        "Antwoorden\nOefening 1\n1. woon\n2. drinkt\nOefening 2\n1. eten\n2. heb, ben",
        "Antwoorden:\nOefening 1: 1. woon 2. drinkt\nOefening 2: 1. eten 2. heb – ben",
        "Antwoorden\n1 woon, 2 drinkt\n1 eten, 2 heb ... ben",
    ],
)
def test_each_exercise_has_its_own_key_at_the_end(key):
    first = "Oefening 1\n1. Ik ___ in Zwolle, bij het park.\n2. Hij ... koffie, met melk.\n"
    second = "Oefening 2\n1. Wij ...... brood, met kaas.\n2. Ik ___ koorts, en ik ___ moe.\n"
    entries = read(f"{first}\n{second}\n{key}").entries
    assert [(entry.kind, entry.right) for entry in entries] == [
        ("gap", (right,)) for right in ("woon", "drinkt", "eten", "heb … ben")
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "Oefening 1: Vul in.\n1. Ik ___ ziek.\n2. Hij ___ moe.\nAntwoorden\n1. ben\n2. is",
        "Vul in:\n1. Ik ___ ziek.\n2. Hij ___ moe.\nAntwoord: 1. ben 2. is",
        "1. Ik ___ ziek.\n2. Hij ___ moe.\n\nAntwoorden: ben, is",
        "Vul in.\na. Ik ___ ziek.\nb. Hij ___ moe.\nAntwoorden: a. ben b. is",
        "a) Ik ___ ziek.\nb) Hij ___ moe.\n\nAntwoorden\na) ben\nb) is",
        "Oefening 1\n1. Ik ___ ziek.\nOefening 2\n1. Hij ___ moe.\n"
        "Antwoorden oefening 1: 1. ben\nAntwoorden oefening 2: 1. is",
        "1. Ik ___ ziek.   Antwoord: ben\n2. Hij ___ moe.\n→ is",
        "Ik ___ ziek. -> ben\nHij ___ moe. => is",
        "1. Ik (ben/bent) ziek.\n2. Hij (ben / is) moe.\nAntwoorden: 1. ben 2. is",
    ],
)
def test_gaps_read_the_same_however_their_answers_are_given(typed):
    reading = read(typed)
    found = [(same_gaps(entry.text), entry.right, entry.exact) for entry in reading.entries]
    assert (found, reading.skipped) == ([("Ik _ ziek.", ("ben",), True), ("Hij _ moe.", ("is",), True)], [])


def test_a_key_with_too_few_words_answers_nothing():
    assert (
        refusal("1. Ik ___ ziek.\n2. Hij ___ moe.\n3. Wij ___ er.\nAntwoorden: ben, is").wording
        is Refuse.NO_QUESTIONS
    )


def test_scrambled_words_with_their_sentence_become_tiles():
    typed = (
        "1. ik / morgen / ga / naar school\nAntwoord: Morgen ga ik naar school. / Ik ga morgen naar school."
    )
    assert kinds(typed) == [("order", "Morgen | ga | ik | naar school.\nIk ga morgen naar school.")]


def test_the_editors_notation_can_be_pasted():
    pasted = "Ik [heb] koorts, en ik [ben] moe.\nMorgen | ga | ik | weg\nHij [wordt ~word] dertig, zegt hij."
    assert kinds(pasted) == list(zip(("gap", "order", "gap"), pasted.split("\n"), strict=True))


def test_a_gap_for_a_name_or_a_number_stays_a_short_answer_that_forgives_a_slip():
    entries = read("Vraag;Antwoord\nDe hoofdstad is ___.;Amsterdam\nEen jaar heeft ___ maanden.;12").entries
    assert [(entry.kind, entry.exact) for entry in entries] == [("choice", False)] * 2


@pytest.mark.parametrize("exact", [True, False])
def test_the_teacher_overrules_the_proposal(exact):
    table = "Vraag;Antwoord\nHij ___ hier. (wonen);woont\nWie bel je?;de huisarts\nWaar is dat?;in Ede"
    assert [entry.exact for entry in read(table).entries] == [True, False, False]
    assert [entry.exact for entry in read(table, exact=exact).entries] == [exact] * 3


def test_the_rules_of_a_test_are_no_passage_and_a_passage_ends_at_the_next_exercise():
    rules = "Deze toets heeft twee delen en duurt een half uur. Kies steeds het goede antwoord.\n\n"
    text = "Lees het gesprek.\nA: Hoi, hoe gaat het?\nB: Ik ben ziek.\n\nA: Beterschap!\n\n"
    question = "{}. Wie is ziek{}?\n*a. Piet\nb. Jan\n\n"
    pasted = (
        rules + question.format(1, 1) + text + question.format(2, 2) + "Oefening 3\n" + question.format(3, 3)
    )
    dialogue = "A: Hoi, hoe gaat het?\nB: Ik ben ziek.\n\nA: Beterschap!"
    assert [entry.passage for entry in read(pasted).entries] == ["", dialogue, ""]


def test_a_table_may_have_its_text_beside_the_first_question():
    text = "Noor werkt op dinsdag in een bakkerij."
    data = workbook(["Tekst", "Vraag", "Antwoord"], [text, "Wie werkt?", "Noor"], ["", "Wanneer?", "dinsdag"])
    assert [entry.passage for entry in read(data).entries] == [text, text]


@pytest.mark.parametrize(
    ("gift", "kind", "typed"),
    [
        ("Welke?{~%50%Ede ~%50%Epe ~%-100%Elst}", "several", "*Ede\n*Epe\nElst"),
        ("Koppel.{=Ede -> stad =Texel -> eiland = -> zee}", "match", "Ede = stad\nTexel = eiland\n= zee"),
        ("Koppel.{=fiets -> de =huis -> het =raam -> het}", "sort", "de: fiets\nhet: huis, raam"),
        ("Ik {=ben ~is} en jij {=bent ~ben}.", "gap", "Ik [ben ~is] en jij [bent ~ben]."),
        ("Ik {1:SA:=kan~=mag#Goed} {1:MC:aan~=op}.", "gap", "Ik [kan / mag] [op ~aan]."),
    ],
)
def test_gifts_other_kinds_come_in(gift, kind, typed):
    assert kinds(gift) == [(kind, typed)]


@pytest.mark.parametrize(
    ("moodle", "text", "rest", "kind", "typed"),
    [
        ("cloze", "Het is {1:NM:=12:0} {1:SHORTANSWER:%100%uur}.", "", "gap", "Het is [12] [uur]."),
        (
            "gapselect",
            "Ik [[2]] ziek.",
            "<selectoption>is</selectoption><selectoption>ben</selectoption>",
            "gap",
            "Ik [ben ~is] ziek.",
        ),
        (
            "ordering",
            "Zet goed.",
            '<answer fraction="2">b</answer><answer fraction="1">a</answer><answer fraction="3">c</answer>',
            "order",
            "a | b | c",
        ),
    ],
)
def test_moodles_other_kinds_come_in(moodle, text, rest, kind, typed):
    asked = f"<questiontext><text>{text}</text></questiontext>"
    xml = f'<quiz><question type="{moodle}">{asked}{rest}</question></quiz>'
    assert kinds(xml) == [(kind, typed)]


def test_a_gap_that_we_cannot_mark_is_named():
    assert skips("Kies {1:MR:=a~=b~c} nu.") == [("line 1", Skip.GAPS)]
    assert skips("Het is {1:NM:=12:3} uur.") == [("line 1", Skip.RANGE)]


@pytest.mark.parametrize("format", files.WRITERS)
@pytest.mark.parametrize(
    ("kind", "typed"), [*TYPED.items(), ("gap", "Ik ben [moe / ziek ~is]"), ("gap", "[Ik] ben er.")]
)
def test_every_kind_survives_export_and_import_or_is_named_as_left_out(format, kind, typed):
    found = exercises.read(kind, typed, text="Doe het.")
    about = {"category": "Taal", "language": "nl", "id": "a1", "passage": "Een brief.\n\nDag.", "exact": True}
    entry = Entry(found.text, (), found.right, "Daarom.", needs_options=False, keeps_order=False, **about)
    entry = replace(entry, kind=kind, exercise=typed, parts=found.parts)
    writer = files.WRITERS[format]
    assert writer.holds(entry) != (format == "gift" and typed in (TYPED["gap"], TYPED["order"]))
    if writer.holds(entry):
        assert only(writer.write([entry])) == entry
    else:
        assert b"// Left out" in writer.write([entry])


@pytest.mark.parametrize(
    ("kind", "typed", "reason"),
    [
        *(("gap", "Ik heb koorts.", Skip.GAP_COUNT), ("gap", "Ik [heb koorts.", Skip.BRACKETS)),
        *(("gap", "Ik ___ en [ben].", Skip.BRACKETS), ("gap", "Ik [heb ~Heb].", Skip.TWICE)),
        *(("order", "Ik | slaap", Skip.TILE_COUNT), ("order", "a | b | c\nb a d", Skip.OTHER_TILES)),
        *(("match", "a = b\nc", Skip.NOT_A_PAIR), ("match", "a = b\nc = b", Skip.TWICE)),
        *(("sort", "de: a", Skip.GROUP_COUNT), ("sort", "de: a\nhet", Skip.NOT_A_GROUP)),
        *(("several", "a\nb\nc", Skip.STARS), ("several", "*a\n*b\n*c", Skip.STARS)),
    ],
)
def test_a_mistake_in_the_notation_is_named(kind, typed, reason):
    with pytest.raises(Unusable) as problem:
        exercises.read(kind, typed)
    assert problem.value.message.wording is reason


@pytest.mark.parametrize("kind", TYPED)
@settings(derandomize=True, max_examples=150)
@given(data=st.data())
def test_whatever_is_typed_is_refused_or_written_back_to_the_same(kind, data):
    typed = TYPED[kind]
    for piece in data.draw(
        st.lists(st.sampled_from([*"[]/~|=:,*;\\\n x1", "\\,", "\\=", " - "]), max_size=4)
    ):
        place = data.draw(st.integers(0, len(typed)))
        typed = typed[:place] + piece + typed[place:]
    found = None
    with suppress(Unusable):
        found = exercises.read(kind, typed, text="Doe het.")
    if found:
        assert exercises.read(kind, exercises.NOTATIONS[kind].write(found), text="Doe het.") == found


PAIRS = "de bakker = brood\nde slager = vlees\nde boer = melk"


@pytest.mark.parametrize(
    "text",
    [
        "Zoek de paren.\n1. de bakker   a. vlees\n2. de slager\tb. melk\n3. de boer  c. brood\n\n"
        "Antwoorden: 1c, 2a, 3b",
        "Zoek de paren.\n1. de bakker\n2. de slager\n3. de boer\n\na. vlees\nb. melk\nc. brood\n\n"
        "Antwoorden\n1-c\n2-a\n3-b",
    ],
)
def test_numbers_and_letters_with_a_key_are_a_match(text):
    entry = only(text)
    assert (entry.kind, entry.text, entry.exercise) == ("match", "Zoek de paren.", PAIRS)


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("Ik (1) ___ Sam. Ik (2) ___ hier.\n\nAntwoorden: 1. heet 2. woon", "Ik [heet] Sam. Ik [woon] hier."),
        ("1. Ik ___ ziek. (zijn) → Ik ben ziek.", "Ik [ben] ziek. (zijn)"),
        ("Vraag;Antwoord\nWat is het lidwoord? ... recept;het recept", "Wat is het lidwoord? [het] recept"),
    ],
)
def test_a_gap_is_found_by_its_number_or_in_a_key_that_has_the_whole_sentence(text, typed):
    assert only(text).exercise == typed


@pytest.mark.parametrize(
    "row", ["Hij word boos.;Hij wordt boos.", "Hij (worden) boos.;wordt", "recept;het recept"]
)
def test_an_answer_that_changes_its_questions_form_is_marked_exactly(row):
    assert only(f"Vraag;Antwoord\n{row}").exact


def test_a_bold_word_among_choices_is_a_gap_with_the_others_as_wrong_words():
    line = [Span("Wij (hebben / ", False, False), Span("zijn", True, False), Span(") gegaan.", False, False)]
    assert as_typed([line], Reading()) == "Wij [zijn ~hebben] gegaan."


def test_a_letter_keeps_its_list_and_a_second_task_replaces_the_first():
    letter = "Beste ouder,\n\nNeem mee:\n1. uw paspoort\n2. uw pas\n\nGroeten"
    assert (
        only(f"Lees de brief.\n\n{letter}\n\n1. Wat neemt u mee?\nAntwoord: een paspoort").passage == letter
    )
    entries = read(
        "Schrijf het meervoud op.\nboek -> boeken\n\nWat is het tegenovergestelde?\ngroot -> klein"
    ).entries
    assert [entry.passage for entry in entries] == [
        "Schrijf het meervoud op.",
        "Wat is het tegenovergestelde?",
    ]
