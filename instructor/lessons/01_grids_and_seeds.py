# %% [markdown]
"""
# 1. Grids and seeds

A program that creates random mazes needs two things: a place to store the cells, and random
numbers. This lesson introduces both.

After this lesson you can:

- find a cell of a grid, and find its neighbours;
- use a seed to make random numbers repeatable.

The main part has one exercise, and takes about 35 minutes. "Going further", at the end, is
optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
from mazekit import PCG32, Maze, check, reveal, show

# %% [markdown]
"""
## 1. A grid as a list of lists

A **grid** is a rectangle of cells, arranged in rows and columns. The simplest way to store a grid
is as a list of rows, where each row is a list. In our mazes, `"#"` is a wall and `"."` is an open
cell.

`grid[row]` is one whole row, so `grid[row][col]` is one cell. The row always comes first.
"""

# %%
grid = [
    ["#", "#", "#", "#"],
    ["#", ".", ".", "#"],
    ["#", "#", "#", "#"],
]
print("number of rows:", len(grid))
print("number of columns:", len(grid[0]))
print("row 1:", grid[1])
print("row 1, column 2:", grid[1][2])

# %% [markdown]
"""
## 2. Neighbours

The **neighbours** of a cell are the cells directly above it, below it, to its left and to its
right. Almost every algorithm in this course moves from a cell to its neighbours.

A cell on the edge of the grid has fewer than four neighbours. In a grid with 5 rows and 7 columns,
the cell `(0, 6)` is in the top right corner. It has no neighbour above it, and none to its right.
So we must always test that a position is inside the grid. In Python, `0 <= row < rows` means "`row`
is at least 0, and is less than `rows`".

We write a position as `(row, col)`. Such a value is called a **tuple**. A tuple is like a list that
cannot be changed.

The loop below tests the four positions around `(0, 6)`. It has two variables. In each round, Python
takes one tuple from the list, and stores its two numbers in `row` and `col`. This is called
**unpacking**.
"""

# %%
rows = 5
cols = 7
for row, col in [(-1, 6), (1, 6), (0, 5), (0, 7)]:
    is_inside = 0 <= row < rows and 0 <= col < cols
    print((row, col), "is inside the grid:", is_inside)

# %% [markdown]
"""
## 3. Rooms and walls

In our mazes, a wall fills a whole cell. The cells whose row and column are **both odd** are called
**rooms**. Between a room and the next room there is exactly one cell. In a finished maze, every
room is open, and so are some of the cells between the rooms.

![Two grids of 5 by 7 cells. In the first, six rooms at odd rows and columns are separated by walls. In the second, five of those walls are open, so that all the rooms are joined.](figures/rooms_and_walls.png)

To create a maze, we begin with a grid in which every cell is a wall, even the rooms. We then open
the rooms one by one, and some of the walls between them. This is called **carving** the maze.

Read row 1 of the left picture: wall, room, wall, room, wall, room, wall. The row begins and ends
with a wall, so 3 rooms need 7 cells. In general, `n` rooms need `2 * n + 1` cells. That is why the
sizes of our mazes are always odd numbers.

## 4. Random numbers and seeds

A computer usually calculates its "random" numbers with a formula. The formula starts from one
number, which is called the **seed**. The same seed always produces the same sequence of numbers.

This is useful. If a program fails on one random maze, you can use the seed to create exactly that
maze again, and look for the mistake.

An object that produces such numbers is a **random number generator**. The one in this course is
called `PCG32`, and we usually store it in a variable called `rng`.

- `rng = PCG32(seed)` creates a random number generator.
- `rng.below(4)` returns its next number, which is 0, 1, 2 or 3.

Run the next cell. The first two lines of output are the same, because they use the same seed.
"""

# %%
for seed in [2, 2, 3]:
    rng = PCG32(seed)
    numbers = []
    for _ in range(12):  # the name _ means that we do not use the loop's variable
        numbers.append(rng.below(4))
    print("seed", seed, "produces", numbers)

# %% [markdown]
"""
`Maze.generate(11, 11, seed=5)` creates a maze with 11 rows and 11 columns. Here, `seed=5` passes an
argument by its name. The same size and the same seed always create the same maze.

