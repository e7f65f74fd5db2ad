"""The pictures of docs/rules.md, laid out with the deck's own cards: `python -m art.rules`."""

import json
from itertools import cycle

from PIL import Image, ImageDraw

from art.deck import DECK, ROOT

CARD, GAP = (192, 108), 8
MAT, AMBER, RED = "#221d19", "#f0ad48", "#ff7b6b"
CARDS = {
    ">": ["intro-viaduct"],
    "v": ["intro-harbour"],
    "P": ["shot-platform-run", "shot-traveller-alarm", "shot-key-hand", "shot-suitcase-open", "shot-keeper-laugh"],
    "S": ["sound-heartbeat"],
    "E": ["end-silent"],
}


def diagram(rows: list[str]) -> Image.Image:
    """`*` is a cell where a card may go, and `x` one where it may not."""
    width, height = CARD
    sheet = Image.new("RGB", (len(rows[0]) * (width + GAP) + GAP, len(rows) * (height + GAP) + GAP), MAT)
    pen = ImageDraw.Draw(sheet)
    cards = {sign: cycle(ids) for sign, ids in CARDS.items()}
    for row, signs in enumerate(rows):
        for col, sign in enumerate(signs):
            left, top = GAP + col * (width + GAP), GAP + row * (height + GAP)
            x, y = left + width // 2, top + height // 2
            if sign in cards:
                sheet.paste(Image.open(DECK / "thumbnails" / f"{next(cards[sign])}.webp").resize(CARD), (left, top))
            if sign in ">v":
                pen.regular_polygon(
                    (left + width - 26, top + height - 26, 22), 3, 270 if sign == ">" else 180, AMBER, MAT
                )
            if sign in "*x":
                pen.rectangle((left, top, left + width, top + height), outline=AMBER if sign == "*" else RED, width=3)
            if sign == "*":
                pen.line([(x - 22, y), (x - 7, y + 16), (x + 22, y - 18)], AMBER, 7, "curve")
            if sign == "x":
                pen.line([(x - 18, y - 18), (x + 18, y + 18)], RED, 7)
                pen.line([(x - 18, y + 18), (x + 18, y - 18)], RED, 7)
    return sheet


if __name__ == "__main__":
    for section in json.loads((ROOT / "cinescrabble_widget" / "story" / "rules.json").read_text(encoding="utf-8")):
        if section["rows"]:
            diagram(section["rows"]).save(ROOT / "docs" / "images" / f"rules-{section['key']}.jpg", quality=85)
