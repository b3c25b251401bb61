"""Holds the pages of every game in `games.catalogue`."""

from .discover.pages import DiscoverPages
from .dutch.pages import DutchPages
from .pages import Pages

PAGES: dict[str, Pages] = {pages.name: pages for pages in (DiscoverPages(), DutchPages())}
