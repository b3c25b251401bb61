"""Holds the limits on size, number and rate.

`docs/admins/security.md` states these, and a test holds it to them.
"""

from typing import NamedTuple

KB, MB = 2**10, 2**20
MINUTE, HOUR = 60, 3600


class Rate(NamedTuple):
    times: int
    seconds: int


# Requests. Those that are counted at a time are counted in each web process.
HEAD_BYTES, HEAD_SECONDS = 32 * KB, 75
BODY_BYTES = 32 * KB
STAFF_BODY_BYTES = 32 * MB
LARGE_BODIES, LARGE_BODIES_PER_TEACHER = 16, 3
STREAMS, STREAMS_PER_SCREEN = 4000, 12

# Guessing. A whole school shares one address, so an address is slowed down and never shut out.
WRONG_CODES_PER_BROWSER = Rate(10, 5 * MINUTE)
WRONG_PICTURES_PER_BROWSER = Rate(15, 5 * MINUTE)
SPARE_PICTURE_TRIES = Rate(5, 24 * HOUR)
FREE_MISSES_PER_ADDRESS, MISSES_A_SECOND, WAITING_PER_ADDRESS = 100, 2, 120

# What one person makes or asks for.
NEW_ROOMS = Rate(200, HOUR)
UPLOADS = Rate(200, HOUR)
DOWNLOADS = Rate(100, HOUR)
CLASSES_PER_TEACHER = 200
OPEN_ROOMS_PER_CLASS = 1000
PARTICIPANTS_PER_ROOM = 2000
LEARNERS_PER_CLASS = 1000

# Practice with no class. Neither limit keeps anyone from signing in.
NEW_GUESTS_PER_ADDRESS = Rate(300, HOUR)
PEOPLE_WITH_NO_CLASS = 20_000
