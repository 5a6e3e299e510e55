# %% [markdown]
"""
# 2. Recursive backtracking

In this lesson you write a program that carves a random maze. It moves into new rooms for as long as
it can. When it cannot continue, it goes back to the last place where it had a choice.

The lesson has two parts. Take a break between them.

| Part | After it you can | Time |
|---|---|---|
| A. Recursion | Follow and write a function that calls itself | 45 minutes |
| B. Carving a maze | Write a recursive maze carver | 85 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from IPython.display import display

from mazekit import (
    PCG32,
    Backtrack,
    Carve,
    Maze,
    carve_steps,
    check,
    play,
    reveal,
    seed_for,
    show,
    shuffled_leaps,
    step_through,
    trace,
)

# %% [markdown]
"""
# Part A. Recursion

## 1. A function that calls itself

When one function calls another function, the first one waits. When the second function returns, the
first one continues from the place where it stopped.

A function can also call *itself*. This is called **recursion**. It is useful when a problem
contains a smaller problem of the same type.

For example, the *factorial* of 4 is 4 × 3 × 2 × 1. The part 3 × 2 × 1 is the factorial of 3. So the
factorial of `n` is `n` times the factorial of `n - 1`. The factorial of 0 is defined to be 1.
"""


# %%
def factorial(n):
    if n == 0:
        return 1  # the base case
    smaller = factorial(n - 1)  # the recursive case
    return n * smaller


factorial(3)

# %% [markdown]
"""
Every recursive function has two parts:

- The **base case** is so simple that the function can answer without calling itself.
- The **recursive case** calls the function with a smaller problem, and uses the result.

Without a base case, the calls would never end.

![Four boxes, from factorial(3) to factorial(0). Each calls the next. Then the results 1, 1 and 2 are returned in the opposite direction, and factorial(3) calculates 6.](figures/recursive_calls.png)

**Each call has its own variables.** In the picture, four calls exist at the same time, and each has
a different `n`.

The stepper below opens at the moment when the base case returns 1. The list called "calls" shows
that three other calls are waiting. The stepper also describes such calls as *unfinished*.
Press **Next** several times to see each of them finish.

The diagram in the stepper is a **recursion tree**. Each dot is one call. The first call is at
the top, and each dot is joined to the calls that it makes. A label such as `0→1` means
that the call with the argument 0 returned 1.
"""

# %%
step_through(trace(factorial, 3), at=12)

# %% [markdown]
"""
The next function adds a number to a list **after** its recursive call has returned.

**Predict:** what does the list contain after `collect(3, numbers)`?
"""

# %%
guess = None  # replace None with a list of numbers, in square brackets


def collect(n, numbers):
    if n == 0:
        return  # stop here, and return nothing
    collect(n - 1, numbers)
    numbers.append(n)


numbers = []
collect(3, numbers)
reveal(guess, numbers)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The call with `n = 3` must wait for the call with `n = 2`, which must wait for the call with
`n = 1`. So the call with `n = 1` is the first that reaches `append`. The call that started first
finishes last.

</details>
"""

# %% [markdown]
"""
### Exercise 1: a recursive sum

Write `recursive_sum(numbers)`. It returns the sum of a list of numbers. The sum of an empty list
is 0. Use recursion, and do not use a loop or Python's `sum`.

For example, `recursive_sum([5, 2, 4])` returns 11.

You will need these two expressions: `numbers[0]` is the first number, and `numbers[1:]` is a list
of all the other numbers.
"""


# %%
def recursive_sum(numbers):
    """Return the sum of the numbers, using recursion."""
    ### BEGIN SOLUTION
    if len(numbers) == 0:
        return 0
    sum_of_others = recursive_sum(numbers[1:])
    return numbers[0] + sum_of_others
    ### END SOLUTION


# %%
check("recursive_sum", recursive_sum)

