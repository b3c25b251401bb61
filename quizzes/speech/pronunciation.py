"""Rewrites what espeak-ng would skip or misread: a gap to fill in, and a price."""

import re

from quizzes.questions.marking import GAP

PAUSE = " [[_:_:_:_:_:_:]] "  # In espeak-ng's own signs for sounds.

PRICE = re.compile(
    r"€ ?(?:(?P<large>\d[\d.,]* (?:miljoen|miljard|million|billion))\b"
    r"|(?P<euros>\d+(?:[.,]\d{3})*)(?:[.,](?P<cents>\d\d?)|,[-–])?(?!\d))"
)


def spelt_out(text: str, language: str) -> str:
    text = GAP.sub(PAUSE, text)
    return PRICE.sub(_price, text) if language in ("nl", "en") else text


def _price(found: re.Match[str]) -> str:
    if found["large"]:
        return f"{found['large']} euro"
    euros, cents = re.sub("[.,]", "", found["euros"]), int((found["cents"] or "").ljust(2, "0"))
    if not cents:
        return f"{euros} euro"
    return f"{cents} cent" if euros == "0" else f"{euros} euro {cents}"
