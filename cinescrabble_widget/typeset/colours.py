"""One look for every export: paper and ink for sheets; night, cream and amber for screens."""

PAPER = "#f6f1e7"
INK = "#1d1a17"
FADED = "#665d52"
BAIZE = "#e6dcc8"
RULE = "#c4b9a6"
RUST = "#9a4a16"
WHITE = "#ffffff"

NIGHT = "#14110f"
CREAM = "#f4ead5"
AMBER = "#e9a23b"
