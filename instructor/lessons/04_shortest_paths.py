# %% [markdown]
"""
# 4. Shortest paths

Imagine that you pour water into a maze at the start. The water spreads along all the corridors at
the same speed, so it reaches every cell by a shortest path. **Breadth-first search**, or **BFS**,
is an algorithm that works in the same way.

The lesson has two parts. Take a break between them.

| Part | After it you can | Time |
|---|---|---|
| A. Breadth-first search | Write BFS, and explain why its distances are the shortest | 55 minutes |
| B. Using the distances | Find a shortest path, and use BFS for a new problem | 60 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from collections import deque

import matplotlib.pyplot as plt
from IPython.display import display

from mazekit import (
    Maze,
    check,
    plot_style,
    reveal,
    search_steps,
    shortest_path,
    show,
    step_through,
    trace,
)

plot_style()

# %% [markdown]
"""
# Part A. Breadth-first search

## 1. Layers

A **step** is a move from a cell to one of its open neighbours. The **distance** of a cell is the
smallest number of steps that leads to it from the start.

All the cells with the same distance form a **layer**. BFS finds one layer after another:

- Layer 0 contains only the start.
- Layer 1 contains the neighbours of the start.
- Layer 2 contains the neighbours of the cells in layer 1, except for cells that we have already
  seen.
- Each later layer is found from the layer before it, in the same way.

![Four pictures of one small maze. The start has the number 0. Cells with the numbers 1, 2, 3 and 4 are added, one layer in each picture, and spread around the walls.](figures/layers.png)

This is why BFS finds the **shortest** distances. It finds all the cells that are 1 step away before
any cell that is 2 steps away, and so on. So when it finds a cell for the first time, no shorter
path to that cell can exist.

**Predict:** you start in the middle of a large grid with no walls. Layer 1 has 4 cells. How many
cells does layer 2 have? Draw it on paper if that helps.
"""

# %%
guess = None  # replace None with a number

hall = Maze.from_text("""
    .......
    .......
    .......
    ...S...
    .......
    .......
    ......E
""")
labels = {}
for cell in hall.find("."):
    steps = len(shortest_path(hall, goal=cell)) - 1  # this uses mazekit's own BFS
    if steps <= 2:
        labels[cell] = steps
reveal(guess, list(labels.values()).count(2), show(hall, labels=labels))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Four cells are two steps away in a straight line. Four more are diagonal from the start. Each
diagonal cell touches **two** cells of layer 1, but it counts only once. So a search must remember
which cells it has already found.

</details>
"""

# %% [markdown]
"""
## 2. The tools: a maze, a dictionary and a queue

From now on we use mazekit's own type for a maze. `Maze.from_text` creates one from text, in which
`S` is the start and `E` is the exit.

- `maze.start` and `maze.exit` are cells, such as `(1, 1)`.
- `maze.neighbours(cell)` returns a list of the open cells next to `cell`. It leaves out the walls,
  and any position outside the maze.

BFS must remember a distance for each cell that it has found. A **dictionary** does this. It stores
a **value** for each **key**. Our keys are cells, and our values are distances.

| Python | Meaning |
|---|---|
| `distance = {(0, 0): 0}` | Create a dictionary with one key, `(0, 0)`, whose value is 0 |
| `distance[cell] = 1` | Store the value 1 for the key `cell` |
| `distance[cell]` | Read the value for `cell`. If `cell` is not a key, this causes a `KeyError` |
| `cell in distance` | `True` if `cell` is a key. `cell not in distance` is the opposite |

The code below stores the distances of layers 0 and 1. Then it tests whether two positions are in the
dictionary. Replace `(0, 1)`
and `(0, 2)` with other positions, and run the code again.
"""

# %%
tiny = Maze.from_text("""
    S..
    .#E
""")
distance = {tiny.start: 0}
for neighbour in tiny.neighbours(tiny.start):
    distance[neighbour] = 1
print(distance)

for cell in [(0, 1), (0, 2)]:
    if cell in distance:
        print(cell, "has the distance", distance[cell])
    else:
        print(cell, "has not been found yet")

# %% [markdown]
"""
BFS must also remember which cells to continue from, in the right order.

A **queue** works like a line of people in a shop. New items join at the back, and items leave from
the front. So the item that was added first is removed first. (A stack does the opposite.)

In Python, we use a `deque`, which is pronounced "deck".

| Python | Meaning |
|---|---|
| `queue = deque([item])` | Create a queue that contains one item. Notice the square brackets |
| `queue.append(item)` | Add an item at the back |
| `queue.popleft()` | Remove the item at the front, and return it |
| `len(queue)` | The number of items |
"""

