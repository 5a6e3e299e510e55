# %% [markdown]
"""
# 5. The link judge

In the tile game Lianliankan, you can remove two matching tiles if a line joins them and turns at
most twice. We call the function that decides this the **judge**. In this lesson you write a judge
with breadth-first search (BFS).

The lesson has two parts. Take a break between them.

| Part | After it you can | Time |
|---|---|---|
| A. Write the judge | Solve a new problem with BFS, by choosing what a move is | 55 minutes |
| B. Play with your judge | Test a judge, and explain what a search must remember | 30 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from collections import deque

from IPython.display import display

from mazekit import (
    PCG32,
    Board,
    Probe,
    check,
    find_link,
    legal_moves,
    link_steps,
    play,
    reveal,
    show,
    step_through,
)

# %% [markdown]
"""
# Part A. Write the judge

## 1. Boards and links

We write a board as text. A letter or a digit is a tile, `.` is an empty cell, and `/` separates the
rows. The symbol on a tile is called its **kind**.

The board is surrounded by a **border** of empty cells. The border's top row is row -1, and its left
column is column -1.

- `board[cell]` is the kind of the tile in that cell.
- `board.tiles` contains the cells that have a tile.
- `board.blanks` is the set of all the empty cells, **including the border**.
"""

# %%
board = Board.from_text("A..B/C.BA")
print("the kind at (1, 0):", board[(1, 0)])
print("(0, 1) is empty:", (0, 1) in board.blanks)
print("(-1, 0) is empty:", (-1, 0) in board.blanks)  # in the border
print("(-2, 0) is empty:", (-2, 0) in board.blanks)  # outside the border
show(board)

# %% [markdown]
"""
A **link** is a line that joins two tiles of the same kind, passes only through empty cells, and has
at most two turns. Its length does not matter.

A straight part of a line is called a **segment**. A line always has one more segment than it has
turns.

![Three small boards. On the first, a straight line joins two A tiles. On the second, the line has one turn. On the third, it goes up into the border, across and down, with two turns.](figures/turns.png)

Now look at this board:

```
AB
BA
```

**Predict:** what is the smallest number of turns in a line that joins the two `A` tiles? The line
may use the border.
"""

# %%
guess = None  # replace None with a number

crossed = Board.from_text("AB/BA")
line = find_link(crossed, (0, 0), (1, 1), max_turns=9)  # mazekit's own judge
reveal(guess, line.turns, show(crossed, line))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The line must leave the first tile through the border, go around a corner of the board, and come
back in. That needs four segments, and so three turns. These two tiles therefore have no link.

</details>
"""

# %% [markdown]
"""
## 2. A move is a whole segment

In lesson 4, BFS found the smallest number of *steps*. Now we do not care about steps. We want the
smallest number of *turns*, which means the smallest number of segments.

BFS can find that too. It always finds the smallest number of **moves**, and we are free to decide
what a move is. So we decide: **one move is one whole segment**. A move goes straight up, down, left
or right, through empty cells. It can end at any of those cells, or at the tile that we want to
reach.

![Three pictures of a board with two A tiles. The cells that one segment can reach have the number 1. The cells that need two segments have the number 2. A third segment reaches the other A.](figures/segment_layers.png)

Layer 1 contains the cells that one segment can reach. Layer 2 contains the cells that need two
segments, and so on. Two turns mean three segments. So **two tiles of the same kind have a link if
the second tile is in layer 1, 2 or 3**.

We need a function that lists the moves from a cell. It will take the place of `maze.neighbours`.
The code below slides in one direction. On the board `A..B/C.BA`, it starts at `(0, 1)`, beside
the first `A`, and goes to the right while the cells are empty.

A **direction** is a pair, `(d_row, d_col)`: the change in the row and the change in the column for
one step. You will need the list `DIRECTIONS` in the exercise.
"""

# %%
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right

row = 0
col = 1
while (row, col) in board.blanks:
    print((row, col), "is empty")
    col += 1  # this is short for col = col + 1
print("stopped at", (row, col))

