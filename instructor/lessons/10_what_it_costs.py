# %% [markdown]
"""
# 10. What it costs

Will your program still be fast when its input is a hundred times larger? A stopwatch measures only
one input on one computer. In this lesson you learn to count operations instead, and to describe how
that count grows.

This lesson is not part of the short course. You need lessons 2 to 5 for it, including "Trying every
possibility" from the end of lesson 2. Take a break between its two parts.

| Part | After it you can | Time |
|---|---|---|
| A. Big-O notation | Find the order of growth of a short function | 40 minutes |
| B. The cost of our algorithms | Explain the cost of BFS and of backtracking | 65 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from collections import deque

import matplotlib.pyplot as plt

from mazekit import Board, Maze, check, legal_moves, plot_style, reveal

plot_style()

# %% [markdown]
"""
# Part A. Big-O notation

## 1. Count the operations

An **operation** is a small piece of work that always takes about the same time, such as one
addition or one comparison. We call the size of the input `n`.

Each function below does nothing useful. It only counts something, and returns the count. The
functions with loops count how often their innermost line runs. `two_calls` counts how often it
reaches its base case.

The table shows what happens to the counts when `n` is doubled. (In the last line of the code, a
number after a colon sets the width of a printed column.)
"""


# %%
def no_loop(n):
    return 1


def one_loop(n):
    count = 0
    for _ in range(n):
        count += 1
    return count


def nested_loops(n):
    count = 0
    for _ in range(n):
        for _ in range(n):
            count += 1
    return count


def two_calls(n):
    if n == 0:
        return 1
    return two_calls(n - 1) + two_calls(n - 1)


print(" n  no_loop  one_loop  nested_loops  two_calls")
for n in [2, 4, 8, 16]:
    print(f"{n:2} {no_loop(n):8} {one_loop(n):9} {nested_loops(n):13} {two_calls(n):10}")

# %% [markdown]
"""
## 2. Four orders of growth

These four functions show four common **orders of growth**. We write them in **big-O notation**. For
example, O(n) is pronounced "order n". The symbol `^` means "to the power of".

| Order | Name | When `n` is doubled, the work | Typical code |
|---|---|---|---|
| O(1) | constant | stays the same | No loop that depends on `n` |
| O(n) | linear | is about 2 times as large | One loop over the input |
| O(n^2) | quadratic | is about 4 times as large | A loop inside a loop, where both depend on `n` |
| O(2^n) | exponential | grows enormously. (It doubles each time that `n` grows by 1) | A recursion that calls itself twice with `n - 1` |

Big-O notation describes only the growth for large inputs. It has two rules:

1. **Ignore a fixed number that multiplies the work.** Such a number is called a **constant
   factor**. 3 × n operations are O(n), because the work still doubles when `n` doubles.
2. **Keep only the part that grows fastest.** n^2 + n operations are O(n^2). When `n` is 1,000, the
   first part is 1,000,000, so the second part hardly matters.

Strictly, O(n^2) means "grows no faster than n^2". In this course, always choose the slowest-growing
order that fits.

**Predict:** a program with quadratic growth needs 2 seconds for 1,000 items. About how many seconds
does it need for 10,000 items?
"""

# %%
guess = None  # replace None with a number

# nested_loops is quadratic too, so we can try it with an input that is 10 times as large.
seconds = 2 * nested_loops(100) // nested_loops(10)
reveal(guess, f"about {seconds} seconds")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The input is 10 times as large. So the outer loop runs 10 times as often, and the inner loop is 10
times as long. The total work is 10 × 10 = 100 times as large.

</details>
"""

# %% [markdown]
"""
### Exercise 1: find the order of growth

Read the five functions in the next cell, and run the cell. For each function, decide how its count
grows with `n`.
"""


# %%
def alpha(n):
    count = 0
    for _ in range(n):
        count += 1
    for _ in range(n):
        count += 1
    return count


def bravo(n):
    count = 0
    for i in range(n):
        for _ in range(i):
            count += 1
    return count


def charlie(n):
    count = 0
    for _ in range(1000):
        count += 1
    return count


def delta(n):
    if n == 0:
        return 1
    count = 1
    for _ in ["left", "right"]:
        count += delta(n - 1)
    return count


def echo(n):
    count = 0
    for _ in range(n):
        for _ in ["up", "down", "left", "right"]:
            count += 1
    return count


# %% [markdown]
"""
Write your answer as a dictionary with five entries. Each key is the name of a function. Each value
is one of the strings `"O(1)"`, `"O(n)"`, `"O(n^2)"` and `"O(2^n)"`. They begin with the letter O,
and not with a zero. An order can be used more than once.

Copy this line into the answer cell, and replace each question mark:

```python
growth_rates = {"alpha": "?", "bravo": "?", "charlie": "?", "delta": "?", "echo": "?"}
```
"""

