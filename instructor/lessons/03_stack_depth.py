# %% [markdown]
"""
# 3. Stack depth

The recursive carver is short and correct, and on a large maze it crashes. In this lesson we
measure why, crash it on purpose, and fix it.

Afterwards you can turn a recursive function into a loop with a stack of its own, and find a growth
law from measurements. It takes about 60 minutes. Begin with **Run ▸ Run All Cells**. The first
cell holds the carver from lesson 2.
"""

# %%
import sys
from itertools import accumulate, product
from math import exp, log
from statistics import linear_regression, mean

import matplotlib.pyplot as plt

from mazekit import (
    PCG32,
    Backtrack,
    Carve,
    Maze,
    carve_steps,
    check,
    plot_style,
    seed_for,
    show,
    shuffled_leaps,
    step_through,
)

plot_style()


def rooms_of(rows, cols):
    return set(product(range(1, rows, 2), range(1, cols, 2)))


def carve(room, came_from, unvisited, rng):
    unvisited.remove(room)
    yield Carve(room, came_from)
    for d_row, d_col in shuffled_leaps(rng):
        ahead = (room[0] + d_row, room[1] + d_col)
        if ahead in unvisited:
            yield from carve(ahead, room, unvisited, rng)
    yield Backtrack(room, came_from)


# %% [markdown]
"""
## 1. Stacks

A **stack** is a pile on which you touch only the top. You *push* an item on, or *pop* the newest
one off: last in, first out. A Python list is a stack if you use `append` to push, `pop` to pop, and
`[-1]` to look at the top.

Python keeps its waiting calls on a stack, the *call stack*. A call pushes, and a return pops. The
number of items on a stack is its *depth*.

**Predict:** what is left on this stack?
"""

# %%
stack = []
stack.append((1, 1))
stack.append((1, 3))
stack.append((3, 3))
print("popped", stack.pop())
stack.append((1, 5))
stack

# %% [markdown]
"""
## 2. Depth over time

In the carver, each `Carve` begins a call and each `Backtrack` ends one. So we can read the depth
from the steps alone: add 1 or take 1 away, and keep a running total, which is what
`accumulate` does. `isinstance(step, Carve)` tells the two kinds of step apart. `carve_steps` is mazekit's
own carver, which gives the same steps as ours.

**Predict** the shape of the plot for a maze of 41 × 41 cells, which has 400 rooms. Is it one
mountain, or many small hills? How high does it get?
"""


# %%
def depths(steps):
    return list(accumulate(1 if isinstance(step, Carve) else -1 for step in steps))


depth = depths(carve_steps(41, seed=1))
plt.plot(depth)
plt.title(f"One rough mountain: at its peak, {max(depth)} of the 400 rooms are on the stack")
plt.xlabel("time (steps)")
plt.ylabel("depth (rooms)")
plt.show()

# %% [markdown]
"""
At first nearly every room is unvisited, so the carver seldom has to go back. Later it mostly
retreats, and fills in the gaps that it left.

The stack is always a path: it is the one way from the start to the room that the carver is in. So
the peak comes in the room that is farthest from the start.

### Exercise 1 (warm-up): read the depth from the maze

Type your name and run the cell. While this maze was being carved, what was the largest number of
rooms on the stack? Work it out from the picture. Each room is marked `o`.

<details><summary>Hint</summary>

Find the dead end with the longest way from the start, at the top left. Count the rooms on that way,
with both ends.

</details>
"""

# %%
my_name = "your name"

show(Maze.generate(11, 15, seed=seed_for(my_name)), labels=dict.fromkeys(rooms_of(11, 15), "o"))

# %%
peak_depth = None  # replace None with a number
### BEGIN SOLUTION
peak_depth = max(depths(carve_steps(11, 15, seed=seed_for(my_name))))
### END SOLUTION

# %%
check("peak_depth", peak_depth, name=my_name)

# %% [markdown]
"""
### Exercise 2: the stack at its deepest

Write `deepest_stack(steps)`. It takes a list of steps, and gives the list of the rooms that are on
the stack at its deepest, from the bottom to the top. If it gets that deep more than once, give the
first. The room of a step is `step.cell`.

<details><summary>Hint 1</summary>

Keep a stack. Push for a `Carve` and pop for a `Backtrack`. After each step, compare it with the
best so far.

</details>
<details><summary>Hint 2</summary>

`best = stack` does not make a second list. It gives the same list a second name.

</details>
"""