# %% [markdown]
"""
### Exercise 1: the moves from a cell

Write `straight_moves(board, cell, goal)`. It returns a list of all the cells that you can reach
from `cell` in one straight line, in any order. `goal` is the cell of the tile that we want to
reach.

For each of the four `DIRECTIONS`, slide away from `cell`:

- Every empty cell that you pass belongs in the list.
- Stop at the first position that is not in `board.blanks`. If that position is `goal`, it belongs
  in the list too.

For example, on the board `A..B/C.BA`, `straight_moves(board, (1, 1), (1, 3))` returns
`[(0, 1), (-1, 1), (2, 1)]`. The tiles to the left and to the right are in the way, and neither of
them is the goal.
"""


# %%
def straight_moves(board, cell, goal):
    """Return a list of the cells at which one segment from cell can end."""
    ### BEGIN SOLUTION
    moves = []
    for d_row, d_col in DIRECTIONS:
        row = cell[0] + d_row
        col = cell[1] + d_col
        while (row, col) in board.blanks:
            moves.append((row, col))
            row += d_row
            col += d_col
        if (row, col) == goal:
            moves.append(goal)
    return moves
    ### END SOLUTION


# %%
check("straight_moves", straight_moves)

# %% [markdown]
"""
### HINT
The code above this exercise slides only to the right. What must change for it to slide in any
direction? Why must it begin one step away from the cell, and not on it?

### HINT
For each direction, begin one step away from the cell. While that position is empty, add it to your
list, and take another step in the same direction. When the sliding stops, you are on the position
that stopped you. Add it too if it is the goal.

### OUTLINE
- `cell[1] + d_col`: the column one step away from `cell`
- `(row, col) in board.blanks`: a test that this position is empty
- `row += d_row`: the statement that moves the row one step further
- `(row, col) == goal`: a test that we stopped at the goal

### EXPLANATION
The `while` loop stops at a tile, or just outside the border, because neither is in `board.blanks`.
So we need no separate test for the edges.

The goal is a tile, so it stops the loop like any other tile. But it is the one tile at which a
segment may end, so we test for it afterwards.
"""

# %% [markdown]
"""
## 3. The judge

Now you have everything that you need. The judge is the BFS from lesson 4, with these changes:

| | In a maze | In the judge |
|---|---|---|
| The search begins at | `maze.start` | the first tile, `a` |
| The moves from a cell are | `maze.neighbours(cell)` | `straight_moves(board, cell, b)` |
| The dictionary stores | the number of steps | the number of segments |
| The result is | the dictionary | whether `b` was reached with at most 3 segments |

### Exercise 2: the link judge

Write `can_link(board, a, b)`. The arguments `a` and `b` are two different cells, and both contain a
tile. The function returns `True` if the two tiles are of the **same kind** and a line with **at
most two turns** joins them. Otherwise it returns `False`.

For example, on the board `A..B/C.BA`, `can_link(board, (0, 3), (1, 2))` returns `True`.

Exercise 1 must pass before you begin, because the judge uses `straight_moves`. Write the search
yourself. Do not use mazekit's `find_link` or `legal_moves`.
"""


# %%
def can_link(board, a, b):
    """Return True if the tiles in the cells a and b can be removed as a pair."""
    ### BEGIN SOLUTION
    if board[a] != board[b]:
        return False
    segments = {a: 0}
    frontier = deque([a])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for end in straight_moves(board, cell, b):
            if end not in segments:
                segments[end] = segments[cell] + 1
                frontier.append(end)
    return b in segments and segments[b] <= 3
    ### END SOLUTION


# %%
check("can_link", can_link)

# %% [markdown]
"""
### HINT
Use the table in section 3 to translate your BFS from lesson 4. How many segments does a line with
two turns have? And what should happen if the search never reaches `b`?

### HINT
First compare the kinds, because different kinds need no search. Remember that `a` is a position,
and that its kind is stored in the board. Then run BFS from `a`, with your
`straight_moves` as the neighbours. Afterwards, test that `b` is in the dictionary before you read
its number.

### OUTLINE
- `board[a] != board[b]`: a test that the kinds are different
- `frontier.popleft()`: an expression that removes the oldest cell and returns it
- `straight_moves(board, cell, b)`: the cells that one more segment can reach
- `segments[cell] + 1`: the number of segments that are needed to reach `end`
- `segments[b] <= 3`: a test that the line has at most two turns

### EXPLANATION
This is the same BFS as in lesson 4. Only the moves are different. BFS finds the smallest number of
moves to every cell, so `segments[b]` is the smallest number of segments in any line from `a` to
`b`. Three segments have two turns between them.

The search needs to visit each cell only once. A new segment can leave a cell in any direction, so
it does not matter from which direction we arrived.
"""

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Play with your judge

