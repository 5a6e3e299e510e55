# %% [markdown]
"""
# 2. Recursive backtracking

Walk at random into rooms that you have never seen, and knock down the walls as you go. When you
are stuck, go back until you are not. That is the whole algorithm.

After this lesson you can carve a maze by hand, write the carver in under ten lines, and explain
why there is exactly one way between any two of its rooms. It takes about 60 minutes. Begin with
**Run ▸ Run All Cells**.
"""

# %%
from itertools import product, takewhile

from mazekit import (
    PCG32,
    Backtrack,
    Carve,
    Maze,
    carve_steps,
    check,
    play,
    seed_for,
    show,
    shuffled_leaps,
    step_through,
)

# %% [markdown]
"""
## 1. Carving by hand

We start from solid wall, 5 cells by 7, which has six rooms. We write down each thing that we do as
a *step*. `Carve(room, came_from)` opens a room and the wall that we came through.
`Backtrack(room, back_to)` opens nothing: it only says that we go back.

Press **Next** to follow the steps. At `(3, 1)` we are stuck, because both rooms next to it are
open already. **Your turn:** one room is still closed. Add the step that opens it from where we
now stand, and run the cell again.
"""

# %%
by_hand = [
    Carve((1, 1)),
    Carve((1, 3), came_from=(1, 1)),
    Carve((3, 3), came_from=(1, 3)),
    Carve((3, 1), came_from=(3, 3)),
    Backtrack((3, 1), back_to=(3, 3)),
    Carve((3, 5), came_from=(3, 3)),
]
step_through(by_hand, on=(5, 7))

# %% [markdown]
"""
## 2. Two tools: recursion and `yield`

How can a program remember the way back? Python already does. When a function calls another, it
waits, and later goes on from where it was. That is also true when a function calls *itself*, which
is called **recursion**. Each call has its own variables. There must be a case that makes no further
call, or the calls never end.

**Predict:** in which order are the six lines printed?
"""


# %%
def explore(depth):
    print("    " * depth + f"enter {depth}")
    if depth < 2:
        explore(depth + 1)
    print("    " * depth + f"leave {depth}")


explore(0)

# %% [markdown]
"""
The last call to enter is the first to leave: the way back comes free.

Printing is fine for people, but the stepper needs values. A function with **`yield`** in it is a
*generator*. It hands out one value, pauses, and goes on when the next is asked for. `list(...)` or
a `for` loop asks for them all.

Calling a generator runs none of its code yet. So to pass on all the values of an inner call, write
**`yield from`**. Try removing those two words, and see what is lost.
"""


# %%
def explore(depth):
    yield f"enter {depth}"
    if depth < 2:
        yield from explore(depth + 1)
    yield f"leave {depth}"


list(explore(0))

# %% [markdown]
"""
## 3. The carver

We need two small things. One is the set of rooms that we have not visited. A cell outside the grid
is never in that set, so asking "is it unvisited?" checks the edges too.

The other is the four moves, in a random order. The next room is **two** cells away, so we call a
move a *leap*. `shuffled_leaps` picks one of their 24 orders.
"""


# %%
def rooms_of(rows, cols):
    return set(product(range(1, rows, 2), range(1, cols, 2)))


print(sorted(rooms_of(5, 7)))
print(shuffled_leaps(PCG32(1)))

# %% [markdown]
"""
Now the carver. It has the same shape as `explore`: do something on entering, go deeper, and do
something on leaving. No line tells it how to go back. When a call has tried all four leaps it
ends, and its caller goes on with its own next leap.

Step through it. The blue cells are the calls that are still waiting, and the *call stack* lists
them. At a dead end, pause and **predict** how far back it will go.
"""


# %%
def carve(room, came_from, unvisited, rng):
    unvisited.remove(room)
    yield Carve(room, came_from)
    for d_row, d_col in shuffled_leaps(rng):
        ahead = (room[0] + d_row, room[1] + d_col)
        if ahead in unvisited:
            yield from carve(ahead, room, unvisited, rng)
    yield Backtrack(room, came_from)


step_through(carve((1, 1), None, rooms_of(11, 11), PCG32(4)))

# %% [markdown]
"""
`Maze.from_steps` carries the steps out, and gives a maze that you can play. This is no toy
version: for the same seed it makes exactly the maze that mazekit makes, as the `assert` confirms.
(An `assert` does nothing if its claim is true, and raises an error if it is false.)
"""

