"""`cinescrabble`: JupyterLab on the user's own copy of the notebooks."""

from argparse import Namespace

from .parser import Parser


def add_options(parser: Parser) -> None:
    parser.add_argument("--folder")


def run(options: Namespace, others: list[str]) -> None:
    raise NotImplementedError
