import pytest

from quizzes.formats.messages import Note, Refuse, Skip
from tests.support.files import found, notes, only, read, refusal, rights, skips

CAPITAL = ("Wat is de hoofdstad?", ["Breda", "Amsterdam", "Utrecht"], ["Amsterdam"])


@pytest.mark.parametrize(
    "text",
    [
        "Wat is de hoofdstad?\nA) Breda\nB) Amsterdam\nC) Utrecht\nANSWER: B",
        "Wat is de hoofdstad?\na. Breda\nb. Amsterdam\nc. Utrecht\nAnswer: b",
        "1.\tWat is de hoofdstad?\r\na.\tBreda\r\nb.\t*Amsterdam\r\nc.\tUtrecht",
        "1) Wat is de hoofdstad?\n\n  a) Breda\n\n  *b) Amsterdam\n\n  c) Utrecht",
        "1\tWat is de hoofdstad?\nA\tBreda\nB\tAmsterdam *\nC\tUtrecht",
        "Vraag 1\nWat is de hoofdstad?\nA Breda\nB Amsterdam\nC Utrecht\nJuiste antwoord: B",
        "Vraag 1: Wat is\nde hoofdstad?\n(a) Breda\n(b) Amsterdam (juist)\n(c) Utrecht",
        "1. Wat is de hoofdstad?\nA. Breda\nB. Amsterdam ✓\nC. Utrecht",
        "1. Wat is de hoofdstad?\na) Breda\tb) Amsterdam\tc) Utrecht\nAntwoord: Amsterdam",
        "1. Wat is de hoofdstad? a) Breda *b) Amsterdam c) Utrecht",
        "1. Wat is de hoofdstad?\vA. Breda\vB. Amsterdam\vC. Utrecht\vHet goede antwoord is B.",
        "1. Wat is de hoofdstad?\n1. Breda\n2. Amsterdam*\n3. Utrecht",
        "1. Wat is de hoofdstad?\n\uf0b7\tBreda\n\uf0b7\t*Amsterdam\n\uf0b7\tUtrecht",
        "Wat is de hoofdstad?\n- [ ] Breda\n- [x] Amsterdam\n- [ ] Utrecht",
        "1. Wat is de hoofdstad?\na. Breda (fout)\nb. Amsterdam (goed)\nc. Utrecht (fout)",
        "Wat is de hoofdstad?\nА) Breda\nВ) Amsterdam\nС) Utrecht\nANSWER: В",
        "Wat is de hoofdstad?\nА) Breda\nБ) Amsterdam\nВ) Utrecht\nANSWER: Б",
        "Points: 2\nWat is de hoofdstad?\nA) Breda\n=B) Amsterdam\nC) Utrecht",
        "Wat is de hoofdstad?\nBreda\n*Amsterdam\nUtrecht",
        "**1. Wat is de hoofdstad?**\n- A) Breda\n- B) Amsterdam\n- C) Utrecht\n\n"
        "**Antwoord:** B) Amsterdam\n---",
        "### 1. Wat is de hoofdstad?\nA) Breda\n**B) Amsterdam**\nC) Utrecht",
        "Toets\nNaam: ___\n\n1. Wat is de hoofdstad?\na. Breda\nb. Amsterdam\nc. Utrecht\nAntwoord B",
        "Wat is de hoofdstad?\nA) Breda\nB) Amsterdam\nC) Utrecht\nCorrect answer: B (Amsterdam)",
        "1. Wat is de hoofdstad?\na. Breda\nb. Amsterdam\nc. Utrecht\nAntwoord:\nAmsterdam",
        "1. Wat is de **hoofdstad**?\nA) Breda\nB) Amsterdam\nC) Utrecht\n✅ **Juiste antwoord:** B",
        "1: Wat is de hoofdstad?\nA. Breda\nB. Amsterdam\nC. Utrecht\nHet goede antwoord is Amsterdam.",
        "1. Wat is de hoofdstad?\nA. Breda\nB. Amsterdam\nC. Utrecht\nTip: aan het IJ\n(Antwoord: B)",
        "1\tWat is de hoofdstad?\nA\tBreda\t\nB\tAmsterdam\tx\nC\tUtrecht\t",
        "Type: MC\n1) Wat is de hoofdstad?\na) Breda\n*b) Amsterdam\n@ Goed zo.\nc) Utrecht",
    ],
)
def test_a_question_is_read_however_it_was_typed(text):
    assert found(text) == [CAPITAL]


