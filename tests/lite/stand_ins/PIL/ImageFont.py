class FreeTypeFont:
    def __init__(self, size):
        self.size = size

    def getlength(self, text):
        return 0.6 * self.size * len(text)

    def getmask(self, letter):
        return letter.encode()


ImageFont = load_default = FreeTypeFont


def truetype(path, size):
    return FreeTypeFont(size)