# %% [markdown]
"""
### HINT
Suppose that somebody tells you the sum of `[2, 4]`. How do you get the sum of `[5, 2, 4]` from it?
And which list is so simple that you need no help?

### HINT
Your function has the same shape as `factorial`. First handle the base case, which is the empty
list. Otherwise, let a recursive call add up all the numbers except the first. Combine its result
with the first number, and return that.

### OUTLINE
- `len(numbers) == 0`: the test for the base case
- `numbers[1:]`: the smaller problem
- `numbers[0] + sum_of_others`: the sum of the whole list

### EXPLANATION
Each call passes a list that is one item shorter, so the calls must reach the empty list. That call
returns 0. Then each waiting call adds its own first number: 4 + 0 = 4, then 2 + 4 = 6, then 5 + 6 = 11.

When you write the recursive case, do not try to follow all the calls in your head. Assume that the
smaller call returns the correct answer, and decide how to use that answer.
"""

# %% [markdown]
"""
## 2. Recursion in a grid

A recursive function can make more than one call. The function `paint` below paints every open cell
that can be reached from `(row, col)`, like the "fill" tool of a drawing program.

It paints its own cell first, by storing `"o"` there. Then it calls itself for each neighbour that
is still open. If no neighbour is open, the loop makes no call. This is the base case. All the calls
use the same grid, so each call sees what the others have painted.

The stepper opens when `paint` has reached the dead end at `(3, 3)`. A line joins the cells of the
calls that are waiting. The outlines show the current cell, its four neighbours, and the one that the
loop is trying. The labels below the picture explain each colour. Press **Next** repeatedly, and watch the calls return
until one of them has another neighbour to try.
"""


# %%
def paint(grid, row, col):
    grid[row][col] = "o"
    for next_row, next_col in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if grid[next_row][next_col] == ".":
            paint(grid, next_row, next_col)


corridors = [
    list("#######"),  # list(...) turns a string into a list of its characters
    list("#.....#"),
    list("##.####"),
    list("##..###"),
    list("#######"),
]
step_through(trace(paint, corridors, 1, 1), at=42)

# %% [markdown]
"""
No line of `paint` says "go back". Going back happens automatically: when a call returns, the call
before it continues its loop.

This way of exploring is called **depth-first search**. It goes as deep as possible before it tries
another way. Returning to an earlier choice is called **backtracking**.

**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Carving a maze

## 3. The algorithm, by hand

Remember from lesson 1 that a **room** is a cell with an odd row and an odd column. At the
beginning, every cell is a wall, so we say that every room is **closed**.

The program that carves the maze is called the **carver**. It goes from room to room, so it moves
**two** cells at a time. We call such a move a **leap**. When the carver leaps into a closed room,
it opens two cells: the new room, and the wall between the two rooms.

![The carver leaps from the room (1, 1) to the room (1, 3). Afterwards the wall (1, 2) and the room (1, 3) are both open.](figures/one_leap.png)

Here is the whole algorithm. To **carve from a room**:

1. Open the room.
2. Try each of the four leaps, in a random order. If the leap ends in a closed room, open the wall
   between the two rooms, and then **carve from that room**.

The second rule uses the algorithm itself, so this is recursion. The algorithm is called the
**recursive backtracker**.

The stepper below shows it on a small grid. The list called "stack" contains the rooms on the path
from the first room to the carver, and the picture colours that path. (Lesson 3 explains the name.)
The stepper opens just after the first dead end, where the carver has gone back by one room. Press
**First**, and then **Next**, to follow it from the beginning.
"""

# %%
steps = list(carve_steps(7, 9, seed=3))
step_through(steps, on=(7, 9), at=7)

# %% [markdown]
"""
## 4. First stage: is this room closed?

You will write the carver in two stages. It stores the maze as a list of lists, like this one, in
which only the room `(1, 1)` is open.

A leap from a room near the edge can end outside the grid. That needs care. An index that is too
large causes an `IndexError`. The index -1 is more dangerous: it causes no error, because Python
reads it as "the last item".
"""

