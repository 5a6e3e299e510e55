# %% [markdown]
"""
# 11. Beyond mazes

You have learned three ideas with two games. In this lesson, each idea solves a problem that has no
walls and no tiles.

This lesson is not part of the short course. You need lessons 4 and 7 for it, and "Trying every
possibility" from the end of lesson 2. Its three parts are independent, so you can take a break
after any of them.

| Part | After it you can | Time |
|---|---|---|
| A. Queens on a chessboard | Use backtracking to solve a puzzle | 45 minutes |
| B. Water jugs | Use breadth-first search when there is no grid | 50 minutes |
| C. The Game of Life | Use two buffers in a simulation | 45 minutes |

The lesson ends with ideas for a project. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from collections import deque

from IPython.display import display

from mazekit import Screen, check, reveal, step_through, trace

# %% [markdown]
"""
# Part A. Queens on a chessboard

## 1. The puzzle

In chess, a queen attacks every cell in its row, in its column and on its two diagonals. Can you
place `n` queens on a board of `n` × `n` cells, so that no queen attacks another? Here is a solution
for `n = 4`:

```
. Q . .
. . . Q
Q . . .
. . Q .
```

Every row must contain exactly one queen. So we place the queens one row at a time, from the top.
The list `queens` contains the cells of the queens that we have placed so far.

`is_safe` tests whether a new queen can stand in `(row, col)`. Two cells are on the same diagonal if
the difference between their rows equals the difference between their columns. The function `abs`
removes a minus sign.
"""


# %%
def is_safe(queens, row, col):
    for other_row, other_col in queens:
        if col == other_col:
            return False  # the same column
        if abs(row - other_row) == abs(col - other_col):
            return False  # the same diagonal
    return True


for col in range(4):
    print("with a queen in (0, 1), the cell", (1, col), "is safe:", is_safe([(0, 1)], 1, col))

# %% [markdown]
"""
## 2. Choose, explore, undo

The search follows the pattern from lesson 2. It **chooses** a safe cell in the current row, and
**explores** the rows below. If that fails, it **undoes** the choice, and tries the next column.

The search never places a queen on a cell that is attacked. So it never examines any board that
contains those two attacking queens. This is called **pruning**, and it saves most of the work.

The stepper opens at the first dead end. There are queens in `(0, 0)` and `(1, 2)`. The picture
marks them with their indexes in the list, `[0]` and `[1]`. No cell in row 2 is safe, so that call
returns `False`. Press **Next** a few times to see the second queen being removed.
"""


# %%
def place_queens(n, queens):
    row = len(queens)  # the first row that has no queen yet
    if row == n:
        return True
    for col in range(n):
        if is_safe(queens, row, col):
            queens.append((row, col))  # choose
            if place_queens(n, queens):  # explore
                return True
            queens.pop()  # undo
    return False


step_through(trace(place_queens, 4, []), on=(4, 4), at=82)

# %% [markdown]
"""
### Exercise 1: count the solutions

`place_queens` stops at its first solution. Now count **all** the solutions, on a board that can
have holes.

The parameter `rows` is a list of strings, one for each row. The board is square, and its size is
from 1 × 1 to 7 × 7. `rows[row][col]` is `"."` for a normal cell, and `"#"` for a hole. A queen
cannot stand in a hole. A hole does not block an attack.

Complete both functions:

- **`solutions_from(rows, queens)`** returns the number of ways to fill the remaining rows, when the
  queens in the list `queens` are already placed. Use `is_safe`.
- **`count_queens(rows)`** returns the number of solutions for the whole board.

For example, `count_queens(["....", "....", "....", "...."])` returns 2. With a hole in `(0, 1)`,
there is only 1 solution.
"""


# %%
def solutions_from(rows, queens):
    """Return the number of ways to place a queen in each remaining row."""
    ### BEGIN SOLUTION
    row = len(queens)
    if row == len(rows):
        return 1
    total = 0
    for col in range(len(rows)):
        if rows[row][col] == "." and is_safe(queens, row, col):
            queens.append((row, col))  # choose
            total += solutions_from(rows, queens)  # explore
            queens.pop()  # undo
    return total
    ### END SOLUTION


def count_queens(rows):
    """Return the number of solutions for the board."""
    ### BEGIN SOLUTION
    return solutions_from(rows, [])
    ### END SOLUTION


# %%
check("count_queens", count_queens)

# %% [markdown]
"""
### HINT
`place_queens` returns as soon as it has one solution. What must it do instead, if it has to find
all of them?

