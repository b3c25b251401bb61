import time

import pytest

from quizzes.questions.marking import (
    MAX_TYPED,
    Mark,
    Reason,
    Verdict,
    can_be_typed,
    fold,
    is_close_to_an_option,
    mark_typed,
)


def cases(table: str) -> pytest.MarkDecorator:
    """One case for each typed answer in lines of `key = typed | typed`."""
    rows = [line.strip().split(" = ") for line in table.strip().splitlines()]
    pairs = [(key, typed) for key, answers in rows for typed in answers.split(" | ")]
    return pytest.mark.parametrize(("key", "typed"), pairs)


def is_right(key: str, typed: str) -> bool:
    return mark_typed(typed, right=[key]).verdict is Verdict.RIGHT


@pytest.mark.parametrize("with_options", [False, True])
@pytest.mark.parametrize(
    ("key", "options", "right", "wrong"),
    [
        ("Den Haag", ["Den Bosch", "Den Helder"], ["den haag.", "DEN  HAAG", "denhaag", "in Den Haag"], []),
        ("de huisarts", ["de tandarts"], ["huisarts", "naar de huisarts", "huisart", "hausarts"], []),
        ("België", ["Duitsland"], ["belgie", "BELGİE"], []),
        ("IJsselmeer", ["Markermeer", "IJssel"], ["ijselmeer", "Ysselmeer"], []),
        ("12", ["10", "11"], ["twaalf", "twelve", "١٢", "۱۲"], []),
        ("1953", ["1935", "1945"], [], ["1935", "1954"]),
        ("27 april", ["30 april", "5 mei"], ["27 April", "april 27", "27-4"], []),
        ("Noord-Holland", ["Zuid-Holland"], [], ["Zuid-Holland", "Holland"]),
        ("Eerste Kamer", ["Tweede Kamer"], [], ["Tweede Kamer"]),
        ("huurtoeslag", ["zorgtoeslag"], [], ["zorgtoeslag", "toeslag"]),
        ("Maas", ["Waal", "Rijn"], [], ["Waal", "kaas"]),
        ("Amsterdam", ["Rotterdam"], [], ["Amsterdam of Rotterdam", "niet Amsterdam"]),
    ],
)
def test_the_standard_examples_hold_with_and_without_options(key, options, right, wrong, with_options):
    expected = dict.fromkeys(right, Verdict.RIGHT) | dict.fromkeys(wrong, Verdict.WRONG)
    given = options if with_options else []
    assert {typed: mark_typed(typed, right=[key], wrong=given).verdict for typed in expected} == expected


@pytest.mark.parametrize("typed", ["", " ", "?.-", "؟،", "%", "\u200f\u200b", "ـ", "👍", "❤️", "\x00"])
def test_only_punctuation_is_not_an_answer(typed):
    assert mark_typed(typed, right=["Maas"]) == Mark(Verdict.EMPTY, Reason.EMPTY)


def test_overlong_input_is_refused():
    assert is_right("Maas", "Maas".ljust(MAX_TYPED))
    assert mark_typed("Maas".ljust(MAX_TYPED + 1), right=["Maas"]) == Mark(Verdict.WRONG, Reason.TOO_LONG)


@pytest.mark.parametrize("piece", ["honderd", "duizend en ", "1 komma ", "9", "a/", "½", "ﷺ"])
def test_the_longest_repetitive_input_is_marked_at_once(piece):
    started = time.process_time()
    assert not is_right("12", (piece * MAX_TYPED)[:MAX_TYPED])
    assert time.process_time() - started < 1


@cases("""
    's-Hertogenbosch = s hertogenbosch | ’s-Hertogenbosch | Hertogenbosch | ´s Hertogenbosch
    Utrecht = \u202bUtrecht\u202c | Ut\u00adre\u200ccht | Ｕｔｒｅｃｈｔ
    Utrecht = "Utrecht"! | Utrеcht | U T R E C H T
    Friesland = Frıesland | FRİESLAND
    Curaçao = curacao
    IJmuiden = Ĳmuiden
    AOW = a.o.w. | de AOW
    B1 = b 1 | В1
    de gemeente = bij de gemeente | at the gemeente | het gemeente | dat is de gemeente
    The Hague = in the Hague | Hague
    met de fiets = fiets | op de fiets
    rood, wit en blauw = rood wit blauw | rood-wit-blauw
    Duitsland en België = België en Duitsland | belgie, duitsland
    euro = €
""")
def test_the_keyboard_and_the_opening_words_do_not_count(key, typed):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.RIGHT, Reason.SAME)