Every new game needs a new seed. Some programs use the current time for this, in whole seconds.
Suppose that a player presses the button "New game" three times, very quickly. The clock shows
1000.1, 1000.6 and 1001.2 seconds. The program uses `int(time)` as the seed, and `int` removes the
fraction.

**Predict:** how many different mazes does the player get?
"""

# %%
guess = None  # replace None with 1, 2 or 3

mazes = {}  # a dictionary: it stores each maze under a title, and lesson 4 explains it
for time in [1000.1, 1000.6, 1001.2]:
    title = "time " + str(time)
    mazes[title] = Maze.generate(11, 11, seed=int(time))

different_mazes = set(mazes.values())  # the mazes in a set, which keeps one copy of each
reveal(guess, len(different_mazes), show(mazes))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The three seeds are 1000, 1000 and 1001. The first two seeds are equal, so the first two mazes are
equal, and the player thinks that the button is broken. It is better to ask the operating system for
a fresh seed. `Maze.generate` does this when you do not give it a seed.

</details>
"""

# %% [markdown]
"""
### Exercise 1: roll the dice

Write `roll_dice(seed, count)`. It returns a list of `count` random numbers from 1 to 6. If `count`
is 0, the list is empty.

Use one random number generator, `PCG32(seed)`. Calculate each number as `rng.below(6) + 1`.
"""


# %%
def roll_dice(seed, count):
    """Return a list of count random numbers from 1 to 6."""
    ### BEGIN SOLUTION
    rng = PCG32(seed)
    rolls = []
    for _ in range(count):
        rolls.append(rng.below(6) + 1)
    return rolls
    ### END SOLUTION


# %%
check("roll_dice", roll_dice)

# %% [markdown]
"""
### HINT
The first code cell in section 4 does something very similar. Which of its lines run only once for
each seed, and which run once for each number?

### HINT
Create the random number generator and an empty list. Then repeat `count` times: calculate one
number, and add it to the list. Return the list after the loop.

### OUTLINE
- `PCG32(seed)`: a new random number generator
- `range(count)`: a range with one item for each roll
- `rng.below(6) + 1`: one random number from 1 to 6

### EXPLANATION
`rng.below(6)` returns a number from 0 to 5, so adding 1 produces a number from 1 to 6.

The random number generator must be created **before** the loop. If you create it inside the loop,
it starts again from the same seed every time, and all the rolls are equal. The same rule applies to
the maze that you will carve in lesson 2.
"""

# %% [markdown]
"""
## Summary

- In a list of lists, a cell is `grid[row][col]`.
- A cell has up to four neighbours. Always test that a position is inside the grid.
- Rooms have an odd row and an odd column. Carving opens the walls between them.
- The same seed produces the same random numbers. Create the random number generator only once.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** Look at the grid in the next cell. Which letter is `letters[2][0]`?
"""

# %%
guess = None  # replace None with a letter, in quotation marks

letters = [
    list("abc"),
    list("def"),
    list("ghi"),
]
reveal(guess, letters[2][0])

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The first index is the row, and the second is the column. Both are counted from 0.

</details>
"""

# %% [markdown]
"""
**Question 2.** A maze has 7 rows and 11 columns. How many rooms does it have?
"""

# %%
guess = None  # replace None with a number

labels = {}  # a dictionary, which stores a label for each room
for row in range(1, 7, 2):  # 1, 3 and 5
    for col in range(1, 11, 2):
        labels[(row, col)] = "o"
reveal(guess, len(labels), show(Maze.generate(7, 11, seed=1), labels=labels))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

A room has an odd row and an odd column. There are 3 odd rows and 5 odd columns.

</details>
"""

# %% [markdown]
"""
**Question 3.** The next cell should roll a die ten times, but it has a mistake. How many
*different* numbers does it roll?
"""

# %%
guess = None  # replace None with a number

rolls = []
for _ in range(10):
    rng = PCG32(7)
    rolls.append(rng.below(6) + 1)
reveal(guess, str(len(set(rolls))) + " different number. The rolls are " + str(rolls))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The random number generator is created inside the loop. It starts again from the same seed in every
round, so every roll is the same.

</details>
"""

# %% [markdown]
"""
This is the end of the main part of this lesson. The next lesson is
[2. Recursive backtracking](02_recursive_backtracking.ipynb).

---

## Going further: flat grids, and a fair shuffle