## 4. Your judge in the game

Now put your `can_link` from exercise 2 into the game. The game's own judge still decides whether a
pair is removed, but the game also asks your function about every pair that you try. If the two
disagree, the board shows the line, and gives you the code to step through that pair.

This board has a pair for each of the usual mistakes. Try these first, in this order:

| Pair | The right answer | A judge fails here if it |
|---|---|---|
| A and B, side by side | No | Does not compare the kinds |
| The two E tiles | No | Allows a third turn |
| The two A tiles | Yes | Does not use the border, or allows only one turn |
"""

# %%
if check("can_link", can_link).status != "not attempted":
    display(play(Board.from_text("BACA./.ED../...GE/.F.B./FG.DC"), judge=can_link))
else:
    print("Finish exercise 2, and then run this cell again.")

# %% [markdown]
"""
## 5. What a search must remember

Your judge enters each cell only once, like the search in a maze. Is that always safe?

Many programmers write the judge in another way. They move one cell at a time, and count the turns
as they go. They also enter each cell only once, and their judge is **wrong**. On the board below,
it refuses two `A` tiles that have a link with only one turn.

![The same board twice. On the left, a grey line goes right, up and right, and arrives at (1, 2) with two turns. On the right, an orange line goes right and up, and arrives at (1, 2) with one turn, heading for the goal.](figures/two_arrivals.png)

The line in the left picture reaches the cell `(1, 2)` first, and marks it as seen. That line has
used both its turns, so it cannot go up to the goal. The line in the right picture could go straight
on to the goal. But the cell is already marked, so the search throws that line away.

The two lines are in the same cell, but they cannot do the same things next. All the information
that decides what can happen next is called the **state** of a search. **Skip a cell only if you
have already reached it in the same state.** So you must ask what the state is.

| Search | What decides the possible next moves? | So the state is |
|---|---|---|
| In a maze | Only the cell | The cell |
| A judge that moves one cell at a time | The cell, the direction and the turns that are left | All three |
| Your judge, which moves one segment at a time | The cell, and the segments that are left | The cell (see below) |

In your judge, a new segment can leave a cell in any direction, so the direction does not matter.
The first line that reaches a cell uses the fewest segments. A later line uses at least as many, so it
cannot do better. That is why your judge needs to remember only the
cells. By choosing a good move, you made the state simple.

## Summary

- BFS finds the smallest number of moves. If a move is a whole segment, it finds the smallest number
  of turns.
- A state contains everything that decides what can happen next. In a maze, and in your judge, it is
  enough to remember the cell. In other searches, a state can be more than a cell.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** A line joins two tiles. It goes right, right, down, down and right. How many turns
does it have?
"""

# %%
guess = None  # replace None with a number

stairs = Board.from_text("BBBBBB/BA..BB/BBB.BB/BBB.AB/BBBBBB")
line = find_link(stairs, (1, 1), (3, 4))
reveal(guess, line.turns, show(stairs, line))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

It has three segments: right, down and right. The length of a segment does not matter.

</details>
"""

# %% [markdown]
"""
**Question 2.** Look at the row `A . . B A`. From the left `A`, how many cells can one segment
reach? Remember the border around the board.
"""

# %%
guess = None  # replace None with a number

one_row = Board.from_text("A..BA")
ends = []
for row, col in sorted(one_row.blanks):
    if col == 0 or (row == 0 and col < 3):
        ends.append((row, col))
reveal(guess, len(ends), show(one_row, marks=ends))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

One cell of the border is above the tile, one is below it, and one is to its left. To the right, the
segment can end in either of the two empty cells. Then `B` is in the way.

</details>
"""

# %% [markdown]
"""
**Question 3.** A student tests a judge on all the legal pairs of a board. `legal_moves(board)`
returns them. (In this name, a move means a pair of tiles.) The judge below is very lazy: it answers
`True` for every pair of tiles. On how many of the pairs does the test find a mistake?
"""

# %%
guess = None  # replace None with a number


def lazy_judge(board, a, b):
    return True


deal = Board.deal(6, 8, 8, seed=1)
mistakes = 0
for a, b in legal_moves(deal):
    if not lazy_judge(deal, a, b):
        mistakes += 1
reveal(guess, mistakes)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The test only asks about legal pairs, for which the correct answer is always `True`. So this judge
passes, although it is clearly wrong. A good test also needs cases for which the answer is `False`.

</details>
"""