# %%
growth_rates = None  # replace this line with your dictionary
### BEGIN SOLUTION
growth_rates = {}
for function in [alpha, bravo, charlie, delta, echo]:
    ratio = function(16) / function(8)
    if ratio < 1.5:
        order = "O(1)"
    elif ratio < 3:
        order = "O(n)"
    elif ratio < 6:
        order = "O(n^2)"
    else:
        order = "O(2^n)"
    growth_rates[function.__name__] = order
### END SOLUTION

# %%
check("growth_rates", growth_rates)

# %% [markdown]
"""
### HINT
For each loop, ask whether its number of rounds depends on `n`. If one loop is **inside** another,
multiply their rounds. If one loop comes **after** another, add their rounds.

### HINT
You can also measure. Call a function with 8 and with 16, and divide the second count by the first.
Compare this ratio with the table in section 2.

The outline below makes all five measurements in a loop. `function.__name__` is the name of a
function, as a string.

### OUTLINE
- `function(16) / function(8)`: the result of calling `function` with 16, divided by the result of
  calling `function` with 8

### EXPLANATION
This code doubles `n`, and looks at the ratio of the two counts. A ratio near 1 means constant
growth, near 2 means linear, and near 4 means quadratic. Among our four orders, a much larger ratio
means exponential.

You can reach the same answers by reading. A loop with a fixed number of rounds is only a constant
factor, however long it is. An inner loop whose length grows from 0 to `n` has about `n / 2` rounds
on average, and the factor 1/2 is ignored. If every call makes two more calls, the number of calls
doubles at each level of the recursion.
"""

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. The cost of our algorithms

## 3. Breadth-first search is linear

Here is a breadth-first search (BFS) that counts its operations. It counts 1 for each cell that
leaves the queue, and 1 for each neighbour that it looks at.

It has a loop inside a loop, so you might expect quadratic growth. But look at the last column of
the output: the work for each cell stays the same.
"""


# %%
def bfs_work(maze):
    work = 0
    seen = {maze.start}
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        work += 1
        for neighbour in maze.neighbours(cell):
            work += 1
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
    return work


print("open cells    work  work for each cell")
for size in [21, 41, 81]:
    maze = Maze.generate(size, seed=1)
    cells = len(maze.find("."))
    work = bfs_work(maze)
    print(f"{cells:10} {work:7} {work / cells:19.1f}")

# %% [markdown]
"""
Each cell leaves the queue once, and the inner loop has at most four rounds. So BFS in a maze is
linear in the number of cells. The carver is linear for the same reason: it enters each room once,
and tries four leaps.

Textbooks describe this with the words of graphs. A **graph** consists of places, called **nodes**,
and connections between them, called **edges**. In a maze, each open cell is a node, and each pair
of neighbouring open cells has an edge. The number of nodes is written **V**, and the number of
edges is written **E**.

BFS handles each node once. It looks along each edge twice, once from each end. That is V + 2 × E
operations, so the cost of BFS is **O(V + E)**. In a maze, a cell has at most four neighbours, so E
is at most 2 × V, and the cost is simply O(V). Textbooks keep both letters, because other graphs can
have far more edges than nodes.

### Exercise 2: the size of a graph

Write `graph_size(maze)`. It returns the pair `(V, E)` for the part of the maze that can be reached
from `maze.start`. Count each edge only once.

For example, the maze `S.E` has 3 nodes and 2 edges, so the result is `(3, 2)`. The mazes of the
check can have cycles, and cells that cannot be reached.
"""


# %%
def graph_size(maze):
    """Return the number of nodes and the number of edges that can be reached from the start."""
    ### BEGIN SOLUTION
    edge_ends = 0
    seen = {maze.start}
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            edge_ends += 1
            if neighbour not in seen:
                seen.add(neighbour)
                frontier.append(neighbour)
    return len(seen), edge_ends // 2
    ### END SOLUTION


# %%
check("graph_size", graph_size)

# %% [markdown]
"""
### HINT
`bfs_work` already meets every node and every edge. How often does it meet each edge?

### HINT
Run the same search. The set of seen cells gives you V. Count every neighbour that the search looks
at, new or not, and calculate E from that count.

### OUTLINE
- `edge_ends += 1`: the statement that counts one end of an edge
- `len(seen)`: the number of nodes
- `edge_ends // 2`: the number of edges

