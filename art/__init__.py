"""The source that draws the built-in deck."""
