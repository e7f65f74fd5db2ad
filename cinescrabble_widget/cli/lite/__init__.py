"""`cinescrabble lite`: the game and the lessons as a static JupyterLite site, which asks nothing of another host.

`runtime` finds Pyodide, `packages` gives it the wheels that the game needs, and `site` builds the pages around them.
"""

import shutil
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ...locales import Problem
from ..parser import Subparsers
from ..terminal import warn, words

_NEEDS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip")


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("lite", help=words("hosts.lite"), description=words("hosts.lite"))
    parser.add_argument("out", type=Path, metavar=words("cli.name.folder"), help=words("hosts.lite.out"))
    parser.add_argument("--pyodide", metavar="SOURCE", help=words("hosts.lite.pyodide"))
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    out = _checked_destination(arguments.out.expanduser())
    if not all(map(find_spec, _NEEDS)):
        raise Problem("problem.missing_extra", extra="lite", packages=" ".join(_NEEDS).replace("_", "-"))
    from . import packages, runtime, site

    with TemporaryDirectory(prefix="cinescrabble-lite-") as name:
        scratch = Path(name)
        pyodide = scratch / "source" / "static" / "pyodide"
        print(words("hosts.lite.fetching"), flush=True)
        distribution = runtime.find(arguments.pyodide, scratch)
        distribution.copy_runtime(pyodide)
        absent = packages.stock(distribution, pyodide)
        print(words("hosts.lite.building"), flush=True)
        site.build(scratch / "source", scratch / "site")
        shutil.copytree(scratch / "site", out, dirs_exist_ok=True)
    if absent:
        warn(words("hosts.lite.without", packages=", ".join(absent), version=runtime.VERSION))
    print(words("hosts.lite.written", path=out))


def _checked_destination(out: Path) -> Path:
    """An earlier site may be written over; a folder of other things may not."""
    if not out.parent.is_dir():
        raise Problem("cli.disk.missing", path=out.parent)
    if out.exists() and any(out.iterdir()) and not any(out.glob("static/pyodide/cinescrabble_widget-*.whl")):
        raise Problem("hosts.lite.occupied", path=out)
    return out
