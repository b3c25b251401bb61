class Refusal(Exception):
    """A service did nothing. The message says why, in the user's language."""
