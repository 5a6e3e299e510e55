# %% [markdown]
"""
# 9. Other mazes

Breadth-first search (BFS) is not the only way to solve a maze, and the backtracker is not the only
way to carve one. In this lesson you write one more algorithm for each job.

This lesson is not part of the short course. You need lessons 3 and 4 for it. Take a break between
its two parts.

| Part | After it you can | Time |
|---|---|---|
| A. A search with an estimate | Change BFS into the A&ast; algorithm, and say when that helps and when it is safe | 80 minutes |
| B. Other ways to carve | Compare carving algorithms, and write a very simple one | 50 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from collections import deque
from heapq import heappop, heappush
from types import SimpleNamespace

from IPython.display import display

from mazekit import (
    PCG32,
    Carve,
    Maze,
    carve_steps,
    check,
    edit_maze,
    reveal,
    search_steps,
    shortest_path,
    show,
    step_through,
)

# %% [markdown]
"""
# Part A. A search with an estimate

## 1. BFS looks in every direction

Here is the BFS from lesson 4, with one change. We only want the distance to the exit, so it stops
when the exit leaves the queue.

When a search removes a cell from its frontier and looks at the neighbours, we say that it
**expands** the cell. The number of expanded cells measures how much work the search does.
"""


# %%
def bfs_steps(maze):
    """Return the number of steps to the exit, or None if the exit cannot be reached."""
    distance = {maze.start: 0}
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        if cell == maze.exit:
            return distance[cell]
        for neighbour in maze.neighbours(cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                frontier.append(neighbour)
    return None


field = Maze.from_text("""
    .............
    .............
    ........#....
    ....S...#..E.
    ........#....
    .............
    .............
""")
print("steps to the exit:", bfs_steps(field))

# %% [markdown]
"""
BFS does not know where the exit is, so it spreads in all directions, even away from the exit. The
algorithm **A&ast;** (pronounced "A star") prefers the cells that seem to lead towards the exit.

The stepper shows both searches in this maze. It opens at the moment when A&ast; has found the exit.
At this moment, both searches have expanded the same number of cells. Each of these has an arrow,
and the stepper calls them "visited". A&ast; has finished, but BFS has not. Press **Play** to see
how much more work it needs.
"""

# %%
bfs = list(search_steps(field, algorithm="bfs"))
a_star = list(search_steps(field, algorithm="astar"))
step_through({"BFS": bfs, "A*": a_star}, on=field, at=len(a_star))

# %% [markdown]
"""
## 2. An estimate of the remaining distance

For each cell, A&ast; uses two numbers:

- The **distance** from the start to the cell. The search knows this, as BFS does.
- An **estimate** of the distance from the cell to the exit. A function that makes such an estimate
  is called a **heuristic**.

Their sum estimates the length of a complete path through that cell. We call the sum the cell's
**priority**. A&ast; always expands the cell with the smallest priority.

![A grid with a start, an exit and one marked cell. A solid line of 4 steps leads from the start to the cell. A dashed line of 8 steps leads from the cell straight through a wall to the exit. The priority is 12.](figures/two_distances.png)

Our heuristic ignores the walls. Count the rows between the cell and the exit. Count the columns
between them. The sum of the two numbers is called the **Manhattan distance**.

### Exercise 1: the Manhattan distance

Write `manhattan_distance(a, b)`, where `a` and `b` are cells. It returns the number of steps from
`a` to `b` in a grid with no walls.

For example, `manhattan_distance((1, 2), (3, 8))` returns 8. The result is the same if you swap the
two cells. The function `abs` removes the sign of a number: `abs(-6)` is 6.
"""


# %%
def manhattan_distance(a, b):
    """Return the number of steps from a to b if there are no walls."""
    ### BEGIN SOLUTION
    rows_apart = abs(a[0] - b[0])
    cols_apart = abs(a[1] - b[1])
    return rows_apart + cols_apart
    ### END SOLUTION


# %%
check("manhattan_distance", manhattan_distance)

# %% [markdown]
"""
### HINT
How many steps up or down do you need, and how many to the side? Can either number be negative?