@cases("""
    Amsterdam = Amsterdm | Amstredam | Amsterdan | Emsterdam | Amesterdam | Amsterrdam | msterdam
    Utrecht = Utregt | Utrect | Utrehct | Utreht | Otrecht
    Den Haag = Den Hag | denhag | De Haag | Dan Haag | Den Haagh
    Noord-Holland = Nord Holand | noordholand
    Tweede Kamer = twede kamer | 2e kammer | tweede kamr | twedekamer
    politie = bolitie | polisie | politi
    huisarts = dehuisarts | huis art | huisartz
    ziekenhuis = sikenhuis | zikenhaus
    Rijksmuseum = Reiksmuseum | ryksmuzeum | Riksmuseum
    zorgverzekering = zorgferzekring | sorgversekering
    stroopwafel = stropwafel | stroopwafels | estroopwafel
    tulpen = tulp | tulben
    Arnhem = Arnem
    de Waal = da Waal
    the Afsluitdijk = teh Afsluitdijk
    Gouda = Gauda
    fiets = viets | fiest | fietsen
    Rijn = Ryn | Rijnn
    Maas = Maaas | Maaz
    ijs = ys
    Vincent van Gogh = Vinsent van Gog
    12 = twalf | twaalv
    27 april = 27 apirl | 27 abril | 27th aprill
    18 jaar = 18 jar | achtien jaar
""")
def test_a_slip_is_right_and_says_so(key, typed):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.RIGHT, Reason.SLIP, slip=True)


@cases("""
    Maas = Mars | maan | muis | baas
    kaas = kas | kaars
    Rijn = rein | wijn
    Delft = helft
    Gouda = goud
    Pasen = passen
    hbo = mbo | hb
    GGD = GGZ | GD
    A2 = 2 | B2 | A1
    bathroom = bedroom
    een helm = geen helm
    koning = woning | koningin
    huisarts = huidarts | tandarts | arts | huis
    werkgever = werknemer
    immigratie = emigratie
    kinderbijslag = kindertoeslag
    zorgverzekering = zorgverzekeraar | verzekering
    huurder = verhuurder
    afhankelijk = onafhankelijk
    legaal = illegaal
    Oosterschelde = Westerschelde
    Oost-Vlaanderen = West-Vlaanderen
    Koningsdag = Koninginnedag
    hbo-opleiding = mbo-opleiding | mboopleiding
    WAO-uitkering = WIA-uitkering | WW-uitkering
    rijbewijs B = rijbewijs A | rijbewijs | rijbewijs BE
    Tweede Kamer = twee kamers | Kamer | 2 | tweede
    Willem III = Willem II | Willem
    onder zeeniveau = boven zeeniveau | zeeniveau
    voor het eten = na het eten
    een huisarts = 1
""")
def test_another_word_or_half_an_answer_is_wrong(key, typed):
    assert not is_right(key, typed)


@cases("""
    1953 = negentienhonderddrieënvijftig | negentien drie en vijftig | nineteen fifty-three | in 1953 | ١٩٥٣
    1905 = nineteen oh five | negentienhonderd vijf
    2002 = tweeduizend twee | two thousand and two | het jaar 2002
    150 = honderdvijftig | a hundred and fifty | 150 zetels
    112 = één één twee | een een twee | 1-1-2 | 1 1 2 | one one two | honderdtwaalf | bel 112 | ۱۱۲
    0900-8844 = 09008844 | 0900 88 44 | nul negen nul nul acht acht vier vier
    17.000 = 17000 | 17,000 | 17 000 | zeventienduizend | 17 duizend | ١٧٬٠٠٠
    18 miljoen = 18.000.000 | eighteen million | 18 mln | 18 miljoen mensen
    1,5 = 1.5 | 1,50 | anderhalf | 1½ | een komma vijf | one and a half | ١٫٥
    1,25 = een komma vijfentwintig
    2,5 = tweeënhalf | twee en een half
    een kwart = 1/4 | 0,25
    -7 = min zeven | −7
    1 = een | één | one | een jaar
    één kind = 1 kind | 1
    1 jaar = een jaar | a year
    twaalf = 12 | 12 provincies
    18 jaar = 18 | eighteen years old | vanaf 18 jaar | 18jr
    21% = 21 procent | %21 | 21 | ٢١٪
    € 5 = 5 euro | vijf | 5,00 | €5,-
    100 km/u = 100 kilometer per uur | 100
    20.00 uur = 20:00 | 20 uur
    groep 8 = 8 | groep acht
    17e eeuw = de zeventiende eeuw | 17th century | 17de eeuw | 17
    Eerste Kamer = 1e Kamer | 1ste kamer
    Willem III = Willem de derde | Willem 3
    1940-1945 = van 1940 tot 1945 | 1940 – 1945
""")
def test_a_number_may_be_written_in_any_way(key, typed):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.RIGHT, Reason.SAME)


