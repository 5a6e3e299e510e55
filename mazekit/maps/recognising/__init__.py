"""Reading the maps and boards that other people type. Start with mazes.py or boards.py.

A text is unwrapped, then cut into rows of symbols, and then its symbols are given meanings. Each
assumption is added to a list of notes. A real doubt is refused, with the way to settle it.
"""
