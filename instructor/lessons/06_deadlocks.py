# %% [markdown]
"""
# 6. Deadlocks

Sometimes there are still tiles on the board, but no pair can be linked. We call this situation a
**deadlock**. (In operating systems, the same word describes programs that wait for each other. Here
it only means that the player has no move.) A good game must detect a deadlock, and should avoid
creating boards that cannot be finished.

This lesson is not part of the short course. You need lesson 5 for it, and "Trying every
possibility" from the end of lesson 2. Take a break between its two parts.

| Part | After it you can | Time |
|---|---|---|
| A. Detecting a deadlock | Decide whether a board has a move | 45 minutes |
| B. Boards that can be cleared | Explain how to build such a board, and search for the best way to play | 55 minutes |

Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from itertools import combinations

import matplotlib.pyplot as plt

from mazekit import (
    PCG32,
    Board,
    check,
    find_link,
    legal_moves,
    play,
    plot_style,
    reveal,
    show,
    solve_board,
    step_through,
    trace,
)

plot_style()

# %% [markdown]
"""
# Part A. Detecting a deadlock

## 1. Counting the tiles

To **clear** a board is to remove all of its tiles. Tiles are removed in pairs of the same kind. So
if a kind has an odd number of tiles, the board can never be cleared.

Remember that `board.tiles` contains the **cells** that have a tile, and that `board[cell]` is the
**kind** of that tile.
"""

# %%
board = Board.from_text("AB.A/CBA.")
for cell in board.tiles:
    print(cell, "has the kind", board[cell])
show(board)

# %% [markdown]
"""
### Exercise 1: odd kinds

Write `odd_kinds(board)`. It returns a list of the kinds that have an odd number of tiles, in any
order.

For the board above, it returns `["A", "C"]`.
"""


# %%
def odd_kinds(board):
    """Return a list of the kinds that have an odd number of tiles."""
    ### BEGIN SOLUTION
    counts = {}
    for cell in board.tiles:
        kind = board[cell]
        counts[kind] = counts.get(kind, 0) + 1

    odd = []
    for kind in counts:
        if counts[kind] % 2 == 1:
            odd.append(kind)
    return odd
    ### END SOLUTION


# %%
check("odd_kinds", odd_kinds)

# %% [markdown]
"""
### HINT
What do you need to know about each kind? Which collection stores one number for each kind?

### HINT
First go through the tiles, and count each kind in a dictionary. A kind that is not in the
dictionary yet has the count 0. Then go through the dictionary, and keep the kinds whose count
leaves a remainder when it is divided by 2.

### OUTLINE
- `board[cell]`: the kind of the tile in this cell
- `counts.get(kind, 0) + 1`: the new count for this kind
- `counts[kind] % 2 == 1`: a test that the count is odd

### EXPLANATION
The first loop builds a dictionary such as `{"A": 3, "B": 2, "C": 1}`. The second loop keeps the
kinds whose count leaves a remainder of 1 when it is divided by 2.
"""

# %% [markdown]
"""
## 2. Is there a move?

A **move** is a pair of tiles that can be linked. To find the moves, we can ask the judge about
every pair of tiles.

- `combinations(items, 2)` produces every pair of the items, once each.
- `find_link(board, a, b)` is mazekit's judge. It returns the link, or `None` if the tiles cannot be
  linked.
"""

# %%
tiny = Board.from_text("ABA")
for a, b in combinations(tiny.tiles, 2):
    print(a, b, "can be linked:", find_link(tiny, a, b) is not None)

# %% [markdown]
"""
### Exercise 2: detect a deadlock

Write `is_deadlocked(board)`. It returns `True` if the board has at least one tile, and no pair of
tiles can be linked. Otherwise it returns `False`.

An empty board is not a deadlock, because the player has won.
"""


# %%
def is_deadlocked(board):
    """Return True if there are tiles, but no pair can be linked."""
    ### BEGIN SOLUTION
    if len(board.tiles) == 0:
        return False
    for a, b in combinations(board.tiles, 2):
        if find_link(board, a, b) is not None:
            return False
    return True
    ### END SOLUTION


# %%
check("is_deadlocked", is_deadlocked)

# %% [markdown]
"""
### HINT
How many pairs must you find to know that there is no deadlock? How many must you try to know that
there is one?

### HINT
Handle the empty board first. Then try every pair, and stop as soon as one can be linked. You know
that there is a deadlock only after the loop.

### OUTLINE
- `len(board.tiles) == 0`: a test that the board is empty
- `combinations(board.tiles, 2)`: every pair of tiles
- `find_link(board, a, b) is not None`: a test that this pair can be linked

