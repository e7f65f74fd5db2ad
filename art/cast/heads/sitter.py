"""A sitter: one placement and one light, shared by every piece of a head or bust."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from art.film import Frame, Mask, Shape, Value, X, Y, blob, blur, edge, join, noise, place, rgb, spline, stroke

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Light:
    """What white becomes in shadow, half-light and full light, and where on screen the light stands."""

    shade: Colour
    half: Colour
    key: Colour
    rim: str
    towards: tuple[float, float] = (0.9, -0.4)

    def coming_from(self, dx: float, dy: float) -> Light:
        """The same light, from another direction."""
        return replace(self, towards=(dx, dy))

    def on(self, colour: str, lit: float | Mask) -> Value:
        """A local colour under this light, from shadow (0) to full light (1)."""
        tones = np.clip(np.array([self.shade, self.half, self.key]) * rgb(colour), 0, 1)
        table = np.stack([np.interp(np.linspace(0, 2, 256), range(3), c) for c in tones.T], -1).astype("f4")
        return np.asarray(table.take((np.clip(lit, 0, 1) * 255).astype("u1"), axis=0))


LAMPLIGHT = Light((0.18, 0.23, 0.41), (0.47, 0.42, 0.52), (0.95, 0.9, 0.84), "ffe2b0")
FIRELIGHT = Light((0.15, 0.17, 0.3), (0.52, 0.39, 0.38), (1.05, 0.86, 0.62), "ffd690")
TWILIGHT = Light((0.22, 0.22, 0.4), (0.5, 0.45, 0.62), (0.98, 0.9, 0.9), "ffe6dc")
BACKLIGHT = Light((0.08, 0.08, 0.18), (0.24, 0.2, 0.34), (0.66, 0.5, 0.56), "ffd8b8")
SUNLIGHT = Light((0.46, 0.42, 0.56), (0.77, 0.68, 0.7), (1.0, 0.97, 0.92), "fff6dc")


@cache
def _tooth() -> Mask:
    """Paper grain, which breaks up gradients as dry gouache does."""
    return noise(7, 2.2, octaves=2) * 0.016 + noise(8, 26, octaves=2) * 0.008


def lines(*paths: str) -> Shape:
    """Several brush lines, each 'x,y,width ...'."""
    return join(stroke(path) for path in paths)


def locks(seed: int, guides: list[str], count: int, width: float, length: float = 0.45) -> Shape:
    """Pointed locks of hair or fur, combed between guide curves that have equally many points."""
    rng = np.random.default_rng(seed)
    curves = np.array([spline(guide, False) for guide in guides])
    steps = np.arange(curves.shape[1])
    shape: Shape = []
    for across in (np.arange(count) + rng.random(count)) / count * (len(guides) - 1):
        i = int(across)
        curve = curves[i] + (curves[i + 1] - curves[i]) * (across - i)
        span = length * rng.uniform(0.6, 1)
        along = (rng.uniform(0, 1 - span) + np.linspace(0, span, 4)) * steps[-1]
        path = np.stack([np.interp(along, steps, c) for c in curve.T], 1)
        # A tip that strayed far enough to double back would make the stroke's width explode.
        path[-1] += rng.uniform(-1, 1, 2) * min(width * 0.5, np.hypot(*(path[-1] - path[-2])) * 0.4)
        shape += stroke(np.c_[path, np.array([0.1, 1, 0.8, 0.03]) * width * rng.uniform(0.5, 1)])[:1]
    return shape


@dataclass(frozen=True)
class Sitter:
    """Paints in head units. An outline may be given as the string that `blob` takes."""

    frame: Frame
    light: Light
    x: float
    y: float
    scale: float
    turn: float = 0
    flip: bool = False

    def put(self, shape: Shape | str) -> Shape:
        """The shape in screen pixels."""
        outline = blob(shape) if isinstance(shape, str) else shape
        return place(outline, self.x, self.y, self.scale, self.turn, self.flip)

    def point(self, u: float, v: float) -> tuple[float, float]:
        """One point in screen pixels."""
        x, y = self.put([np.array([(u, v)], float)])[0][0]
        return float(x), float(y)

    def moved(self, u: float, v: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Sitter:
        """A sitter for a part that is attached at (u, v)."""
        angle = self.turn + (-turn if self.flip else turn)
        return Sitter(self.frame, self.light, *self.point(u, v), self.scale * scale, angle, self.flip != flip)

    def nodding(self, angle: float) -> Sitter:
        """The head turned about the neck; negative angles look up."""
        return self.moved(-10, 110, turn=angle).moved(10, -110)

    @cached_property
    def grid(self) -> tuple[Mask, Mask]:
        """The head coordinates of every pixel."""
        cos, sin = float(np.cos(np.radians(self.turn))), float(np.sin(np.radians(self.turn)))
        dx, dy = (X - self.x) / self.scale, (Y - self.y) / self.scale
        return (dx * cos + dy * sin) * (-1 if self.flip else 1), dy * cos - dx * sin

    def spot(self, u: float, v: float, ru: float, rv: float | None = None) -> Mask:
        """A soft round patch."""
        us, vs = self.grid
        return np.asarray(np.exp(-np.minimum(((us - u) / ru) ** 2 + ((vs - v) / (rv or ru)) ** 2, 30)))

    def cover(self, shape: Shape | str | Mask, soft: float = 0) -> Mask:
        """The mask of a shape, blurred by `soft` head units."""
        return blur(shape if isinstance(shape, np.ndarray) else self.put(shape), soft * self.scale)

    def facing(self, area: Mask, depth: float, soft: float) -> Mask:
        """The band of a mask that faces the light; a negative depth gives the far side."""
        dx, dy = (k * depth * self.scale for k in self.light.towards)
        return edge(area, dx, dy, soft * self.scale)

    def wash(
        self,
        shape: Shape | str | Mask,
        colour: str,
        lit: float | Mask = 1,
        alpha: float | Mask = 1,
        soft: float = 0,
    ) -> Mask:
        """Flat colour; give another part's mask as `alpha` to stay inside it."""
        area = self.cover(shape, soft)
        grained = lit + _tooth() if isinstance(lit, np.ndarray) else lit
        self.frame.paint(area * alpha, self.light.on(colour, grained))
        return area

    def shadow(self, shape: Shape | str | Mask, alpha: float | Mask = 1, soft: float = 0) -> None:
        """Darken what is already painted, with the colour of the light's shadows."""
        tint = (1 - np.divide(self.light.shade, self.light.key)).astype("f4")
        self.frame.px *= 1 - (self.cover(shape, soft) * alpha)[..., None] * tint

    def rim(self, area: Mask, alpha: float | Mask = 0.6, width: float = 2) -> None:
        """A line of light along the lit edge."""
        self.frame.light(self.facing(area, width, width / 2.5), rgb(self.light.rim), alpha)

    def form(self, area: Mask, depth: float) -> Mask:
        """How much light each pixel of a rounded part receives."""
        return 0.52 + 0.52 * self.facing(area, depth, depth / 2.4) - 0.42 * self.facing(area, -depth * 0.7, depth / 4)

    def solid(self, shape: Shape | str | Mask, colour: str, depth: float = 30, rim: float | Mask = 0.5) -> Mask:
        """A rounded part with a lit side, a shaded side and a rim."""
        area = self.cover(shape)
        self.wash(area, colour, self.form(area, depth))
        self.rim(area, rim, min(2, depth / 4))
        return area