# %% [markdown]
"""
This is the end of the main part of this lesson. The short course continues with
[7. Double buffering](07_double_buffering.ipynb). If you want to learn more about the tile game
first, go to [6. Deadlocks](06_deadlocks.ipynb).

---

## Going further: wrong judges, and other rules

This section is optional, and takes about 105 minutes.

### Exercise 3 (optional): count the turns

In this exercise, `route` is a list of the cells on a line. Each cell is next to the cell before it. The
**direction** of one step is the pair `(d_row, d_col)`: the change in the row, and the change in the
column. A turn is a place where the direction changes.

For example, take the route `[(0, 0), (0, 1), (0, 2), (1, 2)]`. Its three steps have the directions
`(0, 1)`, `(0, 1)` and `(1, 0)`. The direction changes once, so the route has 1 turn.

Write `count_turns(route)`, which returns the number of turns. The route has at least two cells, and
it never steps straight back to the cell that it has just left.
"""


# %%
def count_turns(route):
    """Return the number of times that the route changes its direction."""
    ### BEGIN SOLUTION
    directions = []
    for i in range(1, len(route)):
        d_row = route[i][0] - route[i - 1][0]
        d_col = route[i][1] - route[i - 1][1]
        directions.append((d_row, d_col))

    turns = 0
    for i in range(1, len(directions)):
        if directions[i] != directions[i - 1]:
            turns += 1
    return turns
    ### END SOLUTION


# %%
check("count_turns", count_turns)

# %% [markdown]
"""
### HINT
A turn needs two steps, one after the other. What must you know about each step before you can
compare them?

### HINT
First build a list of the directions of all the steps. Python cannot subtract one cell from another,
so subtract the rows and the columns separately. Then count how often a direction is different from
the one before it.

### OUTLINE
- `route[i][1] - route[i - 1][1]`: the change in the column
- `directions[i] != directions[i - 1]`: a test that this direction differs from the one before it

### EXPLANATION
Both loops compare an item with the item before it, so both start at index 1. The first step has no
direction before it, so it is never a turn.
"""

# %% [markdown]
"""
### Testing a judge in real games

The next cell plays 10 games. It removes random pairs, and records each of them.
`legal_moves(board)` returns all the pairs that can be linked, and `board.without(a, b)` returns a
new board without one pair. A correct judge must accept every recorded pair.
"""

# %%
played = []  # each item is (board, a, b)
rng = PCG32(1)
for seed in range(10):
    position = Board.deal(6, 8, 8, seed=seed)  # 6 rows, 8 columns and 8 kinds
    moves = legal_moves(position)
    while len(moves) > 0:
        a, b = rng.choice(moves)
        played.append((position, a, b))
        position = position.without(a, b)
        moves = legal_moves(position)


def report(judge):
    refused = 0
    for position, a, b in played:
        if not judge(position, a, b):
            refused += 1
    return f"The judge refuses {refused} of {len(played)} legal pairs."


if check("can_link", can_link).passed:
    print(report(can_link))
else:
    print("Finish exercise 2, and then run this cell again.")

# %% [markdown]
"""
### Moving one cell at a time

Let us write the wrong judge from section 5, and then repair it.

To know whether the next step is a turn, the search must know in which direction the line is moving.
So it stores three values about the end of each line. Together we call them a **probe**:

- `probe.cell` is the cell that the line has reached.
- `probe.direction` is the direction of its last step, as a word such as `"up"`. At the first tile,
  it is `None`.
- `probe.turns` is the number of turns so far.

`Probe(a)` creates the first probe, which has no direction and 0 turns. `next_probes` returns all
the ways to make a line one cell longer.
"""

# %%
NAMED_DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def next_probes(board, probe, goal):
    row, col = probe.cell
    probes = []
    for direction in NAMED_DIRECTIONS:
        d_row, d_col = NAMED_DIRECTIONS[direction]
        cell = (row + d_row, col + d_col)
        turns = probe.turns
        if probe.direction is not None and direction != probe.direction:
            turns += 1
        if turns <= 2 and (cell in board.blanks or cell == goal):
            probes.append(Probe(cell, direction, turns))
    return probes


