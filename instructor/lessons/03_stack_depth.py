# %% [markdown]
"""
# 3. Stack depth

The recursive carver from lesson 2 is short and correct, but it fails on large mazes. In this lesson
you will find out why. Then you will write a carver that works for any size.

The lesson has two parts. Take a break between them.

| Part | After it you can | Time |
|---|---|---|
| A. The call stack | Explain how deep a recursion goes, and why Python limits it | 40 minutes |
| B. A stack of your own | Replace recursion with a loop and a stack | 70 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
import sys

import matplotlib.pyplot as plt
from IPython.display import display

from mazekit import (
    PCG32,
    Carve,
    Maze,
    carve_steps,
    check,
    plot_style,
    reveal,
    seed_for,
    show,
    step_through,
    trace,
)

plot_style()

# %% [markdown]
"""
# Part A. The call stack

## 1. Stacks

A **stack** is a collection that works like a pile of plates. You can only add an item at the top,
or remove the item that is at the top. So the item that was added last is removed first.

A Python list can be used as a stack. The end of the list is the top.

| Operation | Meaning | Python |
|---|---|---|
| **push** | Add an item at the top | `stack.append(item)` |
| **pop** | Remove the top item, and return it | `stack.pop()` |
| look at the top | Read the top item, but do not remove it | `stack[-1]` |

**Predict:** what does the stack contain at the end of the next cell?
"""

# %%
guess = None  # replace None with a list of numbers, in square brackets

stack = []
stack.append(10)
stack.append(20)
stack.append(30)
stack.pop()
stack.pop()
stack.append(40)
reveal(guess, stack)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

After three pushes, the stack is `[10, 20, 30]`. The first pop removes 30, and the second pop
removes 20. Then 40 is pushed on top of 10.

</details>
"""

# %% [markdown]
"""
## 2. Python's call stack

Python uses a stack to remember the calls that have not returned yet. It is named the **call
stack**. When a function is called, Python pushes that call, with its variables. When the function
returns, Python pops it, and the call below it continues.

The number of items on a stack is its **depth**.

For the carver, the call stack has one call for each room on the path from the first room to the
current room. The picture shows the maze on the left, and its call stack in the middle. (We will use
the stack on the right in part B.)

![A maze in which the carver has gone from (1, 1) through (1, 3) and (3, 3) to (3, 5). Beside it are a call stack with one call of carve_from for each of these four rooms, and a list with the same four rooms.](figures/two_stacks.png)

At every moment of the algorithm, the stack contains exactly the rooms of that path. A fact that
always stays true, like this one, is called an **invariant**.

## 3. Measuring the depth

The library of this course is called mazekit. It has its own carver, `carve_steps`. This carver
reports each action as a **step**. There are two types of step:

- `Carve(cell, came_from)` means that it enters the room `cell` from the room `came_from`. This is a
  push.
- `Backtrack(cell, back_to)` means that it has finished the room `cell`, and goes back. This is a
  pop.
"""

# %%
for step in carve_steps(5, 5, seed=1):
    print(step)

# %% [markdown]
"""
So we can calculate the depth from the steps. We add 1 for each `Carve`, and subtract 1 for each
`Backtrack`. `isinstance(step, Carve)` is `True` if the step is a `Carve`.

The plot shows the depth while a maze with 400 rooms is carved. At first, most rooms are closed, so
the carver rarely has to go back, and the stack grows. Later it mostly goes back. (The lines that
begin with `plt` only draw the plot. You do not need to learn them.)
"""


# %%
def depths(steps):
    """Return a list of the stack's depth after each step."""
    depth = 0
    history = []
    for step in steps:
        if isinstance(step, Carve):
            depth += 1
        else:
            depth -= 1
        history.append(depth)
    return history


history = depths(carve_steps(41, 41, seed=1))
plt.plot(history)
plt.title(f"At the greatest depth, {max(history)} of the 400 rooms are on the stack")
plt.xlabel("time (steps)")
plt.ylabel("depth (rooms)")
plt.show()

# %% [markdown]
"""
### Exercise 1: read the depth from the maze

In the next cell, type your own name between the quotation marks, and run the cell. You do not need
to read the rest of that cell. It draws a maze that is different for each student. Each room is
marked with `o`. The carver started in the room `(1, 1)`, at the top left.

While this maze was carved, what was the greatest number of rooms on the stack? Use the invariant
from section 2, and count in the picture. The green room is the exit, which has no special meaning
here.
"""

# %%
my_name = "your name"


def rooms_of(rows, cols):
    """Return the set of all the rooms of a grid."""
    rooms = set()
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            rooms.add((row, col))
    return rooms


my_maze = Maze.generate(11, 15, seed=seed_for(my_name))
show(my_maze, labels=dict.fromkeys(rooms_of(11, 15), "o"))