@cases("""
    12 = 21 | 1,2 | 120 | -12 | 1/2 | 12 miljoen | 12 miljon | 12 mei | 12 13 | 11-12 | twaalf dertin
    15 = 1,5 | 1.5 | vijftig | fifty
    1,5 = 15 | 1 mei | 1/5 | 1-5
    112 = 113 | 1-1-3 | 11,2 | 0112
    negentien = negentig | negentigg
    zestien jaar = zestig jaar
    1953 = na 1953 | voor 1953 | 53 | ongeveer 1953 | > 1953
    18 jaar = 18 maanden | 16 jaar | jaar | onder 18 jaar
    vanaf 18 jaar = tot 18 jaar
    18 miljoen = 18 | 18 miljard
    1940-1945 = 1940 | 1940-1944
    1 = een huisarts
""")
def test_numbers_are_exact(key, typed):
    assert not is_right(key, typed)


@cases("""
    27 april = 27/04 | 27.4 | 4/27 | the 27th of April | April 27th | op zevenentwintig april | 27 apr | ٢٧/٤
    5 mei = May 5 | 5-5 | vijf mei | fifth of May | 05/05
    4 mei = 4/5 | 4.5
    5 mei 1945 = 5-5-1945 | 1945-05-05 | May 5, 1945 | 05.05.1945
    5-12 = 5 december
    maart = March
""")
def test_a_date_may_be_written_in_any_way(key, typed):
    assert is_right(key, typed)


@cases("""
    27 april = 28 april | 27-5 | 27 | april | 274 | 27 maart | niet 27-4 | na 27-4
    1 juni = 1 juli
    5 december = 12-5 | 5 november
    5 mei 1945 = 5 mei 1940 | 5 mei
""")
def test_dates_are_exact(key, typed):
    assert not is_right(key, typed)


@cases("""
    Amsterdam = Amsterdam or Utrecht | Amsterdam/Utrecht | Amsterdam, Utrecht | misschien Amsterdam
    Amsterdam = not Amsterdam | Amsterdam niet | Amsterdam değil | не Amsterdam | nietAmsterdam
    12 = 12 of 13 | 12 niet | 12 ofzo | meer dan 12 | 12 değil
    niet roken = roken | wel roken
    geen helm = een helm
""")
def test_hedging_and_negation_are_wrong(key, typed):
    assert not is_right(key, typed)


@cases("""
    niet roken = Niet rooken
    paspoort of ID-kaart = een paspoort of een id kaart | pasport of idkaart
    William of Orange = Wiliam of Orange
    nee = Nee!
""")
def test_a_key_may_hold_a_hedging_or_negating_word(key, typed):
    assert is_right(key, typed)


def test_two_names_for_the_answer_are_no_hedge():
    assert mark_typed("Den Haag (The Hague)", right=["Den Haag", "The Hague"]).verdict is Verdict.RIGHT
    assert is_right("12", "12, twaalf")


@cases("""
    Амстердам = амстердам | в Амстердам | Амстердм
    сім'я = сімʼя | сімя
    أمستردام = امستردام | أَمْسْتِرْدَام | امسـتردام | في أمستردام
    البلدية = بلدیه
    پزشک = پزشك
    ኔዘርላንድ = ኔዘርላንድ።
""")
def test_a_key_may_be_in_another_script(key, typed):
    assert is_right(key, typed)


@cases("""
    Гаага = Прага | не Гаага
    لاهاي = روتردام
    काम = कम
""")
def test_another_word_in_another_script_is_wrong(key, typed):
    assert not is_right(key, typed)