# %%
small_grid = [
    ["#", "#", "#", "#", "#"],
    ["#", ".", "#", "#", "#"],
    ["#", "#", "#", "#", "#"],
]
print("rows:", len(small_grid), " columns:", len(small_grid[0]))
print("row -1 is really the last row:", small_grid[-1])

# %% [markdown]
"""
### Exercise 2: is this room closed?

Write `is_closed_room(grid, row, col)`. It returns `True` if `(row, col)` is inside the grid and
that cell contains `"#"`. Otherwise it returns `False`. You can assume that `row` and `col` are odd.

| Call | Result | Reason |
|---|---|---|
| `is_closed_room(small_grid, 1, 3)` | `True` | The cell contains `"#"` |
| `is_closed_room(small_grid, 1, 1)` | `False` | The room is already open |
| `is_closed_room(small_grid, -1, 1)` | `False` | The position is above the grid |
| `is_closed_room(small_grid, 1, 5)` | `False` | The position is to the right of the grid |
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


# %%
check("is_closed_room", is_closed_room)

# %% [markdown]
"""
### HINT
There are two questions: does the cell exist, and what does it contain? Which of them must you ask
first?

### HINT
Find the number of rows and the number of columns. Test that the row and the column are both inside
the grid, as in section 2 of lesson 1. Read the cell only if they are. In every other case, the
answer is `False`.

### OUTLINE
- `0 <= col < cols`: a test that the column is inside the grid
- `grid[row][col] == "#"`: a test that the cell is a wall

### EXPLANATION
We read the cell only when we know that it exists. A comparison with `==` is already `True` or
`False`, so we can return it directly. For every position outside the grid, the last line returns
`False`, so the carver never leaves the grid.
"""

# %% [markdown]
"""
## 5. Second stage: the carver

A leap is a pair of numbers, `(d_row, d_col)`. They are the change in the row and the change in the
column. For example, `(-2, 0)` is a leap up, and `(0, 2)` is a leap to the right.

`shuffled_leaps(rng)` returns the four leaps in a new random order each time. The next cell shows
how to calculate the new room, and the wall between the two rooms, for each leap from the room
`(3, 5)`. The wall is half a leap away, so we divide the leap by 2. An index must be a whole
number, so we use `//`, which divides and rounds down.
"""

# %%
rng = PCG32(1)
row = 3
col = 5
for d_row, d_col in shuffled_leaps(rng):
    room = (row + d_row, col + d_col)
    wall = (row + d_row // 2, col + d_col // 2)
    print("leap", (d_row, d_col), " room", room, " wall", wall)

# %% [markdown]
"""
### Exercise 3: carve a maze

The answer cell contains two functions. Complete both.

**`carve_from(grid, row, col, rng)`** is the recursive algorithm. It changes `grid`, and does not
return anything.

1. Open the room `(row, col)`: store `"."` in that cell of the grid.
2. For each leap in `shuffled_leaps(rng)`, calculate the position of the next room. If that room is
   closed (use your `is_closed_room`), do two things:
   - Open the wall between the two rooms.
   - Call `carve_from` for the next room.

**`carve_maze(rows, cols, seed)`** starts the algorithm. Its first two lines are written for you.
They create a grid that is full of walls, and a random number generator. Add two more lines: carve
from the room `(1, 1)`, and return the grid.

Exercise 2 must pass before you begin. `rows` and `cols` are odd. The same seed must produce the
same maze, and different seeds must produce different mazes.
"""


# %%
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


# %%
check("carve_maze", carve_maze)

# %% [markdown]
"""
### HINT
Compare the algorithm with `paint` in section 2. What does `paint` do before its loop? What does it
test inside the loop? The carver does the same, but it moves two cells at a time, so it must also
open the cell in between.

### HINT
In `carve_from`, open the room before the loop. Inside the loop, calculate the row and the column of
the next room, as the cell in section 5 does. If that room is closed, open the wall half a leap
away, and make the recursive call. The loop must continue after that call.

In `carve_maze`, make the first call, and then return the grid. The check says "Not attempted" until
you have changed this function.

