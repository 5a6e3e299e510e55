# %% [markdown]
"""
# 4. Shortest paths

Pour water in at the start of a maze. It spreads along every corridor at the same speed, so it
first reaches the exit by a shortest way. **Breadth-first search** (BFS) is that water.

After this lesson you can write BFS, explain why its paths are shortest, and use it to test a
program. It takes about 60 minutes. Begin with **Run ▸ Run All Cells**.
"""

# %%
from collections import deque
from itertools import accumulate
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt

from mazekit import (
    Carve,
    Found,
    Maze,
    Visit,
    carve_steps,
    check,
    plot_style,
    shortest_path,
    show,
    step_through,
)

plot_style()

# %% [markdown]
"""
## 1. Queues

A stack gives you its *newest* item. A **queue** gives you its *oldest*, like the line in a shop:
first in, first out.

Python's `deque` (say "deck") can be either. `append` adds at the right end. `pop` takes from the
right, which makes it a stack. `popleft` takes from the left, which makes it a queue. A list has
`pop(0)` too, but that shifts every other item along, and is slow on a long list.

**Predict** both lines of output.
"""

# %%
waiting = deque(["first", "second", "third"])
print("a queue serves:", waiting.popleft())
print("a stack serves:", waiting.pop())

# %% [markdown]
"""
## 2. The search

The *frontier* is a queue of the cells that we have found, but whose neighbours we have not yet looked at. We take
the oldest, and add each neighbour that is new. `came_from` notes how we found each cell, and also
tells us which cells we have seen. At the exit we follow it back to the start. The steps are
`Visit(cell, came_from, distance)` and `Found(path)`. `take(frontier)` means `frontier.popleft()`;
it is an argument so that we can change it later.

This maze has loops, so there is more than one way. Step through it. Each cell shows its distance,
and an arrow to where it came from. **Watch the queue:** how many different distances are in it at
one time?
"""


# %%
def trace_back(came_from, cell):
    path = [cell]
    while came_from[path[-1]] is not None:
        path.append(came_from[path[-1]])
    return path[::-1]


def search(maze, take=deque.popleft):
    came_from = {maze.start: None}
    frontier = deque([Visit(maze.start)])
    while frontier:
        visit = take(frontier)
        for cell in maze.neighbours(visit.cell):
            if cell not in came_from:
                came_from[cell] = visit.cell  # mark it now
                frontier.append(Visit(cell, visit.cell, visit.distance + 1))
        yield visit
        if visit.cell == maze.exit:
            yield Found(trace_back(came_from, maze.exit))
            return


maze = Maze.generate(11, seed=2).with_loops(5, seed=2)
step_through(search(maze))

# %% [markdown]
"""
## 3. Why it is shortest

The queue never holds more than two distances: some cells at `d`, and behind them some at `d + 1`.
Taking a cell at `d` adds only cells at `d + 1`, at the back. So all cells at one distance are taken
before any at the next.

Now suppose a cell had a shorter way than the one that we found. The cell before it on that way
would have been taken earlier, and would have found it first.

This needs the queue. **Predict:** what changes if we take the newest cell, with `pop`?
"""

# %%
step_through({"Queue: breadth first": search(maze), "Stack: depth first": search(maze, deque.pop)})

# %% [markdown]
"""
With a stack, the search dives down one corridor and keeps the first way that it meets. It may look
at fewer cells, but it promises nothing about the length.

Be careful how you test this. **Predict:** in how many of 100 *perfect* mazes does the stack give a
longer path than the queue? And when each maze has 20 loops?
"""


# %%
def length(steps):
    found = list(steps)[-1]
    return len(found.path) - 1


for loops in (0, 20):
    mazes = [Maze.generate(21, seed=seed).with_loops(loops, seed=seed) for seed in range(100)]
    extra = [length(search(each, deque.pop)) - length(search(each)) for each in mazes]
    longer, shorter = sum(n > 0 for n in extra), sum(n < 0 for n in extra)
    print(f"{loops} loops: the stack's path is longer in {longer} mazes, and shorter in {shorter}")

