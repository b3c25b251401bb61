"""Holds the words that the rules know in a sentence, written as `normal_form.plain` leaves them."""

from .vocabulary import ARTICLES, BOUNDS, LEAD_INS, NEGATIONS, OR, UNSURE, groups_of, words_of

SUBJECTS = words_of("ik je jij u hij zij ze we wij jullie men i you he she we they")
DETERMINERS = ARTICLES | words_of("""
    dit dat die deze mijn je jouw uw zijn haar ons onze hun this that my your his her our their
""")
COPULAS = words_of("is zijn was waren heet heten ben bent are were am")
AUXILIARIES = words_of("""
    moet moeten mag mogen kan kun kunt kunnen wil wilt willen ga gaat gaan zal zou heb hebt heeft hebben had
    hadden word wordt worden werd must can should will would has have
""")
REASONS = words_of("want omdat because")
# What follows these adds a detail to the answer before them, and does not make another answer of it.
DETAILS = words_of("in op bij met naar uit aan at on with from")

GRAMMAR = (LEAD_INS | SUBJECTS | DETERMINERS | COPULAS | AUXILIARIES | REASONS | DETAILS).union(
    BOUNDS,
    words_of("""
        er daar hier dan dus toch ook wel ja als tegen zo n m mij me hem zich daarvoor daarover daarin erin
        ervoor heel erg veel alleen eerst meestal altijd vaak gewoon natuurlijk zeker precies elke elk ieder
        iedere nodig toe mee overal nu toen vroeger later al nog denk think
        there here then so yes these those them him as against very really only just first usually always
        exactly every each lot lots be re
    """),
)

# Words that name no answer by themselves: verbs of little meaning, and what a sentence is about.
LIGHT_WORDS = words_of("""
    noem noemt noemen genoemd betekent betekenen bedoel bedoelt zeg zegt zeggen doe doet doen deed gedaan
    maak maakt maken maakte maakten gemaakt krijg krijgt krijgen kreeg geef geeft geven neem neemt nemen
    gebruik gebruikt gebruiken kom komt komen kwam kwamen lig ligt liggen sta staat staan zit zitten zat
    zie ziet zien vind vindt vinden vraag vraagt vragen belt bellen betaal betaalt betalen hoort horen
    werkt ging gingen geweest geworden antwoord naam woord mensen juiste volgens
    nederland nederlands nederlandse hollandse bekende beroemde grote kleine mooie goede lekkere
    call calls called mean means say says do does did make makes made get gets use uses need needs take
    takes see goes went come comes pay pays ask answer name named word people dutch netherlands famous
    big small
""")

# They say that the answer is not the answer, or not the only one.
REFUSED = (NEGATIONS | OR | UNSURE).union(
    words_of("""
        nie nit niit neet nicht nein non nope gein gen cannot dont isnt doesnt wasn aren didn won neither nor
        fout foute onjuist verkeerd verkeerde wrong false incorrect maar but anders ander andere other else
        plaats instead weinig zelden eventueel mogelijk waarschijnlijk soms sometimes either
    """)
)

# Before an answer, these name another place than the answer.
NEARBY = words_of("naast buiten achter tussen vlakbij dichtbij tegenover near outside between")

# "Minimaal 18" is the answer to "Vanaf welke leeftijd?", and "ongeveer 200" to "Hoeveel ongeveer?".
# Each has the words that a question asks it with, and the ways in which an answer says it.
LIMITS = (
    (
        words_of("vanaf minstens minimaal minimum minimumleeftijd least from"),
        r"minimaal|minstens|minimum|ten ?minste|at least|(?:en|of|and|or) (?:ouder|meer|older|more|over|up)",
    ),
    (
        words_of("maximaal maximum maximumsnelheid hoogstens most"),
        r"maximaal|maximum|max|hoogstens|at most|up to|(?:of|or) (?:minder|less)",
    ),
    (words_of("waarover"), "about"),
    (
        words_of("ongeveer circa roughly approximately about"),
        r"ongeveer|ongv|circa|ca|rond|about|around|roughly|approximately",
    ),
)

ASKS_A_KIND = words_of("welk welke which what dit deze this")
# "Of" is a hedge in Dutch, but not after these English words.
BEFORE_ENGLISH_OF = words_of("city town village province island municipality flag age top lot lots name")

# Names for one kind of thing. A question that uses one lets the answer use the others: "Euromast tower".
KINDS = groups_of("""
    stad stadje hoofdstad city town gemeente centrum, dorp village, provincie province, eiland island,
    land country, gebied regio streek area region, rivier river, zee sea, toren tower, brug bridge,
    dijk dam dike dyke, gebouw building, huis woning house home, kasteel slot castle, paleis palace,
    kerk church, molen molens mill windmill windmills, park pretpark, dierentuin zoo, plein square,
    straat street, route pad trail path, haven port harbour, school, klas class, winkel shop store,
    feest festival feast party holiday, dag day, spel game, sport, lied song, boek book, film movie,
    schilderij painting, schilder schilderde painter, schrijver schrijfster schreef writer author,
    zanger zangeres singer, voetballer speler player footballer, koning king, koningin queen,
    dokter arts doctor, bedrijf company, organisatie instantie organisation organization, partij party,
    verzekering insurance, uitkering benefit, belasting tax, wet law, geld bedrag money,
    kaart pas card, nummer telefoonnummer number, periode tijd period time, trein train, taal language,
    dier animal, vogel bird, vis fish, bloem bloemen flower flowers, plant, boom tree, kleur colour color,
    gerecht eten dish food, soep soup, brood bread, koek koekje cookie biscuit, taart gebak gebakje cake,
    kaas cheese, drank drankje drink, kind kinderen child children
""")