### EXPLANATION
We count every neighbour, including those that we have already seen. If we counted only new
neighbours, we would miss the edges that close a cycle. Every edge has two ends, so we divide the
total by 2.
"""

# %% [markdown]
"""
## 4. A set or a list?

We counted `neighbour not in seen` as one operation. That is correct for a **set**. A set calculates
a storage position from the value, and looks only there. This calculation is called **hashing**. On
average it takes the same time however large the set is, so the test is O(1). Dictionaries use
hashing too.

For a **list**, the test `in` must compare the value with the items one by one. That is O(n). The
next function is a BFS that stores `seen` in a list, and counts these comparisons.
`seen.index(neighbour)` is the position of the neighbour in the list.
"""


# %%
def list_comparisons(maze):
    comparisons = 0
    seen = [maze.start]
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour in seen:
                comparisons += seen.index(neighbour) + 1  # the test stops at the neighbour
            else:
                comparisons += len(seen)  # the test goes through the whole list
                seen.append(neighbour)
                frontier.append(neighbour)
    return comparisons


print(list_comparisons(Maze.generate(21, seed=1)), "comparisons in a maze of size 21")

# %% [markdown]
"""
**Predict:** a maze of size 41 has 4 times as many open cells as a maze of size 21. By what number
is the count of comparisons multiplied?
"""

# %%
guess = None  # replace None with a number

cell_counts = []
with_list = []
with_set = []
for size in [11, 21, 31, 41]:
    maze = Maze.generate(size, seed=1)
    cell_counts.append(len(maze.find(".")))
    with_list.append(list_comparisons(maze))
    with_set.append(bfs_work(maze))

plt.plot(cell_counts, with_list, "o-", label="seen is a list")
plt.plot(cell_counts, with_set, "o-", label="seen is a set")
plt.title(
    f"For {cell_counts[3]} cells, a list needs {with_list[3]} operations, a set {with_set[3]}"
)
plt.xlabel("open cells")
plt.ylabel("operations")
plt.legend()
reveal(guess, f"about {with_list[3] / with_list[1]:.0f} times as many")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

There are 4 times as many tests, and each test goes through a list that is 4 times as long. That
makes 4 × 4 = 16, so the search has become quadratic. Both versions find the same cells, so you
cannot see this problem by checking their results.

</details>
"""

# %% [markdown]
"""
## 5. Backtracking can be exponential

The carver backtracks, but it never undoes anything. So it opens each room once, and it is linear.
Backtracking with undo is different. `count_routes` in lesson 2 removes its marks, so it enters the
same cell many times, once for each way of getting there.

The next function makes the same calls as `count_routes`, and counts them. We run it on square grids
with no walls. The count grows extremely quickly, so do not try a size above 5.
"""


# %%
def count_calls(maze, cell, on_route):
    if cell == maze.exit:
        return 1
    calls = 1
    on_route.add(cell)
    for neighbour in maze.neighbours(cell):
        if neighbour not in on_route:
            calls += count_calls(maze, neighbour, on_route)
    on_route.remove(cell)
    return calls


for size in [2, 3, 4, 5]:
    text = ("." * size + "\n") * size
    hall = Maze.from_text(text, start=(0, 0), exit=(size - 1, size - 1))
    print(size * size, "cells:", count_calls(hall, hall.start, set()), "calls")

# %% [markdown]
"""
There is a choice at almost every cell, and each choice multiplies the number of routes. A faster
computer hardly helps with such growth. Only a better algorithm does.

## 6. Do not solve the same problem twice

Sometimes a recursion meets the same smaller problem many times. It saves work if it remembers the
problems that it has already examined, just as BFS remembers its cells in `seen`.

Here is an example from the tile game. On the board `AABBCCDDEEFF`, the six pairs can be removed in
any order. Removing A and then B leaves the same board as removing B and then A. A solver that tries
every order therefore examines the same boards again and again.

The function below counts the boards that such a solver examines. With `remember=True`, it skips a
board that it has examined before.
"""


# %%
def count_boards(board, examined, remember):
    if remember and board in examined:
        return 0
    examined.add(board)
    count = 1
    for a, b in legal_moves(board):  # every pair that can be removed
        count += count_boards(board.without(a, b), examined, remember)
    return count


six_pairs = Board.from_text("AABBCCDDEEFF")
print(count_boards(six_pairs, set(), remember=False), "boards if nothing is remembered")

# %% [markdown]
"""
**Predict:** how many *different* boards are there, including the full board and the empty board?
Each of the six pairs is either still there or already removed.
"""

# %%
guess = None  # replace None with a number

reveal(guess, count_boards(six_pairs, set(), remember=True))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

