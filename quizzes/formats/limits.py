"""Defines how large a file and a question may be."""

MEGABYTE = 2**20
MAX_BYTES = 10 * MEGABYTE
MAX_QUESTIONS = 20_000
MAX_UNPACKED = 60 * MEGABYTE
MAX_NESTING = 40
# Far more than the most questions need. They stop a small file from taking long.
MAX_LINES, MAX_CELLS, MAX_COLUMNS, MAX_SHEETS = 400_000, 3_000_000, 100, 200

MAX_TEXT, MAX_OPTION, MAX_EXPLANATION = 1000, 300, 2000
MAX_OPTIONS, MAX_RIGHT = 6, 30
MAX_CATEGORY, MAX_SOURCE, MAX_DESCRIPTION = 60, 500, 300
# What fits a small phone and a projector without shrinking.
ROOMY_TEXT, ROOMY_OPTION = 300, 120
