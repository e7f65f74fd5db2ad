"""The table in a notebook: traits, the checks on messages, and the view that a page paints."""

import sys

from .nulls import mend_jupyterlite

if sys.platform == "emscripten":
    mend_jupyterlite()