### OUTLINE
- `grid[row][col]`: the item of `grid` at this `row` and `col`
- `is_closed_room(grid, next_row, next_col)`: a test that the next room is closed
- `col + d_col // 2`: the column of the wall between the two rooms
- `carve_from(grid, next_row, next_col, rng)`: the recursive call
- `carve_from(grid, 1, 1, rng)`: the first call

### EXPLANATION
The grid itself remembers where the carver has been: an open room has been visited. That is why we
open the room first. Otherwise a later call could leap back into it, and the calls would never end.

The test for a closed room is **inside** the loop. One recursive call can open many rooms, so a room
that was closed when the loop started may be open now.

The base case is a room with no closed room next to it. There the loop makes no call, the function
returns, and the previous call tries its next leap. That is the backtracking.
"""

# %% [markdown]
"""
When your answer passes, run the next cell to play a maze that your own code has carved. Change the
seed, and run it again, to get a different maze.

To watch your code line by line, run `step_through(trace(carve_maze, 7, 9, 1))` in a new cell.
"""

# %%
if check("carve_maze", carve_maze).passed:
    my_grid = carve_maze(11, 21, 1)  # the third argument is the seed
    text = "\n".join("".join(row) for row in my_grid)
    display(play(Maze.from_text(text, start=(1, 1), exit=(9, 19))))
else:
    print("Finish exercise 3, and then run this cell again.")

# %% [markdown]
"""
If you need a break, take it here.

## 6. Why it works

**Every room is opened.** The call for a room tries all four leaps. So when it returns, all the
rooms next to it are open. The first room is open, so its neighbouring rooms are open. Their
neighbouring rooms are then open too, and so on, across the whole grid.

**There are no cycles.** A **cycle** is a corridor that leads back to where it began. A cycle would
appear if the carver opened a wall between two rooms that are both open already. But it opens a wall
only when the room behind it is closed.

A **route** is a path that never visits a cell twice. All the rooms are connected, so there is at
least one route between any two rooms. There are no cycles, so there is only one. A maze with this
property is called a **perfect maze**. In textbooks, its corridors are called a **spanning tree**.

### Exercise 4: the size of a cave

This exercise does not describe the algorithm. Decide for yourself how to solve the problem.

Write `area_size(grid, row, col)`. It returns the number of open cells that can be reached from the
open cell `(row, col)`, including that cell itself. `grid` is a list of lists of `"#"` and `"."`,
and its outer cells are all walls. You may change the grid.

For example, in this grid the result is 3 for the cell `(1, 1)`, and 2 for the cell `(1, 4)`.

```
######
#..#.#
#.##.#
######
```
"""


# %%
def area_size(grid, row, col):
    """Return the number of open cells that can be reached from (row, col)."""
    ### BEGIN SOLUTION
    grid[row][col] = "o"
    size = 1
    for next_row, next_col in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if grid[next_row][next_col] == ".":
            size = size + area_size(grid, next_row, next_col)
    return size
    ### END SOLUTION


# %%
check("area_size", area_size)

# %% [markdown]
"""
### HINT
`paint` already visits exactly the cells that you want to count, once each. How could each call
report the number of cells that it has painted?

### HINT
Each call marks its own cell, and counts 1 for it. For each neighbour that is still open, it adds
the result of a recursive call. After the loop, it returns the total.

### OUTLINE
- `grid[row][col] = "o"`: the statement that marks this cell
- `size = 1`: the statement that counts this cell itself
- `size = size + area_size(grid, next_row, next_col)`: the statement that adds the cells that the
  recursive call finds

### EXPLANATION
This is `paint`, with a result. Each call marks and counts one cell, and adds what its recursive
calls return, as in `recursive_sum`. A marked cell is never entered again, so no cell is counted
twice.
"""

# %% [markdown]
"""
## Summary