### HINT
Calculate the difference between the rows, and remove its sign. Do the same for the columns. Then
add the two.

### OUTLINE
- `abs(a[1] - b[1])`: the difference between the two columns, without its sign
- `rows_apart + cols_apart`: the total number of steps

### EXPLANATION
Each step changes either the row or the column by 1, so we need one step for each row and one for
each column. We apply `abs` to each difference separately. Otherwise a negative difference could
cancel a positive one.
"""

# %% [markdown]
"""
## 3. A priority queue

A&ast; needs a frontier that always returns the item with the smallest priority. Such a collection
is called a **priority queue**. In Python, it is an ordinary list that you change only with these
two functions:

| Python | Meaning |
|---|---|
| `heappush(frontier, item)` | Add an item |
| `heappop(frontier)` | Remove the smallest item, and return it |

Each of our items is a pair, `(priority, cell)`. Python compares pairs by their first value, so the
pair with the smallest priority is the smallest item. (If two priorities are equal, it compares the
cells.)
"""

# %%
frontier = []
heappush(frontier, (12, (1, 2)))
heappush(frontier, (8, (3, 1)))
heappush(frontier, (10, (4, 0)))

priority, cell = heappop(frontier)
print("the first cell to leave is", cell, "with the priority", priority)

# %% [markdown]
"""
## 4. From BFS to A&ast;

To change `bfs_steps` into A&ast;, make these four changes:

| | In BFS | In A&ast; |
|---|---|---|
| 1. The frontier starts as | `deque([maze.start])` | the list `[(0, maze.start)]` |
| 2. The next cell comes from | `popleft` | `heappop`, which returns a priority and a cell |
| 3. A neighbour is updated if | it is new | it is new, **or** we have found a shorter way to it |
| 4. A neighbour is added with | `append` | `heappush`, with the priority: its distance plus its estimate |

Change 3 is necessary because A&ast; does not work layer by layer. The first way that it finds to a
cell is not always the shortest.

### Exercise 2: write A&ast;

Write `a_star_steps(maze)`. It returns the smallest number of steps from `maze.start` to
`maze.exit`, or `None` if the exit cannot be reached. The mazes contain only walls and open cells.

Exercise 1 must pass before you begin. Start with a copy of the body of `bfs_steps`. Use
`maze.neighbours` and your `manhattan_distance`. The check also counts the cells that you expand, so
it does not accept a plain BFS.
"""


# %%
def a_star_steps(maze):
    """Return the number of steps to the exit, or None if the exit cannot be reached."""
    ### BEGIN SOLUTION
    distance = {maze.start: 0}
    frontier = [(0, maze.start)]
    while len(frontier) > 0:
        priority, cell = heappop(frontier)
        if cell == maze.exit:
            return distance[cell]
        for neighbour in maze.neighbours(cell):
            new_distance = distance[cell] + 1
            if neighbour not in distance or new_distance < distance[neighbour]:
                distance[neighbour] = new_distance
                priority = new_distance + manhattan_distance(neighbour, maze.exit)
                heappush(frontier, (priority, neighbour))
    return None
    ### END SOLUTION


# %%
check("a_star_steps", a_star_steps)

# %% [markdown]
"""
### HINT
Each cell has two numbers: its distance, and its priority. Which of them belongs in the dictionary,
and which in the frontier?

### HINT
Make the four changes of the table one by one. For change 3, calculate the neighbour's new distance
first, and compare it with the stored one if there is one. Whenever you store a distance, also push
the neighbour, with that distance plus its estimate.

### OUTLINE
- `heappop(frontier)`: an expression that removes the item with the smallest priority
- `new_distance < distance[neighbour]`: a test that the new way is shorter than the known one
- `manhattan_distance(neighbour, maze.exit)`: the estimate for the neighbour
- `(priority, neighbour)`: the item to add to the frontier

### EXPLANATION
The structure is the same as in BFS. Only the order of the cells has changed. The start is the only
item at first, so its priority does not matter.