# %% [markdown]
"""
A perfect maze has only one path, so it can never show this bug.

Often we want the distance of every cell. Then we need no exit, and one dictionary can hold both the
distances and the marks. Here is BFS in its smallest form. It is worth learning by heart.
"""


# %%
def distances(maze):
    distance = {maze.start: 0}
    frontier = deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance


show(maze, labels=distances(maze))

# %% [markdown]
"""
### Exercise 1 (warm-up): walk downhill

The distances alone are enough to find the way home. Write `walk_downhill(maze, distance, cell)`,
where `distance` is a dictionary like the one in the picture. It gives a shortest path from `cell`
to the start, as a list of cells with both ends. Do not search again.

<details><summary>Hint</summary>

Every cell but the start has a neighbour whose distance is one less. Step there, until you are at 0.

</details>
"""


# %%
def walk_downhill(maze, distance, cell):
    """A shortest path from cell to the start."""
    ### BEGIN SOLUTION
    path = [cell]
    while distance[path[-1]] > 0:
        path.append(min(maze.neighbours(path[-1]), key=distance.get))
    return path
    ### END SOLUTION


# %%
check("walk_downhill", walk_downhill)

# %% [markdown]
"""
### Exercise 2: the nearest fire exit

A building has several fire exits, and each cell needs its distance to the *nearest* one. Write
`bfs_distances(maze, sources)`, where `sources` is a list of cells. It gives a dictionary from each
cell that can be reached to its distance from the nearest source.

Use **one** search, however many sources there are. The checker counts how often you call
`maze.neighbours`.

<details><summary>Hint</summary>

Pour the water in at all the sources at the same moment. What is in the queue before the loop begins?

</details>
"""


# %%
def bfs_distances(maze, sources):
    """Each reachable cell's distance from the nearest of the sources."""
    ### BEGIN SOLUTION
    distance = dict.fromkeys(sources, 0)
    frontier = deque(sources)
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead] = distance[cell] + 1
                frontier.append(ahead)
    return distance
    ### END SOLUTION


# %%
check("bfs_distances", bfs_distances)

# %% [markdown]
"""
## 4. Where should the exit go?

The opposite corner looks far away, but a maze does not care how things look. With all the
distances in hand, we can put the exit on the cell that is truly farthest. That is what
`Maze.generate(..., exit="farthest")` does.

**Predict:** over 300 mazes of 41 × 41 cells, how much longer is the way to the farthest cell than
the way to the corner?
"""

# %%
tables = [distances(Maze.generate(41, seed=seed)) for seed in range(300)]
corner = [table[39, 39] for table in tables]
farthest = [max(table.values()) for table in tables]

for name, lengths in (("the corner", corner), ("the farthest cell", farthest)):
    plt.hist(lengths, range(60, 660, 20), alpha=0.7, label=f"{name}: mean {mean(lengths):.0f}")
plt.title(f"The farthest cell is {mean(farthest) / mean(corner):.1f} times as far as the corner")
plt.xlabel("shortest path (steps)")
plt.ylabel("mazes")
plt.legend()
plt.show()

# %% [markdown]
"""
In lesson 3 we measured the carver's peak depth. That came from a stack, while the maze was being
made. The farthest distance comes from a queue, afterwards.

**Predict:** if we plot one against the other for the same 300 mazes, do we get a round cloud, a
narrow cloud, or something else? Then try to read a formula from the first few pairs.
"""


# %%
def peak(steps):
    return max(accumulate(1 if isinstance(step, Carve) else -1 for step in steps))


peaks = [peak(carve_steps(41, seed=seed)) for seed in range(300)]
print("(peak, farthest):", *zip(peaks[:5], farthest[:5], strict=True))
plt.plot(peaks, farthest, ".")
plt.title("No cloud at all: every maze lies on one straight line")
plt.xlabel("peak depth while carving (rooms)")
plt.ylabel("distance to the farthest cell (steps)")
plt.show()

