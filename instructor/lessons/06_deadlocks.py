# %% [markdown]
"""
# 6. Deadlocks

A board is *dead* when tiles are left but no pair can be linked. A game has to notice that, and do
something about it. Better still, it should deal boards that can be cleared.

After this lesson you can list a board's moves, explain why "shuffle until it works" promises
nothing, build a deal that must have a solution, and search for one. It takes about 60 minutes.
Begin with **Run ▸ Run All Cells**.
"""

# %%
from collections import Counter
from itertools import combinations, product

import matplotlib.pyplot as plt

from mazekit import (
    PCG32,
    Board,
    LinkGame,
    check,
    find_link,
    legal_moves,
    play,
    plot_style,
    show,
    solve_board,
    step_through,
)

plot_style()

# %% [markdown]
"""
## 1. Listing the moves

With a judge in hand, listing the moves is easy: ask about every pair of tiles. `board.tiles` gives
their cells, and `combinations` gives each pair once.

That is one search for each pair of twins. mazekit's `legal_moves` makes one search for each *tile*,
sliding along straight lines, and finds all its partners at once. It gives the same list faster, so
we use it from here on. **Predict:** how many moves does this board have?
"""


# %%
def all_moves(board):
    return [(a, b) for a, b in combinations(board.tiles, 2) if find_link(board, a, b)]


board = Board.from_text("ABCA/CDDB")
assert all_moves(board) == legal_moves(board)
print(all_moves(board))
show(board)

# %% [markdown]
"""
Tiles go in pairs, so a kind with an odd number of tiles can never be cleared.

### Exercise 1 (warm-up): odd kinds

Write `odd_kinds(board)`. It gives a list of the kinds that have an odd number of tiles, in any
order. `board[cell]` is the kind on a cell, such as `"A"`.

<details><summary>Hint</summary>

`Counter(items)` makes a dictionary that says how often each item occurs. Count over `board.tiles`,
so that you leave out the blanks.

</details>
"""


# %%
def odd_kinds(board):
    """The kinds of which the board has an odd number."""
    ### BEGIN SOLUTION
    counts = Counter(board[cell] for cell in board.tiles)
    return [kind for kind, count in counts.items() if count % 2]
    ### END SOLUTION


# %%
check("odd_kinds", odd_kinds)

# %% [markdown]
"""
## 2. Two ways to get stuck

Here are two things that sound true. "If every count is even, the board can be cleared." "If a board
can be cleared, any move is safe, since taking tiles off only makes more room."

**Predict** whether each is true. Then look at the boards: the first has even counts, and the second
can be cleared. `board.without(a, b)` gives a new board with that pair taken off.
"""

# %%
crossed, risky = Board.from_text("AB/BA"), Board.from_text("AAB/ABA")
spoiled = risky.without((0, 0), (1, 0))
assert solve_board(risky).answer == "yes"
assert legal_moves(crossed) == legal_moves(spoiled) == []
show({"even, but dead": crossed, "can be cleared": risky, "one bad move later": spoiled})

# %% [markdown]
"""
Both are false. A move does make room, but it also uses up partners: the two A tiles that are
left cannot reach each other, and those that they could have reached are gone.

### Exercise 2: a larger dead board

Type a dead board with **at least 8 tiles** and an even count of every kind. You may use as many
kinds as you like.

<details><summary>Hint 1</summary>

Any two tiles in the top row link over the top, so they must all differ. The same goes for each edge.

</details>
<details><summary>Hint 2</summary>

Try two rows of four, with the same four kinds in each. No tile may stand right above its twin.

</details>
"""

# %%
dead_board = None  # replace None with a board, such as "ABAB/CDCD"
### BEGIN SOLUTION
dead_board = "ABCD/BADC"
### END SOLUTION

# %%
check("dead_board", dead_board)

