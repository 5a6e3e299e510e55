# %% [markdown]
"""
# 5. The link judge

In Lianliankan, two tiles of one kind link if a line joins them through blank cells and turns at
most twice. The function that decides this is the *judge*. It is a breadth-first search, and the
version in most tutorials is wrong.

After this lesson you can choose what a search has to remember, break a wrong program with a small
example, and test a right one against brute force. It takes about 60 minutes. Begin with
**Run ▸ Run All Cells**.
"""

# %%
from collections import Counter, deque
from itertools import pairwise, permutations, product
from math import inf

import matplotlib.pyplot as plt

from mazekit import (
    PCG32,
    Board,
    Found,
    Probe,
    check,
    find_link,
    legal_moves,
    link_steps,
    plot_style,
    show,
    show_source,
    step_through,
)

plot_style()

# %% [markdown]
"""
## 1. Links

We type a board with a letter for each tile, `.` for a blank, and `/` between the rows. Round it
runs a **ring** of blank cells, which a line may use. So the ring's top row is row −1.
`board.blanks` is the set of all blank cells, with the ring.

Only the turns are limited: a link may be as long as it likes. **Predict:** on `AB/BA`, can the two
A tiles link round the outside?
"""

# %%
pictures = {}
for text in ("A.A/BBB", "A../BBA", "ABA/BBB", "AB/BA"):
    board = Board.from_text(text)
    a, b = [cell for cell in board.tiles if board[cell] == "A"]
    link = find_link(board, a, b, max_turns=9)
    pictures[f"turns: {link.turns}" + (", too many" if link.turns > 2 else "")] = show(board, link)
show(pictures)

# %% [markdown]
"""
### Exercise 1 (warm-up): count the turns

A route is a list of two or more cells, each next to the one before. Write `count_turns(route)`.
For example, `[(0, 0), (0, 1), (0, 2), (1, 2)]` goes right, right and down, so it has 1 turn.

<details><summary>Hint</summary>

First make a list of the direction of each step: the later cell minus the earlier. Then count where
a direction differs from the one before. `pairwise(items)` gives each item with the next.

</details>
"""


# %%
def count_turns(route):
    """How often a route changes its direction."""
    ### BEGIN SOLUTION
    directions = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
    return sum(before != after for before, after in pairwise(directions))
    ### END SOLUTION


# %%
check("count_turns", count_turns)

# %% [markdown]
"""
## 2. A search that counts turns

To know whether the next step is a turn, a line must know which way it is going. So our queue holds
*probes*: a cell, a direction and the turns so far. The first probe has no direction, because
setting off is not a turn.

`onward` gives each way for a probe to go one cell further. It may enter a blank or the goal, and it
may not turn a third time. **Predict** what it gives for a probe that is going right and has turned
twice.
"""

# %%
MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def onward(board, probe, goal):
    for direction, (d_row, d_col) in MOVES.items():
        ahead = (probe.cell[0] + d_row, probe.cell[1] + d_col)
        turns = probe.turns + (probe.direction not in (None, direction))
        if (ahead in board.blanks or ahead == goal) and turns <= 2:
            yield Probe(ahead, direction, turns)


list(onward(Board.from_text("A../..A"), Probe((0, 1), "right", 2), goal=(1, 2)))

# %% [markdown]
"""
Now we put that into the BFS of lesson 4, with its set of cells that have been seen. Each probe
carries its route, so that we can draw the link. (The game has already checked that the two tiles
are of one kind.)

This is the **tutorial judge**. Step through it. The arrows show the directions in which lines have
come, and the number is the fewest turns so far. Can you see anything wrong with the code?
"""


# %%
def tutorial_judge(board, a, b):
    seen = {a}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        yield probe
        if probe.cell == b:
            yield Found(route)
            return
        for step in onward(board, probe, b):
            if step.cell not in seen:
                seen.add(step.cell)
                frontier.append((step, [*route, step.cell]))


step_through(tutorial_judge(Board.from_text("AB.C/...B/CBAB"), (0, 0), (2, 2)))

# %% [markdown]
"""
## 3. How often is it wrong?

Some tutorials admit that this judge fails "very rarely". Let us measure it. We play 40 games at
random, using mazekit's list of legal moves, and keep every move. Then we ask the tutorial judge
about each one. They are all legal, so each refusal is a mistake.

**Predict:** in how many of the 40 games would the player have a good pair refused?
"""


# %%
def random_game(seed):
    board, rng = Board.deal(8, 12, 8, seed=seed), PCG32(seed)
    while moves := legal_moves(board):  # := gives the list a name, and the loop tests it
        a, b = rng.choice(moves)
        yield board, a, b
        board = board.without(a, b)


def accepts(steps):
    return any(isinstance(step, Found) for step in steps)


def report(judge):
    # judge(*move) spreads the move out, as judge(board, a, b).
    refused = [sum(not accepts(judge(*move)) for move in game) for game in games]
    share, spoiled = sum(refused) / sum(map(len, games)), sum(count > 0 for count in refused)
    print(f"refuses {share:.1%} of the legal moves, in {spoiled} of {len(games)} games")