### HINT
The base case is one solution. Otherwise, try each cell of the row that is safe and is not a hole.
Choose it, add the result of the recursive call to a total, and always undo the choice.
`count_queens` makes the first call, with no queens.

### OUTLINE
- `row == len(rows)`: a test that every row has a queen
- `rows[row][col] == "."`: a test that the cell is not a hole
- `total += solutions_from(rows, queens)`: the statement that adds the solutions that follow from
  this choice
- `queens.pop()`: the statement that undoes the choice

### EXPLANATION
This has the same structure as `count_routes` in lesson 2. Each call adds up the results of its
choices. If no cell in the row can be used, the total stays 0.

All the calls share the list `queens`. Without the undo, the old queen would stay on the board while
we try the next column.
"""

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Water jugs

## 3. A puzzle is a graph

You have a jug that holds 3 litres, a jug that holds 5 litres, and a water tap. The jugs have no
marks on them. In one move, you can do one of these things:

- Fill one jug completely.
- Empty one jug.
- Pour from one jug into the other, until the first is empty or the second is full.

A **state** of this puzzle is the amount of water in each jug. For example, `(0, 5)` means that the
small jug is empty and the large jug is full.

Breadth-first search (BFS) needs only a start, and a function that lists the neighbours. Here, the
neighbours of a state are the states that one move can produce.
"""


# %%
def jug_moves(state):
    small, large = state
    to_large = min(small, 5 - large)  # the amount that can be poured into the large jug
    to_small = min(large, 3 - small)
    return [
        (3, large),  # fill the small jug
        (small, 5),  # fill the large jug
        (0, large),  # empty the small jug
        (small, 0),  # empty the large jug
        (small - to_large, large + to_large),  # pour into the large jug
        (small + to_small, large - to_small),  # pour into the small jug
    ]


jug_moves((3, 0))

# %% [markdown]
"""
The function `jug_distances` below is the BFS from lesson 4. Only the names have changed.

**Predict:** both jugs are empty at first. What is the smallest number of moves that leaves exactly
2 litres in the large jug? Try it on paper.
"""

# %%
guess = None  # replace None with a number


def jug_distances(start):
    distance = {start: 0}
    frontier = deque([start])
    while len(frontier) > 0:
        state = frontier.popleft()
        for new_state in jug_moves(state):
            if new_state not in distance:
                distance[new_state] = distance[state] + 1
                frontier.append(new_state)
    return distance


move_counts = []
jug_distance = jug_distances((0, 0))
for state in jug_distance:
    if state[1] == 2:  # the large jug
        move_counts.append(jug_distance[state])
reveal(guess, f"{min(move_counts)} moves")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Fill the large jug, and then pour it into the small jug. That leaves 5 - 3 = 2 litres. BFS finds all
the states that need one move before any state that needs two moves, so we know that there is no
shorter way.

</details>
"""

# %% [markdown]
"""
## 4. Any number of jugs

In the next puzzle there is no tap, and you may not throw water away. The only move is to pour from
one jug into another. There can be more than two jugs, so a state is a tuple with one amount for
each jug.

The function `pour` returns the state after one move. `source` and `target` are the indexes of two
jugs. A tuple cannot be changed. So the function copies the state into a list, changes the list, and
converts it to a tuple. We need tuples because a list cannot be a key of a dictionary.
"""


# %%
def pour(state, sizes, source, target):
    space = sizes[target] - state[target]
    amount = min(state[source], space)
    amounts = list(state)
    amounts[source] -= amount
    amounts[target] += amount
    return tuple(amounts)


pour((8, 0, 0), (8, 5, 3), 0, 1)  # pour from jug 0 into jug 1

# %% [markdown]
"""
### Exercise 2: the fewest pours

Write `fewest_pours(sizes, wanted)`. `sizes` is a tuple with the sizes of one to four jugs, in whole
litres. At the beginning, the first jug is full, and the other jugs are empty.

Return the smallest number of moves after which at least one jug contains exactly `wanted` litres.
This can be 0. Return `None` if it is impossible. `wanted` is at least 1.

For example, `fewest_pours((8, 5, 3), 4)` returns 6. The first line of the function is written for
you. It creates the first state, such as `(8, 0, 0)`.
"""


# %%
def fewest_pours(sizes, wanted):
    """Return the fewest pours after which a jug contains the wanted amount, or None."""
    start = tuple([sizes[0]] + [0] * (len(sizes) - 1))
    ### BEGIN SOLUTION
    distance = {start: 0}
    frontier = deque([start])
    while len(frontier) > 0:
        state = frontier.popleft()
        if wanted in state:
            return distance[state]
        for source in range(len(sizes)):
            for target in range(len(sizes)):
                new_state = pour(state, sizes, source, target)
                if new_state not in distance:
                    distance[new_state] = distance[state] + 1
                    frontier.append(new_state)
    return None
    ### END SOLUTION


# %%
check("fewest_pours", fewest_pours)

# %% [markdown]
"""
### HINT
What are the neighbours of a state in this puzzle? At which moment can the search stop?