@pytest.mark.parametrize(
    ("key", "option", "typed", "reason", "doubtful"),
    [
        ("Harlingen", "Haringen", "Haringen", Reason.WRONG_OPTION, False),
        ("Harlingen", "Haringen", "in Haringen", Reason.WRONG_OPTION, False),
        ("Harlingen", "Haringen", "Harringen", Reason.NEARER_WRONG, False),
        ("Tilburg", "Tilberg", "Tilborg", Reason.AMBIGUOUS, True),
        ("3 maanden", "3 jaar", "3", Reason.AMBIGUOUS, True),
        ("naar Duitsland", "uit Duitsland", "Duitsland", Reason.AMBIGUOUS, True),
        ("huurtoeslag", "zorgtoeslag", "toeslag", Reason.PART, False),
        ("Amsterdam", "Rotterdam", "Amsterdam Rotterdam", Reason.HEDGED, False),
    ],
)
def test_wrong_options_make_marking_stricter(key, option, typed, reason, doubtful):
    assert mark_typed(typed, right=[key], wrong=[option]) == Mark(Verdict.WRONG, reason, doubtful=doubtful)


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        ("Maas", "Mas", Reason.NEAR),
        ("14", "viertien", Reason.NEAR),
        ("Rembrandt van Rijn", "Rembrandt", Reason.PART),
        ("Amsterdam", "de stad Amsterdam", Reason.EXTRA),
        ("Amsterdam", "misschien Amsterdam", Reason.HEDGED),
        ("rood, wit en blauw", "blauw wit rood", Reason.ORDER),
        ("5 december", "12/5", Reason.NUMBER),
        ("18 jaar", "18 jaar of ouder", Reason.EXTRA),
        ("1953", "19 53", Reason.NUMBER),
    ],
)
def test_what_the_rules_cannot_settle_goes_to_the_teacher(key, typed, reason):
    assert mark_typed(typed, right=[key]) == Mark(Verdict.WRONG, reason, doubtful=True)


@cases("""
    Amsterdam = Rotterdam | niet Amsterdam | Amsterdam of Rotterdam | weet niet
    Noord-Holland = Zuid-Holland
    huurtoeslag = zorgtoeslag
    Eerste Kamer = Tweede Kamer
    Maas = Waal | kaas
    their shoe = their hat
    1953 = 1954
    18 jaar = 18 maanden
    27 april = 27-5 | 27 mei
    0900-8844 = учитель дурак | المعلم غبي | the teacher is a fool
    Amsterdam = Амстердам | учитель дурак
""")
def test_a_plainly_wrong_answer_does_not_trouble_the_teacher(key, typed):
    mark = mark_typed(typed, right=[key])
    assert (mark.verdict, mark.doubtful) == (Verdict.WRONG, False)


def test_a_question_without_a_usable_key_has_no_right_answer():
    assert mark_typed("Maas", right=["", "?"]).verdict is Verdict.WRONG
    assert mark_typed("Maas", right=[]).verdict is Verdict.WRONG


def test_folding_groups_like_answers_and_keeps_numbers_apart():
    assert fold("Den Haag.") == fold("DENHAAG") == "denhaag"
    assert fold("1,5") == fold("١٫٥")
    assert len({fold(text) for text in ("15", "1,5", "1 5", "1/5", "-15")}) == 5


@cases("""
    Amsterdam = amsterdam! | Amsterdm | in Amsterdam | Amster dam
    Maas = Mas
    Rembrandt van Rijn = Rembrandt
    18 jaar = achttien | 18 years | 19
    1953 = 1954 | negentien drie en vijftig
    0900-8844 = 0900 8844
    de aansprakelijkheidsverzekering = ansprakelijkheid verzekering
""")
def test_an_option_with_slips_is_close(key, typed):
    assert is_close_to_an_option(typed, ["Zwolle", key])


@cases("""
    Amsterdam = Amsterdam sukkel | Amsterdam kut | Amsterdamkut | Amsterdam 🖕 | Amsterdam дурак | ?!
    0900-8844 = учитель дурак | 0900-8844 sukkel
    12 = 12 sukkels | 0612345678
    Tweede Kamer = Tweede Kanker
    de aansprakelijkheidsverzekering = aansprakelijkheidsverzekering lul | aansprakelijkheidsverzekeringlul
    getuige = Sami is getuige
""")
def test_a_text_with_words_of_its_own_is_not_close(key, typed):
    assert not is_close_to_an_option(typed, ["Zwolle", "", key])


@pytest.mark.parametrize("answer", ["€", "Maas", "%", "?", "ـ", "x" * MAX_TYPED, "x" * (MAX_TYPED + 1)])
def test_an_answer_can_be_typed_if_typing_it_is_right(answer):
    assert can_be_typed(answer) == is_right(answer, answer)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        *(("ik denk speculaas", "right"), ("ik denk dat het speculaas is", "right")),
        *(("dat is speculaas denk ik", "right"), ("I think speculaas", "right")),
        *(("ik denk niet speculaas", "wrong"), ("ik denk speculaas of drop", "wrong")),
    ],
)
def test_thinking_one_answer_is_no_hedge(typed, verdict):
    assert mark_typed(typed, right=["speculaas"], wrong=["drop"]).verdict == verdict