# %%
queue = deque(["Ana"])
queue.append("Bo")
queue.append("Chen")
print("first to leave:", queue.popleft())
print("still waiting:", queue)

# %% [markdown]
"""
## 3. The algorithm

BFS uses two variables:

- `frontier` is a queue. It contains the cells that we have found, but whose neighbours we have not
  looked at yet.
- `distance` is a dictionary. Its keys are the cells that we have found, and its values are their
  distances. A cell has been seen if it is in this dictionary.

Here is the algorithm:

1. Give the start the distance 0, and put it in the queue.
2. While the queue is not empty, remove the cell at the front. For each of its neighbours that has
   no distance yet:
   - Set the neighbour's distance to the cell's distance plus 1.
   - Add the neighbour at the back of the queue.

When we remove a cell of layer 2, its new neighbours are in layer 3. We add them at the back. So the
whole of layer 2 leaves the queue before any cell of layer 3.

![A queue with three cells of layer 2 at the front and two cells of layer 3 at the back. popleft removes from the front, and append adds at the back.](figures/queue_of_cells.png)

Let us follow the algorithm by hand on the tiny maze from section 2, with the start at `(0, 0)`.

```
S..
.#E
```

| Cell that is removed | Cells that are added | The queue afterwards |
|---|---|---|
| (the beginning) | `(0, 0)` with the distance 0 | `(0, 0)` |
| `(0, 0)` | `(1, 0)` and `(0, 1)`, both with the distance 1 | `(1, 0)`, `(0, 1)` |
| `(1, 0)` | none | `(0, 1)` |
| `(0, 1)` | `(0, 2)` with the distance 2 | `(0, 2)` |
| `(0, 2)` | `(1, 2)` with the distance 3 | `(1, 2)` |
| `(1, 2)` | none | empty |

The stepper below shows BFS on a larger maze, which has cycles. This search stops when it reaches
the exit, but yours will continue until the queue is empty.

- A **number** is a cell's distance. A cell gets it when it joins the queue.
- An **outline** marks a cell that is waiting in the queue. These cells are listed under "frontier".
- An **arrow** appears when a cell leaves the queue. It points to the cell from which it was found.

The stepper opens in the middle of the search, which is
spreading along several corridors at once. Press **First**, and then **Play**.

Watch the picture and the queue. The code beside them is mazekit's own version, which uses Python
that you have not learned yet. Do not copy it: write your version from the numbered steps above.
"""

# %%
maze = Maze.generate(9, 13, seed=2).with_loops(5, seed=2)
step_through(search_steps(maze), at=22)

# %% [markdown]
"""
### Exercise 1: write breadth-first search

Write `maze_distances(maze)`. It returns a dictionary that contains every cell that can be reached
from `maze.start`, with its distance. Do not stop at the exit, and do not use any of mazekit's own
searches.

For the tiny maze above, it returns `{(0, 0): 0, (1, 0): 1, (0, 1): 1, (0, 2): 2, (1, 2): 3}`.

In the mazes of the check, the start can be anywhere, and some cells may be unreachable. Follow the
algorithm in section 3.
"""


# %%
def maze_distances(maze):
    """Return a dictionary with the distance of each reachable cell."""
    ### BEGIN SOLUTION
    distance = {maze.start: 0}
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                frontier.append(neighbour)
    return distance
    ### END SOLUTION


# %%
check("maze_distances", maze_distances)

# %% [markdown]
"""
### HINT
Look at the table in section 3, which follows the algorithm by hand. What is in the queue and in the
dictionary before the first round? How can you tell that a neighbour is new?

### HINT
Create the dictionary and the queue, each with only the start. You then need two loops, one inside
the other. The outer loop takes the oldest cell from the queue, until the queue is empty. The inner
loop looks at its neighbours. A new neighbour gets its distance and joins the queue. Return the
dictionary after both loops.

### OUTLINE
- `{maze.start: 0}`: a dictionary in which the start has the distance 0
- `frontier.popleft()`: an expression that removes the oldest cell and returns it
- `neighbour not in distance`: a test that the neighbour has not been found yet
- `distance[cell] + 1`: the distance of the neighbour
- `frontier.append(neighbour)`: the statement that adds the neighbour to the queue

### EXPLANATION
Several cells may touch the same neighbour. The one with the smallest distance leaves the queue
first, so it finds that neighbour first. Therefore `distance[cell] + 1` is the shortest distance. We
never have to change it later.

A neighbour receives its distance at the moment when it **joins** the queue. This marks it as seen,
so each cell joins the queue only once. So a maze with twice as many cells takes about twice as
long.
"""

