"""Draw cards of the built-in deck: `python -m art [ID ...] [--trial DIR]`."""

import argparse
import importlib
from pathlib import Path

DECK = Path(__file__).parent.parent / "cinescrabble_widget" / "decks" / "builtin"

parser = argparse.ArgumentParser()
parser.add_argument("ids", nargs="*")
parser.add_argument("--trial", type=Path)
args = parser.parse_args()
for card in args.ids:
    picture = importlib.import_module("art.cards." + card.replace("-", "_")).draw()
    if args.trial:
        args.trial.mkdir(parents=True, exist_ok=True)
        picture.save(args.trial / f"{card}.png", compress_level=1)
    else:
        picture.save(DECK / "pictures" / f"{card}.jpg", quality=80, optimize=True)
        picture.resize((480, 270)).save(DECK / "thumbnails" / f"{card}.webp", quality=78)