- A recursive function has a base case, and a recursive case that solves a smaller problem.
- Depth-first search goes as deep as possible, and then backtracks to the most recent choice.
- The recursive backtracker is a depth-first search that opens walls. It creates a perfect maze.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** A maze of 21 × 21 cells has 100 rooms. How many walls between rooms does the carver
open?
"""

# %%
guess = None  # replace None with a number

maze = Maze.generate(21, seed=1)
open_cells = maze.find(".")  # a list of all the open cells: rooms and opened walls
reveal(guess, len(open_cells) - 100, show(maze))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The carver enters each room exactly once. It opens one wall to enter each room, except for the first
room, where it starts. So it opens 99 walls, whatever the seed is.

</details>
"""

# %% [markdown]
"""
**Question 2.** How many times is `count_down` called in total, including the first call?
"""

# %%
guess = None  # replace None with a number

calls = []


def count_down(n):
    calls.append(n)
    if n > 0:
        count_down(n - 1)
        count_down(n - 1)


count_down(2)
reveal(guess, str(len(calls)) + " calls, with the arguments " + str(calls))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The call with 2 makes two calls with 1. Each of those makes two calls with 0, which is the base
case. The first call with 1 finishes completely before the second one begins.

</details>
"""

# %% [markdown]
"""
**Question 3.** A student has written `return` before the recursive call in `paint`. The corridor
below has 5 open cells, and the painting begins in the middle one. How many cells are painted?
"""

# %%
guess = None  # replace None with a number


def paint_wrongly(grid, row, col):
    grid[row][col] = "o"
    for next_row, next_col in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if grid[next_row][next_col] == ".":
            return paint_wrongly(grid, next_row, next_col)
    return None


corridor = [list("#######"), list("#.....#"), list("#######")]
paint_wrongly(corridor, 1, 3)
reveal(guess, str(corridor[1].count("o")) + " cells: " + "".join(corridor[1]))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The search goes left until it reaches the wall. Then every waiting call returns immediately, so the
first call never tries its right neighbour. Backtracking works only if the loop continues after the
recursive call.

</details>
"""

# %% [markdown]
"""
This is the end of the main part of this lesson. The next lesson is
[3. Stack depth](03_stack_depth.ipynb).

---

## Going further: choose, explore, undo

This section is optional, and takes about 140 minutes. Lessons 6, 10 and 11 use its part about
trying every possibility.

### Exercise 5 (optional): which room is next?

In the next cell, type your own name between the quotation marks, and run the cell. It draws an
unfinished maze that is different for each student. You do not need to read the rest of that cell.

The carver started at the blue dot. It has just reached its first dead end, which is marked with the
flag. Each `o` is a room that is still closed.

Which closed room does the carver open next? Find it in the picture, and write its `(row, col)` in
the answer cell. If the carver has a choice of rooms, any one of them is correct.
"""

# %%
my_name = "your name"

first_steps = []  # the steps before the first dead end
for step in carve_steps(15, 25, seed=seed_for(my_name)):
    if isinstance(step, Backtrack):
        break
    first_steps.append(step)
open_rooms = [step.cell for step in first_steps]

closed_rooms = {}
for row in range(1, 15, 2):
    for col in range(1, 25, 2):
        if (row, col) not in open_rooms:
            closed_rooms[(row, col)] = "o"

text = Maze.from_steps(15, 25, first_steps).to_text()
show(Maze.from_text(text, exit=open_rooms[-1]), labels=closed_rooms)

# %%
next_room = None  # replace None with a row and a column, in round brackets
### BEGIN SOLUTION
next_room = None
for row, col in reversed(open_rooms):  # from the flag back to the blue dot
    for room in [(row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)]:
        if next_room is None and room in closed_rooms:  # `is None` tests for the value None
            next_room = room
### END SOLUTION

# %%
check("next_room", next_room, name=my_name)

