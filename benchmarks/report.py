"""One measured figure, and the table that lists them."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    peer: str = ""
    target: str = ""
    met: bool | None = None
    """`None` for a figure that has no target."""


def table(rows: Iterable[Row]) -> str:
    """A Markdown table."""
    verdict = {True: "yes", False: "**no**", None: ""}
    lines = [f"| {row.what} | {row.ours} | {row.peer} | {row.target} | {verdict[row.met]} |" for row in rows]
    return "\n".join(["| What | Measured | Beside | Target | Met |", "| --- | --- | --- | --- | --- |", *lines])
