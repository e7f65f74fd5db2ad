"""The numbered contact sheet shown in the docs."""

from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from art.deck import DECK, Card

COLUMNS, WIDTH, HEIGHT, GAP, CAPTION = 6, 288, 162, 12, 24
# Introductions and shots fill their rows together; each other kind starts a row.
SECTIONS = {"intro": 0, "shot": 0, "sound": 1, "end": 2}


def _rows(cards: list[Card]) -> list[list[Card]]:
    sections = [list(group) for _, group in groupby(cards, lambda card: SECTIONS[card["kind"]])]
    return [section[i : i + COLUMNS] for section in sections for i in range(0, len(section), COLUMNS)]


def contact_sheet(cards: list[Card]) -> Image.Image:
    """The deck's thumbnails, each above its number and id."""
    rows = _rows(cards)
    sheet = Image.new("RGB", (GAP + COLUMNS * (WIDTH + GAP), GAP + len(rows) * (HEIGHT + CAPTION + GAP)), "#111111")
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for row, row_cards in enumerate(rows):
        for column, card in enumerate(row_cards):
            x, y = GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + CAPTION + GAP)
            stem = card["id"] + (".en" if card.get("spoken") else "")
            with Image.open(DECK / "thumbnails" / f"{stem}.webp") as thumbnail:
                sheet.paste(thumbnail.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), (x, y))
            pen.text((x, y + HEIGHT + 4), str(card["number"]), "#ffc46a", font)
            pen.text((x + 26, y + HEIGHT + 4), card["id"], "#c8c8c8", font)
    return sheet