# %%
def deepest_stack(steps):
    """The rooms on the stack when it first reaches its greatest depth."""
    ### BEGIN SOLUTION
    stack, best = [], []
    for step in steps:
        if isinstance(step, Carve):
            stack.append(step.cell)
        else:
            stack.pop()
        if len(stack) > len(best):
            best = list(stack)
    return best
    ### END SOLUTION


# %%
check("deepest_stack", deepest_stack)

# %% [markdown]
"""
## 3. Depth over many seeds

One maze is only one story. Let us carve 300 mazes of 81 × 81 cells, and look at all their peaks.

It is often said that the depth gets close to the number of open cells. Each of these mazes has
1,600 rooms and 1,599 opened walls, so 3,199 open cells.

**Predict:** what share of that number does a typical peak reach? And how much does it vary from
one seed to the next?
"""


# %%
def peak(size, seed):
    return max(depths(carve_steps(size, seed=seed)))


peaks = [peak(81, seed) for seed in range(300)]
print(f"lowest {min(peaks)}, mean {mean(peaks):.0f}, highest {max(peaks)}")
print(f"The mean is {mean(peaks) / 3199:.0%} of the open cells. Only rooms go on the stack.")
plt.hist(peaks, bins=24, edgecolor="white")
plt.title(f"The peak is about {mean(peaks) / 1600:.0%} of the rooms, and varies widely")
plt.xlabel("peak depth (rooms)")
plt.ylabel("mazes")
plt.show()

# %% [markdown]
"""
## 4. A real crash

Each waiting call takes memory, so Python limits the depth of the call stack. The usual limit is
1,000. (Some notebook tools raise it, so the cell sets it back.) The notebook itself has used a few
dozen of those calls before your code starts.

Look at the right end of the histogram. Near this size, the carver works for most seeds and crashes
for a few, which is the hardest kind of bug to find. **Predict:** which of these sizes survive?
"""

# %%
sys.setrecursionlimit(1000)

for size in (41, 61, 121, 201):
    try:
        steps = list(carve((1, 1), None, rooms_of(size, size), PCG32(1)))
        print(f"{size} x {size}: carved, with a depth of {max(depths(steps))}")
    except RecursionError:
        print(f"{size} x {size}: RecursionError! It needs a depth of {peak(size, 1)}")

# %% [markdown]
"""
## 5. A stack of our own

We could raise the limit, but that only moves the crash. A list has no such limit, so let us keep
the stack ourselves. What does a waiting call remember? Its room, and **which leaps it has not yet
tried**. So that is what each item of our stack holds.

Each round of the loop looks at the top item, and tries just one leap. Pushing stands for the
recursive call, and popping stands for its end.
"""


# %%
def carve_with_stack(unvisited, rng):
    unvisited.remove((1, 1))
    stack = [((1, 1), list(shuffled_leaps(rng)))]
    yield Carve((1, 1))
    while stack:
        room, untried = stack[-1]
        if not untried:
            stack.pop()
            yield Backtrack(room, stack[-1][0] if stack else None)
            continue
        d_row, d_col = untried.pop(0)
        ahead = (room[0] + d_row, room[1] + d_col)
        if ahead in unvisited:
            unvisited.remove(ahead)
            stack.append((ahead, list(shuffled_leaps(rng))))
            yield Carve(ahead, room)


recursive = carve((1, 1), None, rooms_of(11, 11), PCG32(4))
with_stack = carve_with_stack(rooms_of(11, 11), PCG32(4))
step_through({"Recursion": recursive, "Our own stack": with_stack})

# %% [markdown]
"""
The two move in perfect step. (On the way back the call stack shows one room more, because a call
reports its `Backtrack` just before it ends.) Both shuffle once on entering a room, and both ask
"is it unvisited?" at the moment that they try a leap. So they draw the same random numbers and make
the same choices.

One example is not much evidence, so we compare every step for 200 seeds. Then we carve a maze that
recursion could not.
"""

# %%
for seed in range(200):
    recursive = carve((1, 1), None, rooms_of(15, 21), PCG32(seed))
    assert list(recursive) == list(carve_with_stack(rooms_of(15, 21), PCG32(seed)))

steps = list(carve_with_stack(rooms_of(201, 201), PCG32(1)))
print("peak depth:", max(depths(steps)))
show(Maze.from_steps(201, 201, steps))