This section is optional, and takes about 75 minutes.

### A grid as one flat sequence

A computer's memory is not a rectangle. It is one long sequence. To store a grid there, we put row 0
first, then row 1, and so on. This is called a **flat** grid. Each cell then has a single number,
its **index**.

The next cell draws a maze with 5 rows and 7 columns, and writes the index on every cell. Look at
the picture. Moving one cell to the right adds 1 to the index. Moving one cell down adds 7, because
it skips one whole row of 7 cells. (The grey cell is the start of the maze, and the green cell is
its exit.)
"""

# %%
maze = Maze.generate(5, 7, seed=1)

labels = {}
index = 0
for row in range(5):
    for col in range(7):
        labels[(row, col)] = index
        index = index + 1

show(maze, labels=labels)  # name=value passes an argument by the parameter's name

# %% [markdown]
"""
To find the row and the column of an index, divide it by the number of columns. The operator `//`
divides and rounds down: `26 // 7` is 3. So index 26 is in row 3. The operator `%` calculates the
remainder: `26 % 7` is 5, which is the column.
"""

# %%
index = 26
cols = 7
print("row:", index // cols)
print("column:", index % cols)

# %% [markdown]
"""
### Exercise 2 (optional): from a cell to its index

Now calculate in the opposite direction. Write `flat_index(row, col, rows, cols)`. It returns the
index of the cell `(row, col)`. The parameter `rows` is the number of rows in the grid, and `cols`
is the number of columns.

For example, `flat_index(3, 5, 5, 7)` returns 26, as in the picture above.
"""


# %%
def flat_index(row, col, rows, cols):
    """Return the index of the cell (row, col) in a flat grid."""
    ### BEGIN SOLUTION
    cells_above = row * cols
    return cells_above + col
    ### END SOLUTION


# %%
check("flat_index", flat_index)

# %% [markdown]
"""
### HINT
The index of a cell is the number of cells that come before it. In the picture, how many complete
rows come before the cell `(3, 5)`? How many cells come before it in its own row?

### HINT
Multiply the number of complete rows by the number of cells in one row. Then add the cells to the
left. One of the four parameters is not needed.

### OUTLINE
- `row * cols`: the number of cells in all the rows above this cell
- `cells_above + col`: that number, plus the number of cells to the left in the same row

### EXPLANATION
There are `row` complete rows above the cell, and each of them has `cols` cells. In its own row,
there are `col` cells to its left. The sum is the number of cells before it, which is its index.

A common mistake is to multiply by `rows`. You would not notice this on a square grid, so always
test with a grid that is not square.
"""

# %% [markdown]
"""
### Exercise 3 (optional): the neighbours of an index

Write `flat_neighbours(index, rows, cols)`. It returns a list of the indexes of the cell's
neighbours, in any order. Leave out any neighbour that would be outside the grid. Walls do not
matter in this exercise.

For example, in the picture above:

- `flat_neighbours(8, 5, 7)` returns `[1, 15, 7, 9]`.
- `flat_neighbours(6, 5, 7)` returns `[13, 5]`. The index 7 is not a neighbour of 6, because it is
  at the other side of the grid.
"""


# %%
def flat_neighbours(index, rows, cols):
    """Return a list of the indexes of the cell's neighbours."""
    ### BEGIN SOLUTION
    row = index // cols
    col = index % cols
    neighbours = []
    if row > 0:
        neighbours.append(index - cols)  # above
    if row < rows - 1:
        neighbours.append(index + cols)  # below
    if col > 0:
        neighbours.append(index - 1)  # left
    if col < cols - 1:
        neighbours.append(index + 1)  # right
    return neighbours
    ### END SOLUTION


# %%
check("flat_neighbours", flat_neighbours)

# %% [markdown]
"""
### HINT
How does the index change for a step in each direction? For which cells is each of these steps
impossible?

### HINT
Calculate the row and the column of the index. Then make four separate decisions, one for each
direction: if the cell is not on that edge of the grid, add the neighbour's index to a list.

### OUTLINE
- `row < rows - 1`: a test that the cell is not in the last row
- `index + cols`: the index of the cell below
- `col > 0`: a test that the cell is not in the first column
- `index + 1`: the index of the cell to the right

### EXPLANATION
Moving up or down changes the index by one whole row, which is `cols`. Moving left or right changes
it by 1. Each move is allowed unless the cell is on that edge of the grid.

We need four separate `if` statements, and not `elif`, because a cell can have several neighbours.
"""

