"""Putting an export in place, with the files that go beside it, whole or not at all."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def staging(path: Path) -> Iterator[Path]:
    """Give a file of the same name in a scratch folder. If the block succeeds, the folder's files go beside `path`."""
    if path.is_dir():
        raise _error(errno.EISDIR, path)
    if not path.parent.is_dir():
        raise _error(errno.ENOENT, path.parent)
    try:
        # Beside the target, since only a move within one disk is atomic.
        with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent, ignore_cleanup_errors=True) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            old.mkdir()
            yield new / path.name
            beside = sorted(file for file in new.rglob("*") if file.is_file() and file != new / path.name)
            _place([(file, path.parent / file.relative_to(new)) for file in (*beside, new / path.name)], old)
    except OSError as error:
        if error.errno and (error.filename is None or ".writing-" in str(error.filename)):
            raise _error(error.errno, path) from error
        raise


def _place(moves: list[tuple[Path, Path]], old: Path) -> None:
    """Move files one by one, so that a media folder keeps whatever else it holds. The last move commits them all."""
    made: list[Path] = []
    aside: list[tuple[Path, Path]] = []
    try:
        for number, (source, link) in enumerate(moves, start=1):
            target = link.resolve()
            if target.is_dir():
                raise _error(errno.EISDIR, link)
            for folder in reversed(target.parents):
                if not folder.exists():
                    folder.mkdir()
                    made.append(folder)
            with source.open("rb+") as file:
                os.fsync(file.fileno())
            with suppress(OSError):  # there may be no earlier file, and some USB sticks have no permissions
                shutil.copymode(target, source)
            if not target.exists():
                made.append(target)
            elif number < len(moves):
                aside.append((target.replace(old / str(number)), target))
            source.replace(target)
    except BaseException:
        for kept, target in aside:
            kept.replace(target)
        for item in reversed(made):
            with suppress(OSError):
                (item.rmdir if item.is_dir() else item.unlink)()
        raise


def _error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))