@pytest.mark.parametrize(
    "key",
    [
        "Antwoorden\n1. B\n2. A",
        "Antwoorden: 1b, 2a",
        "1-B 2-A",
        "Answer key:\n1. Epe\n2) ik",
        "Voor de docent\n1. B\n2. A",
        "Vraag\tAntwoord\n1\tB\n2\tA",
    ],
)
def test_the_answers_may_stand_in_a_list_at_the_end(key):
    assert rights(f"1. Waar?\na. Ede\nb. Epe\n2. Wie?\na. ik\nb. jij\n\n{key}") == ["Epe", "ik"]


def test_a_list_of_answers_is_not_used_where_a_number_stands_twice():
    text = "1. Waar?\na. Ede\nb. Epe\n\n1. Wie?\na. ik\nb. jij\n\nAntwoorden\n1. B"
    assert skips(text) == [("line 1", Skip.NOT_MARKED), ("line 5", Skip.NOT_MARKED)]


def test_a_list_of_answers_that_makes_no_sense_answers_nothing():
    assert skips("1. Waar?\na. Ede\nb. Epe\nAntwoorden: 1 zie boek") == [("line 1", Skip.NOT_MARKED)]


def test_lists_that_are_numbered_at_both_levels_keep_their_questions_apart():
    text = "".join(
        f"{n}. Het getal {n} is\n1. even{'*' * (n == 2)}\n2. oneven{'*' * (n != 2)}\n" for n in (1, 2, 3)
    )
    assert rights(text) == ["oneven", "even", "oneven"]


@pytest.mark.parametrize(
    ("end", "reason"),
    [
        ("ANSWER: A,B", Skip.MANY_RIGHT),
        ("ANSWER: A en B", Skip.MANY_RIGHT),
        ("ANSWER: A, B, C", Skip.MANY_RIGHT),
        ("ANSWER: A, C (allebei goed)", Skip.MANY_RIGHT),
        ("ANSWER: E", Skip.NOT_AN_OPTION),
        ("ANSWER: A) Epe", Skip.DISAGREE),
        ("ANSWER: A) Urk", Skip.DISAGREE),
        ("*D) Ee\nANSWER: A", Skip.DISAGREE),
        ("C) Ee\nANSWER: A", Skip.LETTERS),
        ("", Skip.NOT_MARKED),
    ],
)
def test_a_broken_question_is_named_and_leaves_the_next_alone(end, reason):
    text = f"Waar?\nA) Ede\nB) Epe\nC) Elst\n{end}\nWie?\nA) ik\nB) jij\nANSWER: B"
    assert skips(text) == [("line 1", reason)]
    assert [(entry.text, entry.right) for entry in read(text).entries] == [("Wie?", ("jij",))]


def test_the_reason_names_an_answer_that_is_no_option():
    assert "“E”" in str(read("Waar?\nA) Ede\nB) Epe\nANSWER: E").skipped[0].reason)


def test_in_aiken_signs_are_text():
    assert found("Wat is <b> & {x}?\nA) int *\nB) *p\nC) A) en B)\nANSWER: A") == [
        ("Wat is <b> & {x}?", ["int *", "*p", "A) en B)"], ["int *"])
    ]


def test_a_question_may_start_like_an_option():
    text = "A. Frank woonde waar?\nA) Amsterdam\nB) Epe\nANSWER: A\n"
    text += "E. coli is een\nA) dier\nB) bacterie\nANSWER: B"
    assert [text for text, _options, _right in found(text)] == ["A. Frank woonde waar?", "E. coli is een"]


