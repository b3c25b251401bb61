"""Rewrites what espeak-ng would skip or misread: a gap to fill in, and a price."""

import re

GAP = re.compile(r"_{3,}")
FOR_A_GAP = {
    "nl": "puntje puntje puntje",
    "en": "blank",
    "ar": "فراغ",
    "tr": "boşluk",
    "uk": "пропуск",
    "fa": "جای خالی",
    "ti": "ባዶ ቦታ",
}
PRICE = re.compile(
    r"€ ?(?:(?P<large>\d[\d.,]* (?:miljoen|miljard|million|billion))\b"
    r"|(?P<euros>\d+(?:[.,]\d{3})*)(?:[.,](?P<cents>\d\d?)|,[-–])?(?!\d))"
)


def spelt_out(text: str, language: str) -> str:
    text = GAP.sub(f" {FOR_A_GAP[language]} ", text)
    return PRICE.sub(_price, text) if language in ("nl", "en") else text


def _price(found: re.Match[str]) -> str:
    if found["large"]:
        return f"{found['large']} euro"
    euros, cents = re.sub("[.,]", "", found["euros"]), int((found["cents"] or "").ljust(2, "0"))
    if not cents:
        return f"{euros} euro"
    return f"{cents} cent" if euros == "0" else f"{euros} euro {cents}"
