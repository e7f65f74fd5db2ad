"""What the notebooks call. docs/lessons.md describes these names; the submodules are not public."""

from .results import export, stories

__all__ = ["export", "stories"]
