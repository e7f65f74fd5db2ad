"""Other programs. pip and npm are run as they are, so they keep the user's registries and proxies."""

import subprocess
from pathlib import Path

from ...locales import Problem

_LINES_SHOWN = 3


def call(tool: str, command: list[str], folder: Path) -> None:
    """Run a command quietly. If it fails, its last words are the cause."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip()).splitlines()
        raise Problem("hosts.lite.tool_failed", tool=tool, cause=" ".join(lines[-_LINES_SHOWN:]))