Why is the result the shortest distance? Walls can only make a path longer, so our estimate is never
too high. For example, suppose that a cell in the frontier has the priority 12. Then a path that
continues from it to the exit has at least 12 steps in total. When the exit leaves the frontier, no
waiting cell has a smaller priority, so none of them can lead to a shorter path.
"""

# %% [markdown]
"""
### How much does A&ast; save?

A&ast; is not always faster. The next cell counts the cells that `bfs_steps` and your A&ast; expand
in three mazes. You do not need to read `cells_expanded`.
"""


# %%
def cells_expanded(search, maze):
    expanded = set()

    def neighbours(cell):
        expanded.add(cell)
        return maze.neighbours(cell)

    search(SimpleNamespace(start=maze.start, exit=maze.exit, neighbours=neighbours))
    return len(expanded)


mazes = {
    "the maze of section 1": field,
    "a carved maze": Maze.generate(21, seed=1),
    "20 x 20 open cells": Maze.from_text(("." * 20 + "\n") * 20, start=(0, 0), exit=(19, 19)),
}
if check("a_star_steps", a_star_steps).passed:
    for name, maze in mazes.items():
        print(
            f"{name}: BFS expands {cells_expanded(bfs_steps, maze)}, and A* {cells_expanded(a_star_steps, maze)}"
        )
else:
    print("Finish exercise 2, and then run this cell again.")

# %% [markdown]
"""
In a carved maze, the corridors wind so much that the estimate says little, and A&ast; saves few
cells.

In the open grid, the exit is in the opposite corner. Every cell is then on some shortest path, so
all the cells have the same priority. Equal priorities are called a **tie**. The A&ast; in the
stepper breaks a tie in favour of the cell that is nearer to the exit, so it goes straight there. To
make yours do the same, push `(priority, estimate, cell)`, and unpack three values.

## 5. When the estimate is too high

A&ast; is guaranteed to find a shortest path if its heuristic **never overestimates** the remaining
distance. Such a heuristic is called **admissible**. The Manhattan distance is admissible in an
ordinary maze, but a new rule can change that.

The maze below has two **portals**, which are marked `1`. When you step onto one portal, you arrive
on the other portal immediately, in that same step.
"""

# %%
portal_maze = Maze.from_text("1.S........E1")
show(portal_maze)

# %% [markdown]
"""
The Manhattan distance from the start to the exit is 9.

**Predict:** how many steps does the shortest path really have?
"""

# %%
guess = None  # replace None with a number

reveal(guess, f"{bfs_steps(portal_maze)} steps. You stand on {shortest_path(portal_maze)}")

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Two steps to the left take you through the portal, and one more step reaches the exit. So the
estimate of 9 is too high. The cell to the left of the start gets the priority 1 + 10 = 11, and
A&ast; reaches the exit by the direct way before it ever expands that cell.

</details>
"""

# %% [markdown]
"""
Run the next cell to see your A&ast; return a path length that is not the shortest. Your code is not
wrong. The heuristic is wrong for this maze.

BFS uses no estimate, so portals are no problem for it. An estimate of 0 is never too high, so
mazekit's own A* uses 0 in a maze with portals. It then does about as much work as BFS.
"""

# %%
if check("a_star_steps", a_star_steps).passed:
    print("A*:", a_star_steps(portal_maze), "steps. BFS:", bfs_steps(portal_maze), "steps.")
else:
    print("Finish exercise 2, and then run this cell again.")

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Other ways to carve

## 6. Three famous algorithms

Many algorithms create a perfect maze. They differ in how they choose the next wall to open. You do
not need to program the three below. The aim is to understand the idea of each one.

**Prim's algorithm.** The backtracker always continues from the *newest* room. The randomised form
of Prim's algorithm chooses a *random* wall between an open room and a closed room. It opens both
the wall and that room. So the maze grows outwards on all sides.

**Kruskal's algorithm.** Go through all the walls between rooms, in a random order. Open a wall
unless a path already connects its two rooms. Many small pieces appear, and gradually join into one
maze.

