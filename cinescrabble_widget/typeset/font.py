"""One font file, through HarfBuzz. Every length is in ems, with y upwards."""

import io
from functools import lru_cache
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image


class Glyph(NamedTuple):
    id: int
    x: float
    y: float
    advance: float


class Bitmap(NamedTuple):
    image: Image.Image
    """A mask, or an RGBA picture for a colour emoji."""
    left: int
    top: int
    """From the glyph's origin, in pixels, downwards."""


class Font:
    def __init__(self, path: Path, *, bundled: bool = False) -> None:
        self.path = path
        self.bundled = bundled
        self.face = hb.Face(hb.Blob.from_file_path(str(path)))
        self.shaper = hb.Font(self.face)
        self.em: int = self.face.upem
        self.coloured = bool(self.face.has_color_png or self.face.has_color_layers or self.face.has_color_paint)

    def has(self, character: str) -> bool:
        """Whether it can draw that character. Some fonts list characters for which they hold nothing usable."""
        glyph = self.shaper.get_nominal_glyph(ord(character))
        extents = self.shaper.get_glyph_extents(glyph) if glyph else None
        return bool(extents and extents.width)

    def shape(self, text: str, rtl: bool) -> tuple[Glyph, ...]:
        """The glyphs of a run of one script, from left to right."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.guess_segment_properties()
        # One glyph to a letter keeps the text of a PDF searchable in every reader.
        hb.shape(self.shaper, buffer, {"liga": not self.bundled})
        glyphs = []
        pen = 0
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(
                Glyph(info.codepoint, (pen + at.x_offset) / self.em, at.y_offset / self.em, at.x_advance / self.em)
            )
            pen += at.x_advance
        return tuple(glyphs)

    def bitmap(self, glyph: int, size: float, shift: float = 0) -> Bitmap | None:
        """A glyph at `size` pixels to the em, moved right by a fraction of a pixel; `None` if it is blank."""
        return _bitmap(self, glyph, size, shift)


@lru_cache(maxsize=4096)
def _bitmap(font: Font, glyph: int, size: float, shift: float) -> Bitmap | None:
    box, scale = font.shaper.get_glyph_extents(glyph), size / font.em
    if not box or not box.width or not box.height:
        return None
    if font.face.has_color_png and (png := font.shaper.get_glyph_color_png(glyph).data):
        fitted = (max(1, round(box.width * scale)), max(1, round(-box.height * scale)))
        emoji = Image.open(io.BytesIO(png)).convert("RGBA").resize(fitted, Image.Resampling.LANCZOS)
        return Bitmap(emoji, round(box.x_bearing * scale), round(-box.y_bearing * scale))
    left, bottom = floor(box.x_bearing * scale), floor((box.y_bearing + box.height) * scale)
    width, height = ceil(box.width * scale) + 2, ceil(-box.height * scale) + 1
    raster = hb.RasterPaint() if font.coloured else hb.RasterDraw()
    raster.transform = (scale, 0, 0, scale, shift, 0)
    raster.extents = hb.RasterExtents(left, bottom, width, height, 0)
    (raster.paint_glyph if font.coloured else raster.draw_glyph)(font.shaper, glyph)
    drawn = raster.render()
    if drawn is None:
        return None
    mode, layout = ("RGBA", "BGRa") if font.coloured else ("L", "L")
    image = Image.frombytes(mode, (width, height), bytes(drawn.buffer), "raw", layout, drawn.extents.stride, -1)
    return Bitmap(image, left, -bottom - height)