games = [list(random_game(seed)) for seed in range(40)]
report(tutorial_judge)

# %% [markdown]
"""
A small share of the moves, but a game has many moves, so most games are spoiled.

To understand a bug, make it small. On this board the link from the bottom left needs only one turn:
right, right, and then up. Step through slowly, and watch the cell `(1, 2)`, just under the goal.
Which line gets there first, and how many turns has it used? What then happens to the good line?
"""

# %%
small = Board.from_text(".BA/B../A..")
assert find_link(small, (2, 0), (0, 2)).turns == 1
step_through(tutorial_judge(small, (2, 0), (0, 2)))

# %% [markdown]
"""
A line that goes right, up and right arrives first, with both its turns spent. It cannot turn up to
the goal, but it has marked the cell. So the good line is shut out: no arrow that points up ever
appears there.

In a maze, all arrivals at a cell have the same future, so we may keep just the first. Here they do
not: the future depends on the direction and the turns too.

### Exercise 2: break the judge

Find another board on which the tutorial judge refuses a legal pair. Type it as a string, with
exactly two `A` tiles. Use `B` for tiles that are in the way. The checker tries from both ends.

<details><summary>Hint 1</summary>

Start from the board above, and change it a little. Which tiles does the bug need? The judge tries
up, down, left and right, in that order, so a mirror image may behave differently.

</details>
<details><summary>Hint 2</summary>

Or let Python hunt: `product(".B", repeat=7)` gives every way to fill seven cells.

</details>
"""

# %%
break_the_judge = None  # replace None with a board, such as "A.B/..A"
### BEGIN SOLUTION
break_the_judge = "..A/..B/AB."
### END SOLUTION

# %%
check("break_the_judge", break_the_judge)

# %% [markdown]
"""
## 4. The fix that is still wrong

The usual repair is to remember the **fewest turns** with which each cell was reached, and to let a
line in again if it has fewer. That repairs our small board.

**Predict:** does it repair the 40 games?
"""


# %%
def patched_judge(board, a, b):
    fewest = {a: 0}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        yield probe
        if probe.cell == b:
            yield Found(route)
            return
        for step in onward(board, probe, b):
            if step.turns < fewest.get(step.cell, inf):  # inf is more than any number
                fewest[step.cell] = step.turns
                frontier.append((step, [*route, step.cell]))


assert accepts(patched_judge(small, (2, 0), (0, 2)))
report(patched_judge)

# %% [markdown]
"""
Better, and still wrong. Two lines can reach a cell with *equal* turns, going different ways. One
can go straight on to the goal, and the other cannot.

## 5. The right judge

A search may drop an arrival only if an earlier one can do everything that it can. That is so when
the earlier one had the same cell, **the same direction**, and no more turns. So we keep the fewest
turns for each *state*, `(cell, direction)`.

Here it runs beside the patched judge, on a board that tells them apart. Watch `(0, 2)`, the cell
just left of the goal.
"""


# %%
def right_judge(board, a, b):
    fewest = {}
    frontier = deque([(Probe(a), [a])])
    while frontier:
        probe, route = frontier.popleft()
        yield probe
        if probe.cell == b:
            yield Found(route)
            return
        for step in onward(board, probe, b):
            state = (step.cell, step.direction)
            if step.turns < fewest.get(state, inf):
                fewest[state] = step.turns
                frontier.append((step, [*route, step.cell]))


report(right_judge)
pair = Board.from_text("...A/B.../AB.B"), (2, 0), (0, 3)
step_through({"Patched": patched_judge(*pair), "Right": right_judge(*pair)})

# %% [markdown]
"""
## 6. Do not trust it: test it

We believed two judges already, and our test had only legal pairs: a judge that always says yes
would pass it. We need a second opinion that shares no idea with the first.

*Brute force* is slow, but too simple to be wrong. A link has at most two corners, so try every cell
for each corner, and look along the three straight pieces. We compare the judges with it on every
board of 4 × 2 cells that has two A tiles, from both ends.
"""


# %%
def straight(p, q):
    rows, cols = sorted([p[0], q[0]]), sorted([p[1], q[1]])
    return set(product(range(rows[0], rows[1] + 1), range(cols[0], cols[1] + 1)))


def brute_force(board, a, b):
    free = board.blanks | {a, b}
    firsts = [p for p in free if p[0] == a[0] or p[1] == a[1]]
    seconds = [q for q in free if q[0] == b[0] or q[1] == b[1]]
    return any(  # for sets, | joins them, and <= asks whether one lies inside the other
        straight(a, p) | straight(p, q) | straight(q, b) <= free
        for p, q in product(firsts, seconds)
        if p[0] == q[0] or p[1] == q[1]
    )