# %% [markdown]
"""
### HINT
At a dead end, the carver goes back the way that it came. What makes it stop going back?

### HINT
Put your finger on the flag. Move it back along the corridor, one room (two cells) at a time. In
each room, look two cells up, down, left and right. The first `o` that you see is the answer.

The outline below shows a second method, which finds the room with code. `open_rooms` lists the
rooms from the start to the flag, and `closed_rooms` contains the rooms that are marked `o`.

### OUTLINE
- `reversed(open_rooms)`: the list `open_rooms` in reverse order (use the function `reversed`)
- `room in closed_rooms`: a test that `room` is one of the `closed_rooms`

### EXPLANATION
This code does what you can do with your finger. At a dead end, the newest call returns, and the
call before it tries its remaining leaps. If none of them ends in a closed room, that call returns
too. So the next room is beside the **most recent** room that still has a closed room one leap away.
"""

# %% [markdown]
"""
### Trying every possibility

The carver never closes a room again, because it needs only one maze. Other problems ask for
**every** possibility. For those, backtracking follows this pattern:

1. **Choose** one option, and record it.
2. **Explore** everything that can follow, with a recursive call.
3. **Undo** the choice, so that the next option starts from the same situation.

Here is an example. You climb a staircase, and each move takes you up 1 stair or 2 stairs. In how
many different ways can you climb 3 stairs?

In `ways_up`, the parameter `stairs` is the number of stairs that remain, and the list `moves`
contains the moves made so far. Each call returns the number of ways that it has found.
`moves.pop()` removes the last item of the list.
"""


# %%
def ways_up(stairs, moves):
    if stairs == 0:  # the base case: we have reached the top
        print(moves)
        return 1
    total = 0
    for move in [1, 2]:
        if move <= stairs:
            moves.append(move)  # choose
            total = total + ways_up(stairs - move, moves)  # explore
            moves.pop()  # undo
    return total


ways_up(3, [])

# %% [markdown]
"""
Each call has its own `stairs`, `move` and `total`. But there is only **one** list. Passing a list
to a function does not copy it, so `moves` is the same list in every call. That is why each call
must undo its own change.

The stepper opens just after the first undo: `moves` was `[1, 1, 1]`, and is now `[1, 1]`. Press
**Next** repeatedly, and watch `moves` grow and shrink.

In the recursion tree, each call is labelled with its number of remaining stairs. The text below the
stepper is what the run has printed so far.
"""

# %%
step_through(trace(ways_up, 3, []), at=27)

# %% [markdown]
"""
Now we remove the undo, and use a staircase with only 2 stairs. The correct ways are `[1, 1]` and
`[2]`. The function below still records `[1, 1]` as the first way.

**Predict:** what does it record as the second way?
"""

# %%
guess = None  # replace None with a list of numbers, in square brackets


def ways_without_undo(stairs, moves, found):
    if stairs == 0:
        found.append(list(moves))  # list(moves) makes a copy
    for move in [1, 2]:
        if move <= stairs:
            moves.append(move)
            ways_without_undo(stairs - move, moves, found)


found = []
ways_without_undo(2, [], found)
reveal(guess, found[1])

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

After the first way, the list contains `[1, 1]`, and nothing removes these moves. The first call
then tries a move of 2, and appends it to the same list. When a call returns, its own variables
disappear, but its changes to a shared list remain.

</details>
"""

# %% [markdown]
"""
### Mazes and sets

The next exercises use mazekit's own type for a maze. `Maze.from_text` creates one from text, in
which `S` is the start and `E` is the exit.

- `maze.start` and `maze.exit` are cells, such as `(1, 1)`.
- `maze.neighbours(cell)` returns a list of the open cells next to `cell`. It leaves out the walls,
  and any position outside the maze.

They also use a **set**, which is a collection in which each value appears only once. `{cell}`
creates a set with one value. You can add and remove values, and test for a value with `in`.
"""

# %%
ring = Maze.from_text("""
    S..
    .#.
    ..E
""")
used = {ring.start}
used.add((0, 1))
for neighbour in ring.neighbours((0, 2)):
    print(neighbour, "is in the set:", neighbour in used)
used.remove((0, 1))
show(ring)

# %% [markdown]
"""
### Exercise 6 (optional): count the routes

