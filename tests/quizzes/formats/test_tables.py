import pytest

from quizzes.formats.contract import Answers
from quizzes.formats.messages import Note, Refuse, Skip
from tests.support.files import found, notes, only, read, refusal, rights, skips

HEADER = "Vraag;Optie 1;Optie 2;Optie 3;Optie 4;Antwoord\n"
CAPITAL = ("Wat is de hoofdstad?", ["Breda", "Amsterdam", "Utrecht"], ["Amsterdam"])
COUNTING = "Hoeveel koningen?;4;3;2;1;1\n"


@pytest.mark.parametrize(
    "header",
    [
        "Question,Option 1,Option 2,Option 3,Correct answer",
        "VRAAG,ANTWOORD A,ANTWOORD B,ANTWOORD C,JUISTE ANTWOORD",
        "question_text,option_a,option_b,option_c,correct_option",
        "questionText,choiceA,choiceB,choiceC,correctAnswer",
        "Vraag:,A,B,C,Goed",
        "Vraagtekst,Keuze 1,Keuze 2,Keuze 3,Antwoord (A/B/C)",
        "Vraag,Antwoord,Antwoord,Antwoord,Juist",
        "Vraag,Antwoorden,,,Oplossing",
        "Frage,Antwort 1,Antwort 2,Antwort 3,Richtige Antwort",
        "Question,1,2,3,Answer key",
        "Q,A1,A2,A3,Ans",
        "Question,Answer Choice A,Answer Choice B,Answer Choice C,Answer",
        "Vraag,Opties,,,Antwoord\n,A,B,C,",
        "Toets les 3,,,,\nKlas: 2B,,,,\n\nVraag,A,B,C,Antwoord",
        "Vragen\nVraag,A,B,C,Antwoord",
        "sep=,\nVraag,A,B,C,Antwoord",
        "Vraag,Antwoord een,Antwoord twee,Antwoord drie,Welk antwoord is goed?",
        "Vraag,Eerste,Tweede,Derde,Antwoord",
    ],
)
def test_headers_are_known_by_many_names(header):
    assert found(f"{header}\nWat is de hoofdstad?,Breda,Amsterdam,Utrecht,B") == [CAPITAL]


@pytest.mark.parametrize(
    "table",
    [
        "Antwoord;C;Nr;B;Vraag;A\nB;Utrecht;1;Amsterdam;Wat is de hoofdstad?;Breda",
        "sep=;\nVraag;A;B;C;Antwoord\nWat is de hoofdstad?;Breda;Amsterdam;Utrecht;2",
        "\tVraag\tA\tB\tC\tAntwoord\n\tWat is de hoofdstad?\tBreda\tAmsterdam\tUtrecht\tb\n\t\t\t\t\t",
        'Vraag, A, B, C, Antwoord\n"Wat is de\nhoofdstad?", "Breda", Amsterdam , Utrecht, amsterdam',
        "| Vraag | A | B | C | Antwoord |\n|---|---|---|---|---|\n"
        "|Wat is de hoofdstad?|Breda|Amsterdam|Utrecht|B|",
        '"Vraag,A,B,C,Antwoord"\n"""Wat is de hoofdstad?"",Breda,Amsterdam,Utrecht,B"',
        "Vraag,A,B,C,Antwoord;;\nWat is de hoofdstad?,Breda,Amsterdam,Utrecht,B;;",
        "Vraag;A;B;C\nWat is de hoofdstad?;Breda;*Amsterdam;Utrecht",
        "Vraag;A;B;C;Antwoord\nWat is de hoofdstad?;A. Breda;B. Amsterdam;C. Utrecht;B. Amsterdam",
        "Vraag;Opties;Antwoord\nWat is de hoofdstad?;Breda|Amsterdam|Utrecht;Amsterdam",
        "question,options,answer\nWat is de hoofdstad?,\"['Breda', 'Amsterdam', 'Utrecht']\",B",
        'Vraag;Antwoord\n"Wat is de hoofdstad?\na) Breda\nb) Amsterdam\nc) Utrecht";B',
        "Vraag;Antwoord;Goed\nWat is de hoofdstad?;Breda;\n;Amsterdam;x\n;Utrecht;",
        "question,option0,option1,option2,answer\nWat is de hoofdstad?,Breda,Amsterdam,Utrecht,1",
        "Vraag;A;Goed;B;Goed;C;Goed\nWat is de hoofdstad?;Breda;0;Amsterdam;1;Utrecht;0",
        "Wat is de hoofdstad?;Breda;Amsterdam;Utrecht;B",
        'Wat is de hoofdstad?,"Breda, Amsterdam, Utrecht",Amsterdam',
        "Vraag;A;B;C;Antwoord\nWat is de hoofdstad?;Breda;Amsterdam;Utrecht;2\nTotaal;;;;14",
        "1\tWat is de hoofdstad?\tBreda\tAmsterdam\tUtrecht\tAmsterdam",
        "Vraag;Tekst;A;B;C;Antwoord\n1;Wat is de hoofdstad?;Breda;Amsterdam;Utrecht;B",
        "Vraag;Omschrijving;A;B;C;Antwoord\nVraag 1;Wat is de hoofdstad?;Breda;Amsterdam;Utrecht;B",
        "Vraag;A;B;C;Antwoord\n<p>Wat is de <b>hoofdstad</b>?</p>;<p>Breda</p>;Amsterdam;Utrecht;B",
        'Vraag;Opties;Antwoord\nWat is de hoofdstad?;{"A": "Breda", "B": "Amsterdam", "C": "Utrecht"};B',
        "```csv\nVraag,A,B,C,Antwoord\nWat is de hoofdstad?,Breda,Amsterdam,Utrecht,B\n```",
    ],
)
def test_a_table_is_read_however_it_is_laid_out(table):
    assert found(table) == [CAPITAL]


