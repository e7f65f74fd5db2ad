"""argparse in French or English, with mistakes told in one sentence."""

import argparse
import re
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from ..locales import LANGUAGES, Problem
from .terminal import Misuse, words

# argparse words its errors through gettext, for which Python ships no French.
_MISTAKES = {
    r"the following arguments are required: (?P<names>.+)": "cli.mistake.missing",
    r"unrecognized arguments: (?P<names>.+)": "cli.mistake.unknown",
    r"argument (?P<name>\S+): expected one argument": "cli.mistake.no_value",
    r"argument (?P<name>\S+): invalid choice: (?P<value>.+) \(choose from (?P<known>.+)\)": "cli.mistake.choice",
    r"argument (?P<name>\S+): invalid \w+ value: (?P<value>.+)": "cli.mistake.value",
}


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, words("cli.usage") + " " if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """Sets `language` to `None` unless it is asked for. Subparsers are of this class too."""

    def __init__(self, *, add_help: bool = True, **settings: Any) -> None:
        # An abbreviation could swallow one of JupyterLab's options, or turn ambiguous in a later release.
        own: dict[str, Any] = {"allow_abbrev": False, "formatter_class": _Formatter, "conflict_handler": "resolve"}
        super().__init__(add_help=False, **(own | settings))
        self._positionals.title = words("cli.arguments")
        if add_help:
            self.add_argument("-h", "--help", action="help", help=words("cli.help"))
        # A subparser's default would overwrite a language given before the name of the command.
        default = argparse.SUPPRESS if " " in self.prog else None
        self.add_argument("--language", choices=LANGUAGES, default=default, help=words("cli.language"))

    def error(self, message: str) -> NoReturn:
        found = ((key, re.fullmatch(pattern, message, re.DOTALL)) for pattern, key in _MISTAKES.items())
        mistake = next((Problem(key, **match.groupdict()) for key, match in found if match), message)
        raise Misuse("cli.mistake", mistake=mistake, command=self.prog)


if TYPE_CHECKING:
    Subparsers: TypeAlias = argparse._SubParsersAction[Parser]
else:
    Subparsers = argparse._SubParsersAction
