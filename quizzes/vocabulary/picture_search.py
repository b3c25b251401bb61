"""Offers pictures for a word: those of the dictionary, and the spare drawings."""

from typing import NamedTuple

from quizzes.words.drawings import digests, spare_drawings
from quizzes.words.models import listed
from quizzes.words.search import look_up, searched

MOST = 12


class Offer(NamedTuple):
    digest: str
    label: str


def find_pictures(*texts: str) -> list[Offer]:
    """Searches by each text, in Dutch or any of our languages. A compound also finds its last part."""
    wanted = list(filter(None, map(searched, texts)))
    offers = [offer for text in wanted for offer in _offers(text)]
    if not offers:
        endings = [text[at:] for text in wanted[:1] for at in range(3, len(text) - 2)]
        offers = [offer for ending in endings for offer in _offers(ending) if searched(offer.label) == ending]
    best = sorted(offers, key=lambda offer: searched(offer.label) not in wanted)
    return list({offer.digest: offer for offer in best}.values())[:MOST]


def _offers(wanted: str) -> list[Offer]:
    offers = [Offer(word.picture, word.name) for word in look_up(wanted, most=MOST, with_picture=True)]
    for name, labels in spare_drawings().items():
        names = [*map(searched, listed(labels)), *name.partition("/")[2].split("-")]
        if any(word.startswith(wanted) for word in names):
            offers.append(Offer(digests()[name], listed(labels)[0]))
    return offers