@pytest.mark.parametrize(
    "answer",
    [
        "B",
        "b)",
        "(B)",
        "2",
        "2.0",
        "Optie 2",
        "option_b",
        "Utrecht",
        "utrecht.",
        "B) Utrecht",
        "B (Utrecht)",
        "2. Utrecht",
        "2,",
    ],
)
def test_the_right_answer_is_a_letter_a_number_or_its_text(answer):
    assert rights(f"{HEADER}Waar?;Breda;Utrecht;Assen;Venlo;{answer}") == ["Utrecht"]


@pytest.mark.parametrize("answer", ["A,B", "1, 3", "1.3", "AC", "A en C", "Breda, Assen"])
def test_several_right_answers_are_skipped(answer):
    assert skips(f"{HEADER}Waar?;Breda;Utrecht;Assen;Venlo;{answer}") == [("row 2", Skip.MANY_RIGHT)]


@pytest.mark.parametrize(("other", "right"), [("B", "1"), ("Utrecht", "1"), ("2", "4")])
def test_the_other_rows_show_whether_a_number_is_a_text_or_a_place(other, right):
    assert rights(f"{HEADER}{COUNTING}Waar?;Breda;Utrecht;Assen;Venlo;{other}") == [right, "Utrecht"]


def test_a_number_that_could_be_either_is_asked_about():
    reading = read(HEADER + COUNTING)
    assert reading.entries == []
    assert "“Antwoord”" in str(reading.skipped[0].reason)
    assert reading.doubt.ways == {Answers.TEXT: "1", Answers.FROM_ONE: "4"}
    assert rights(HEADER + COUNTING, answers=Answers.TEXT) == ["1"]
    assert rights(HEADER + COUNTING, answers=Answers.FROM_ONE) == ["4"]


def test_a_file_with_both_texts_and_places_settles_nothing():
    table = f"{HEADER}{COUNTING}Waar?;Ede;Epe;Ee;Elst;2\nWie?;ik;jij;hij;zij;jij"
    assert skips(table) == [("row 2", Skip.AMBIGUOUS)]


def test_a_letter_that_is_also_an_option_follows_the_other_rows():
    vitamins = f"{HEADER}Welke vitamine?;D;C;B;A;A\n"
    assert skips(vitamins) == [("row 2", Skip.AMBIGUOUS)]
    assert rights(f"{vitamins}Waar?;Ede;Epe;Ee;Elst;B") == ["D", "Epe"]
    assert rights(f"{vitamins}Waar?;Ede;Epe;Ee;Elst;Epe") == ["A", "Epe"]