# %%
maze = Maze.from_steps(15, 25, carve((1, 1), None, rooms_of(15, 25), PCG32(4)))
assert maze == Maze.generate(15, 25, seed=4)
play(maze)

# %% [markdown]
"""
### Exercise 1 (warm-up): which room is next?

Type your name in the next cell and run it, to get a maze of your own. The carver began at the blue
dot, and has just met its first dead end, at the flag. The numbers give the rows and columns, and
`o` marks a room that is still closed.

Which new room does it carve next? Set `next_room` to its `(row, col)`. If the carver has a choice,
any of the possible rooms is right.

<details><summary>Hint</summary>

Walk back from the flag, one room at a time. Stop at the first room that has a closed room one leap
away.

</details>
"""

# %%
my_name = "your name"

# The rest of this cell only draws the picture; you need not read it.
steps = carve_steps(15, 25, seed=seed_for(my_name))
so_far = list(takewhile(lambda step: isinstance(step, Carve), steps))
unfinished = Maze.from_text(Maze.from_steps(15, 25, so_far).to_text(), exit=so_far[-1].cell)
numbers = {(row, 0): row for row in range(1, 15, 2)} | {(0, col): col for col in range(1, 25, 2)}
closed = rooms_of(15, 25) - {step.cell for step in so_far}
show(unfinished, labels=numbers | dict.fromkeys(closed, "o"))

# %%
next_room = None  # replace None with (row, col)
### BEGIN SOLUTION
next_room = next(
    (row + d_row, col + d_col)
    for row, col in reversed([step.cell for step in so_far])
    for d_row, d_col in [(-2, 0), (2, 0), (0, -2), (0, 2)]
    if (row + d_row, col + d_col) in closed
)
### END SOLUTION

# %%
check("next_room", next_room, name=my_name)

# %% [markdown]
"""
## 4. Break it, to see why it works

Two details of the carver look small: it leaps two cells, and it shuffles. Let us take each away.
This version uses whatever moves we give it, always in the same order.

**Predict**, before you look at the pictures. What is left if it moves one cell at a time, and
treats every inner cell as a room? And with proper leaps but no shuffle? People often say that this
gives a shape like a hair comb: one corridor with many straight teeth.
"""


# %%
def carve_in_order(room, came_from, unvisited, moves):
    unvisited.remove(room)
    yield Carve(room, came_from)
    for d_row, d_col in moves:
        ahead = (room[0] + d_row, room[1] + d_col)
        if ahead in unvisited:
            yield from carve_in_order(ahead, room, unvisited, moves)


inner_cells = set(product(range(1, 10), range(1, 14)))
one_cell = carve_in_order((1, 1), None, inner_cells, [(-1, 0), (1, 0), (0, -1), (0, 1)])
two_cells = carve_in_order((1, 1), None, rooms_of(11, 15), [(-2, 0), (2, 0), (0, -2), (0, 2)])
hall, snake = Maze.from_steps(11, 15, one_cell), Maze.from_steps(11, 15, two_cells)
show({"one cell at a time": hall, "no shuffle": snake})

# %% [markdown]
"""
The carver visits *every* room. If every cell is a room, no wall is left. Leaping is what keeps a
wall between two corridors.

Without a shuffle there is no comb, but one snake. Teeth would need the carver to come back and
branch, and here it never gets stuck until the very last room. We can confirm that there is no
junction. `maze.find(".")` lists the open cells, and `maze.neighbours(cell)` lists the open cells
that are one step from a cell.
"""

# %%
for name, each in (("snake", snake), ("shuffled", maze)):
    junctions = [cell for cell in each.find(".") if len(each.neighbours(cell)) > 2]
    print(f"{name}: {len(junctions)} junctions")

# %% [markdown]
"""
### Exercise 2 (warm-up): dead ends

A *dead end* is an open cell with exactly one neighbour. Write `dead_ends(maze)`, which gives a list
of them in any order. The start and the exit are cells like any other. When it works, try
`show(maze, marks=dead_ends(maze))` in a new cell.

<details><summary>Hint</summary>

The cell above finds junctions. What would you change?

</details>
"""


