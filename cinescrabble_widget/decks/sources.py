"""A deck from whatever a teacher gives."""

from pathlib import Path
from typing import Any

from ..locales import Language
from ..progress import Progress
from .folder import read_folder
from .pack import Pack


def read_source(path: Path, language: Language, progress: Progress, **video_options: Any) -> Pack:
    return read_folder(path, language, progress)