cases = []
for cells in map("".join, product(".AB", repeat=8)):
    if cells.count("A") == 2:
        board = Board.from_text("/".join([cells[:2], cells[2:4], cells[4:6], cells[6:]]))
        twins = [cell for cell in board.tiles if board[cell] == "A"]
        cases += [(board, a, b) for a, b in permutations(twins)]

truth = {case: brute_force(*case) for case in cases}
print(len(cases), "cases, of which", sum(truth.values()), "are legal")
for judge in (tutorial_judge, patched_judge, right_judge):
    wrong = sum(accepts(judge(*case)) != truth[case] for case in cases)
    print(f"{judge.__name__}: {wrong} wrong")
assert all((find_link(*case) is not None) == truth[case] for case in cases)

# %% [markdown]
"""
Only the right judge agrees everywhere, and the last line shows that mazekit's `find_link` does too.

Perhaps the direction was all that we needed? A third tempting judge keeps a plain "seen" flag for
each `(cell, direction)`, and forgets the turns. mazekit has it ready. **Predict:** is it right?
"""


# %%
def third_judge(board, a, b):
    return link_steps(board, a, b, judge="direction_flag")


report(third_judge)

# %% [markdown]
"""
### Exercise 3 (hard): break the third judge

Find a board, with exactly two `A` tiles, on which `third_judge` refuses a legal pair. Then step
through it, to see why.

<details><summary>Hint 1</summary>

You need two lines that reach a cell going the same way, where the one that comes first has turned
more.

</details>
<details><summary>Hint 2</summary>

`cases` is a list of small boards, and `truth` knows the right answer for each. `print(board)`
shows one.

</details>
"""

# %%
break_the_third_judge = None  # replace None with a board
### BEGIN SOLUTION
break_the_third_judge = "A/B/./A"
### END SOLUTION

# %%
check("break_the_third_judge", break_the_third_judge)

# %% [markdown]
"""
### Exercise 4 (hard): a judge for any rule

Write `k_turn_judge(board, a, b, k)`. It gives `True` if a line can join the tiles `a` and `b` with
at most `k` turns, and `False` if not. It must **ignore their kinds**, so `find_link` will not do.
Try to write it without looking back. You can play with it in lesson 8.

<details><summary>Hint 1</summary>

`onward` has the limit of two turns built in. And what must the search remember about each arrival?

</details>
<details><summary>Hint 2</summary>

There is another way, with no directions to remember. Slide from `a` in all four directions as far
as the blanks go: those cells need no turn. Slide again from all of them: one turn. Do that `k + 1`
times.

</details>
"""


# %%
def k_turn_judge(board, a, b, k):
    """Can a line join a and b, whatever their kinds, with at most k turns?"""
    ### BEGIN SOLUTION
    reached, layer = {a}, {a}
    for _ in range(k + 1):
        found = set()
        for (row, col), (d_row, d_col) in product(layer, MOVES.values()):
            cell = (row + d_row, col + d_col)
            while cell in board.blanks:
                found.add(cell)
                cell = (cell[0] + d_row, cell[1] + d_col)
            if cell == b:
                return True
        layer = found - reached
        reached |= found
    return False
    ### END SOLUTION


# %%
check("k_turn_judge", k_turn_judge)

# %% [markdown]
"""
## 7. The best link

Our judge stops at its first arrival. That is the *shortest* legal line, but it may have a turn that
it does not need, which looks silly on the screen. The game wants the fewest turns first, and then
the fewest steps. So mazekit's judge lets the search finish, and picks the best arrival. Here are
both answers, and its source. (Its `onward` differs a little from ours: it also takes the route, so
that a line never steps straight back.)
"""

# %%
board, a, b = Board.from_text("A./../BA"), (0, 0), (2, 1)
first = list(right_judge(board, a, b))[-1]
show(
    {"the first arrival": show(board, first.path), "the best": show(board, find_link(board, a, b))}
)

# %%
show_source("judge")

# %% [markdown]
"""
What do the links of a real game look like? We have 40 games' worth. **Predict:** which is most
common, no turn, one turn or two? And are most links long or short?
"""

# %%
links = [find_link(*move) for game in games for move in game]
turns = Counter(link.turns for link in links)
by_turns = [[link.length for link in links if link.turns == count] for count in range(3)]
names = [f"turns: {count} ({turns[count] / len(links):.0%} of links)" for count in range(3)]

plt.hist(by_turns, [n + 0.5 for n in range(26)], stacked=True, label=names, edgecolor="white")
short = sum(link.length <= 5 for link in links) / len(links)
plt.title(f"{short:.0%} of links take at most 5 steps, and the long ones mostly turn twice")
plt.xlabel("length of the link (steps)")
plt.ylabel("links")
plt.legend()
plt.show()

# %% [markdown]
"""
## What you found

- A search must remember everything that its future depends on. Here that is the cell, the
  direction and the turns.
- A bug that is rare in one move can be common in one game.
- A fix that repairs your example may not repair the bug.
- Brute force on every small case is a strong test, and its failures are small enough to read.

What if no pair can be linked at all? See [6. Deadlocks](06_deadlocks.ipynb).
"""