### EXPLANATION
One move is enough to show that there is no deadlock, so we can return early. To show that there
*is* a deadlock, we must try every pair. A common mistake is to return `True` inside the loop, as
soon as the first pair fails.
"""

# %% [markdown]
"""
From now on we use mazekit's `legal_moves(board)`, which returns a list of all the moves. It is
faster than asking about each pair.

### Exercise 3: a larger deadlock

A board can be deadlocked even when every kind has an even number of tiles. You saw an example in
lesson 5: on the board `AB/BA`, each pair would need three turns.

Find a deadlocked board with **at least 8 tiles**, in which every kind has an even number of tiles.
You may use as many kinds as you like. Write the board as a string, with `/` between the rows. If
your board has a move, the check draws it.
"""

# %%
dead_board = None  # replace None with a board, such as "ABAB/CDCD"
### BEGIN SOLUTION
for seed in range(1000):
    candidate = Board.deal(2, 4, 4, seed=seed, clearable=False)  # 2 x 4 cells, 4 kinds
    if len(legal_moves(candidate)) == 0:
        dead_board = candidate
        break
### END SOLUTION

# %%
check("dead_board", dead_board)

# %% [markdown]
"""
### HINT
Two tiles of the same kind in the top row can always be linked through the border. What does that
tell you about each edge of your board?

### HINT
Use two rows of four tiles, with the same four kinds in each row. No tile may be directly above a
tile of its own kind.

The outline below shows a second method, which lets the computer search. `Board.deal(...,
clearable=False)` creates a board by shuffling the tiles.

### OUTLINE
- `len(legal_moves(candidate)) == 0`: a test that the board `candidate` has no move

### EXPLANATION
This code tries randomly shuffled boards until one has no move. You can also design the board by
hand. In a full board with two rows, a pair can be linked only if both tiles are in the same row, or
in the same column. Any other line has to go around a corner of the board, which needs at least
three turns. So put one tile of each kind in each row, in different columns.
"""

# %% [markdown]
"""
## 3. How often does it happen?

Placing the tiles at the beginning of a game is called **dealing**, and the result is a **deal**.
The simplest way to deal is to shuffle all the tiles. That is what `clearable=False` means below.

The next cell deals boards of 6 × 8 tiles, and plays random moves until no move is possible. With
more kinds, each tile has fewer possible partners, and a deadlock becomes much more likely.
"""


# %%
def ends_in_deadlock(board, rng):
    moves = legal_moves(board)
    while len(moves) > 0:
        a, b = rng.choice(moves)
        board = board.without(a, b)  # a new board without this pair
        moves = legal_moves(board)
    return len(board.tiles) > 0


rng = PCG32(99)
kind_counts = [6, 12, 18, 24]
deadlocks = []
for kinds in kind_counts:
    count = 0
    for seed in range(15):
        if ends_in_deadlock(Board.deal(6, 8, kinds, seed=seed, clearable=False), rng):
            count += 1
    deadlocks.append(count)

plt.bar(kind_counts, deadlocks, width=3)
plt.title(f"With 24 kinds, {deadlocks[-1]} of 15 games end in a deadlock")
plt.xticks(kind_counts)
plt.xlabel("number of kinds")
plt.ylabel("deadlocks in 15 games")
plt.show()

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Boards that can be cleared

## 4. Build the solution into the deal

A shuffled deal may be impossible to clear. We could shuffle again and again until we get a good
one, but there is no limit to how long that might take.

A better method works backwards: it chooses the **solution** first, and the kinds afterwards.

1. Fill the board with tiles that have no kind yet.
2. Choose two tiles that can be joined by a line with at most two turns. Give both the same kind,
   remember their places, and remove them.
3. Repeat step 2 until the board is empty.
4. Put all the tiles back in their places.

![A board of six tiles with no kinds. Three pairs are removed one after another, and are given the kinds A, B and C. The last picture shows the finished deal.](figures/building_a_deal.png)

The player can now clear the board by removing the pairs in the same order.

Can we always find two tiles to join? Yes. Look at the highest row that still has tiles:

- If it has two or more tiles, a line above that row joins two of them.
- If it has only one tile, go down to the next row that has tiles, and choose any tile there. The
  line goes sideways until it is above that tile, and then it goes down.

`Board.deal` uses this method, unless you write `clearable=False`.

## 5. A move can be a mistake

Even if a board can be cleared, the player can still lose. The board below can be cleared. Look at
its four `A` tiles, and think about which pairs you could remove first.
"""

# %%
risky = Board.from_text("AAB/ABA")
print("legal moves:", legal_moves(risky))
show(risky)

# %% [markdown]
"""
**Predict:** one of these moves leads directly to a deadlock. Which one? Try each move on paper.
"""

