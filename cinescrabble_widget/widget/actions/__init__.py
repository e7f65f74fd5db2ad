"""What the page may ask, by subject. js/protocol.ts has the types of each question and its answer."""

from . import awards, bench, decks, faces, setup, stories, transfers, turns

__all__ = ["awards", "bench", "decks", "faces", "setup", "stories", "transfers", "turns"]
