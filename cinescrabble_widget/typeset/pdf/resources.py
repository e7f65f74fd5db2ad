"""What the pages of a PDF share. A picture is stored once, however often it is shown."""

import hashlib
import io
from typing import Any

import pydyf
from PIL import Image

_SPACES = {"RGB": "/DeviceRGB", "L": "/DeviceGray"}


def numbers(*values: float) -> str:
    return " ".join(f"{value:.3f}".rstrip("0").rstrip(".") for value in values)


def text_string(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"


class Resources:
    def __init__(self, document: pydyf.PDF) -> None:
        self.document = document
        self.fonts = pydyf.Dictionary()
        self._objects = pydyf.Dictionary()
        self._pictures: dict[bytes, tuple[str, tuple[int, int]]] = {}
        self.reference: bytes = self.add({"Font": self.fonts, "XObject": self._objects}).reference

    def add(self, entries: dict[str, object]) -> Any:
        dictionary = pydyf.Dictionary(entries)
        self.document.add_object(dictionary)
        return dictionary

    def stream(self, content: bytes, **entries: object) -> bytes:
        """Store some bytes, compressed unless they already have a filter, and return the reference to them."""
        stream = pydyf.Stream([content], entries, compress="Filter" not in entries)
        self.document.add_object(stream)
        return bytes(stream.reference)

    def picture(self, content: bytes) -> tuple[str, tuple[int, int]]:
        """The name and size of a picture. A JPEG goes in as it is."""
        key = hashlib.sha256(content).digest()
        if key not in self._pictures:
            with Image.open(io.BytesIO(content)) as image:
                if image.format != "JPEG" or image.mode not in _SPACES:
                    file = io.BytesIO()
                    image.convert("RGB").save(file, "JPEG", quality=92, subsampling=0)
                    content, mode = file.getvalue(), "RGB"
                else:
                    mode = image.mode
                name = self._named(self._image(content, image.size, mode, Filter="/DCTDecode"))
                self._pictures[key] = name, image.size
        return self._pictures[key]

    def cut_out(self, image: Image.Image) -> str:
        """The name of an RGBA picture, which keeps its transparency."""
        mask = self._image(image.getchannel("A").tobytes(), image.size, "L")
        return self._named(self._image(image.convert("RGB").tobytes(), image.size, "RGB", SMask=mask))

    def drawing(self, operations: str, bounds: str) -> str:
        """The name of a drawing that takes the colour in use where it is shown."""
        return self._named(self.stream(operations.encode("ascii"), Type="/XObject", Subtype="/Form", BBox=bounds))

    def _image(self, content: bytes, size: tuple[int, int], mode: str, **entries: object) -> bytes:
        layout = {"Width": size[0], "Height": size[1], "ColorSpace": _SPACES[mode], "BitsPerComponent": 8}
        return self.stream(content, Type="/XObject", Subtype="/Image", **layout, **entries)

    def _named(self, reference: bytes) -> str:
        name = f"X{len(self._objects)}"
        self._objects[name] = reference
        return name