def test_answers_from_0_to_3_are_never_read_as_1_to_4():
    table = HEADER + "".join(f"Welke {n}?;noord;oost;zuid;west;{n}\n" for n in range(4))
    assert [reason for _where, reason in skips(table)] == [Skip.AMBIGUOUS] * 4
    assert rights(table, answers=Answers.FROM_ZERO) == ["noord", "oost", "zuid", "west"]
    assert skips(table, answers=Answers.FROM_ONE) == [("row 2", Skip.NOT_AN_OPTION)]


def test_an_index_may_count_from_0_though_no_row_shows_it():
    assert skips("question,a,b,c,correctIndex\nWaar?,Ede,Epe,Ee,1") == [("row 2", Skip.AMBIGUOUS)]


def test_a_number_that_is_not_on_offer_among_texts_is_no_place():
    table = f"{HEADER}Hoeveel?;10;12;14;16;2\nWaar?;Ede;Epe;Ee;Elst;Epe"
    assert skips(table) == [("row 2", Skip.NOT_AN_OPTION)]


def test_it_is_asked_whether_the_first_option_is_right_when_no_column_says():
    table = "Vraag;A;B\nWaar?;Ede;Epe"
    assert skips(table) == [("row 2", Skip.NO_RIGHT)]
    assert rights(table, answers=Answers.FIRST) == ["Ede"]


def test_it_is_asked_whether_the_options_are_only_the_wrong_ones():
    table = "Question;Correct answer;Option 1;Option 2\nWaar?;Ede;Epe;Elst"
    assert skips(table) == [("row 2", Skip.NOT_AN_OPTION)]
    assert found(table, answers=Answers.APART) == [("Waar?", ["Ede", "Epe", "Elst"], ["Ede"])]


def test_a_number_beside_wrong_numbers_is_not_taken_for_a_place():
    table = "Vraag;Antwoord;Optie 1;Optie 2\nProvincies?;12;10;11\nKamers?;2;1;3"
    assert skips(table) == [("row 2", Skip.NOT_AN_OPTION), ("row 3", Skip.NOT_AN_OPTION)]
    assert rights(table, answers=Answers.APART) == ["12", "2"]


def test_a_second_table_is_read_by_its_own_header():
    table = "Vraag;Goed;Fout 1\nWaar?;Ede;Epe\n\nVRAAG;FOUT 1;GOED\nWie?;jij;ik\nVraag;Antwoord\nWat?;kaas"
    assert rights(table) == ["Ede", "ik", "kaas"]


def test_a_situation_goes_before_its_question():
    assert only("Situatie;Vraag;Antwoord\nU bent ziek.;Wie belt u?;de huisarts").text == (
        "U bent ziek. Wie belt u?"
    )


def test_numbers_and_letters_can_be_what_is_asked():
    table = "Vraag;Antwoord;Opmerking\n1;een;met twee keer e\n2;twee;met een w"
    assert found(table) == [("1", [], ["een"]), ("2", [], ["twee"])]
    assert rights("Vraag;Antwoord\nDe eerste letter van tafel is;t") == ["t"]


def test_tags_inside_a_question_are_text():
    assert only("Vraag;Antwoord\nWat doet <b>dit</b>?;vet").text == "Wat doet <b>dit</b>?"


def test_a_comma_without_quotes_is_noticed_though_the_row_fits():
    assert skips("Vraag,Goed,Fout 1,Fout 2\nIn Ede, wie is de baas?,ik,jij") == [("row 2", Skip.EXTRA_CELLS)]
    assert skips("Vraag,A,B,C,Goed,,\nWaar?,Ede,Epe,Ee,1,3\nWie?,ik,jij,u,2") == [("row 2", Skip.MANY_RIGHT)]


def test_a_wrong_answer_keeps_the_comma_in_its_sentence():
    entry = only("Vraag;Goed;Foute antwoorden\nBelt u?;Ja.;Nee, ik wacht., Nee, nooit.")
    assert entry.wrong == ["Nee, ik wacht.", "Nee, nooit."]


def test_a_right_answer_beside_wrong_ones_is_among_the_options():
    assert found("Vraag;Goed antwoord;Fout 1;Fout 2\nHoeveel?;2;1;3") == [
        ("Hoeveel?", ["2", "1", "3"], ["2"])
    ]


