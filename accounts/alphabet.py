"""Defines the order of names in a list, the same in Python, SQLite and PostgreSQL.

By their code points, Çağla and Özlem would come after Zeynep, and Ірина before Анна.
"""

import unicodedata
from typing import Any

from django.db.models import Func, TextField

READ_AS = {"ı": "i", "ł": "l", "đ": "d", "ø": "o", "æ": "a", "ß": "s", "ك": "ک", "ي": "ی", "ى": "ی"}
# These leave out the letters that are another letter with a mark, such as ї and آ.
ALPHABETS = "абвгґдеєжзиіклмнопрстуфхцчшщъыьэюя" + "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
ACCENTS, ARABIC_MARKS, PRIVATE_USE = range(0x300, 0x370), range(0x64B, 0x660), 0xE000
IGNORED = "".join(map(chr, [*ACCENTS, *ARABIC_MARKS])) + "'’\u200c\u200d"


def _replacements() -> dict[str, str]:
    places = {letter: chr(PRIVATE_USE + place) for place, letter in enumerate(ALPHABETS)}
    small = places | {letter: places.get(plain, plain) for letter, plain in READ_AS.items()}
    # In the C locale, PostgreSQL lowers only A to Z.
    return small | {letter.upper(): place for letter, place in small.items() if len(letter.upper()) == 1}


REPLACEMENTS = _replacements()
LETTERS, PLACES = "".join(REPLACEMENTS), "".join(REPLACEMENTS.values())
TABLE = str.maketrans(LETTERS, PLACES, IGNORED)


def sort_key(name: str) -> str:
    """Gives what to sort a name by. Capitals and accents do not count."""
    return unicodedata.normalize("NFD", name).lower().translate(TABLE)


class SortKey(Func):
    """Does what `sort_key` does, in a query: `order_by(SortKey("name"))`."""

    function, arity, output_field = "sort_key", 1, TextField()

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> tuple[str, list[Any]]:
        template = 'translate(lower(normalize(%(expressions)s, NFD)), %%s, %%s) COLLATE "C"'
        sql, parameters = self.as_sql(compiler, connection, template=template, **context)
        return sql, [*parameters, LETTERS + IGNORED, PLACES]


def add_to_sqlite(connection: Any, **details: Any) -> None:
    if connection.vendor == "sqlite":
        connection.connection.create_function("sort_key", 1, lambda name: name and sort_key(name))