# %% [markdown]
"""
When your answer passes, run the next cell to watch your own search. Press **Play**, and watch the
numbers spread through the maze.
"""

# %%
if check("maze_distances", maze_distances).passed:
    display(step_through(trace(maze_distances, maze)))
else:
    print("Finish exercise 1, and then run this cell again.")

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Using the distances

## 4. From distances to a path

The distances tell us how long a shortest path is. They can also tell us the path itself.

Think of each distance as a height, so that the start is the lowest point. Every cell except the
start has a neighbour whose distance is exactly 1 less, because BFS found the cell from that
neighbour. If you always step to such a neighbour, you walk "downhill" to the start by a shortest
path.

Try it with your finger in the picture below. Begin at the bottom right, and follow the decreasing
numbers to 0.
"""

# %%
distance = {}
for cell in maze.find("."):
    distance[cell] = len(shortest_path(maze, goal=cell)) - 1  # a path of 3 cells has 2 steps

show(maze, labels=distance)

# %% [markdown]
"""
### Exercise 2: walk downhill

Write `walk_downhill(maze, distance, cell)`. The argument `distance` is a dictionary of distances
from the start, like the one in the picture.

The function returns a shortest path from `cell` to the start, as a list of cells. The list begins
with `cell` and ends with `maze.start`. If there are several shortest paths, any one of them is
correct. Use the distances, and do not search the maze again.

For the tiny maze in section 3, the path from `(0, 2)` is `[(0, 2), (0, 1), (0, 0)]`.
"""


# %%
def walk_downhill(maze, distance, cell):
    """Return a shortest path from cell to the start."""
    ### BEGIN SOLUTION
    path = [cell]
    while distance[cell] > 0:
        for neighbour in maze.neighbours(cell):
            if distance[neighbour] == distance[cell] - 1:
                lower_cell = neighbour
        cell = lower_cell
        path.append(cell)
    return path
    ### END SOLUTION


# %%
check("walk_downhill", walk_downhill)

# %% [markdown]
"""
### HINT
You are standing on a cell with the distance 7. Which number do you look for among its neighbours?
How do you know that you have arrived?

### HINT
Begin with a list that contains the first cell. Repeat until the distance of your cell is 0: look
through its neighbours for a lower one, move there, and add that cell to the list.

### OUTLINE
- `distance[cell] > 0`: a test that we have not reached the start yet
- `distance[cell] - 1`: the distance that the next cell must have
- `path.append(cell)`: the statement that adds the new cell to the path

### EXPLANATION
Each step reduces the distance by exactly 1. From a cell with the distance 7, we therefore reach the
start in 7 steps, and no path is shorter than that.

Sometimes two neighbours are both lower. This code then keeps the last one, but either would be
correct.
"""

# %% [markdown]
"""
## 5. Measure many mazes

Your BFS can answer questions about mazes in general. How long is the way through a maze of 21 × 21
cells, from the top left to the bottom right? With no walls, it would take 36 steps.

The next cell runs your `maze_distances` on 200 mazes, each with a different seed. The plot is a
**histogram**: each bar covers a range of lengths, and shows how many mazes have a path in that
range.
"""

# %%
if check("maze_distances", maze_distances).passed:
    lengths = []
    for seed in range(200):
        random_maze = Maze.generate(21, seed=seed)
        lengths.append(maze_distances(random_maze)[random_maze.exit])

    plt.hist(lengths, bins=range(32, max(lengths) + 9, 8), edgecolor="white")
    plt.title(f"In 200 mazes of equal size, the path has {min(lengths)} to {max(lengths)} steps")
    plt.xlabel("length of the shortest path (steps)")
    plt.ylabel("number of mazes")
    plt.show()
else:
    print("Finish exercise 1, and then run this cell again.")

# %% [markdown]
"""
Mazes of the same size can be very easy or very hard. A game can use BFS to measure a new maze, and
choose another seed if its path is too short.

### Exercise 3: the nearest fire exit

This exercise does not describe the algorithm. Decide for yourself how to solve the problem.

A building has several fire exits. For each cell, we want to know the distance to the **nearest**
one. The cells from which distances are measured are called **sources**.

Write `bfs_distances(maze, sources)`, where `sources` is a list of one or more cells. It returns a
dictionary that contains every cell that can be reached from a source, with its distance from the
nearest source. `maze.start` has no special meaning in this exercise.

Use **one** search for all the sources. The check measures how much work your function does, and
does not accept a separate search for each source.
"""


# %%
def bfs_distances(maze, sources):
    """Return a dictionary with each reachable cell's distance from the nearest source."""
    ### BEGIN SOLUTION
    distance = {}
    frontier = deque()
    for source in sources:
        distance[source] = 0
        frontier.append(source)
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                frontier.append(neighbour)
    return distance
    ### END SOLUTION