A maze with cycles can have several routes from the start to the exit. Remember that a route never
visits a cell twice. For example, the maze above has 2 routes, one on each side of the wall.

Complete the two functions in the answer cell.

**`routes_from(maze, cell, on_route)`** returns the number of routes from `cell` to `maze.exit`. The
set `on_route` contains the cells that the route has used so far, including `cell`. The function has
the same shape as `ways_up`. Its options are the neighbours that the route has not used yet.

**`count_routes(maze)`** returns the number of routes from `maze.start` to `maze.exit`. This can
be 0. The start and the exit can be anywhere.
"""


# %%
def routes_from(maze, cell, on_route):
    """Return the number of routes from cell to the exit that avoid the cells in on_route."""
    ### BEGIN SOLUTION
    if cell == maze.exit:
        return 1
    total = 0
    for neighbour in maze.neighbours(cell):
        if neighbour not in on_route:
            on_route.add(neighbour)  # choose
            total = total + routes_from(maze, neighbour, on_route)  # explore
            on_route.remove(neighbour)  # undo
    return total
    ### END SOLUTION


def count_routes(maze):
    """Return the number of routes from the start to the exit."""
    ### BEGIN SOLUTION
    return routes_from(maze, maze.start, {maze.start})
    ### END SOLUTION


# %%
check("count_routes", count_routes)

# %% [markdown]
"""
### HINT
Every route from a cell continues through one of its neighbours. If you knew the number of routes
from each neighbour, what would the answer be? In which cell do you know the answer immediately?

### HINT
The base case is the exit. Otherwise, go through the neighbours that the route has not used. For
each one, choose it by putting it in the set, explore with a recursive call, and undo the choice.
Add up the results.

`count_routes` makes the first call. Its set must already contain the start.

### OUTLINE
- `cell == maze.exit`: the test for the base case
- `neighbour not in on_route`: a test that the route has not used this neighbour
- `routes_from(maze, neighbour, on_route)`: the number of routes that continue through this
  neighbour
- `on_route.remove(neighbour)`: the statement that undoes the choice
- `routes_from(maze, maze.start, {maze.start})`: the first call, with a set that contains the start

### EXPLANATION
Every route from a cell continues through exactly one of its neighbours. So the number of routes
from the cell is the sum of the numbers of routes from its unused neighbours. At a dead end there
are no such neighbours, and the total is 0.

Compare this with `paint`, which marks a cell for ever. Here the mark means "this cell is on the
route that I am trying now". When the call returns, the cell is no longer on that route, so we must
remove the mark.
"""

# %% [markdown]
"""
### Exercise 7 (optional): dead ends

A **dead end** is an open cell that has exactly one open neighbour. Write `dead_ends(maze)`. It
returns a list of all the dead ends, in any order.

`maze.find(".")` returns a list of all the open cells, including the start and the exit.
"""


# %%
def dead_ends(maze):
    """Return a list of the open cells that have exactly one open neighbour."""
    ### BEGIN SOLUTION
    found = []
    for cell in maze.find("."):
        if len(maze.neighbours(cell)) == 1:
            found.append(cell)
    return found
    ### END SOLUTION


# %%
check("dead_ends", dead_ends)

# %% [markdown]
"""
### HINT
You do not need recursion. What is special about the list of neighbours of a dead end?

### HINT
Go through all the open cells. Count the neighbours of each one, and collect the cells that have the
right count.

### OUTLINE
- `maze.find(".")`: all the open cells
- `len(maze.neighbours(cell)) == 1`: the test for a dead end

### EXPLANATION
A cell in the middle of a corridor has two open neighbours, and a junction has three or four. A dead
end has only one: the cell through which you entered it.
"""

# %% [markdown]
"""
### Reporting each step with `yield`

Your carver returns only the finished grid. A stepper needs to know about each step on the way.
Python has a statement for this: `yield`. It passes one value to the caller, and the function can
then continue.

A function that contains `yield` is called a **generator**. Calling it does not run its code yet.
The code runs when something asks for the values, such as `list(...)` or a `for` loop.