def test_options_that_look_like_nothing_are_kept():
    assert found(f"{HEADER}Wat?;None;NA;0;-;NA") == [("Wat?", ["None", "NA", "0", "-"], ["NA"])]


def test_an_empty_option_keeps_the_places_of_the_others():
    assert found(f"{HEADER}Waar?;Ede;Epe;;Elst;4") == [("Waar?", ["Ede", "Epe", "Elst"], ["Elst"])]
    assert skips(f"{HEADER}Waar?;Ede;Epe;;Elst;3") == [("row 2", Skip.NOT_AN_OPTION)]


def test_a_year_that_a_program_saved_as_a_fraction_is_a_year():
    assert found(f"{HEADER}Wanneer?;1953.0;1945.0;;;1953") == [("Wanneer?", ["1953", "1945"], ["1953"])]


def test_a_fraction_is_the_same_with_a_point_or_a_comma():
    assert rights(f"{HEADER}Hoeveel?;0,25;1,50;;;1.5") == ["1,50"]
    assert skips(f"{HEADER}Hoeveel?;9%;21%;;;0,21") == [("row 2", Skip.NOT_AN_OPTION)]


def test_codes_of_html_become_their_letters():
    table = "Question,Correct answer,Incorrect answers\nWhere&#039;s it?,Belgi&euml;,Itali&euml;;Epe"
    assert found(table) == [("Where's it?", ["België", "Italië", "Epe"], ["België"])]


def test_a_date_that_lost_its_format_is_pointed_out():
    assert Note.DATE_AS_NUMBER in notes(f"{HEADER}Wanneer is het feest?;45774;45782;;;A")


def test_a_time_limit_with_no_header_is_no_option():
    table = "".join(f"{word}?;Ede;Epe;20;2\n" for word in ("Waar", "Wie", "Wat"))
    assert [options for _text, options, _right in found(table)] == [["Ede", "Epe"]] * 3


def test_a_template_that_was_filled_with_texts_is_not_read_by_place():
    header = "Question Text,Question Type,Option 1,Option 2,Correct Answer\n"
    assert rights(f"{header}Hoeveel?,,2,1,1") == ["2"]
    assert rights(f"{header}Hoeveel?,,2,1,1\nWaar?,,Ede,Epe,Epe") == ["1", "Epe"]


def test_options_with_the_same_text_are_merged():
    table = f"{HEADER}Waar?;Ede;Epe;Ede;Elst;C"
    assert found(table) == [("Waar?", ["Ede", "Epe", "Elst"], ["Ede"])]
    assert Note.MERGED in notes(table)
    assert skips(f"{HEADER}Waar?;Ede;Ede;;;A") == [("row 2", Skip.SAME_OPTIONS)]


def test_options_that_differ_in_capitals_are_never_asked_openly():
    entry = only(f"{HEADER}Hoe schrijf je het?;nederland;Nederland;;;Nederland")
    assert (entry.right, entry.needs_options) == (("Nederland",), True)


@pytest.mark.parametrize(
    "option",
    ["All of the above", "Both A and B", "A en B zijn goed", "Geen van beide", "Alle antwoorden zijn juist"],
)
def test_an_option_about_the_others_fixes_their_order(option):
    assert only(f"{HEADER}Waar?;Ede;Epe;{option};;A").keeps_order


@pytest.mark.parametrize("option", ["Vitamine A en D", "Allemaal mensen", "Both hands"])
def test_an_ordinary_option_does_not(option):
    assert not only(f"{HEADER}Waar?;Ede;Epe;{option};;A").keeps_order


@pytest.mark.parametrize(
    "table",
    [
        "Stelling;Antwoord\nTexel is een stad van het land.;ONWAAR",
        "Stelling;Waar of niet waar\nTexel is een stad van het land.;NW",
        "Statement,True/False\nTexel is een stad van het land.,F",
        "Stelling;Waar;Niet waar\nTexel is een stad van het land.;;x",
        "Vraag;Type;Antwoord\nTexel is een stad van het land.;waar/niet waar;nee",
        "Vraag;A;B;Antwoord\nTexel is een stad van het land.;Waar;Niet waar;FALSE",
        "Vraag;A;B;Antwoord\nTexel is een stad van het land.;Waar;Niet waar;F",
    ],
)
def test_true_or_false_comes_in_many_shapes(table):
    entry = only(table)
    assert (entry.options, entry.right, entry.needs_options) == (("Waar", "Niet waar"), ("Niet waar",), True)