# %% [markdown]
"""
## 3. How often does it happen?

We deal by plain shuffling, which is what `clearable=False` means, and play at random until no move
is left. We do that for boards of 6 × 8 tiles with more and more kinds. With 24 kinds, each tile has
only one twin.

**Predict:** does a board get stuck more often with few kinds, or with many? Is it ever more than
half the time?
"""


# %%
def gets_stuck(board, rng):
    while moves := legal_moves(board):
        board = board.without(*rng.choice(moves))
    return bool(board.tiles)


def share_stuck(rows, cols, kinds, games):
    boards = [Board.deal(rows, cols, kinds, seed=seed, clearable=False) for seed in range(games)]
    rng = PCG32(0, stream=1)  # another stream, so the moves do not reuse the deal's numbers
    return sum(gets_stuck(board, rng) for board in boards) / games


kinds = [4, 6, 8, 12, 16, 20, 24]
shares = [share_stuck(6, 8, count, games=60) for count in kinds]
plt.plot(kinds, [100 * share for share in shares], "o-")
plt.title(f"More kinds, more deadlocks: from {shares[0]:.0%} of games to {shares[-1]:.0%}")
plt.xticks(kinds)
plt.xlabel("kinds of tile on a board of 6 x 8")
plt.ylabel("games that get stuck (% of 60)")
plt.show()

print(f"The classic size, 9 x 16 with 36 kinds: {share_stuck(9, 16, 36, games=24):.0%} of 24 games")

# %% [markdown]
"""
## 4. Shuffle until it works?

So a real game must handle deadlock. The usual way is a loop: while there is no move, shuffle the
tiles. Let us try that on `AB/BA`. Its four tiles can stand in six ways, and two of those are
crossed. So each shuffle fails one time in three.

**Predict:** in 3,000 runs of the loop, what is the largest number of shuffles that one run needs?
"""


# %%
def shuffles_needed(rng):
    count, board = 0, Board.from_text("AB/BA")
    while not legal_moves(board):
        tiles = "".join(rng.shuffled("AABB"))
        count, board = count + 1, Board.from_text(f"{tiles[:2]}/{tiles[2:]}")
    return count


rng = PCG32(1)
needed = Counter(shuffles_needed(rng) for _ in range(3000))
plt.bar_label(plt.bar(needed.keys(), needed.values()))
plt.title(f"Each bar is about a third of the one before; the worst run took {max(needed)}")
plt.xlabel("shuffles until there was a move")
plt.ylabel("runs")
plt.margins(y=0.1)
plt.show()

# %% [markdown]
"""
The loop is quick on average, but it has **no bound**: name any number of shuffles, and there is a
chance that it needs more. And when it ends, it promises one move, not a board that can be cleared.

## 5. Right by construction

Instead of testing a random board, we can build one with a solution inside. Forget the kinds for
now, and ask only which *places* a line can join.

The first idea is to start with an empty board, and keep adding a pair on two free places that can
be joined. **Predict:** how often does that fill a board of 4 × 6?
"""


# %%
def joinable(places, filled, rows, cols, rng):
    """A random pair of the places that a line can join past the filled cells, or None."""
    for a, b in rng.shuffled(combinations(sorted(places), 2)):
        kinds = dict.fromkeys(filled, "B") | {a: "A", b: "A"}
        if find_link(board_of(kinds, rows, cols), a, b):
            return a, b
    return None


def board_of(kinds, rows, cols):
    lines = ["".join(kinds.get((row, col), ".") for col in range(cols)) for row in range(rows)]
    return Board.from_text("/".join(lines))


def fills_up(rows, cols, rng):
    free, filled = set(product(range(rows), range(cols))), set()
    while pair := joinable(free, filled, rows, cols, rng):
        free, filled = free - set(pair), filled | set(pair)
    return not free


print(sum(fills_up(4, 6, PCG32(seed)) for seed in range(50)), "of 50 tries fill the board")

