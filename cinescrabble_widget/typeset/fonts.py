"""Which font draws a character: ours for Latin, Greek and Cyrillic, and the machine's for the rest."""

import os
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, TypeAlias

import regex

from .cleaning import clean
from .font import Font

Face: TypeAlias = Literal["text", "bold", "italic", "title"]

_BUNDLED: dict[Face, tuple[str, str]] = {
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "SourceSansPro-It.ttf"),
    "title": ("font_source_serif_pro", "SourceSerifPro-Semibold.ttf"),
}
# The beginnings of file names, on Linux, Windows and macOS, of plain fonts that cover much.
_PREFERRED = (
    *("notosans-", "notosansarabic-", "notosanscjk", "notosans", "dejavusans."),
    *("segoeui.", "seguisym", "arial.", "msyh", "geezapro", "pingfang", "hiragino sans", "arial unicode"),
)
_STYLED = regex.compile("bold|italic|oblique|light|thin|black|condensed|mono")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\ufe0f|\u20e3")
_NO_INK = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]")


def clusters(text: str) -> list[str]:
    """What a reader sees as single characters: a letter with its marks, or an emoji with its parts."""
    return regex.findall(r"\X", text)


@cache
def bundled(face: Face) -> Font:
    package, name = _BUNDLED[face]
    return Font(Path(str(files(package) / "files" / name)), bundled=True)


@lru_cache(maxsize=8192)
def font_for(cluster: str, face: Face) -> Font | None:
    """The best font that has every part of a cluster, if there is one."""
    needed = _NO_INK.sub("", cluster)
    fonts = (font for font in _candidates(face, bool(_EMOJI.search(cluster))) if all(map(font.has, needed)))
    return next(fonts, None)


def missing_glyphs(text: str) -> list[str]:
    """The characters of a text that no font on this machine can draw, each once."""
    lacking = (cluster for cluster in dict.fromkeys(clusters(clean(text))) if not font_for(cluster, "text"))
    return list(dict.fromkeys(character for character in "".join(lacking) if not font_for(character, "text")))


def describe(character: str) -> str:
    """Such as "猫 (U+732B CJK UNIFIED IDEOGRAPH-732B)"."""
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}"
    return f"{character} ({name.strip()})"


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    own = [home / ".fonts", home / ".local/share/fonts", home / "Library/Fonts", Path(sys.prefix, "fonts")]
    shared = ["/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"]
    windows = {"WINDIR": "Fonts", "LOCALAPPDATA": "Microsoft/Windows/Fonts"}
    return [
        *own,
        *map(Path, shared),
        *(Path(os.environ[key], sub) for key, sub in windows.items() if key in os.environ),
    ]


@cache
def machine_fonts() -> list[Path]:
    """The machine's font files, the plainest first. macOS's LastResort would pass off a box as any character."""
    found = (Path(top, name) for folder in font_folders() for top, _, names in os.walk(folder) for name in names)
    usable = (path for path in found if path.suffix.lower() in (".ttf", ".otf", ".ttc") and path.stem != "LastResort")
    return sorted(usable, key=_rank)


def _rank(path: Path) -> tuple[bool, int, str]:
    name = path.name.lower()
    preference = next((rank for rank, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED))
    return bool(_STYLED.search(name)), preference, name


@cache
def _opened(path: Path) -> Font | None:
    try:
        return Font(path)
    except Exception:  # HarfBuzz's errors have no base class of their own, and one bad font must not stop an export
        return None


def _candidates(face: Face, emoji: bool) -> Iterator[Font]:
    if emoji:
        named = (path for path in machine_fonts() if regex.search("emoji|emj", path.name.lower()))
        yield from filter(None, map(_opened, named))
    yield bundled(face)
    yield bundled("text")
    yield from filter(None, map(_opened, machine_fonts()))