# %% [markdown]
"""
The carver's stack is the one path from the start to its top room. A stack of `depth` rooms has
`depth - 1` leaps in it, and a leap is two steps. So **farthest = 2 × (peak depth − 1)**, exactly.
Two different algorithms have just checked each other.
"""

# %%
assert farthest == [2 * (depth - 1) for depth in peaks]

# %% [markdown]
"""
## 5. BFS as a test

You may read that a corner exit is *sometimes* cut off, so that a game must check each maze and try
again. BFS can tell us. We test 100 seeds at an odd size. Then we imitate a program that accepts an
even size without rounding it: its rooms are still on the odd cells, and it digs its exit at
`(size - 2, size - 2)`.

**Predict** both counts.
"""


# %%
def corner_is_reachable(size, seed):
    rooms_fit = size - 1 + size % 2  # the largest odd size that fits
    steps = [*carve_steps(rooms_fit, seed=seed), Carve((size - 2, size - 2))]
    maze = Maze.from_steps(size, size, steps)
    return (size - 2, size - 2) in distances(maze)


for size in (21, 22):
    solvable = sum(corner_is_reachable(size, seed) for seed in range(100))
    print(f"{size} x {size}: {solvable} of 100 mazes can be solved")

# %% [markdown]
"""
There is no "sometimes". At an odd size the corner is a room, and the carver reaches every room. At
an even size it has an even row and column, and no corridor touches it. Trying again would never
help. (In a terminal, `mazekit verify` checks any range of seeds.)

## 6. Someone else's map

BFS needs only `neighbours`, so it works on any map, with open halls too. `Maze.load` reads several
common formats, and notes anything that it had to assume. Here we save a table of 0 and 1, as a
spreadsheet would, and load it. `shortest_path` is mazekit's own BFS.
"""

# %%
table = """\
0,0,0,1,0,0,0,0,0
1,1,0,1,0,1,1,1,0
0,0,0,0,0,1,0,0,0
0,1,1,1,1,1,0,1,1
0,0,0,0,0,1,0,0,0
"""
with TemporaryDirectory() as folder:
    file = Path(folder, "hall.csv")
    file.write_text(table)
    loaded = Maze.load(file)  # for a file of your own: Maze.load("my_map.txt")

print(*loaded.notes, sep="\n")
show(loaded, shortest_path(loaded))

# %% [markdown]
"""
### Exercise 3 (hard): how many shortest paths?

In an open hall, many paths are equally short. Write `count_shortest(maze)`: the number of different
shortest paths from `maze.start` to `maze.exit`, or 0 if there is none. There may be millions, so
you cannot walk them one by one.

<details><summary>Hint 1</summary>

Keep a second dictionary beside `distance`: the number of shortest paths to each cell. The start
has 1.

</details>
<details><summary>Hint 2</summary>

A shortest path to a cell comes through a neighbour that is one step nearer. When BFS takes a cell
from the queue, its count is complete. To which neighbours should it be added? Some of them have
been seen already.

</details>
"""


# %%
def count_shortest(maze):
    """The number of shortest paths from the start to the exit."""
    ### BEGIN SOLUTION
    distance, paths = {maze.start: 0}, {maze.start: 1}
    frontier = deque([maze.start])
    while frontier:
        cell = frontier.popleft()
        for ahead in maze.neighbours(cell):
            if ahead not in distance:
                distance[ahead], paths[ahead] = distance[cell] + 1, 0
                frontier.append(ahead)
            if distance[ahead] == distance[cell] + 1:
                paths[ahead] += paths[cell]
    return paths.get(maze.exit, 0)
    ### END SOLUTION


# %%
check("count_shortest", count_shortest)

# %% [markdown]
"""
## What you found

- A queue makes a search go nearest first, so the first way to a cell is a shortest one.
- A stack gives no such promise, but only a maze with loops can show it.
- The farthest distance and the carver's peak depth are one fact, seen twice.
- BFS needs nothing but `neighbours`.

In BFS, the first arrival at a cell is the best. Next comes a problem where that is false:
[5. The link judge](05_link_judge.ipynb).
"""
