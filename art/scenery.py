"""Scenery that many sets share."""
import numpy as np
from art.film import LAMP, W, Y, blur, edge, join, noise, oval, poly, ramp, shift, spline, stroke
def ridge(seed, outline, rough):
    p = spline(outline, False)
    x = np.arange(W)
    top = np.interp(x, *p.T) + noise(seed, 90, 900, 6)[0] * rough
    return np.clip(Y - top, 0, 1).astype("f4")


def fir(rng, x, y, height):
    shape = stroke([(x, y, height * .025), (x, y - height, .5)])
    for t in np.linspace(.03, .92, int(12 + height / 12)):
        for side in (-1, 1):
            r, top = height * (.015 + .22 * t) * rng.uniform(.6, 1.15), y - height * (1 - t + rng.uniform(-.01, .01))
            shape += stroke([(x, top, r * .14), (x + side * r * .55, top + r * .33, r * .15), (x + side * r, top + r * .3, .4)])
            for k in rng.uniform(.2, .9, 9 * (height > 150)):
                bx, by = x + side * r * k, top + r * .33 * min(1, k * 1.7)
                shape += poly((bx - r * .05, by), (bx + r * .05, by), (bx + side * r * .06, by + r * rng.uniform(.12, .28)))
    return shape


def steam(f, seed, path, lit, shade, alpha=1, towards=(3, -6)):
    """Billows along 'x,y,radius ...', torn by noise and lit from one side."""
    rng = np.random.default_rng(seed)
    p = spline(path, False)
    for layer in range(3):
        puffs = join(oval(x + rng.normal() * r * .35, y + (rng.normal() * .35 + .25 * layer - .25) * r, r * rng.uniform(.3, .7)) for x, y, r in p)
        m = blur(shift(puffs, noise(seed + layer, 22) * 3, noise(seed + 9, 22) * 3), 1.4)
        f.paint(m, shade + (lit - shade) * edge(m, *towards, 8) * (1.3 - .25 * layer), alpha * .7)


def mist(f, seed, y0, y1, value, alpha=1):
    f.paint(ramp(Y + noise(seed, 380, 60) * abs(y1 - y0) * .17, y0, y1), value, alpha)


def bokeh(f, seed, count, box, size, colour=LAMP):
    rng = np.random.default_rng(seed)
    for alpha in (.1, .2, .4):
        f.light(join(oval(*rng.uniform(box[:2], box[2:]), size * rng.uniform(.6, 1.2)) for _ in range(count)), colour, alpha, 2.5)


def arch(x, y, r, bottom):
    a = np.linspace(0, np.pi, 40)
    return poly((x + r, bottom), *zip(x + r * np.cos(a), y + r * np.sin(a)), (x - r, bottom))