# %%
def dead_ends(maze):
    """The open cells with only one way out."""
    ### BEGIN SOLUTION
    return [cell for cell in maze.find(".") if len(maze.neighbours(cell)) == 1]
    ### END SOLUTION


# %%
check("dead_ends", dead_ends)

# %% [markdown]
"""
## 5. Why the result is a tree

**Every room is reached.** A call ends only when no room next to it is unvisited. So at the end, no
visited room has an unvisited one beside it, and on a grid that leaves none at all.

**There is no loop.** A wall is opened only into an unvisited room, which has no other opening yet.
To close a loop, we would have to join two rooms that are both visited.

A connected shape with no loop is a *tree*, and such a maze is called *perfect*. **Predict:** how
many walls are opened among 84 rooms?
"""

# %%
for seed in range(3):
    open_cells = set(Maze.generate(15, 25, seed=seed).find("."))
    rooms = rooms_of(15, 25)
    print(f"seed {seed}: {len(open_cells & rooms)} rooms, {len(open_cells - rooms)} opened walls")

# %% [markdown]
"""
Always one fewer than the rooms, because each room but the first is entered through exactly one.

### Exercise 3: a twisty maze

Change the carver so that it goes straight on only when it cannot turn. Write the generator
`twisty_carving(rows, cols, seed)`. It starts with `Carve((1, 1))`, and yields a `Carve` for each
room. Where it could turn either way, it must choose at random. `Backtrack` steps are optional.

Watch yours with `step_through(twisty_carving(11, 21, 1))`.

<details><summary>Hint 1</summary>

Copy `carve` under a new name, and start it from `twisty_carving` with `yield from`. Make one
`PCG32(seed)` for the whole maze.

</details>
<details><summary>Hint 2</summary>

The leap that goes straight on is `room` minus `came_from`. Try that leap last. The first room has
no `came_from`. `shuffled_leaps` gives a tuple, so make it a `list` if you want to change it.

</details>
"""


# %%
def twisty_carving(rows, cols, seed):
    """Carve as the backtracker does, but turn whenever that is possible."""
    ### BEGIN SOLUTION
    unvisited, rng = rooms_of(rows, cols), PCG32(seed)

    def twist(room, came_from, straight):
        unvisited.remove(room)
        yield Carve(room, came_from)
        for leap in sorted(shuffled_leaps(rng), key=lambda leap: leap == straight):
            ahead = (room[0] + leap[0], room[1] + leap[1])
            if ahead in unvisited:
                yield from twist(ahead, room, leap)

    yield from twist((1, 1), None, None)
    ### END SOLUTION


# %%
check("twisty_carving", twisty_carving)

# %% [markdown]
"""
### Exercise 4 (hard): count the routes

A perfect maze has one route to its exit. `maze.with_loops(3)` opens three more walls, and then
there may be several. Write `count_routes(maze)`: the number of ways from `maze.start` to
`maze.exit` that never stand on a cell twice. It may be 0. Move with `maze.neighbours(cell)`.

This is backtracking in its general form: try something, go deeper, and then **undo** it.

<details><summary>Hint 1</summary>

Write a recursive helper that counts the routes from one cell. At the exit there is 1. Anywhere else,
add up the counts of the neighbours that are not on the current route.

</details>
<details><summary>Hint 2</summary>

The carver marks a room for ever. Here, another route may need the same cell. When should the mark
come off?

</details>
"""


# %%
def count_routes(maze):
    """The number of routes from the start to the exit that use no cell twice."""
    ### BEGIN SOLUTION
    on_route = set()

    def routes_from(cell):
        if cell == maze.exit:
            return 1
        on_route.add(cell)
        total = sum(routes_from(ahead) for ahead in maze.neighbours(cell) if ahead not in on_route)
        on_route.remove(cell)
        return total

    return routes_from(maze.start)
    ### END SOLUTION


# %%
check("count_routes", count_routes)

# %% [markdown]
"""
## What you found

- Backtracking goes as deep as it can, then returns to the newest place that has a choice left.
- Recursion remembers that place for us, in the calls that are waiting.
- Leaps of two cells keep the walls, and the shuffle makes the branches.
- Entering each room exactly once gives a tree.

How many calls can be waiting at once? See [3. Stack depth](03_stack_depth.ipynb).
"""
