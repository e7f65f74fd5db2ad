"""Pyodide: Python for the browser. Its full distribution has compiled packages, such as Pillow; npm's has none."""

import json
import shutil
import tarfile
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from ...locales import Problem
from .tools import call

VERSION: str = PYODIDE_VERSION
LOCK = "pyodide-lock.json"

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_PATIENCE = 20
"""Seconds of silence, after which a download is given up."""


class Distribution:
    """Pyodide's files, in a folder or at an address."""

    def __init__(self, url: str, name: str) -> None:
        self._url, self._name = url.rstrip("/"), name
        try:
            lock = json.loads(self.read(LOCK) or b"")
            self.info, self.packages = lock["info"], lock["packages"]
            suitable = self.info["python"].startswith(f"{PYODIDE_PYTHON_VERSION}.")
        except (ValueError, KeyError, TypeError):
            suitable = False
        if not suitable:
            raise Problem("hosts.lite.not_pyodide", source=name, version=VERSION)

    def read(self, file: str) -> bytes | None:
        """`None` if it cannot be had."""
        try:
            with urlopen(f"{self._url}/{quote(file)}", timeout=_PATIENCE) as answer:
                return bytes(answer.read())
        except (OSError, HTTPException):
            return None

    def copy_runtime(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        for file in _RUNTIME:
            if (content := self.read(file)) is None:
                raise Problem("hosts.lite.incomplete", source=self._name, file=file)
            (folder / file).write_bytes(content)


def find(source: str | None, scratch: Path) -> Distribution:
    """Open what `--pyodide` names. By default, the full distribution if it is within reach, and otherwise npm's."""
    if source is None:
        try:
            return Distribution(PYODIDE_CDN_URL, PYODIDE_CDN_URL)
        except Problem:
            source = "npm"
    if source.startswith(("http://", "https://")):
        return Distribution(source, source)
    path = _from_npm(scratch) if source == "npm" else Path(source).expanduser()
    folder = path if path.is_dir() else _unpacked(path, scratch / "unpacked")
    # An archive holds one folder, which holds the files.
    lock = next(folder.glob(f"*/{LOCK}"), folder / LOCK)
    return Distribution(lock.parent.resolve().as_uri(), source)


def _from_npm(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise Problem("hosts.lite.no_npm", version=VERSION)
    call("npm", [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"], scratch)
    return scratch / f"pyodide-{VERSION}.tgz"


def _unpacked(archive: Path, folder: Path) -> Path:
    try:
        with tarfile.open(archive) as files:
            files.extractall(folder, filter="data")
    except (tarfile.TarError, EOFError):
        raise Problem("hosts.lite.not_pyodide", source=archive, version=VERSION) from None
    return folder
