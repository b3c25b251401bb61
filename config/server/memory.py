import ctypes
import platform

M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Makes all threads share one heap.

    glibc gives each thread a heap of its own, so what one has freed is of no use to the others.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