# %% [markdown]
"""
Mostly it walls in the last free places. So turn the idea round: start **full**, keep taking off two
places that can be joined, and give both the same kind.

That can never get stuck. If the highest row that has tiles has two, they link over the top. If it
has one, that tile can slide sideways through its empty row, and drop onto a tile in the next row
that has any. And the order in which we took the pairs off is a solution. Step through it below.
"""


# %%
def clearable_deal(rows, cols, rng):
    left, solution = set(product(range(rows), range(cols))), []
    while left:
        solution.append(joinable(left, left, rows, cols, rng))
        left -= set(solution[-1])
    names = rng.shuffled("ABCDEF"[number % 6] for number in range(len(solution)))
    kinds = {cell: name for pair, name in zip(solution, names, strict=True) for cell in pair}
    return board_of(kinds, rows, cols), solution


board, solution = clearable_deal(4, 6, PCG32(1))
game = LinkGame(board)
for number, (a, b) in enumerate(solution):
    game.click(a, at=2 * number)
    game.click(b, at=2 * number + 1)
assert game.won
step_through(game)

# %% [markdown]
"""
mazekit deals in this way, with one addition: it prefers places that are not side by side, because
too many ready-made pairs make a dull game. It revives a dead board in the same way, in one pass.

Try it. This is the risky board from above. First take the two A tiles on the left, and watch what
the game does. Then press **Undo**, and clear it without help.
"""

# %%
play(risky)

# %% [markdown]
"""
## 6. A solver is backtracking again

Can a *given* board be cleared? Make a move, and try to clear the rest. If that fails, come back and
try the next move. This is the carver of lesson 2, with boards for rooms and moves for leaps.

Many orders of moves lead to the same board, so we keep a set of the boards that we have found
hopeless. It plays the part of the carver's visited rooms. **Predict** the first move of the answer.
"""


# %%
def clear(board, hopeless):
    """The moves that clear the board, or None."""
    if not board.tiles:
        return []
    if board not in hopeless:
        for move in legal_moves(board):
            rest = clear(board.without(*move), hopeless)
            if rest is not None:
                return [move, *rest]
        hopeless.add(board)
    return None


print(clear(risky, set()))
print(clear(crossed, set()))

# %% [markdown]
"""
To say "yes", a solver needs just one solution. To say "no", it must rule out *every* way of
playing, and there can be far too many. So a real solver has a budget, and a third answer for when
that runs out. We give mazekit's solver 200 boards to try, on each of 12 plain deals of the classic
size.
"""

# %%
deals = [Board.deal(9, 16, 36, seed=seed, clearable=False) for seed in range(12)]
Counter(solve_board(deal, budget=200).answer for deal in deals)

# %% [markdown]
"""
### Exercise 3 (hard): the best that you can do

Even if a board cannot be cleared, some ways of playing get further than others. Write
`most_pairs(board)`: the largest number of pairs that can be taken off, with no shuffling. You may
use `legal_moves` and `board.without`.

<details><summary>Hint 1</summary>

With no move, the answer is 0. Otherwise it is 1 more than the best answer among the boards that one
move leads to.

</details>
<details><summary>Hint 2</summary>

Nine pairs that do not disturb each other can go in hundreds of thousands of orders. Keep a
dictionary from each board to its answer. A board can be a key.

</details>
"""


# %%
def most_pairs(board):
    """The most pairs that any way of playing takes off."""
    ### BEGIN SOLUTION
    known = {}

    def best(board):
        if board not in known:
            after = [board.without(*move) for move in legal_moves(board)]
            known[board] = max((1 + best(each) for each in after), default=0)
        return known[board]

    return best(board)
    ### END SOLUTION


# %%
check("most_pairs", most_pairs)

# %% [markdown]
"""
## What you found

- Even counts do not make a board clearable, and a clearable board can still be lost.
- With many kinds, deadlock is the usual case.
- "Try again until it works" has no bound. Building the solution in has one.
- A solver is backtracking, and an honest one may answer "unknown".

The rules are done. Now for the picture: [7. Double buffering](07_double_buffering.ipynb).
"""