@pytest.mark.parametrize("text", ["8 - 3 is", "12 : 4 is", "10: 2 is", "1.5 kilo is", "Q4 is welk kwartaal?"])
def test_a_sum_is_not_taken_for_the_number_of_its_question(text):
    assert only(f"{text}\nA) dit\nB) dat\nANSWER: A").text == text


@pytest.mark.parametrize("sign", ["", ":", " -"])
def test_a_loose_number_is_dropped_only_where_it_counts_the_questions(sign):
    text = "".join(f"{number}{sign} Wat is dat?\nA ja {number}*\nB nee\n\n" for number in (1, 2, 112))
    assert [asked for asked, _options, _right in found(text)] == ["Wat is dat?"] * 2 + [
        f"112{sign} Wat is dat?"
    ]


def test_a_dialogue_stays_in_its_question():
    entry = only("1. Vul in.\nA: Hallo!\nB: ___\nWat zegt B?\n*a. Hoi\nb. Nee")
    assert (entry.text, entry.options) == ("Vul in.\nA: Hallo!\nB: ___\nWat zegt B?", ("Hoi", "Nee"))


def test_a_list_of_answers_may_stand_in_two_columns():
    text = "".join(f"{number}. Vraag {number}?\na. ja\nb. nee\n" for number in range(1, 5))
    assert rights(f"{text}Antwoorden\n1. A\t3. B\n2. B\t4. A") == ["ja", "nee", "nee", "ja"]


def test_options_may_stand_in_two_columns():
    entry = only("1. Waar?\na) Ede\tc) Elst\nb) Epe\td) Urk\nAntwoord: B")
    assert (entry.options, entry.right) == (("Ede", "Epe", "Elst", "Urk"), ("Epe",))


def test_an_option_may_run_over_two_lines():
    assert only("1. Waar?\na. In het\nNoorden\n*b. In het\nzuiden").options == (
        "In het Noorden",
        "In het zuiden",
    )


def test_statements_stay_in_their_question():
    entry = only("1. Wat is waar?\n1. Ede is groot.\n2. Epe is klein.\na. alleen 1\n*b. alleen 2")
    assert entry.text == "Wat is waar?\n1. Ede is groot.\n2. Epe is klein."


def test_a_question_with_no_options_is_true_or_false_or_a_short_answer():
    assert found("1. Texel is een eiland.\nAntwoord: waar\n2. Wanneer was de ramp?\nAntwoord: 1953") == [
        ("Texel is een eiland.", ["Waar", "Niet waar"], ["Waar"]),
        ("Wanneer was de ramp?", [], ["1953"]),
    ]


def test_q_and_a_make_a_short_answer():
    assert found("Q: Waar?\nA: Ede\nQ: Wie?\nA: ik") == [("Waar?", [], ["Ede"]), ("Wie?", [], ["ik"])]


def test_options_in_letters_that_we_do_not_know_make_no_short_answer():
    assert skips("Waar?\nα) Ede\nβ) Epe\nANSWER: β") == [("line 1", Skip.NO_OPTIONS)]


def test_an_explanation_and_a_category_come_along():
    entry = only("Thema: Steden\n\n1. Waar?\na. Ede\n*b. Epe\nUitleg: Het ligt\nop de Veluwe.")
    assert (entry.category, entry.explanation) == ("Steden", "Het ligt op de Veluwe.")


def test_a_title_is_left_out_and_that_is_said():
    text = "Toets les 3\n\nWaar?\nA) Ede\nB) Epe\nANSWER: B"
    assert (only(text).text, notes(text)) == ("Waar?", {Note.LOOSE_TEXT})


def test_prose_is_refused():
    assert refusal("Beste cursisten\n\nMorgen is er geen les.").wording is Refuse.NO_QUESTIONS
