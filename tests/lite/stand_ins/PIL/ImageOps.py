from PIL import Image


def expand(image, border, fill):
    left, top, right, bottom = [border] * 4 if isinstance(border, int) else border
    sheet = Image.new("RGB", (left + image.width + right, top + image.height + bottom), fill)
    sheet.paste(image, (left, top))
    return sheet


def contain(image, size, method):
    scale = min(size[0] / image.width, size[1] / image.height)
    return image.resize((round(image.width * scale), round(image.height * scale)))
