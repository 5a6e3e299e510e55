"""From the bytes of a map file to its text."""

import re

from mazekit.base.errors import MazekitError
from mazekit.base.files import Decoded, decode

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP|%PDF-", re.DOTALL)
CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
#: chardet looks for words, so it cannot recognise a map's symbols. Each entry has a code page, some
#: symbols, and the share of the file's non-ASCII bytes above which those symbols settle it.
MAP_SYMBOLS = [("gbk", "█■", 1 / 3), ("cp437", "█■", 1 / 3), ("cp1252", "·", 2 / 3)]


def decode_map(data: bytes, encoding: str | None) -> Decoded:
    """The text of a map file. A picture or another binary file is refused."""
    if PICTURE.match(data):
        raise MazekitError("this is a picture, a binary file; use a file of plain text")
    text, notes = decode(data, encoding)
    is_uncertain = encoding is None and (notes or "\ufffd" in text)
    if is_uncertain and (code_page := code_page_of_symbols(data)):
        text = data.decode(code_page, errors="replace")
        notes = [f"The text was read as {code_page}. If that is wrong, pass encoding=."]
    if control := CONTROL_CHARACTER.search(text):
        line = text.count("\n", 0, control.start()) + 1
        column = control.start() - text.rfind("\n", 0, control.start())
        raise MazekitError(
            f"line {line}, column {column}: this is a binary file; save it as plain text"
        )
    return Decoded(text, notes)


def code_page_of_symbols(data: bytes) -> str | None:
    """The code page in which many of the non-ASCII bytes are the symbols of a map."""
    not_ascii = data.translate(None, bytes(range(128)))
    for code_page, symbols, share in MAP_SYMBOLS:
        encoded = [symbol.encode(code_page) for symbol in symbols]
        symbol_bytes = sum(not_ascii.count(each) * len(each) for each in encoded)
        if symbol_bytes > share * len(not_ascii):
            return code_page
    return None
