"""Holds the words that the rules know, written as `normal_form.plain` leaves them."""

from .normal_form import plain


def words_of(text: str) -> frozenset[str]:
    return frozenset(plain(text).split())


def groups_of(text: str) -> list[list[str]]:
    return [group.split() for group in plain(text).split(",")]


def _synonyms(groups: str) -> dict[str, str]:
    """Maps each word to the first of its comma-separated group."""
    return {word: group[0] for group in groups_of(groups) for word in group}


ARTICLES = words_of("de het een the a an")
GLUED_ARTICLES = ("de", "het", "the", "ال")
AND = words_of("en and ve і та و")
RANGE = words_of("tot to until till")

# Words that may open an answer without changing it.
LEAD_INS = ARTICLES | words_of("""
    in op naar bij aan van uit met om te via door per at to on by with into
    t s je jouw mijn uw your my dat dit is ik it that bel call ga go
    у в до на في إلى در به
""")

# Opening words that may be left out, but not swapped for those of another group.
BOUNDS = _synonyms("voor for before, na after, vanaf sinds from since, tot until till, binnen within, over")
EXCLUSIVE_BOUNDS = words_of("voor na over")

NEGATIONS = words_of("""
    niet geen nooit nee niets niks nergens niemand zonder behalve
    not no never none nothing without except isn don doesn
    değil hayır yok не ні немає без لا ليس غير نه نیست بدون
""")
OR = words_of("of or ofwel veya yada або чи أو یا")
UNSURE = words_of("""
    misschien ofzo ongeveer ongv circa ca rond bijna ruim meer minder onder boven minstens minimaal
    maximaal maybe perhaps probably about around almost more less under above approximately ish
    belki можливо ربما شاید
""")

MONTHS = _synonyms("""
    januari january jan, februari february feb febr, maart march mrt mar, april apr, mei may mai mey,
    juni june jun, juli july jul, augustus august aug, september sep sept, oktober october okt oct,
    november nov, december dec
""")

# A unit of several words is written as one.
UNITS = _synonyms("""
    jaar jaren jr jaaroud year years yr yrs yearsold, maand maanden mnd month months,
    week weken weeks, dag dagen day days, uur uren u h hour hours oclock,
    minuut minuten min minute minutes, seconde seconden sec seconds, eeuw eeuwen century centuries,
    euro euros eur, cent centen cents, procent percent pct, graden graad degrees gradenc gradencelsius,
    meter meters m metre metres, kilometer kilometers km kilometre kilometres,
    centimeter centimeters cm, kilo kg kilogram, gram g, liter liters l litre litres, keer maal x times,
    kmu kmh kph kmuur kmperuur kilometerperuur kilometersperhour kilometresperhour kmperhour
""")
LABELS = words_of("groep group artikel article nummer number nr box jaar year leeftijd age lijn line")

# Parts that make another word when one takes the place of another, however few letters change.
CONTRASTS = groups_of("""
    noord zuid oost west, north south east west, links rechts, boven onder beneden, binnen buiten,
    hoog laag, hoge lage, groot klein, oud nieuw, zomer winter, voorjaar najaar, gever nemer,
    huis huur huid, koop loop, kopen lopen, huren horen, huren haren, leren lenen lezen, wonen winnen,
    immigr emigr, import export, intern extern, inclu exclu, minim maxim, micro macro, asoci soci,
    mbo hbo vmbo, werk kerk, straat staat, plicht licht, schuld schild, school schaal,
    tand hand land, stemmen stammen, tuin duin, zorg borg
""")
