# %% [markdown]
"""
# 3. Stack depth

Your recursive carver from lesson 2 is short and correct, but it fails on large mazes. In this
lesson you will find out why. Then you will write a carver that works for any size.

The lesson has two parts. Take a break between them.

| Part | After it you can | Time |
|---|---|---|
| A. The call stack | Explain how deep a recursion goes, and why Python limits it | 35 minutes |
| B. A stack of your own | Replace recursion with a loop and a stack | 55 minutes |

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
    shuffled_leaps,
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

## 3. Measure your own carver

A notebook cannot use a function from another notebook. So copy your `is_closed_room`, `carve_from`
and `carve_maze` from [lesson 2](02_recursive_backtracking.ipynb), and paste them into the next cell
in place of the empty functions. Or write them again from memory, which is good practice. This is not a
new exercise. The check only makes sure that your carver is complete.
"""


# %%
def is_closed_room(grid, row, col):
    """Return True if (row, col) is inside the grid and contains "#"."""
    ### BEGIN SOLUTION
    rows = len(grid)
    cols = len(grid[0])
    if 0 <= row < rows and 0 <= col < cols:
        return grid[row][col] == "#"
    return False
    ### END SOLUTION


def carve_from(grid, row, col, rng):
    """Open this room, and then carve from each closed room next to it."""
    ### BEGIN SOLUTION
    grid[row][col] = "."
    for d_row, d_col in shuffled_leaps(rng):
        next_row = row + d_row
        next_col = col + d_col
        if is_closed_room(grid, next_row, next_col):
            grid[row + d_row // 2][col + d_col // 2] = "."
            carve_from(grid, next_row, next_col, rng)
    ### END SOLUTION


def carve_maze(rows, cols, seed):
    """Return a new maze, as a list of rows."""
    grid = [["#"] * cols for _ in range(rows)]  # a list of rows, all full of walls
    rng = PCG32(seed)
    ### BEGIN SOLUTION
    carve_from(grid, 1, 1, rng)
    return grid
    ### END SOLUTION


# %% tags=["ungraded"]
check("carve_maze", carve_maze)

# %% [markdown]
"""
### HINT
Open [lesson 2](02_recursive_backtracking.ipynb). The three functions are your answers to its
exercises 2 and 3. If you have not finished them, do that first.

### EXPLANATION
These are the solutions to exercises 2 and 3 of lesson 2.
"""

# %% [markdown]
"""
The next cell runs your carver, and records the depth each time that `carve_from` is called or
returns. You do not need to read how it does this, or the lines that begin with `plt`, which draw
the plot.

The maze has 400 rooms. At first, most of them are closed, so the carver rarely has to go back, and
the stack grows. Later it mostly goes back.
"""


# %%
def my_depths(size, seed):
    """Return a list of the depths of the call stack while carve_maze runs."""
    history = [0]

    def watch(call, event, _):
        if call.f_code.co_name == "carve_from" and event == "call":
            history.append(history[-1] + 1)
        if call.f_code.co_name == "carve_from" and event == "return":
            history.append(history[-1] - 1)

    sys.setprofile(watch)  # Python now tells watch about every call and every return
    carve_maze(size, size, seed)
    sys.setprofile(None)
    return history


if check("carve_maze", carve_maze).passed:
    history = my_depths(41, seed=1)
    plt.plot(history)
    # With an f before the quotation mark, Python replaces {...} with its value.
    plt.title(f"At the greatest depth, {max(history)} of the 400 rooms are on the stack")
    plt.xlabel("time (calls and returns)")
    plt.ylabel("depth (calls of carve_from)")
    plt.show()
else:
    print("Finish your carver above, and then run this cell again.")

# %% [markdown]
"""
## 4. Crash your carver

Each call on the call stack uses some memory. To stop a recursion that never ends, Python limits the
depth of the call stack. The usual limit is 1,000 calls, and some notebooks allow 3,000. A program
that goes deeper is stopped with a `RecursionError`.

The next cell runs your carver on larger and larger mazes. If the code under `try` causes a
`RecursionError`, Python runs the code under `except`, and the program continues.
"""

# %%
if check("carve_maze", carve_maze).passed:
    for size in [21, 61, 201, 301]:
        try:
            carve_maze(size, size, 1)
            print("size", size, "works")
        except RecursionError:
            print("size", size, "crashes with a RecursionError")
else:
    print("Finish your carver above, and then run this cell again.")

# %% [markdown]
"""
Your algorithm is correct, but Python cannot run it on the large mazes. We could increase the limit,
but a larger maze would then fail in the same way. Part B shows a better solution.

**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. A stack of your own

## 5. Sets

Your new carver will remember the closed rooms in a **set**. A set is a collection in which each
value appears only once, and in no particular order. Python can test very quickly whether a value is
in a set, however large the set is.

| Python | Meaning |
|---|---|
| `rooms = set()` | Create an empty set |
| `rooms = {(1, 1), (1, 3)}` | Create a set with two values. Notice the curly brackets |
| `rooms.add((3, 1))` | Add a value. If the set already contains it, nothing changes |
| `rooms.remove((1, 1))` | Remove a value. If the set does not contain it, this causes a `KeyError` |
| `(1, 3) in rooms` | `True` if the set contains the value |

A cell in a set must be a tuple, such as `(1, 3)`. A list, such as `[1, 3]`, is not allowed there.

**Predict:** how many values does the set contain at the end of the next cell?
"""

# %%
guess = None  # replace None with a number

rooms = {(1, 1), (1, 3)}
rooms.add((3, 1))
rooms.add((1, 3))
rooms.remove((1, 1))
reveal(guess, f"{len(rooms)} values: {sorted(rooms)}")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

`(3, 1)` and `(1, 3)` are different cells, so the first `add` makes the set larger. The second `add`
changes nothing, because `(1, 3)` is already there.

</details>
"""

# %% [markdown]
"""
## 6. The carver with an explicit stack

The recursion limit applies only to the call stack. A list can contain millions of items. So we can
keep the rooms of the path in a list, and use a loop instead of recursion. Such a list is called an
**explicit stack**, and an algorithm that uses a loop is called **iterative**.

Look again at the picture in section 2. The list on its right contains the same rooms as the call
stack. Where the recursive carver makes a call, the new carver pushes a room. Where a call returns,
it pops a room. Here is the algorithm:

1. Open the first room, and push it.
2. While the stack is not empty, **look at** the top room, but do not pop it yet.
   - If there are closed rooms next to it, choose **one** of them at random. Open that room, and
     push it.
   - Otherwise, pop the top room. This is the backtracking.

This carver does not need a grid. It keeps a set of the closed rooms, and it records an **action**
for each room that it opens. The action `Carve(new_room, room)` means "open `new_room`, and the wall
between it and `room`". mazekit can draw a maze from a list of these actions.

These are the tools that you need. The next cell defines two of them, and shows each one in use.

- `rooms_of(rows, cols)` returns the set of all the rooms.
- `closed.remove(room)` removes a room from a set. This is how we open the room.
- `closed_next_to(room, closed)` returns a list of the closed rooms that are one leap away.
- `rng.choice(choices)` returns a random item of a list.
"""


# %%
def rooms_of(rows, cols):
    """Return the set of all the rooms of a grid."""
    rooms = set()
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            rooms.add((row, col))
    return rooms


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
print("the action:", Carve(new_room, (1, 3)))

# %% [markdown]
"""
### Exercise 1: carve without recursion

Write `iterative_carving(rows, cols, start, seed)`. It carves a maze with the algorithm above, and
returns a **list of `Carve` actions**.

- The first room is `start`, which can be any room. The first action is `Carve(start)`.
- Each other action is `Carve(new_room, room)`, where `room` is the room from which the carver
  enters `new_room`.
- Going back needs no action.

`rows` and `cols` are odd. Use one `PCG32(seed)` for all the random choices. Do not use recursion.
"""


# %%
def iterative_carving(rows, cols, start, seed):
    """Return the list of Carve actions of a backtracker that begins in the room start."""
    ### BEGIN SOLUTION
    rng = PCG32(seed)
    closed = rooms_of(rows, cols)
    closed.remove(start)
    actions = [Carve(start)]
    stack = [start]
    while len(stack) > 0:
        room = stack[-1]
        choices = closed_next_to(room, closed)
        if len(choices) > 0:
            new_room = rng.choice(choices)
            closed.remove(new_room)
            actions.append(Carve(new_room, room))
            stack.append(new_room)
        else:
            stack.pop()
    return actions
    ### END SOLUTION


# %%
check("iterative_carving", iterative_carving)

# %% [markdown]
"""
### HINT
Which room are you standing in? Look at it without removing it, because you may need to come back.
When is it safe to remove it?

### HINT
Before the loop, prepare four things: the random number generator, the set of closed rooms without
the start, the list of actions with the first action, and the stack with the start.

In each round, find the closed rooms next to the top room. If there are none, pop. Otherwise, choose
one, and do three things with it: open it, record the action, and push it.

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
When your answer passes, run the next cell. Your code carves a maze of 121 × 121 cells, with 3,600
rooms. It needs no recursion, so no size is too deep for it.
"""

# %%
if check("iterative_carving", iterative_carving).passed:
    actions = iterative_carving(121, 121, (1, 1), 1)
    display(show(Maze.from_steps(121, 121, actions)))
else:
    print("Finish exercise 1, and then run this cell again.")

# %% [markdown]
"""
## Summary

- In a stack, the item that was added last is removed first.
- Python keeps unfinished calls on the call stack, and usually limits its depth to 1,000.
- The carver's stack is the path from the first room to the current room.
- A loop with an explicit stack can do the work of a recursion, and it has no such limit.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** A carver goes from `(1, 1)` to `(1, 3)`, and then to `(3, 3)`. That room is a dead
end, so it goes back by one room. From there it enters `(1, 5)`. How many rooms are now on its
stack?
"""

# %%
guess = None  # replace None with a number

stack = [(1, 1)]
for move in [(1, 3), (3, 3), "back", (1, 5)]:
    if move == "back":
        stack.pop()
    else:
        stack.append(move)
reveal(guess, f"{len(stack)} rooms: {stack}")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The stack is always the path from the first room to the current room. The dead end is not on that
path.

</details>
"""

# %% [markdown]
"""
**Question 2.** A maze has 3 rows and 21 columns, so its 10 rooms are all in one row. The carver
starts at the left end. What is the greatest number of rooms on its stack?
"""

# %%
guess = None  # replace None with a number

stack = [(1, 1)]
closed = rooms_of(3, 21)
closed.remove((1, 1))
while len(closed) > 0:
    new_room = closed_next_to(stack[-1], closed)[0]
    closed.remove(new_room)
    stack.append(new_room)
reveal(guess, len(stack))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The carver never has to go back before the end, so all the rooms are on the stack together. The
depth depends on the length of the longest path, and not only on the number of rooms.

</details>
"""

# %% [markdown]
"""
**Question 3.** This carver has a mistake: it pops the top room, instead of only looking at it. It
starts in the middle of a row of 5 rooms. How many rooms does it open, including the first?
"""

# %%
guess = None  # replace None with a number

closed = rooms_of(3, 11)
closed.remove((1, 5))
stack = [(1, 5)]
while len(stack) > 0:
    room = stack.pop()
    choices = closed_next_to(room, closed)
    if len(choices) > 0:
        closed.remove(choices[0])
        stack.append(choices[0])
reveal(guess, 5 - len(closed))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

It goes to one end of the row, and then the stack is empty. It has forgotten the rooms on its path,
so it cannot go back to the first room and try the other direction.

</details>
"""

# %% [markdown]
"""
This is the end of the main part of this lesson. In the next lesson we remove the *oldest* item
instead of the newest: [4. Shortest paths](04_shortest_paths.ipynb).

---

## Going further: more about stacks

This section is optional, and takes about 85 minutes.

### A stack of work that is waiting

The carver's stack is a path. A stack can also hold work that has not started yet.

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
        count = count + count_recursively(child)
    return count


count_recursively("home")

# %% [markdown]
"""
Now we do the same work with an explicit stack. The stack contains the folders that we have found
but have not processed yet.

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
        count += 1  # this is short for count = count + 1
        for child in subfolders[folder]:
            stack.append(child)
    return count


step_through(trace(count_with_stack, "home"), at=18)

# %% [markdown]
"""
### Exercise 2 (optional): explore a maze without recursion

For a `Maze` from mazekit, `maze.start` is a cell, and `maze.neighbours(cell)` returns a list of the
open cells next to `cell`. This recursive function adds every cell that can be reached to the set
`painted`:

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
In `count_with_stack`, no folder can be found twice. In a maze, a cell can. At which moment should
you mark a cell, so that it is never pushed a second time?

### HINT
Begin with a set and a stack that both contain the start. While the stack is not empty, pop a cell.
Each of its neighbours that is new goes into the set and onto the stack. The set is the result.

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
### The depth of mazekit's carver

mazekit has its own carver, `carve_steps`. It reports two types of action:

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
So we can calculate the depth from the actions. We add 1 for each `Carve`, and subtract 1 for each
`Backtrack`. `isinstance(step, Carve)` is `True` if the step is a `Carve`.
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


print("greatest depth:", max(depths(carve_steps(41, 41, seed=1))))

# %% [markdown]
"""
### Exercise 3 (optional): read the depth from the maze

In the next cell, type your own name between the quotation marks, and run the cell. You do not need
to read the rest of that cell. It draws a maze that is different for each student. Each room is
marked with `o`. The carver started in the room `(1, 1)`, at the top left.

While this maze was carved, what was the greatest number of rooms on the stack? Use the invariant
from section 2, and count in the picture. The green room is the exit, which has no special meaning
here.
"""

# %%
my_name = "your name"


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
The stack is always the path from `(1, 1)` to the current room. In which room is that path longest?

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
### The deepest moment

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

Write `deepest_stack(steps)`. Its argument is the list of all the `Carve` and `Backtrack` actions of
a maze. It returns a list of the rooms that are on the stack at its greatest depth, from the bottom
to the top. If the stack reaches that depth more than once, use the first time.

The room of an action called `step` is `step.cell`.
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
The function `depths` keeps only a number. What would you have to keep to know the rooms too? And
what happens to a list that you have remembered, when you later pop from it?

### HINT
Repeat the pushes and pops on a real stack. After each action, compare its length with that of the
longest stack so far. If it is longer, remember a copy of it.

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