def test_a_row_with_no_options_is_a_short_answer():
    assert found("Vraag;Antwoord;Ook goed\nWaar?;Den Haag;'s-Gravenhage | The Hague\nHoeveel?;4;") == [
        ("Waar?", [], ["Den Haag", "'s-Gravenhage", "The Hague"]),
        ("Hoeveel?", [], ["4"]),
    ]


def test_a_letter_with_no_options_is_no_short_answer():
    assert skips("Vraag;Antwoord\nWaar?;B") == [("row 2", Skip.NO_OPTIONS)]


def test_what_cannot_come_in_is_named_by_its_row():
    rows = [
        ";Ede;Epe;;;A",
        "Geen antwoord?;Ede;Epe;;;",
        "Een optie?;Ede;;;;A",
        "Te ver?;Ede;Epe;;;E",
        "Een; te veel?;Ede;Epe;;;A",
        "Fout?;#VERW!;Epe;;;B",
        f"{'lang ' * 300};Ede;Epe;;;A",
        "Goed?;Ede;Epe;;;A",
        "goed?;Epe;Ede;;;B",
    ]
    assert skips(HEADER + "\n".join(rows)) == [
        ("row 2", Skip.NO_TEXT),
        ("row 3", Skip.NO_RIGHT),
        ("row 4", Skip.ONE_OPTION),
        ("row 5", Skip.NOT_AN_OPTION),
        ("row 6", Skip.EXTRA_CELLS),
        ("row 7", Skip.CELL_ERROR),
        ("row 8", Skip.LONG_TEXT),
        ("row 10", Skip.REPEATED),
    ]


def test_seven_options_are_too_many():
    assert skips("Vraag;A;B;C;D;E;F;G;Goed\nDag?;ma;di;wo;do;vr;za;zo;G") == [("row 2", Skip.MANY_OPTIONS)]


def test_two_answer_columns_must_agree():
    header = "Question,A,B,Correct letter,Correct text\n"
    assert rights(f"{header}Waar?,Ede,Epe,B,Epe") == ["Epe"]
    assert skips(f"{header}Waar?,Ede,Epe,B,Ede") == [("row 2", Skip.DISAGREE)]


def test_a_quote_that_is_never_closed_swallows_nothing():
    table = f'{HEADER}"Waar?;Ede;Epe;;;A\n"Wie";ik;jij;;;B\n"Wilhelmus" is wat?;lied;dans;;;A'
    assert [text for text, _options, _right in found(table)] == ['"Waar?', "Wie", '"Wilhelmus" is wat?']


def test_columns_that_are_not_used_are_named():
    [note] = read("Vraag;Antwoord;Punten;Uitleg;Thema\nWaar?;Ede;2;Daar.;Steden").notes
    assert str(note) == "These columns were not used: Punten."


def test_guessed_columns_are_said_to_be_guessed():
    assert Note.GUESSED_COLUMNS in notes("Waar ligt het?\tEde\nWie is het?\tik")


def test_a_table_of_something_else_is_refused_with_its_first_row():
    message = refusal("Naam;Klas\nTulp;2B\nRoos;2C")
    assert (message.wording, "Naam, Klas" in str(message)) == (Refuse.NO_HEADER, True)
    assert refusal(HEADER).wording is Refuse.ONLY_HEADER


def test_a_blooket_typing_question_has_its_answers_in_the_options():
    header = "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),"
    header += '"Correct Answer(s)\n(Only include Answer #)"'
    reading = read(f"Blooket\n{header},Typing Answer\n1,Waar?,Ede,Epe,20,2,\n2,Wie?,ik,mij,20,,x\n3,,,,20,,")
    assert (reading.format, reading.skipped) == ("blooket", [])
    assert [(entry.options, entry.right) for entry in reading.entries] == [
        (("Ede", "Epe"), ("Epe",)),
        ((), ("ik", "mij")),
    ]
