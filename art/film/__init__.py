"""A small multiplane camera: cut-out shapes, light, air and film finish.

A shape is a list of polygons, so `a + b` joins two shapes. A mask is a 0..1 image the size of the frame.
"""

from art.film.frame import AMBER, DUSK, JADE, LAMP, NIGHT, RED, Frame, Value, for_print, rgb
from art.film.masks import H, Mask, W, X, Y, blur, edge, mask, noise, ramp, rays, resize, shift, spot
from art.film.shapes import Array, Camera, Points, Shape, blob, join, line, oval, place, poly, rect, spline, stroke

__all__ = [
    "AMBER", "DUSK", "JADE", "LAMP", "NIGHT", "RED", "Array", "Camera", "Frame", "H", "Mask", "Points", "Shape",
    "Value", "W", "X", "Y", "blob", "blur", "edge", "for_print", "join", "line", "mask", "noise", "oval", "place",
    "poly", "ramp", "rays", "rect", "resize", "rgb", "shift", "spline", "spot", "stroke",
]  # fmt: skip
