"""Names cards and totals in Dutch words, since learning those is part of playing."""

from .cards import Card, Rank, Suit

_SUITS = {Suit.CLUBS: "klaveren", Suit.DIAMONDS: "ruiten", Suit.HEARTS: "harten", Suit.SPADES: "schoppen"}
_NAMED_RANKS = {Rank.ACE: "aas", Rank.JACK: "boer", Rank.QUEEN: "vrouw", Rank.KING: "heer"}
_UNITS = (
    *("nul", "een", "twee", "drie", "vier", "vijf", "zes", "zeven", "acht", "negen", "tien", "elf"),
    *("twaalf", "dertien", "veertien", "vijftien", "zestien", "zeventien", "achttien", "negentien"),
)
_TENS = ("", "", "twintig", "dertig", "veertig", "vijftig", "zestig", "zeventig", "tachtig", "negentig")


def card_name(card: Card) -> str:
    return f"{_SUITS[card.suit]} {_NAMED_RANKS.get(card.rank) or _UNITS[card.rank]}"


def number_word(number: int) -> str:
    if not 0 <= number < 1000:
        raise ValueError(f"There are words for 0 to 999, not for {number}.")
    if number == 1:
        return "één"  # On its own, "een" reads as the article.
    hundreds, rest = divmod(number, 100)
    if not hundreds:
        return _below_hundred(rest)
    return f"{_UNITS[hundreds] if hundreds > 1 else ''}honderd{_below_hundred(rest) if rest else ''}"


def _below_hundred(number: int) -> str:
    if number < len(_UNITS):
        return _UNITS[number]
    tens, units = divmod(number, 10)
    if not units:
        return _TENS[tens]
    return _UNITS[units] + ("ën" if _UNITS[units].endswith("e") else "en") + _TENS[tens]