# %% [markdown]
"""
### A shortcut that is not the same

Many tutorials use a simpler loop: pop a room, then mark **all** its unvisited neighbours and push
them. It has a stack, and it makes a perfect maze.

**Predict:** is it the same kind of maze? We compare the share of rooms that are dead ends.
"""


# %%
def mark_on_push(unvisited, rng):
    unvisited.remove((1, 1))
    stack = [(1, 1)]
    yield Carve((1, 1))
    while stack:
        room = stack.pop()
        for d_row, d_col in shuffled_leaps(rng):
            ahead = (room[0] + d_row, room[1] + d_col)
            if ahead in unvisited:
                unvisited.remove(ahead)
                stack.append(ahead)
                yield Carve(ahead, room)


mazes = {}
for carver in (carve_with_stack, mark_on_push):
    maze = Maze.from_steps(41, 41, carver(rooms_of(41, 41), PCG32(1)))
    share = mean(len(maze.neighbours(room)) == 1 for room in rooms_of(41, 41))
    mazes[f"{carver.__name__}: {share:.0%} dead ends"] = maze
show(mazes)

# %% [markdown]
"""
It marks rooms too early. A room claims all its neighbours at once, so no corridor can wind back
through them later, and many stay as short dead ends.

### Exercise 3 (hard): a stack of rooms alone

Write the generator `iterative_carving(rows, cols, start, seed)`. It carves a true backtracker's
maze **from any room `start`**, with no recursion. It yields `Carve(start)` first, and then a
`Carve` for each other room. `Backtrack` steps are optional.

It need not match our maze for the seed, so you can do without the lists of untried leaps. Try to
keep nothing but rooms on your stack.

<details><summary>Hint 1</summary>

Look at the top room without popping it. Which rooms next to it are unvisited *now*?

</details>
<details><summary>Hint 2</summary>

If there are some, carve into one of them, chosen with `rng.choice(rooms)`. If there are none, pop.

</details>
"""


# %%
def iterative_carving(rows, cols, start, seed):
    """Carve as the backtracker does, from start, without recursion."""
    ### BEGIN SOLUTION
    unvisited, rng = rooms_of(rows, cols) - {start}, PCG32(seed)
    stack = [start]
    yield Carve(start)
    while stack:
        row, col = stack[-1]
        around = [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]
        if ways := [room for room in around if room in unvisited]:
            stack.append(rng.choice(ways))
            unvisited.remove(stack[-1])
            yield Carve(stack[-1], (row, col))
        else:
            stack.pop()
    ### END SOLUTION


# %%
check("iterative_carving", iterative_carving)

# %% [markdown]
"""
## 6. How fast does the depth grow?

Call the number of rooms along one side `n`. If the stack ran straight across the maze, the depth
would grow like `n`. If it held a fixed share of all the rooms, it would grow like `n ** 2`.

To find the power, we plot both axes on a logarithmic scale. There, `depth = a * n ** power` is a
straight line, and the power is its slope.

**Predict:** is the power 1, 2, or something between?
"""

# %%
sides = [5, 10, 20, 40, 80]
means = [mean(peak(2 * n + 1, seed) for seed in range(40)) for n in sides]
power, intercept = linear_regression([log(n) for n in sides], [log(depth) for depth in means])

plt.loglog(sides, means, "o", label="measured: the mean of 40 seeds")
plt.loglog(sides, [exp(intercept) * n**power for n in sides], label="the fitted line")
plt.loglog(sides, [n**2 for n in sides], ":", label="all the rooms")
plt.title(f"Peak depth grows like n to the power {power:.2f}")
plt.xlabel("n (rooms along one side)")
plt.ylabel("peak depth (rooms)")
plt.xticks(sides, sides)
plt.minorticks_off()
plt.legend()
plt.show()

print(f"Twice the side gives {2**power:.1f} times the depth.")
print(f"The mean peak passes 1,000 at about n = {(1000 / exp(intercept)) ** (1 / power):.0f}.")

# %% [markdown]
"""
The power lies between 1 and 2, so a larger maze has a *smaller* share of its rooms on the stack.
This is a fit to our measurements, and not a proof.

## What you found

- The stack is the path from the start, and its peak depends on the seed as well as the size.
- Recursion fails at Python's limit, on mazes of quite a modest size.
- A list can hold what the calls held, and then gives the very same maze.
- Marking rooms too early gives a different algorithm.

Now swap the stack for a queue: [4. Shortest paths](04_shortest_paths.ipynb).
"""