# %%
peak_depth = None  # replace None with a number
### BEGIN SOLUTION
my_steps = carve_steps(11, 15, seed=seed_for(my_name))
peak_depth = max(depths(my_steps))
### END SOLUTION

# %%
check("peak_depth", peak_depth, name=my_name)

# %% [markdown]
"""
### HINT
The stack is always the path from `(1, 1)` to the current room. So it is deepest when the carver is
in the room that has the longest path from `(1, 1)`. That room is at a dead end.

### HINT
Start at `(1, 1)`, and count it as room 1. Follow the corridor, and count each `o`. At a junction,
write down your count, and then try each branch from that count. The largest count that you reach is
the answer.

The outline below shows a second method, which finds the number with code.

### OUTLINE
- `max(depths(my_steps))`: the largest number in the list that `depths` returns for `my_steps`

### EXPLANATION
This code carves your maze again, and measures the depth after every step. Counting in the picture
produces the same number. A perfect maze has only one route from `(1, 1)` to each room. When the
carver entered a room, exactly the rooms of that route were on the stack.
"""

# %% [markdown]
"""
## 4. The recursion limit

Each call on the call stack uses some memory. To stop a recursion that never ends, Python limits the
depth of the call stack. The usual limit is 1,000 calls. A program that goes deeper is stopped with
a `RecursionError`.

The next cell runs a recursive carver on larger and larger mazes. If the code under `try` causes a
`RecursionError`, Python runs the code under `except`, and the program continues. In a string that
begins with `f`, Python replaces `{size}` with the value of `size`.
"""

# %%
sys.setrecursionlimit(1000)  # some notebook tools change the limit, so we set it here

for size in [41, 61, 121, 201]:
    needed = max(depths(carve_steps(size, size, seed=1)))
    try:
        list(carve_steps(size, size, seed=1, recursive=True))
        print(f"size {size} needs a depth of {needed}: it works")
    except RecursionError:
        print(f"size {size} needs a depth of {needed}: RecursionError")

# %% [markdown]
"""
The algorithm is correct, but Python cannot run it on the large mazes. We could increase the limit,
but a larger maze would then fail in the same way. Part B shows a better solution.

**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. A stack of your own

## 5. From recursion to a loop

The recursion limit applies only to the call stack. A list can contain millions of items. So we can
store the unfinished work in a list, and use a loop instead of recursion. Such a list is called an
**explicit stack**, and an algorithm that uses a loop is called **iterative**.

Here is a small example. A folder can contain other folders. For each folder, the dictionary
`subfolders` stores the folders that it contains. This recursive function counts a folder and all
the folders below it.
"""

# %%
subfolders = {
    "home": ["music", "work"],
    "music": [],
    "work": ["maths", "python"],
    "maths": [],
    "python": [],
}


def count_recursively(folder):
    count = 1
    for child in subfolders[folder]:
        count += count_recursively(child)
    return count


count_recursively("home")

# %% [markdown]
"""
Now we do the same work with an explicit stack. The stack contains the folders that we have found
but have not processed yet. The call stack stores calls that have started. This stack is different,
because it stores work that has **not started**.

| Recursive version | Iterative version |
|---|---|
| The first call | Push the first folder |
| The work on one folder begins | Pop that folder |
| A recursive call | Push a folder |
| All the calls have returned | The stack is empty |

The stepper opens when the folder `"work"` has been processed, and its two folders have been pushed.
Notice that `"music"` is still waiting at the bottom of the stack. Press **Next** repeatedly, and
watch `stack` until it is empty.
"""


# %%
def count_with_stack(first_folder):
    count = 0
    stack = [first_folder]
    while len(stack) > 0:
        folder = stack.pop()
        count += 1
        for child in subfolders[folder]:
            stack.append(child)
    return count


step_through(trace(count_with_stack, "home"), at=18)

# %% [markdown]
"""
### Exercise 2: explore a maze without recursion

In lesson 2, this recursive function marked every cell that can be reached from `cell`:

```python
def paint(maze, cell, painted):
    painted.add(cell)
    for neighbour in maze.neighbours(cell):
        if neighbour not in painted:
            paint(maze, neighbour, painted)
```

Write `reachable_cells(maze)`, which does the same work with a loop and a stack. It returns the
**set** of all the cells that can be reached from `maze.start`, including the start itself. Do not
use recursion, or any of mazekit's own searches.

Follow the pattern of `count_with_stack`. There is one difference: in a maze you can walk back to a
cell that you have already found. So keep a set of the cells that you have found, and push only
cells that are new. To create a set that contains only the start, write `{maze.start}`, with curly
brackets.
"""