The stepper opens when both algorithms are about half finished. Press **First**, and then **Play**.
"""

# %%
prim = list(carve_steps(15, 15, seed=3, algorithm="prim"))
kruskal = list(carve_steps(15, 15, seed=3, algorithm="kruskal"))
step_through({"Prim": prim, "Kruskal": kruskal}, on=(15, 15), at=22)

# %% [markdown]
"""
**Wilson's algorithm.** First open one room. Here, "the maze" means all the open rooms. Then choose
a closed room, and walk from room to room at random, without opening anything. When the walk crosses
itself, erase that loop. When the walk reaches the maze, carve the path that is left. Repeat this
until no room is closed.

![Three pictures. A random walk crosses itself and forms a loop. The loop is erased, and the walk continues until it reaches the maze. The remaining path is carved.](figures/erased_loop.png)

Wilson's algorithm is slower than the others, because its walks can be long. But it has a special
property: every possible perfect maze is equally likely. We can test this on a grid with 6 rooms,
which has 15 possible mazes. The next cell counts how often each of them appears.
"""

# %%
for algorithm in ["wilson", "backtracker"]:
    counts = {}
    for seed in range(1500):
        text = Maze.generate(5, 7, seed=seed, algorithm=algorithm).to_text()
        counts[text] = counts.get(text, 0) + 1
    print(algorithm, "made", len(counts), "different mazes:", sorted(counts.values()))

# %% [markdown]
"""
Wilson's counts are all near 100, and differ only by chance. The backtracker can never make most of
these mazes.

The next cell draws one maze from each algorithm, with its solution. It also counts the dead ends.
The backtracker makes long corridors with few dead ends, and the others make many short branches.
"""

# %%
pictures = {}
for algorithm in ["backtracker", "prim", "kruskal", "wilson"]:
    maze = Maze.generate(31, seed=1, algorithm=algorithm)
    count = 0
    for cell in maze.find("."):
        if len(maze.neighbours(cell)) == 1:
            count += 1
    print(algorithm, "has", count, "dead ends")
    pictures[algorithm] = show(maze, shortest_path(maze))
show(pictures)

# %% [markdown]
"""
## 7. The simplest algorithm

The **binary tree algorithm** needs no stack and no set. It makes one independent decision for each
room: join this room either to the room **above** it or to the room on its **left**, at random.

- A room in the top row has no room above it, so it is always joined to the left.
- A room in the left column is always joined to the room above.
- The room `(1, 1)` has neither, so it is only opened.

As in lesson 3, we describe a maze as a list of `Carve` objects. `Carve(room, other)` opens `room`.
It also opens the wall between `room` and `other`. `Carve((1, 1))` only opens the first room.

### Exercise 3: the binary tree algorithm

Write `binary_tree(rows, cols, seed)`. It returns a list with one `Carve` for each room. `rows` and
`cols` are odd.

Use one `PCG32(seed)` for all the random choices. `rng.choice(items)` returns a random item of a
list that is not empty.
"""


# %%
def binary_tree(rows, cols, seed):
    """Return a list of Carve objects that join each room to the room above or on its left."""
    ### BEGIN SOLUTION
    rng = PCG32(seed)
    carves = []
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            choices = []
            if row > 1:
                choices.append((row - 2, col))  # above
            if col > 1:
                choices.append((row, col - 2))  # left
            if len(choices) == 0:
                carves.append(Carve((row, col)))
            else:
                carves.append(Carve((row, col), rng.choice(choices)))
    return carves
    ### END SOLUTION


# %%
check("binary_tree", binary_tree)

# %% [markdown]
"""
### HINT
Each room has two, one or no rooms to which it can be joined. Could one list handle all three
situations?

### HINT
Go through the odd rows and the odd columns. For each room, list the possible rooms: the one above,
unless this is the top row, and the one on the left, unless this is the left column. Choose from
that list at random. If it is empty, only open the room.

