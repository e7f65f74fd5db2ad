"""Giving freed memory back to the system."""

import sys


def release_freed_memory() -> None:
    """Linux's C library keeps what each thread has freed: over 100 MB after a feature film, which Binder counts."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # musl has none
            trim(0)
