"""A sequence as plain data, with or without a game: its cards, narration, credits, timing and continuity."""