### OUTLINE
- `row > 1`: a test that there is a room above
- `(row, col - 2)`: the room on the left
- `rng.choice(choices)`: one of the possible rooms, at random

### EXPLANATION
Every room except the first has an opening up or to the left. If you keep going through these
openings, you arrive at `(1, 1)`. So all the rooms are connected. Every room except the first opens
exactly one wall, which is just enough to connect them. So there are no cycles, and the maze is
perfect.
"""

# %% [markdown]
"""
When your answer passes, run the next cell to see your maze. It is perfect, but it is not a good
puzzle. From any room, you can reach the start by moving only up and left.
"""

# %%
if check("binary_tree", binary_tree).passed:
    my_maze = Maze.from_steps(15, 31, binary_tree(15, 31, 1))
    display(show(my_maze, shortest_path(my_maze)))
else:
    print("Finish exercise 3, and then run this cell again.")

# %% [markdown]
"""
## Summary

- A&ast; is BFS with a priority queue. The priority is the distance so far plus an estimate of the
  remaining distance.
- A&ast; finds a shortest path if the estimate is never too high.
- Carving algorithms differ in which wall they open next, and this decides how their mazes look.

This is the end of the main part of this lesson. The next lesson is
[10. What it costs](10_what_it_costs.ipynb).

---

## Going further: mazes with new rules

This section is optional, and takes about 70 minutes.

Our BFS code contains no test for walls. It only calls `maze.neighbours`. Any collection of places,
with moves between them, is called a **graph**. The places are its **nodes**, and the moves are its
**edges**. BFS works on every graph in which all the moves have the same cost. So a new rule only
changes the edges:

| Symbol | Rule |
|---|---|
| `>`, `<`, `^`, `v` | A **one-way door**. You can enter it only in the direction of its arrow |
| A digit | A **portal**. When you step onto it, you arrive on the other portal with the same digit |
| `!` | A **trap**. When you step onto it, you arrive at the start |

`maze.neighbours` knows these rules. Compare its results with the three outlined cells in the
picture.
"""

# %%
tricky = Maze.from_text("""
    ###########
    #S..>...#1#
    #.#####.#.#
    #1#!....#E#
    ###########
""")
for cell in [(2, 1), (1, 5), (3, 4)]:
    print(cell, "leads to", tricky.neighbours(cell))
show(tricky, marks=[(2, 1), (1, 5), (3, 4)])

# %% [markdown]
"""
The next exercise needs the set of all the cells that can be reached. This function finds it, with a
stack.
"""


# %%
def cells_from_start(maze):
    found = {maze.start}
    stack = [maze.start]
    while len(stack) > 0:
        for neighbour in maze.neighbours(stack.pop()):
            if neighbour not in found:
                found.add(neighbour)
                stack.append(neighbour)
    return found


print(len(cells_from_start(tricky)), "cells can be reached")

# %% [markdown]
"""
### Exercise 4 (optional): moves with no way back

In an ordinary maze, you can reverse every move. With the new rules, this is not always possible.

A move from the cell `a` to the cell `b` is *one-way* if no single move leads back from `b` to `a`.
In the maze `S>E`, the move from the door `(0, 1)` to the exit `(0, 2)` is one-way, because you
cannot enter the door from the right. You can leave a door in any direction.

Write `one_way_moves(maze)`. It returns a list of all the one-way moves, as pairs `(a, b)`. Include
only cells `a` that can be reached from the start. The order does not matter, and the exit is an
ordinary cell.
"""


# %%
def one_way_moves(maze):
    """Return a list of the moves that cannot be reversed with a single move."""
    ### BEGIN SOLUTION
    moves = []
    for a in cells_from_start(maze):
        for b in maze.neighbours(a):
            if a not in maze.neighbours(b):
                moves.append((a, b))
    return moves
    ### END SOLUTION


# %%
check("one_way_moves", one_way_moves)

# %% [markdown]
"""
### HINT
You do not need to look at any symbol. How can `maze.neighbours` tell you whether a move leads back?

