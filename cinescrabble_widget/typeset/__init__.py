"""The one text layout that every export shares.

`cleaning` makes typed text safe to write, `lines` measures and wraps it, and `raster` draws it with Pillow. `page`
describes whole sheets, which `raster` paints and `pdf` prints. HarfBuzz shapes the text, alike on every machine.
"""