# %%
check("bfs_distances", bfs_distances)

# %% [markdown]
"""
### HINT
Imagine that you pour water in at all the fire exits at the same moment. Which water reaches each
cell first? Which cells are in layer 0?

### HINT
The main loop of your BFS does not change. Only the preparation before it does: every source must
already have its distance, and must already be in the queue.

### OUTLINE
- `distance[source] = 0`: the statement that gives a source its distance
- `frontier.append(source)`: the statement that adds the source to the queue
- `distance[cell] + 1`: the distance of a new neighbour

### EXPLANATION
All the sources are in the queue at the beginning, so together they form layer 0. Layer 1 then
contains every cell that is one step from *any* source, and so on. Each cell still joins the queue
only once, so many sources need no more work than one.
"""

# %% [markdown]
"""
## Summary

- In a queue, the item that was added first is removed first.
- BFS uses a queue to explore one layer after another, so it finds the shortest distances.
- BFS stores a cell's distance when the cell joins the queue, so no cell joins twice.
- To find a shortest path, follow the decreasing distances back to the start.
- BFS needs only one thing from the maze: the neighbours of a cell.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** Follow BFS by hand in this maze. `maze.neighbours` tries up, down, left and right,
in that order. After three cells have left the queue, which cell is at its front?

```
S..
...
..E
```
"""

# %%
guess = None  # replace None with a cell, such as (1, 2)

square = Maze.from_text("S..\n...\n..E")
visits = list(search_steps(square))  # this uses mazekit's own BFS
reveal(guess, visits[3].cell)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

`(0, 0)` leaves, and adds `(1, 0)` and `(0, 1)`. Then `(1, 0)` leaves, and adds `(2, 0)` and
`(1, 1)`. Then `(0, 1)` leaves. The oldest cell that is still waiting is `(2, 0)`.

</details>
"""

# %% [markdown]
"""
**Question 2.** A cell has the distance 7. What is the largest distance that one of its neighbours
can have?
"""

# %%
guess = None  # replace None with a number

found = []
for cell in distance:  # the distances in the maze of section 4
    if distance[cell] == 7:
        for neighbour in maze.neighbours(cell):
            found.append(distance[neighbour])
reveal(guess, max(found))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

You can reach the neighbour by walking to the cell, and taking one more step. So a neighbour is
never more than one step farther from the start.

</details>
"""

# %% [markdown]
"""
If you write `pop()` instead of `popleft()`, the queue becomes a stack. The search then follows one
corridor as far as it can, like the depth-first search in lesson 2. It keeps the first path that it
happens to find. The next cell shows this in a maze with cycles. `"dfs"` means depth-first search.
"""


# %%
def path_found_by(algorithm, maze):
    progress = list(search_steps(maze, algorithm=algorithm))
    return progress[-1].path  # the last item contains the result


with_cycles = Maze.generate(9, 13, seed=6).with_loops(5, seed=6)
with_queue = path_found_by("bfs", with_cycles)
with_stack = path_found_by("dfs", with_cycles)
show(
    {
        f"a queue: {len(with_queue) - 1} steps": show(with_cycles, with_queue),
        f"a stack: {len(with_stack) - 1} steps": show(with_cycles, with_stack),
    }
)

# %% [markdown]
"""
Suppose that you use a stack by mistake. You test your search on 100 mazes from the carver of
lesson 2. These are *perfect* mazes, which have no cycles.

**Question 3.** In how many of the 100 mazes does the stack find a path that is too long?
"""

# %%
guess = None  # replace None with a number from 0 to 100

too_long = 0
for seed in range(100):
    perfect = Maze.generate(21, seed=seed)
    if len(path_found_by("dfs", perfect)) > len(path_found_by("bfs", perfect)):
        too_long += 1
reveal(guess, too_long)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

A perfect maze has only one route from the start to the exit, so every search finds the same path.
All 100 tests pass, although the program is wrong. To test a search for shortest paths, you need
mazes with cycles.

</details>
"""

# %% [markdown]
"""
This is the end of the main part of this lesson. In the next lesson we change what "neighbour"
means, and use the same search for the tile game: [5. The link judge](05_link_judge.ipynb).

---

## Going further: layers, and counting paths

This section is optional, and takes about 45 minutes.

### Exercise 4 (optional): the next layer

BFS can also be written without a queue, by finding one whole layer after another.

Write `next_layer(maze, layer, seen)`.