# %%
guess = None  # replace None with one of the moves in the list above

for a, b in legal_moves(risky):
    after = risky.without(a, b)
    if len(legal_moves(after)) == 0:
        bad_move = (a, b)
        picture = show({"before": risky, "after": after})
reveal(guess, bad_move, picture)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

After this move, the two remaining `A` tiles must be linked with each other, and the `B` tiles are
in the way. Removing a pair makes more space for lines. But it also leaves fewer partners for the
other tiles of that kind.

</details>
"""

# %% [markdown]
"""
Try that move in the game below. The game detects the deadlock, and rearranges the remaining tiles
with the method of section 4. Then press **Undo**, and clear the board without a deadlock.
"""

# %%
play(risky)

# %% [markdown]
"""
## 6. A solver uses backtracking

A **solver** is a program that decides whether a given board can be cleared. Because a move can be a
mistake, it must be able to go back and try another move. This is the backtracking of lesson 2.

- The base case: a board with no tiles is already cleared.
- The recursive case: try each move. If the board after that move can be cleared, this board can be
  cleared too.

There is nothing to undo here. `board.without(a, b)` creates a new board, and does not change the
old one.

The stepper shows the board `AA/AB/BA`. The solver has removed the two top `A` tiles. No move is
left, so the second call returns `False`. Press **Next** repeatedly to see the first call try its
second move.
"""


# %%
def can_clear(board):
    if len(board.tiles) == 0:
        return True
    for a, b in legal_moves(board):
        if can_clear(board.without(a, b)):
            return True
    return False


step_through(trace(can_clear, Board.from_text("AA/AB/BA")), at=8)

# %% [markdown]
"""
### Exercise 4: the best possible game

Even when a board cannot be cleared, some ways of playing remove more tiles than others.

Write `most_pairs(board)`. It returns the largest number of pairs that a player can remove, without
any shuffling. A kind may have an odd number of tiles.

For example, the result is 3 for `AAB/ABA`, and 0 for `AB/BA`. Use recursion, with
`legal_moves(board)` and `board.without(a, b)`.
"""


# %%
def most_pairs(board):
    """Return the largest number of pairs that can be removed from the board."""
    ### BEGIN SOLUTION
    best = 0
    for a, b in legal_moves(board):
        pairs = 1 + most_pairs(board.without(a, b))
        if pairs > best:
            best = pairs
    return best
    ### END SOLUTION


# %%
check("most_pairs", most_pairs)

# %% [markdown]
"""
### HINT
Suppose that you knew the best result for the board after each possible move. How would you
calculate the best result for this board?

### HINT
Go through all the moves, and do not return inside the loop. A move is worth 1 pair, plus the result
of a recursive call for the board without that pair. Keep the largest value. With no move, the
result is 0.

### OUTLINE
- `1 + most_pairs(board.without(a, b))`: 1 for this move, plus the number of pairs that can be
  removed afterwards
- `pairs > best`: a test that this move is better than the earlier ones

### EXPLANATION
The best game starts with one of the legal moves, but we do not know which one. So we calculate the
best result after each move, and keep the largest.

The base case needs no code of its own. If there is no move, the loop does not run, and the function
returns 0.
"""

# %% [markdown]
"""
## 7. The limits of a solver

To answer "yes", a solver needs to find only one solution. Sometimes "no" is quick too, for example
if a kind has an odd number of tiles. But otherwise, the solver can say "no" only after it has tried
**every** way of playing. On a large board, that can take far too long.

So a practical solver has a **budget**: a limit on the number of boards that it may try. If it
reaches this limit, it answers "unknown". That does not mean "no". The next cell gives mazekit's
solver five shuffled deals, first with a tiny budget, and then with a larger one. Lesson 10 explains
why the work can grow so quickly.
"""

# %%
for seed in range(5):
    deal = Board.deal(6, 8, 20, seed=seed, clearable=False)
    with_30 = solve_board(deal, budget=30).answer
    with_1000 = solve_board(deal, budget=1000).answer
    print(f"Can board {seed} be cleared? With a budget of 30: {with_30}. With 1,000: {with_1000}.")

# %% [markdown]
"""
## Summary

- A deadlock is a board that has tiles but no move. It can happen even when every kind has an even
  number of tiles.
- To create a board that can be cleared, choose the solution first.
- A solver uses backtracking to try the moves. On a large board it may have to answer "unknown".

The next lesson is [7. Double buffering](07_double_buffering.ipynb).

**Further reading**

- [Dynamic Programming](https://runestone.academy/ns/books/published/pythonds3/Recursion/DynamicProgramming.html),
  by Brad Miller and David Ranum, shows how to make a recursion like `most_pairs` faster.
"""
