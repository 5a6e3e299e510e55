class PngInfo:
    def add_text(self, key, value):
        pass