# A line that has used both of its turns can only go straight on.
next_probes(board, Probe((0, 1), "right", 2), goal=(1, 3))

# %% [markdown]
"""
Here is a BFS that uses probes. Like the search in a maze, it keeps a set of the **cells** that it
has seen, and enters each cell only once. We call it the **simple judge**. To keep the code short,
it does not compare the kinds.
"""


# %%
def simple_judge(board, a, b):
    seen = set()
    frontier = deque([Probe(a)])
    while len(frontier) > 0:
        probe = frontier.popleft()
        if probe.cell == b:
            return True
        for new in next_probes(board, probe, b):
            if new.cell not in seen:
                seen.add(new.cell)
                frontier.append(new)
    return False


print(report(simple_judge))

# %% [markdown]
"""
The simple judge accepts most of the legal pairs, so a few quick tests would not show a problem. But
it refuses some of them.

The stepper shows the same search on the board from section 5. It opens at the moment of the
mistake. The good line has reached `(2, 2)`, and the cell above it is `(1, 2)`. A cross marks that
cell, because another line has been there already, and so the good line is dropped.
"""

# %%
small = Board.from_text(".BA/B../A..")
step_through(link_steps(small, (2, 0), (0, 2), judge="cell_flag"), at=9)

# %% [markdown]
"""
You can also see the simple judge's mistake in a game. Click the `A` at the bottom left, and then the other
`A`.
"""

# %%
play(small, judge=simple_judge)

# %% [markdown]
"""
### Remember the whole state

For a probe, the state is the cell, the direction and the number of turns. So we repair the judge by
storing these states in `seen`, instead of cells.
"""


# %%
def state_judge(board, a, b):
    seen = set()
    frontier = deque([Probe(a)])
    while len(frontier) > 0:
        probe = frontier.popleft()
        if probe.cell == b:
            return True
        for new in next_probes(board, probe, b):
            state = (new.cell, new.direction, new.turns)  # this is the repair
            if state not in seen:
                seen.add(state)
                frontier.append(new)
    return False


print(report(state_judge))

# %% [markdown]
"""
`report` now finds no mistake, but it asks only about legal pairs. A better test compares the judge
with a second judge that we trust, on both legal and illegal pairs. The next cell creates 300 small
random boards, each with two `A` tiles. It compares `state_judge` with mazekit's `find_link`, which
returns `None` when there is no link.

`random_case` returns a random board and the cells of its two `A` tiles. You do not need to read its
code. `assert` does nothing if its condition is true, and stops the cell with an error if it is
false.
"""


# %%
def random_case(seed):
    """Return a random board of 3 x 3 cells, and the cells of its two A tiles."""
    symbols = PCG32(seed).shuffled("AABBB....")
    text = "".join(symbols)
    board = Board.from_text(text[0:3] + "/" + text[3:6] + "/" + text[6:9])
    a, b = [cell for cell in board.tiles if board[cell] == "A"]
    return board, a, b


legal = 0
for seed in range(300):
    test_board, a, b = random_case(seed)
    is_legal = find_link(test_board, a, b) is not None
    assert state_judge(test_board, a, b) == is_legal
    if is_legal:
        legal += 1
print(f"The two judges agree on {legal} legal pairs and {300 - legal} illegal pairs.")

# %% [markdown]
"""
### Exercise 4 (optional): break the simple judge

An example that shows that a program is wrong is called a **counterexample**. Find your own
counterexample for `simple_judge`: a board on which it refuses a legal pair.

The board must have exactly two `A` tiles. Use `B` for the tiles that are in the way. It must not
contain the board from section 5. The check tries the search from both `A` tiles, and one refusal is
enough.

You can design the board by hand, and write it as a string. Or you can write a loop that tests
random boards until it finds one, and store that board in `break_the_judge`.
"""

# %%
break_the_judge = None  # replace None with a board such as "A.B/..A", or write a loop below
### BEGIN SOLUTION
for seed in range(1000):
    candidate, a, b = random_case(seed)
    is_legal = find_link(candidate, a, b) is not None
    if is_legal and not simple_judge(candidate, a, b):
        break_the_judge = candidate
        break