In a recursive generator, write `yield from` before the recursive call. It yields every value that
the recursive call yields. If you forget these two words, the recursive call does nothing.
"""


# %%
def countdown(number):
    yield number
    if number > 0:
        yield from countdown(number - 1)


list(countdown(3))

# %% [markdown]
"""
Here is the carver as a generator. It yields `Carve(room, came_from)` each time that it enters a
room. It needs no grid, only a set of the rooms that are still closed. A position outside the grid
is never in that set.

`Maze.from_steps` builds a maze from these steps.
"""


# %%
def rooms_of(rows, cols):
    """Return the set of all the rooms of a grid."""
    rooms = set()
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            rooms.add((row, col))
    return rooms


def carve(room, came_from, closed, rng):
    closed.remove(room)
    yield Carve(room, came_from)
    row, col = room
    for d_row, d_col in shuffled_leaps(rng):
        new_room = (row + d_row, col + d_col)
        if new_room in closed:
            yield from carve(new_room, room, closed, rng)


steps = carve((1, 1), None, rooms_of(11, 21), PCG32(4))
show(Maze.from_steps(11, 21, steps))

# %% [markdown]
"""
### Exercise 8 (optional): a twisty maze

A *twisty* maze has many turns. Change the carver so that it turns whenever it can. It continues in
the same direction only when it cannot turn. If it can turn both left and right, it chooses at
random.

Write the generator `twisty_carving(rows, cols, seed)`. It yields `Carve((1, 1))` first, and then
one `Carve` for each of the other rooms. Put the recursion in the helper function `twist`.

`rows` and `cols` are odd. The same seed must produce the same maze, and different seeds must
produce different mazes. To see your maze, run
`show(Maze.from_steps(11, 21, twisty_carving(11, 21, 1)))` in a new cell.
"""


# %%
def twist(room, came_from, last_leap, closed, rng):
    """Like carve. last_leap is the leap that led to this room, or None in the first room."""
    ### BEGIN SOLUTION
    closed.remove(room)
    yield Carve(room, came_from)
    leaps = list(shuffled_leaps(rng))
    if last_leap is not None:  # the first room has no last leap
        leaps.remove(last_leap)
        leaps.append(last_leap)  # the same direction is now the last choice
    row, col = room
    for d_row, d_col in leaps:
        new_room = (row + d_row, col + d_col)
        if new_room in closed:
            yield from twist(new_room, room, (d_row, d_col), closed, rng)
    ### END SOLUTION


def twisty_carving(rows, cols, seed):
    """Yield the steps of a carver that turns whenever it can."""
    ### BEGIN SOLUTION
    yield from twist((1, 1), None, None, rooms_of(rows, cols), PCG32(seed))
    ### END SOLUTION


# %%
check("twisty_carving", twisty_carving)

# %% [markdown]
"""
### HINT
The carver takes the first leap in its list that ends in a closed room. Where in that list must the
straight leap be?

### HINT
Begin with the body of `carve`. Store the shuffled leaps in a list. Except in the first room, move
the last leap to the end of that list. The recursive call must also pass on the leap that it has
just made.

`twisty_carving` yields everything from the first call, in which every room is closed.

### OUTLINE
- `leaps.remove(last_leap)`: the statement that takes `last_leap` out of the list, with the list's
  `remove` method
- `new_room in closed`: a test that the new room is closed
- `twist(new_room, room, (d_row, d_col), closed, rng)`: the recursive call

### EXPLANATION
The carver takes the first leap in the list that ends in a closed room. We move the straight leap to
the end of the list, so it is taken only when no turn is possible. The other leaps stay in their
random order, so the choice between left and right is still random.
"""

# %% [markdown]
"""
**Further reading**

- [Maze Generation: Recursive Backtracking](http://weblog.jamisbuck.org/2010/12/27/maze-generation-recursive-backtracking.html),
  by Jamis Buck, describes the same carver in the language Ruby.
"""