# %%
def reachable_cells(maze):
    """Return the set of cells that can be reached from the start."""
    ### BEGIN SOLUTION
    found = {maze.start}
    stack = [maze.start]
    while len(stack) > 0:
        cell = stack.pop()
        for neighbour in maze.neighbours(cell):
            if neighbour not in found:
                found.add(neighbour)
                stack.append(neighbour)
    return found
    ### END SOLUTION


# %%
check("reachable_cells", reachable_cells)

# %% [markdown]
"""
### HINT
You need two variables, and both contain the start at the beginning: the set `found = {maze.start}`,
and the list `stack = [maze.start]`. Then write a loop that runs while the stack is not empty.

### HINT
Inside the loop, pop one cell, and loop over `maze.neighbours(cell)`. If a neighbour is not in
`found`, add it to `found` with `add`, and push it with `append`. Return `found` after the `while`
loop has ended.

### OUTLINE
- `len(stack) > 0`: a test that the stack is not empty
- `stack.pop()`: an expression that removes the top cell and returns it
- `neighbour not in found`: a test that the neighbour is new
- `stack.append(neighbour)`: a statement that pushes the neighbour

### EXPLANATION
The stack contains the cells whose neighbours we still have to look at. Where `paint` makes a
recursive call, we push a cell instead.

A cell is added to `found` at the moment when it is pushed, so it can never be pushed again.
Therefore the loop ends. When the stack is empty, we have looked at the neighbours of every cell in
`found`, so no reachable cell is missing.
"""

# %% [markdown]
"""
## 6. The carver with an explicit stack

In exercise 2, the order of the cells did not matter. For the carver it matters, because the order
decides the shape of the maze. The carver must follow **one** corridor as far as possible, and come
back to the other choices later.

So this time, our stack must contain the path from the first room to the current room, as the call
stack does. A room stays on the stack until it has no closed room next to it. Here is the algorithm:

1. Open the first room, and push it.
2. While the stack is not empty, **look at** the top room, but do not pop it yet.
   - If there are closed rooms next to it, choose **one** of them at random. Open that room, and
     push it.
   - Otherwise, pop the top room. This is the backtracking.

The stepper opens just after the first dead end has been popped. Press **Next** repeatedly, and
compare the stack with the blue path.
"""

# %%
step_through(list(carve_steps(7, 9, seed=3)), on=(7, 9), at=7)

# %% [markdown]
"""
Your carver does not need a grid. It can keep a set of the rooms that are still closed, and record a
`Carve` step for each room that it opens. These are the tools that you need. The next cell shows
each of them in use.

- `rooms_of(rows, cols)` returns the set of all the rooms. It is defined in exercise 1.
- `closed.remove(room)` removes a room from a set. This is how we open the room.
- `closed_next_to(room, closed)` returns a list of the closed rooms that are one leap away.
- `rng.choice(choices)` returns a random item of a list.
"""


# %%
def closed_next_to(room, closed):
    """Return a list of the closed rooms that are one leap away from room."""
    row, col = room
    choices = []
    for other in [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]:
        if other in closed:
            choices.append(other)
    return choices


rng = PCG32(1)
closed = rooms_of(5, 7)  # at first, every room is closed
closed.remove((1, 3))  # this opens the room (1, 3)

choices = closed_next_to((1, 3), closed)
new_room = rng.choice(choices)  # a random item of the list
print("choices:", choices)
print("the step:", Carve(new_room, (1, 3)))

# %% [markdown]
"""
### Exercise 3: carve without recursion

Write `iterative_carving(rows, cols, start, seed)`. It carves a maze with the algorithm above, and
returns a **list of `Carve` steps**.

- The first room is `start`, which can be any room. The first step is `Carve(start)`.
- Each other step is `Carve(new_room, room)`, where `room` is the room from which the carver enters
  `new_room`.
- You do not need to record `Backtrack` steps.

`rows` and `cols` are odd. Use one `PCG32(seed)` for all the random choices. Do not use recursion.
"""


# %%
def iterative_carving(rows, cols, start, seed):
    """Return the list of Carve steps of a backtracker that begins in the room start."""
    ### BEGIN SOLUTION
    rng = PCG32(seed)
    closed = rooms_of(rows, cols)
    closed.remove(start)
    steps = [Carve(start)]
    stack = [start]
    while len(stack) > 0:
        room = stack[-1]
        choices = closed_next_to(room, closed)
        if len(choices) > 0:
            new_room = rng.choice(choices)
            closed.remove(new_room)
            steps.append(Carve(new_room, room))
            stack.append(new_room)
        else:
            stack.pop()
    return steps
    ### END SOLUTION


# %%
check("iterative_carving", iterative_carving)

