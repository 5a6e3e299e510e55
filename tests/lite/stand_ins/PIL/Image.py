import struct
import zlib
from enum import Enum

import numpy as np

Resampling = Enum("Resampling", "NEAREST BOX")


def ink(colour, channels):
    from PIL.ImageColor import getrgb

    values = getrgb(colour) if isinstance(colour, str) else colour
    return (*values, 255)[:channels]


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


class Image:
    def __init__(self, pixels):
        self.pixels = np.array(pixels, np.uint8)
        self.height, self.width, self.channels = self.pixels.shape
        self.size = self.width, self.height

    def __array__(self, dtype=None, copy=None):
        return self.pixels.copy()

    def tobytes(self):
        return self.pixels.tobytes()

    def copy(self):
        return Image(self.pixels)

    def convert(self, mode):
        return Image(self.pixels[:, :, : len(mode)])

    def resize(self, size, resample=None):
        cols = np.arange(size[0]) * self.width // size[0]
        rows = np.arange(size[1]) * self.height // size[1]
        return Image(self.pixels[rows][:, cols])

    def reduce(self, factor):
        return Image(self.pixels[::factor, ::factor])

    def _overlap(self, other, corner):
        """The parts of this image and of another that cover each other."""
        x, y = corner
        theirs = other.pixels[max(-y, 0) :, max(-x, 0) :]
        ours = self.pixels[max(y, 0) :, max(x, 0) :][: theirs.shape[0], : theirs.shape[1]]
        return ours, theirs[: ours.shape[0], : ours.shape[1]]

    def paste(self, source, box):
        if isinstance(source, Image):
            ours, theirs = self._overlap(source, box)
            ours[:] = theirs[:, :, : self.channels]
        else:
            left, top, right, bottom = box
            self.pixels[top:bottom, left:right] = ink(source, self.channels)

    def alpha_composite(self, other, corner=(0, 0)):
        ours, theirs = self._overlap(other, corner)
        is_painted = theirs[:, :, 3] > 0
        ours[is_painted] = theirs[is_painted]

    def save(self, file, kind, **options):
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0)
        rows = b"".join(b"\0" + row.tobytes() for row in self.pixels[:, :, :3])
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header))
        file.write(chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b""))


fromarray = Image


def new(mode, size, colour=(0, 0, 0, 0)):
    return Image(np.full((size[1], size[0], len(mode)), ink(colour, len(mode)), np.uint8))


def alpha_composite(under, over):
    image = Image(under.pixels)
    image.alpha_composite(over)
    return image
