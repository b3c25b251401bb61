import sys
from contextlib import suppress


def allow_many_phones() -> None:
    """Raises the limit on open files.

    Each phone holds a connection or two, and a Mac allows 256 open files unless asked.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 10_000)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
