"""Finds the category that a file names, or makes it."""

import secrets
from itertools import cycle

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import translation
from django.utils.text import slugify

from accounts.models import Teacher
from quizzes.bank.categories import STARTER_CATEGORIES, WORDS
from quizzes.bank.models import Category
from quizzes.formats.contract import Entry
from quizzes.formats.words import loose

MAX_SLUG = 50


def open_to(owner: Teacher | None) -> QuerySet[Category]:
    return Category.objects.filter(Q(owner=None) | Q(owner=owner)).exclude(slug=WORDS)


class CategoryResolver:
    """Gives each entry its category. Those in `new` are not saved yet."""

    def __init__(self, *, owner: Teacher | None, chosen: Category | str | None, otherwise: str) -> None:
        """Reads the categories that there are.

        `chosen` is for all questions, and `otherwise` for those whose file names no category.
        """
        self.owner, self.chosen, self.otherwise = owner, chosen, otherwise
        self.new: list[Category] = []
        known = list(open_to(owner).order_by(F("owner").asc(nulls_first=True), "pk"))
        self.by_slug = {category.slug: category for category in known}
        self.by_name: dict[str, Category] = {}
        for language, _name in settings.LANGUAGES:  # A starter category has a name in each.
            with translation.override(language):
                self.by_name |= {loose(str(category)): category for category in known}
        self.taken = set(Category._base_manager.values_list("slug", flat=True))
        self.colours = cycle(Category.Colour.values)

    def for_entry(self, entry: Entry) -> Category:
        if isinstance(self.chosen, Category):
            return self.chosen
        if self.chosen or not entry.category:
            return self._named(self.chosen or self.otherwise)
        return self._named(entry.category, entry.category_id, entry.category_colour)

    def _named(self, name: str, slug: str = "", colour: str = "") -> Category:
        if found := self.by_slug.get(slug) or self.by_name.get(loose(name)):
            return found
        # The starter questions would land in a teacher's own category that had one of their ids.
        if not slug and not self.owner:
            slug = next((key for key, starter in STARTER_CATEGORIES.items() if starter.name == name), "")
        is_reserved = self.owner is not None and slug in STARTER_CATEGORIES
        if not slug or slug in self.taken or len(slug) > MAX_SLUG or is_reserved:
            slug = f"{slugify(name)[:40]}-{secrets.token_hex(4)}".lstrip("-")
        if slug in STARTER_CATEGORIES:
            colour, position = colour or STARTER_CATEGORIES[slug].colour, list(STARTER_CATEGORIES).index(slug)
        else:
            position = Category._meta.get_field("position").default
        colour = colour if colour in Category.Colour.values else next(self.colours)
        category = Category(name=name, slug=slug, colour=colour, position=position, owner=self.owner)
        self.by_name[loose(name)] = self.by_slug[slug] = category
        self.new.append(category)
        return category
