"""Random numbers that are the same on every machine and in every Python.

What a seed produces is a stored format (docs/formats.md): how these methods use
their draws can never change.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from mazekit.base.errors import refusal, require_int

T = TypeVar("T")

MAX_SEED = 2**64 - 1
MULTIPLIER = 6364136223846793005
USUAL_STREAM = 54
LOW_64_BITS = 2**64 - 1
LOW_32_BITS = 2**32 - 1


def settle_seed(seed: int | None) -> int:
    """The seed, checked, or else a fresh one: 32 bits, so that share codes stay short."""
    return int.from_bytes(os.urandom(4)) if seed is None else require_int(seed, "seed", 0, MAX_SEED)


class PCG32:
    """Melissa O'Neill's PCG32 (XSH RR). One seed gives unrelated numbers on each stream."""

    def __init__(self, seed: int, stream: int = USUAL_STREAM) -> None:
        seed = require_int(seed, "seed", 0, MAX_SEED)
        self._increment = 2 * require_int(stream, "stream", 0, 2**63 - 1) + 1
        self._state = (seed + self._increment) & LOW_64_BITS
        self.draw()

    def draw(self) -> int:
        """The next 32 random bits: step a simple generator, then scramble its old state."""
        old = self._state
        self._state = (old * MULTIPLIER + self._increment) & LOW_64_BITS
        bits = (((old >> 18) ^ old) >> 27) & LOW_32_BITS
        turn = old >> 59
        return ((bits >> turn) | (bits << (32 - turn))) & LOW_32_BITS

    def below(self, limit: int) -> int:
        """One of 0, 1, ..., limit - 1, each as likely as the others."""
        if type(limit) is not int or not 0 < limit <= 2**32:
            limit = require_int(limit, "limit", 1, 2**32)
        spare = 2**32 % limit  # so many draws would favour the low results, and are skipped
        while (bits := self.draw()) < spare:
            pass
        return bits % limit

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        if not isinstance(items, Sequence) or not items:
            raise refusal("items", "a list with something in it", items)
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of the items, every order equally likely (Fisher-Yates)."""
        if not isinstance(items, Iterable):
            raise refusal("items", "a list or another iterable", items)
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            pick = self.below(last + 1)
            deck[last], deck[pick] = deck[pick], deck[last]
        return deck


def draws_below(limit: int, seed: int) -> Iterator[int]:
    """PCG32(seed).below(limit), again and again, but with no call to pay for in each draw."""
    increment, spare = 2 * USUAL_STREAM + 1, 2**32 % limit
    state = seed + increment
    while True:
        state = (state * MULTIPLIER + increment) & LOW_64_BITS
        bits = (((state >> 18) ^ state) >> 27) & LOW_32_BITS
        bits = ((bits * 0x100000001) >> (state >> 59)) & LOW_32_BITS  # two copies, so it rotates
        if bits >= spare:
            yield bits % limit