### HINT
Go through every cell that can be reached, and through each of its neighbours. Keep the pair if the
first cell is not among the neighbours of the second.

### OUTLINE
- `maze.neighbours(a)`: the cells that one move from `a` can reach
- `a not in maze.neighbours(b)`: a test that no move leads back

### EXPLANATION
The code does not mention doors, portals or traps. It only looks at the edges of the graph. A graph
in which an edge can exist in only one direction is called a **directed graph**.
"""

# %% [markdown]
"""
### Exercise 5 (optional): a hammer that works once

You have a hammer that can break **one** wall cell. You may step into that cell as if it were open.

Write `one_hammer(maze)`. It returns the smallest number of steps from `maze.start` to `maze.exit`,
or `None` if the exit cannot be reached even with the hammer. For example, the result for the maze
`S#E` is 2.

Search through states, as in lesson 5. A state is `(cell, has_hammer)`, where `has_hammer` is `True`
or `False`. Write the helper `hammer_moves(maze, state)` first. It returns a list of the states that
one step can lead to.

The mazes contain only walls and open cells. `maze.neighbours` leaves out the walls, so you must
calculate the four next cells yourself. `maze[cell]` is `"#"` for a wall. It raises an error for a
cell outside the grid, whose size is `maze.rows` by `maze.cols`.
"""


# %%
def hammer_moves(maze, state):
    """Return a list of the next states. A state is a pair: (cell, has_hammer)."""
    ### BEGIN SOLUTION
    place, has_hammer = state
    row, col = place
    states = []
    for cell in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if 0 <= cell[0] < maze.rows and 0 <= cell[1] < maze.cols:
            if maze[cell] != "#":
                states.append((cell, has_hammer))
            elif has_hammer:
                states.append((cell, False))
    return states
    ### END SOLUTION


def one_hammer(maze):
    """Return the smallest number of steps to the exit, through at most one wall cell."""
    ### BEGIN SOLUTION
    first_state = (maze.start, True)
    distance = {first_state: 0}
    frontier = deque([first_state])
    while len(frontier) > 0:
        state = frontier.popleft()
        if state[0] == maze.exit:
            return distance[state]
        for new_state in hammer_moves(maze, state):
            if new_state not in distance:
                distance[new_state] = distance[state] + 1
                frontier.append(new_state)
    return None
    ### END SOLUTION


# %%
check("one_hammer", one_hammer)

# %% [markdown]
"""
### HINT
Two players stand in the same cell, and only one of them still has the hammer. Can they do the same
things next? So what must the search remember?

### HINT
In `hammer_moves`, look at the four next cells that are inside the grid. An open cell keeps the
hammer as it is. A wall is possible only with the hammer, and uses it up.

`one_hammer` is `bfs_steps` with states in place of cells. It ends at any state whose cell is the
exit.

### OUTLINE
- `(cell, False)`: the state after you have used the hammer on this cell
- `(maze.start, True)`: the first state
- `state[0] == maze.exit`: a test that the cell of this state is the exit
- `distance[state] + 1`: the distance of the new state

### EXPLANATION
Arriving at a cell with the hammer is different from arriving there without it, because different
moves are possible afterwards. So each cell becomes two nodes of the graph. Once the nodes and the
edges are correct, the search is an ordinary BFS.
"""

# %% [markdown]
"""
### Design your own level

The editor below runs BFS after every change, and draws the shortest path. Choose a tool, and click
or drag on the maze. Can you design a maze that can be won, but in which a player can also become
stuck for ever?

Your drawing is saved in the file `my-level.txt`, so it is still there tomorrow.
"""

# %%
edit_maze(file="my-level.txt")

# %% [markdown]
"""
**Further reading**

- [heapq](https://docs.python.org/3/library/heapq.html), in Python's manual, describes priority
  queues.
- [Maze Generation: Wilson's algorithm](http://weblog.jamisbuck.org/2011/1/20/maze-generation-wilson-s-algorithm.html),
  by Jamis Buck, shows one run of that algorithm in pictures.
"""