There are two possibilities for each of the six pairs, so there are 2 × 2 × 2 × 2 × 2 × 2 = 64
boards. Remembering them saves most of the work. But the number still doubles with every extra pair,
so the growth is still exponential.

A function that needs the *result* of each smaller problem, such as `most_pairs` in lesson 6, can
store these results in a dictionary, and use them again. That technique is called **memoisation**.

</details>
"""

# %% [markdown]
"""
## Summary

- Big-O notation describes how the work grows with the input. It ignores constant factors.
- BFS and the carver are linear: O(V + E).
- The test `in` is O(1) on average for a set, but O(n) for a list. The wrong choice makes BFS
  quadratic.
- Backtracking with undo can be exponential. If the same smaller problem appears many times,
  remember it.

This is the end of the main part of this lesson. The last lesson is
[11. Beyond mazes](11_beyond_mazes.ipynb).

---

## Going further: the constant factor

This section is optional, and takes about 35 minutes.

Two linear programs can still have very different speeds, because big-O notation hides the constant
factor. To find out where the time goes, do not guess. Measure it. Try these two notebook commands,
each in a new cell:

- `%timeit bfs_work(maze)` runs the call many times. The first number in its output is the average
  time. `ms` means thousandths of a second, and `μs` means millionths.
- `%prun bfs_work(Maze.generate(301, seed=1))` runs a **profiler**, which lists every function that
  was called. The column `ncalls` is the number of calls, and `tottime` is the time in that function
  itself, in seconds.

The profiler shows that much of the time is spent in `neighbours`. One way to make BFS faster is to
use the flat grid from the end of lesson 1. A cell is then a single number, and the distances fit in
a list.

The next function returns the indexes next to an index. It does the same job as exercise 3 of lesson
1, and it does not look at walls.
"""


# %%
def indexes_around(index, rows, cols):
    around = []
    if index // cols > 0:
        around.append(index - cols)
    if index // cols < rows - 1:
        around.append(index + cols)
    if index % cols > 0:
        around.append(index - 1)
    if index % cols < cols - 1:
        around.append(index + 1)
    return around


indexes_around(6, 5, 7)

# %% [markdown]
"""
### Exercise 3 (optional): BFS on a flat grid

Write `flat_distances(cells, cols, start)`.

- `cells` is a flat grid: one string of `"#"` and `"."`, with `cols` characters for each row. It may
  have no outer wall.
- `start` is the index of an open cell.

Return a list with one number for each index. The number is the cell's distance from `start`, or -1
if the cell is a wall or cannot be reached.

For example, `flat_distances("..#.", 2, 0)` returns `[0, 1, -1, 2]`.
"""


# %%
def flat_distances(cells, cols, start):
    """Return a list of the distance of each index from start, with -1 where there is none."""
    ### BEGIN SOLUTION
    rows = len(cells) // cols
    distance = [-1] * len(cells)
    distance[start] = 0
    frontier = deque([start])
    while len(frontier) > 0:
        index = frontier.popleft()
        for neighbour in indexes_around(index, rows, cols):
            if cells[neighbour] == "." and distance[neighbour] == -1:
                distance[neighbour] = distance[index] + 1
                frontier.append(neighbour)
    return distance
    ### END SOLUTION


# %%
check("flat_distances", flat_distances)

# %% [markdown]
"""
### HINT
Your BFS used a dictionary to know which cells are new. Which value in the list means the same
thing?

### HINT
Calculate the number of rows, and create a list in which no cell has been found yet. Then run the
usual BFS on indexes. `indexes_around` includes walls, so a neighbour must be both open and new.

### OUTLINE
- `[-1] * len(cells)`: a list with -1 for every cell
- `indexes_around(index, rows, cols)`: the indexes next to this one
- `distance[neighbour] == -1`: a test that the neighbour has not been found yet
- `distance[index] + 1`: the distance of the neighbour

### EXPLANATION
The algorithm is the same BFS, so it is still O(V + E). The value -1 means "not found yet". Walls
and unreachable cells are never found, so they keep that value.

Is the constant factor smaller? Measure it. In a new cell, run
`%timeit flat_distances(maze.cells, maze.cols, maze.cols + 1)`. Compare the result with
`%timeit bfs_work(maze)`, which searches the same maze.
"""

# %% [markdown]
"""
**Further reading**

- [Big-O Notation](https://runestone.academy/ns/books/published/pythonds3/AlgorithmAnalysis/BigONotation.html),
  by Brad Miller and David Ranum, has more examples.
- [The Python Profilers](https://docs.python.org/3/library/profile.html), in Python's manual,
  explains the output of `%prun`.
"""
