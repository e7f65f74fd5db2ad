"""Cards, the built-in ones, and one reader for each source of a teacher's own."""