# %% [markdown]
"""
### HINT
Before the loop, create `rng = PCG32(seed)` and `closed = rooms_of(rows, cols)`. Then open the first
room with `closed.remove(start)`. Also create two lists: `steps = [Carve(start)]` and
`stack = [start]`.

### HINT
The loop is `while len(stack) > 0:`. Begin each round with `room = stack[-1]` and
`choices = closed_next_to(room, closed)`. Then use `if` and `else` to test whether `choices` is
empty.

### HINT
If `choices` is empty, call `stack.pop()`. Otherwise, write `new_room = rng.choice(choices)`, and do
three things: remove `new_room` from `closed`, append `Carve(new_room, room)` to `steps`, and push
`new_room`. Return `steps` after the loop.

### OUTLINE
- `stack[-1]`: the top room, which stays on the stack
- `rng.choice(choices)`: one of the choices, at random
- `closed.remove(new_room)`: a statement that removes `new_room` from `closed`
- `stack.append(new_room)`: a statement that pushes `new_room`
- `stack.pop()`: a statement that pops the top room

### EXPLANATION
Each round of the loop does one of two things. A push corresponds to a recursive call, and a pop
corresponds to a return.

After a pop, the previous room is at the top again, and we calculate its choices again. This is
necessary, because some of those rooms may have been opened in the meantime.

Every room is pushed once and popped once. So the running time is proportional to the number of
rooms.
"""

# %% [markdown]
"""
When your answer passes, run the next cell. Your code carves a maze of size 121, which was too large
for the recursive carver in section 4.
"""

# %%
if check("iterative_carving", iterative_carving).passed:
    steps = iterative_carving(121, 121, (1, 1), 1)
    display(show(Maze.from_steps(121, 121, steps)))
else:
    print("Finish exercise 3, and then run this cell again.")

# %% [markdown]
"""
## Summary

- In a stack, the item that was added last is removed first.
- Python keeps unfinished calls on the call stack, and usually limits its depth to 1,000.
- The carver's stack is the path from the first room to the current room.
- A loop with an explicit stack can do the work of a recursion, and it has no such limit.

This is the end of the main path. In the next lesson we remove the *oldest* item instead of the
newest: [4. Shortest paths](04_shortest_paths.ipynb).

---

## Going further: the deepest moment

This section is optional, and takes about 25 minutes.

The greatest depth depends on the seed as well as on the size. The next cell measures it for 60
mazes of size 91. A recursive carver would work for some of these seeds, and fail for others. A
mistake that appears only sometimes is very hard to find.
"""

# %%
peaks = []
too_deep = 0
for seed in range(60):
    peak = max(depths(carve_steps(91, 91, seed=seed)))
    peaks.append(peak)
    if peak > 1000:
        too_deep += 1

plt.hist(peaks, bins=15, edgecolor="white")
plt.axvline(1000, color="C1")
plt.title(f"{too_deep} of 60 mazes need more than 1,000 calls (the orange line)")
plt.xlabel("greatest depth (rooms)")
plt.ylabel("number of mazes")
plt.show()

# %% [markdown]
"""
### Exercise 4 (optional): the stack at its deepest

Write `deepest_stack(steps)`. Its argument is the list of all the `Carve` and `Backtrack` steps of a
maze. It returns a list of the rooms that are on the stack at its greatest depth, from the bottom to
the top. If the stack reaches that depth more than once, use the first time.

The room of a step is `step.cell`.
"""


# %%
def deepest_stack(steps):
    """Return the rooms that are on the stack when it first reaches its greatest depth."""
    ### BEGIN SOLUTION
    stack = []
    deepest = []
    for step in steps:
        if isinstance(step, Carve):
            stack.append(step.cell)
        else:
            stack.pop()
        if len(stack) > len(deepest):
            deepest = list(stack)
    return deepest
    ### END SOLUTION


# %%
check("deepest_stack", deepest_stack)

# %% [markdown]
"""
### HINT
Start from the function `depths` in section 3, but keep a real stack instead of a number. Push
`step.cell` for a `Carve`, and pop for a `Backtrack`.

### HINT
Keep a second list, `deepest`, which is empty at first. After each step, test whether the stack is
longer than `deepest`. If it is, store a **copy** of the stack: `deepest = list(stack)`.

### OUTLINE
- `stack.append(step.cell)`: the statement that pushes the room
- `len(stack) > len(deepest)`: a test that the stack is deeper than ever before
- `list(stack)`: a copy of the stack

### EXPLANATION
We repeat the carver's pushes and pops, and remember the longest stack. With `>` rather than `>=`, a
later stack of the same depth does not replace the first.

The copy is essential. `deepest = stack` would only give the same list a second name, and that list
is empty at the end.
"""

# %% [markdown]
"""
**Further reading**

- [Stack Frames: Implementing Recursion](https://runestone.academy/ns/books/published/pythonds/Recursion/StackFramesImplementingRecursion.html),
  by Brad Miller and David Ranum, explains what Python stores for each call.
"""
