"""A 1940s title: a blind stripes a wall with light, around the shadow of a man in a hat."""

from PIL import Image

from art.cast.bodies import stranger
from art.film import Frame, X, Y, blob, blur, edge, noise, place, poly, ramp, shift, spot, stroke
from art.lettering import extruded, font, grown, text

SILVER = "040506 1c1f24 565b62 b2b5b6 fbfaf4"


def draw() -> Image.Image:
    """Draw the card."""
    plaster = noise(2, 7, octaves=2) * 0.008 + noise(3, 200) * 0.016
    f = Frame(SILVER, 0.1 + 0.12 * spot(600, 340, 600) + plaster)
    slats = ramp(abs((Y + X * 0.16 * (0.5 + Y / 700)) / (44 + X * 0.012) % 1 - 0.5), 0.16, 0.25)
    window = blur(poly((70, 70), (1230, -90), (1230, 640), (70, 800)), 12)
    coat = blob("-40,90! -98,56! -108,156! -186,212 -230,480! 190,480! 150,250 72,186! 80,142! 30,130")
    man = blur(place(stranger.profile() + stranger.fedora() + coat, 1000, 290, 1.2, flip=True), 2.4)
    lit = 0.42 + 0.5 * spot(940, 280, 480, 420) + plaster
    f.paint(window * (0.3 + 0.7 * slats) * (1 - man), lit)
    f.paint(man, 0.04, 0.8)
    fog = shift(stroke("0,690,90 400,650,60 800,700,90"), noise(4, 120) * 20, noise(5, 120) * 20)
    f.light(fog, 0.5, 0.3, 24)
    face = font("Bowlby One SC", 210)
    title = text("THE", face, 400, 330, 4, -9) + text("END", face, 440, 540, 4, -9)
    f.paint(extruded(title, -70, 60), 0.02, 0.75, 5)
    f.paint(extruded(grown(title, 3), -16, 14), 0.05)
    f.paint(title, 0.8 + 0.16 * slats + plaster)
    f.paint(edge(title, 2, -2), 1.0)
    return f.develop(0.6)