### HINT
Use the BFS of `jug_distances`. When a state leaves the queue, test whether it contains the wanted
amount. Its neighbours come from pouring each jug into each jug, which needs two loops. If the queue
becomes empty, the puzzle is impossible.

### OUTLINE
- `wanted in state`: a test that one of the jugs contains the wanted amount
- `pour(state, sizes, source, target)`: the state after this move
- `new_state not in distance`: a test that this state is new
- `distance[state] + 1`: the number of moves that lead to the new state

### EXPLANATION
States leave the queue in the order of their distances. So the first state that contains the wanted
amount needs the fewest moves. If the queue becomes empty, we have tried every state that can be
reached.

Pouring a jug into itself changes nothing. That state is already in `distance`, so we do not need a
special test for it.
"""

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part C. The Game of Life

## 5. The rules

The Game of Life is a simulation that was invented by John Conway. Each cell of a grid is either
alive (`"o"`) or dead (`"."`). In this game a cell has **eight** neighbours, because the diagonal
cells count too.

Time passes in **generations**. In each generation, all the cells change **at the same moment**:

- A living cell stays alive if it has 2 or 3 living neighbours.
- A dead cell becomes alive if it has exactly 3 living neighbours.
- Every other cell is dead in the next generation.

For example, a row of three living cells becomes a column of three:

```
. . .        . o .
o o o   ->   . o .
. . .        . o .
```

`next_symbol` applies the rules to one cell. Positions outside the grid count as dead.
"""


# %%
def next_symbol(grid, row, col):
    """Return the symbol that this cell has in the next generation."""
    alive = 0
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and (r, c) != (row, col) and grid[r][c] == "o":
                alive += 1
    if alive == 3 or (alive == 2 and grid[row][col] == "o"):
        return "o"
    return "."


print("the top middle cell becomes:", next_symbol(["...", "ooo", "..."], 0, 1))

# %% [markdown]
"""
## 6. One grid is not enough

The function `advance_in_place`, in the code below, is a first attempt at one generation. It goes
through the cells in reading order, and stores each new symbol directly in the grid.

Imagine that it runs on the row of three. The cell `(0, 1)` has three living neighbours, so it
becomes alive, which is correct. The next cell is `(0, 2)`, in the top right corner.

**Predict:** how many living neighbours does `next_symbol` count for `(0, 2)`, when
`advance_in_place` reaches that cell?
"""

# %%
guess = None  # replace None with a number


def advance_in_place(grid):
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            grid[row][col] = next_symbol(grid, row, col)


grid = [list("..."), list("ooo"), list("...")]
for col in [0, 1]:  # the first two rounds of advance_in_place(grid)
    grid[0][col] = next_symbol(grid, 0, col)
reveal(guess, (grid[0][1:] + grid[1][1:]).count("o"))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

In the old generation, `(0, 2)` has two living neighbours, so it should stay dead. But the function
has already made `(0, 1)` alive, so it counts three, and the cell becomes alive. It is reading a
grid that is partly old and partly new. The next cell runs the whole generation. The correct result
is a column of three living cells, but this result is different.

</details>
"""

# %%
grid = [list("..."), list("ooo"), list("...")]
advance_in_place(grid)
for symbols in grid:
    print("".join(symbols))

# %% [markdown]
"""
This is the same problem as flicker. In lesson 7, the screen displayed a half-finished frame. Here,
`next_symbol` reads a half-finished grid.

The solution is the same too. Use two grids:

1. **Read** only from the `front` grid, which contains the complete old generation.
2. **Write** only to the `back` grid.
3. When every cell is finished, swap the two grids. In Python: `front, back = back, front`.

### Exercise 3: Life with two buffers

Write `life_after(rows, generations)`. `rows` is a list of strings of `"o"` and `"."`, which all
have the same length. Return the grid after that number of generations, as a list of strings.
`generations` can be 0.

For example, `life_after(["...", "ooo", "..."], 1)` returns `[".o.", ".o.", ".o."]`.

