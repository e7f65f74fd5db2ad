"""The `.cinescrabble` and `.cinedeck` formats, and the autosave. docs/formats.md describes them."""
