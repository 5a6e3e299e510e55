import numpy as np

from PIL.Image import ink


class Draw:
    def __init__(self, image):
        self.image = image

    def polygon(self, points, fill):
        """Fill each row from the outline's leftmost point to its rightmost."""
        corners = np.reshape(points, (-1, 2)).astype(float)
        steps = 2 * int(np.ptp(corners[:, 1])) + 2
        outline = np.linspace(corners, np.roll(corners, 1, axis=0), steps).reshape(-1, 2)
        xs, ys = outline.round().astype(int).T
        colour = ink(fill, self.image.channels)
        for y in range(max(ys.min(), 0), min(ys.max() + 1, self.image.height)):
            row = xs[ys == y]
            self.image.pixels[y, max(row.min(), 0) : max(row.max() + 1, 0)] = colour

    def rectangle(self, box, fill=None, **options):
        if fill:
            left, top, right, bottom = map(round, box)
            self.image.paste(fill, (left, top, right + 1, bottom + 1))

    ellipse = rectangle

    def text(self, *arguments, **options):
        pass

    line = text