A string cannot be changed, so the first two lines create two separate grids as lists of lists. At
the end, you must convert each row back to a string. `"".join([".", "o", "."])` returns `".o."`.
"""


# %%
def life_after(rows, generations):
    """Return the grid after that number of generations, as a list of strings."""
    front = [list(row) for row in rows]  # each string becomes a list of symbols
    back = [list(row) for row in rows]
    ### BEGIN SOLUTION
    for _ in range(generations):
        for row in range(len(rows)):
            for col in range(len(rows[0])):
                back[row][col] = next_symbol(front, row, col)
        front, back = back, front

    result = []
    for symbols in front:
        result.append("".join(symbols))
    return result
    ### END SOLUTION


# %%
check("life_after", life_after)

# %% [markdown]
"""
### HINT
From which grid do you read, and to which do you write? How often do they change places?

### HINT
For each generation, calculate every cell from the front grid, and store it in the back grid. Swap
the two grids only after the last cell. At the end, convert the rows of the front grid to strings.

### OUTLINE
- `back[row][col]`: the place where the new symbol is stored
- `next_symbol(front, row, col)`: the new symbol, calculated from the old generation
- `front, back = back, front`: the statement that swaps the two grids
- `"".join(symbols)`: one row, as a string

### EXPLANATION
`front` does not change during a generation, so every cell sees the same old grid. After the swap,
`back` contains an older generation, but that does no harm, because we overwrite every cell of it.

Writing only `front = back` would be a mistake. Both names would then refer to the same grid, and
the second generation would have only one buffer again.
"""

# %% [markdown]
"""
When your answer passes, run the next cell to watch your own Game of Life. A timer calls
`life_after` about three times each second. The shape at the top left is called a *glider*, because
it travels across the grid. When it reaches the edge, it turns into a square that no longer changes.

You can change the starting pattern, and run the cell again. You can add rows, or make them
longer, but all the rows must have the same length.
"""

# %%
CELL = 20
pattern = [
    "..o.................",
    "o.o.................",
    ".oo...........ooo...",
]
LIFE_COLS = len(pattern[0])
life = {"rows": pattern + ["." * LIFE_COLS] * 11}  # with 11 empty rows below the pattern
LIFE_ROWS = len(life["rows"])


def draw_life(canvas):
    canvas.fill_style = "ivory"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.fill_style = "seagreen"
    for row in range(LIFE_ROWS):
        for col in range(LIFE_COLS):
            if life["rows"][row][col] == "o":
                canvas.fill_rect(col * CELL, row * CELL, CELL - 1, CELL - 1)


def next_generation():
    life["rows"] = life_after(life["rows"], 1)


if check("life_after", life_after).passed:
    screen = Screen(LIFE_COLS * CELL, LIFE_ROWS * CELL, draw_life)
    screen.every(0.35, next_generation)
    display(screen)
else:
    print("Finish exercise 3, and then run this cell again.")

# %% [markdown]
"""
## Summary

| If a problem | Then think of |
|---|---|
| is a series of choices, and a bad choice can be noticed early | backtracking: choose, explore and undo |
| asks for the smallest number of moves between states | breadth-first search |
| builds a new picture or grid while the old one is still in use | two buffers |

You have reached the end of the course. Well done!

---

## Going further: a project of your own

Choose one of these projects. Write it in a new notebook that runs from top to bottom. The page
[Public names](../docs/api.md) lists everything that you can import from `mazekit`.

- **Keys and locks.** Add keys and locked doors to a maze, so that every level can still be won.
  What is the state of the search?
- **Another carving algorithm.** Look up "hunt and kill", "sidewinder" or "recursive division", and
  program it. Compare its mazes with those of lesson 9.
- **Falling tiles.** Let the tiles fall down after each pair is removed. How often does a game now
  end in a deadlock?
- **A chase.** Copy your maze game from lesson 7. Add a monster that uses a timer, as in lesson 8,
  and BFS to follow the player.

You can use this table to assess your project.

| | 0 points | 1 point | 2 points |
|---|---|---|---|
| It works | It does not run | It runs, with some mistakes | It runs, and handles unusual cases |
| It is tested | Not at all | On a few examples | Against a second method, on many random cases |
| It is measured | Not at all | With one run | With many runs, in a labelled plot |
| It is explained | Not at all | You say what it does | You say why it is correct, and what its limits are |
| It is readable | It is hard to follow | It has clear names | It has clear names, and the model is separate from the view |

**Further reading**

- [Solving Any Sudoku Puzzle](https://github.com/norvig/pytudes/blob/main/ipynb/Sudoku.ipynb), by
  Peter Norvig, uses backtracking with much more pruning.
- [Conway's Game of Life](https://github.com/norvig/pytudes/blob/main/ipynb/Life.ipynb), by the same
  author, stores the game as a set of living cells.
"""