- `layer` is a list of the cells in one layer.
- `seen` is a set of all the cells in that layer and in the earlier layers. You may change this set.

The function returns a list of the cells in the next layer, in any order. A cell belongs to it if it
is a neighbour of a cell in `layer`, and if it is not in `seen` itself. No cell may appear twice in
the list.

As before, `maze.neighbours(cell)` returns a list of the open cells next to `cell`. For example, in
the grid of section 1, `next_layer(hall, [(3, 3)], {(3, 3)})` returns
`[(2, 3), (4, 3), (3, 2), (3, 4)]`.
"""


# %%
def next_layer(maze, layer, seen):
    """Return a list of the cells that are next to the layer and have not been seen."""
    ### BEGIN SOLUTION
    new_cells = []
    for cell in layer:
        for neighbour in maze.neighbours(cell):
            if neighbour not in seen:
                seen.add(neighbour)
                new_cells.append(neighbour)
    return new_cells
    ### END SOLUTION


# %%
check("next_layer", next_layer)

# %% [markdown]
"""
### HINT
Two cells of the layer can have the same neighbour. What stops you from adding that neighbour twice?

### HINT
Go through the neighbours of each cell of the layer. When you find one that has not been seen, add
it to your result, and mark it as seen immediately.

### OUTLINE
- `maze.neighbours(cell)`: the open cells next to `cell`
- `neighbour not in seen`: a test that the neighbour is new
- `seen.add(neighbour)`: the statement that marks the neighbour as seen

### EXPLANATION
A neighbour that we have not seen is exactly one step farther from the start, so it belongs to the
next layer.

Two cells of a layer can have the same neighbour. We mark a cell **at the moment when we find it**,
so the second of them sees the mark and skips it. The complete BFS uses the same rule.
"""

# %% [markdown]
"""
### Counting the shortest paths

In a grid with no walls, many different paths are equally short. How many are there?

From the top left, a shortest path moves only right and down. So it enters each cell either from
above or from the left. The number of paths to a cell is therefore the **sum** of the numbers for
those two cells. Check a few of the sums in the picture.

`paths.get(cell, 0)` returns `paths[cell]` if the cell is in the dictionary, and 0 if it is not.
"""

# %%
paths = {(0, 0): 1}
for row in range(4):
    for col in range(6):
        if (row, col) != (0, 0):
            from_above = paths.get((row - 1, col), 0)
            from_left = paths.get((row, col - 1), 0)
            paths[(row, col)] = from_above + from_left

show(Maze.from_text("S.....\n......\n......\n.....E"), labels=paths)

# %% [markdown]
"""
### Exercise 5 (optional): how many shortest paths?

With walls, a shortest path may have to move up or left too. But it always goes from one layer to
the next.

Write `count_shortest(maze)`. It returns the number of different shortest paths from `maze.start` to
`maze.exit`, or 0 if there is no path. There can be millions of paths, so do not list them. Count
them during one BFS, with sums like those in the picture.
"""


# %%
def count_shortest(maze):
    """Return the number of shortest paths from the start to the exit."""
    ### BEGIN SOLUTION
    distance = {maze.start: 0}
    paths = {maze.start: 1}
    frontier = deque([maze.start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in maze.neighbours(cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                paths[neighbour] = 0
                frontier.append(neighbour)
            if distance[neighbour] > distance[cell]:
                paths[neighbour] += paths[cell]
    return paths.get(maze.exit, 0)
    ### END SOLUTION


# %%
check("count_shortest", count_shortest)

# %% [markdown]
"""
### HINT
A shortest path enters a cell from a neighbour in the layer before. If you know the number of paths
to each of those neighbours, what is the number for the cell?

### HINT
Add a second dictionary to your BFS, for the number of paths to each cell. The start has one path.
When a cell leaves the queue, add its number to each neighbour in the next layer, even if that
neighbour is not new. Remember that the exit may never be reached.

### OUTLINE
- `{maze.start: 1}`: a dictionary that says that there is one path to the start
- `distance[neighbour] > distance[cell]`: a test that the neighbour is in the next layer
- `paths[cell]`: the number of shortest paths to the current cell

### EXPLANATION
Every shortest path to a cell comes through a neighbour in the previous layer. So the cell's count
is the sum of the counts of those neighbours.

BFS finishes one layer before it starts the next. When a cell leaves the queue, all its neighbours
in the previous layer have already added their counts. So its count is final.
"""

# %% [markdown]
"""
**Further reading**

- [Making and Solving Mazes](https://github.com/norvig/pytudes/blob/main/ipynb/Maze.ipynb), by Peter
  Norvig, shows another way to carve a maze, and solves it with BFS.
"""
