"""Typed text as it can be shown: what a word processor slips into a paste is turned into spaces and line breaks."""

import re
import unicodedata

_BREAKS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f]")
# Soft hyphens, byte-order marks, direction overrides, and code points that XML or UTF-8 refuses.
_DROPPED = re.compile("[\xad\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufff9-\ufffc\ufffe\uffff]")
# Word writes its no-break hyphen as U+001E, and its optional hyphen as U+001F.
_STANDS_FOR = {"\n": "\n", "\x1e": "-", "\x1f": ""}


def clean(text: str) -> str:
    """The text with "\\n" as its only control character, and its accents composed. It is valid in XML."""
    text = _BREAKS.sub("\n", _DROPPED.sub("", text))
    # A space, so that the words on either side of a control character stay two words.
    text = _UNSEEN.sub(lambda found: _STANDS_FOR.get(found[0], " "), text)
    return unicodedata.normalize("NFC", "\n".join(line.rstrip(" ") for line in text.split("\n"))).strip()


def one_line(text: str) -> str:
    """`clean`, for a title or a name: line breaks become spaces."""
    return re.sub("[ \n]+", " ", clean(text))