### END SOLUTION

# %%
check("break_the_judge", break_the_judge)

# %% [markdown]
"""
### HINT
You have a judge that you trust, and a function that creates random boards. How could the computer
search for you?

### HINT
Try many seeds. For each, create a random case, and ask both judges. Stop at the first board on
which the pair is legal but the simple judge refuses it, and store that board.

### OUTLINE
- `find_link(candidate, a, b) is not None`: a test that mazekit's judge finds a link
- `not simple_judge(candidate, a, b)`: a test that the simple judge refuses the pair

### EXPLANATION
We run both judges on many small boards, and stop at the first board on which they disagree. This
method works for any function for which you have a second version that you trust.

Small boards are best, because you can then follow the mistake in the stepper. Try
`step_through(link_steps(candidate, a, b, judge="cell_flag"))` in a new cell, and look for the cross
on the link.
"""

# %% [markdown]
"""
### Exercise 5 (optional): a judge for any number of turns

Write `k_turn_judge(board, a, b, k)`. It returns `True` if a line with at most `k` turns can join
the two different tiles `a` and `b`. Otherwise it returns `False`. `k` is 0 or more.

This judge must **ignore the kinds** of the two tiles.
"""


# %%
def k_turn_judge(board, a, b, k):
    """Return True if a line with at most k turns joins a and b, whatever their kinds."""
    ### BEGIN SOLUTION
    segments = {a: 0}
    frontier = deque([a])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for end in straight_moves(board, cell, b):
            if end not in segments:
                segments[end] = segments[cell] + 1
                frontier.append(end)
    return b in segments and segments[b] <= k + 1
    ### END SOLUTION


# %%
check("k_turn_judge", k_turn_judge)

# %% [markdown]
"""
### HINT
Where in your `can_link` does the rule "at most two turns" appear?

### HINT
Use the same search, without the comparison of the kinds. Calculate the limit on the segments from
`k`.

### OUTLINE
- `straight_moves(board, cell, b)`: the cells that one more segment can reach
- `segments[b] <= k + 1`: a test that the line has at most `k` turns

### EXPLANATION
The search already calculates the smallest number of segments to every cell. The rule of the game
appears only in the last line, so that is the only line that needs `k`.
"""

# %% [markdown]
"""
Does the state really need the number of turns? The third judge, below, remembers only the cell and
the direction. It makes fewer mistakes than the simple judge, but it is still wrong.
"""


# %%
def third_judge(board, a, b):
    seen = set()
    frontier = deque([Probe(a)])
    while len(frontier) > 0:
        probe = frontier.popleft()
        if probe.cell == b:
            return True
        for new in next_probes(board, probe, b):
            state = (new.cell, new.direction)  # the turns are missing
            if state not in seen:
                seen.add(state)
                frontier.append(new)
    return False


print(report(third_judge))

# %% [markdown]
"""
### Exercise 6 (optional): break the third judge

Find a board with exactly two `A` tiles on which `third_judge` refuses a legal pair.
"""

# %%
break_the_third_judge = None  # replace None with a board, or write a loop below
### BEGIN SOLUTION
for seed in range(1000):
    candidate, a, b = random_case(seed)
    is_legal = find_link(candidate, a, b) is not None
    if is_legal and not third_judge(candidate, a, b):
        break_the_third_judge = candidate
        break
### END SOLUTION

# %%
check("break_the_third_judge", break_the_third_judge)

# %% [markdown]
"""
### HINT
You need two lines that arrive at one cell in the same direction. The line that arrives first must
have used more turns.

### HINT
Search through random boards, as in exercise 4, but ask the third judge.

### OUTLINE
- `not third_judge(candidate, a, b)`: a test that the third judge refuses the pair

### EXPLANATION
The method is the same as in exercise 4. On the board that it finds, one line reaches a cell with
both turns used. Another line reaches the same cell later, in the same direction, and still has a
turn available. The third judge drops the second line, although only that line can reach the goal.
"""

# %% [markdown]
"""
**Further reading**

- [0-1 BFS](https://cp-algorithms.com/graph/01_bfs.html), from cp-algorithms, describes a search in
  which some moves are free, such as going straight on. It is more advanced, and uses the language
  C++.
"""
