"""`cinescrabble link`: the Binder address of the game or of a lesson, and its QR code."""

from .parser import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    subparsers.add_parser("link")
