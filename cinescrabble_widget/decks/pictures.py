"""From a picture file of any common kind to a card's picture: upright, sRGB, screen-sized, with no metadata."""

import io
import threading
from contextlib import nullcontext
from typing import IO

from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError

from ..locales import Problem
from . import bounds, colour
from .media import Media

PICTURE_SIDE = 1280
THUMBNAIL_SIDE = 480

# Listed, because some of Pillow's other formats start outside programs.
_FORMATS = ("PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "JPEG2000", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_LARGE = 5 * bounds.MEGA
_one_large_picture = threading.Lock()
"""Large pictures are decoded one at a time, so that memory does not grow with the number of threads."""


def encode(image: Image.Image) -> tuple[Media, Media]:
    """The picture and the thumbnail of a card, from an upright image. Neither is ever enlarged."""
    picture = _screen_sized(image)
    return _jpeg(picture, quality=88), _jpeg(_fit(picture, THUMBNAIL_SIDE), quality=82)


def read_picture(file: IO[bytes]) -> tuple[Media, Media]:
    """`encode` a file's first frame. Its content decides its format, whatever its name says."""
    try:
        return encode(_upright(file))
    except Problem:
        raise
    except Image.DecompressionBombError as error:
        raise Problem("reader.too_many_pixels", limit=bounds.PIXELS // bounds.MEGA) from error
    except MemoryError as error:
        raise Problem("reader.no_memory") from error
    except Exception as error:  # decoders raise nearly every kind of exception on a damaged file
        raise Problem("reader.damaged") from error


def _upright(file: IO[bytes]) -> Image.Image:
    image = _open(file)
    _check_pixels(image)
    cost = image.width * image.height
    image.draft(None, _fitted(image.size, PICTURE_SIDE))
    if not image.info.get("progressive"):
        cost = image.width * image.height
    with _one_large_picture if cost > _LARGE else nullcontext():
        image.load()
        # Asked after loading: the TIFF and HEIC decoders turn the picture themselves, then clear the tag.
        turn = _turn(image)
        picture = _screen_sized(image)
        del image
    return picture if turn is None else picture.transpose(turn)


def _open(file: IO[bytes]) -> Image.Image:
    head = file.read(12)
    file.seek(0)
    if head.startswith(b"\xff\xd8\xff"):
        # `Image.open` would apply Pillow's process-wide limit on pixels, which some phones exceed.
        return JpegImagePlugin.JpegImageFile(file)
    heic = head[4:8] == b"ftyp" and head[8:] in _HEIC_BRANDS
    try:
        return Image.open(file, formats=_formats(heic))
    except UnidentifiedImageError as error:
        if heic and "HEIF" not in _formats(heic):
            raise Problem("problem.missing_extra", extra="heic", packages="pillow-heif") from error
        raise Problem("reader.not_a_picture") from error


def _formats(heic: bool) -> tuple[str, ...]:
    Image.init()
    if heic and "HEIF" not in Image.OPEN:
        try:
            import pillow_heif
        except ImportError:
            pass
        else:
            pillow_heif.register_heif_opener()
    return tuple(name for name in _FORMATS if name in Image.OPEN)


def _check_pixels(image: Image.Image) -> None:
    limit = bounds.JPEG_PIXELS if image.format == "JPEG" and not image.info.get("progressive") else bounds.PIXELS
    if image.width * image.height > limit:
        raise Problem("reader.too_many_pixels", limit=limit // bounds.MEGA)


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # damaged metadata is no reason to lose the picture
        return None


def _screen_sized(image: Image.Image) -> Image.Image:
    """Colours are converted last, when there are the fewest pixels."""
    picture = colour.srgb(_fit(colour.eight_bit(image), PICTURE_SIDE), image.info.get("icc_profile"))
    if picture is image and image.info:
        picture = image.copy()
    picture.info = {}
    return picture


def _fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _fit(image: Image.Image, side: int) -> Image.Image:
    size = _fitted(image.size, side)
    return image if size == image.size else image.resize(size, Image.Resampling.HAMMING, reducing_gap=1.3)


def _jpeg(image: Image.Image, quality: int) -> Media:
    output = io.BytesIO()
    if max(image.size) < THUMBNAIL_SIDE // 2:  # it will be shown enlarged, flaws and all
        image.save(output, "JPEG", quality=95, subsampling="4:4:4")
    else:
        image.save(output, "JPEG", quality=quality)
    return Media.of(output.getvalue(), ".jpg")
