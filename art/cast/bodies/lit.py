"""Puppets near enough to be lit: coloured cloth, and the painted head of the close shots."""

from collections.abc import Callable

import numpy as np

from art.cast.bodies.puppet import BRASS, Figure
from art.cast.heads import dog
from art.cast.heads.sitter import Light, Sitter
from art.film import RED, Array, Frame, Mask, Y, blur, edge, join, mask, noise, ramp, shift


def _sitter(f: Frame, light: Light, axes: Array) -> Sitter:
    """The placement that took `HEAD_AXES` to these points."""
    (x, y), ahead, down = axes[0], axes[1] - axes[0], axes[2] - axes[0]
    flip = bool(ahead[0] * down[1] < ahead[1] * down[0])
    turn = float(np.degrees(np.arctan2(-down[0], down[1])))
    return Sitter(f, light, float(x), float(y), float(np.hypot(*down)), turn, flip)


def paint(f: Frame, figure: Figure, light: Light, head: Callable[[Sitter], None], coat: str, hands: str) -> Mask:
    """Paint a figure with its coat and hands in these colours, and return its mask."""
    screen = Sitter(f, light, 0, 0, 1)
    whole = mask(figure.body + join(shape for stuff, shape in figure.pieces if stuff == "hand"))
    # Light is shaped on the whole outline: shaped on each piece, it would show the joints.
    folds = ramp(noise(17, 16, 190, 2), 0.2, 0.9) * ramp(Y, figure.head[1] + 170, figure.head[1] + 420)
    lit = 0.5 + 0.55 * screen.facing(whole, 30, 5) - 0.26 * screen.facing(whole, -44, 14) - 0.14 * folds
    rim, sheen = screen.facing(whole, 3, 1), screen.facing(whole, 18, 4)
    covered = np.zeros_like(whole)
    for stuff, shape in figure.pieces:
        area = mask(shape)
        if stuff == "head":
            head(_sitter(f, light, shape[0]))
        elif stuff == "seam":
            screen.shadow(area * covered, 0.6)
        elif stuff in ("stripe", "dark"):
            screen.wash(area, "f2e8d0" if stuff == "stripe" else "30262c", lit)
        elif stuff == "brass":
            f.paint(area, BRASS)
        elif stuff == "scarf":
            creases = ramp(noise(21, 70, 7, 2), 0.5, 0.9)
            f.paint(area, RED * (0.92 - 0.36 * edge(area, -2, 7, 2) - 0.16 * creases)[..., None])
        else:
            # The shadow of a sleeve fades out towards the shoulder, where it is sewn on.
            seam = ramp(Y, figure.head[1] + 130, figure.head[1] + 230) if stuff == "sleeve" else 1
            screen.shadow(blur(shift(area, -4 * light.towards[0], 3), 3) * covered * seam, 0.7)
            screen.wash(area, hands if stuff == "hand" else coat, lit * 0.6 + 0.36 if stuff == "hand" else lit)
            f.light(area * rim, light.on(light.rim, 1), 0.65)
            f.light(area * sheen, light.on(light.rim, 1), 0.1)
            covered = np.maximum(covered, area)
    return whole


def paint_dog(f: Frame, figure: Figure, light: Light) -> Sitter:
    """Paint the dog in its white and tan coat, and return the placement of its head."""
    screen = Sitter(f, light, 0, 0, 1)
    parts = dict(figure.pieces)
    dx, dy = noise(18, 7, 9, 1) * 0.5, noise(19, 4, 12, 1) * 0.8
    far, coat = (shift(shape, dx, dy) for shape in (parts["far"], parts["coat"]))
    tan, saddle = (shift(shape, dx * 2, dy * 3.5) for shape in (parts["tan"], parts["dark"]))
    lit = 0.9 + 0.3 * screen.facing(coat, 16, 5) - 0.66 * edge(coat, 3, 15, 4) + 0.05 * noise(20, 4, 12, 2)
    # A pale coat needs a dark breath round it, or it is lost against sand and sunlit stone.
    screen.shadow(np.maximum(far, coat), 0.9, 2)
    screen.wash(far, dog.WHITE, 0.24)
    screen.shadow(blur(coat, 2) * far, 1)
    screen.wash(coat, dog.WHITE, lit)
    screen.wash(tan * coat, dog.TAN, lit)
    screen.wash(saddle * coat, "6a3c20", lit)
    head, behind = _sitter(f, light, parts["head"][0]), f.px.copy()
    dog.bust(head)
    below_collar = head.cover("-400,60! -121,118! -46,143 43,144! 200,144! 200,400! -400,400!")
    f.paint(below_collar, behind)
    return head