# %% [markdown]
"""
### A fair shuffle

To **shuffle** a list is to put its items in a random order. A shuffle is **fair** if every order is
equally likely. Here is a method that looks fair: go through the list, and swap each item with a
randomly chosen item.

A function can be an argument of another function. If we write `rng.below` without `()`, Python does
not call it. It stores the function in the parameter `below`. Inside `swap_all`, the call `below(3)`
then returns 0, 1 or 2. You do not need to read the second function, `count_orders`.
"""


# %%
def swap_all(items, below):
    items = list(items)  # a copy, so that the original is not changed
    for place in range(len(items)):
        pick = below(len(items))
        items[place], items[pick] = items[pick], items[place]  # swap the two items
    return items


def count_orders(shuffle_function):
    """Shuffle ABC 27,000 times, and count how often each order appears."""
    rng = PCG32(1)
    counts = {}
    for _ in range(27_000):
        order = "".join(shuffle_function("ABC", rng.below))
        counts[order] = counts.get(order, 0) + 1
    return counts


swap_all(["A", "B", "C"], PCG32(1).below)

# %% [markdown]
"""
With three items, `swap_all` makes three random choices, and each choice has three possible values.
So the function can run in 3 × 3 × 3 = 27 different ways, which are all equally likely. Each way
ends with one of the 6 possible orders of the items.

**Predict:** can all 6 orders be equally likely?
"""

# %%
guess = None  # replace None with "yes" or "no", including the quotation marks

reveal(guess, count_orders(swap_all))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

No. 27 cannot be divided equally by 6. Three of the orders are produced in 4 ways each, and the
other three are produced in 5 ways each. So the counts are close to 4,000 and 5,000.

</details>
"""

# %% [markdown]
"""
The **Fisher-Yates shuffle** is fair. It fills the places from left to right. For each place, it
chooses only among the items that do not have their final place yet.

With three items, it chooses among 3 items, then among 2, and then there is only 1. So it can run in
3 × 2 × 1 = 6 ways, and each way produces a different order. The counts below differ only by chance.
"""


# %%
def fisher_yates(items, below):
    items = list(items)
    for place in range(len(items)):
        remaining = len(items) - place
        pick = place + below(remaining)
        items[place], items[pick] = items[pick], items[place]
    return items


count_orders(fisher_yates)

# %% [markdown]
"""
### Exercise 4 (optional): shuffle only what you need

To deal 5 cards from a pack of 52, you do not need to shuffle all 52.

Write `shuffle(items, k, below)`. It returns a list of `k` of the items. Every possible result must
be equally likely. For example, `["a", "b"]` and `["b", "a"]` are different results. Your function
may call `below` **at most `k` times**.

`items` is a list, and you may change it. It can be empty, and it can contain equal items. `k` is a
number from 0 to `len(items)`.
"""


# %%
def shuffle(items, k, below):
    """Return k of the items, chosen fairly and in a random order."""
    ### BEGIN SOLUTION
    for place in range(k):
        remaining = len(items) - place
        pick = place + below(remaining)
        items[place], items[pick] = items[pick], items[place]
    return items[:k]
    ### END SOLUTION


# %%
check("shuffle", shuffle)

# %% [markdown]
"""
### HINT
After the first round of the loop in `fisher_yates`, the first item never changes again. After how
many rounds are the first `k` items final?

### HINT
Use the method of `fisher_yates`, but stop after those rounds. Return only the part of the list that
is final.

### OUTLINE
- `range(k)`: the places that must be filled
- `place + below(remaining)`: a random index from `place` to the end of the list
- `items[:k]`: the items that were chosen

### EXPLANATION
Each round chooses one of the remaining items, all with the same probability, and moves it to its
final place. Later rounds never change earlier places. So we can stop after `k` rounds, and `below`
has then been called exactly `k` times.
"""

# %% [markdown]
"""
**Further reading**

- [Notes on Reproducibility](https://docs.python.org/3/library/random.html#notes-on-reproducibility),
  in Python's manual. Python's own `random` module may produce other results in a later version. That
  is why this course has its own random number generator.
"""
