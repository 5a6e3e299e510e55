# %% [markdown]
"""
# 0. Start here

This course teaches three important ideas in programming. You will learn them by building parts of
two games. At the end, you put your own functions together, and **play a maze game that you have
written yourself**.

| Idea | What you will do with it | Lessons |
|---|---|---|
| **Recursive backtracking** | Create a random maze | 2 and 3 |
| **Breadth-first search** | Find shortest paths, and decide whether two tiles can be linked | 4 and 5 |
| **Double buffering** | Draw your game without flicker | 7 |

Lessons 0 to 5 and lesson 7 are the **short course**. The other lessons are extensions. You need to
know Python's loops, lists and functions. Everything else is explained when you need
it. The [glossary](../docs/glossary.md) lists the technical words in English and Chinese.

The games and the tools come from a Python package called **mazekit**. In this lesson you will play
both games, and learn to use the tools of the course. It takes about 45 minutes.

## 1. Run a cell

This page is a **notebook**. Its grey boxes contain Python code, and are called **code cells**.

Click the code cell below, and press **Shift+Enter**. This runs the code and moves to the next cell.
The first code cell of every lesson only imports the tools that the lesson uses, so it displays
nothing. Work through each lesson from top to bottom, and run every code cell when you reach it.
"""

# %%
from mazekit import (
    Backtrack,
    Board,
    Carve,
    LinkGame,
    Maze,
    MazeGame,
    check,
    find_link,
    play,
    reveal,
    shortest_path,
    show,
    step_through,
    trace,
)

# %% [markdown]
"""
## 2. Play the maze game

Run the next cell, and then click the maze. Use the **arrow keys** to move the orange dot to the
green flag.

While the maze has a blue outline, it receives the keys that you press. Press **Esc** when you want
to use the notebook again.

Notice what you do at a **dead end**, a place where a corridor ends. You go back to the last place
where you had a choice, and you try another way. This is called **backtracking**. In lesson 2 you
will write a program that does the same.
"""

# %%
play(MazeGame.level("beginner"))

# %% [markdown]
"""
## 3. Play the tile game

This game is called Lianliankan (连连看). The aim is to remove all the tiles. Click two tiles with the
same letter. They disappear if a line can join them, and the line obeys these rules:

- It goes only up, down, left or right.
- It does not cross another tile, but it may go around the outside of the board.
- It **turns at most twice**.

Two matching tiles on the same edge of the board can always be joined, so start there. Remove a few
pairs. You do not have to finish the game.

How does the program decide whether such a line exists? You will write that function in lesson 5.
"""

# %%
play(LinkGame.level("easy", seed=1))

# %% [markdown]
"""
## 4. Watch an algorithm

An **algorithm** is an exact method for solving a problem. A **stepper** is a tool that shows an
algorithm slowly, forwards or backwards.

The next cell lists the actions of an algorithm that digs a small maze. You do not need to
understand the list yet. Run the cell, and look at the stepper below it.

The stepper opens at the moment when the algorithm has met a dead end, and has gone back. The
sentence above the picture says what has just happened. Press **First** to go to the beginning. Then
press **Next** several times, or press **Play**. You can ignore the list called "stack" and the plot
for now.
"""

# %%
actions = [
    Carve((1, 1)),
    Carve((1, 3), came_from=(1, 1)),
    Carve((3, 3), came_from=(1, 3)),
    Carve((3, 1), came_from=(3, 3)),
    Backtrack((3, 1), back_to=(3, 3)),
    Carve((3, 5), came_from=(3, 3)),
    Carve((1, 5), came_from=(3, 5)),
]
step_through(actions, on=(5, 7), at=5)

# %% [markdown]
"""
Each square of a maze is also called a **cell**. (It has nothing to do with a notebook's code
cells.) We write its position as `(row, col)`, where `col` is short for "column". Rows are counted
from 0 at the top, and columns are counted from 0 at the left. For example, `(1, 3)` is in row 1 and
column 3. The numbers along the edges of the picture help you to find it.

## 5. Make a prediction

Sometimes we ask you to **predict** a result before you see it. Replace `None` with your guess, and
then run the cell. The result appears only after you have guessed. A guess is never graded, so do
not be afraid of a wrong one.

In a maze, a **step** is one move up, down, left or right, to the next cell. (The stepper's "step 5
of 7" is different. It counts the actions of the algorithm.)

**Predict:** a grid has no walls. You start in the cell `(0, 0)`, and the exit is in the cell
`(3, 5)`. What is the smallest number of steps that takes you to the exit?
"""

# %%
guess = None  # replace None with a number

hall = Maze.from_text("""
    S.....
    ......
    ......
    .....E
""")
path = shortest_path(hall)
reveal(guess, len(path) - 1, show(hall, path))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

You must go down 3 rows and right 5 columns. Each step changes only the row or only the column, so
you need 3 + 5 = 8 steps. The order of these steps does not matter.

</details>
"""

# %% [markdown]
"""
## 6. Solve an exercise

Every exercise has three parts:

1. An **answer cell**, in which you write your code. Do not change the name of the function.
2. A **check cell**, which tests your answer. You can run it as often as you like. If your answer is
   wrong, it lists several kinds of test, and marks each with ✓ (correct) or ✗ (wrong).
3. **Help**, below the check cell. Click a title to open it. Hint 1 gives you an idea. Below it
   appears Hint 2, which describes a plan in words. Then comes an outline of the code with gaps to
   fill, and finally a complete solution with an explanation. (If your work is graded, your teacher
   may leave out the outline and the solution.)

Try each exercise by yourself first. If you make no progress for five minutes, open the next piece
of help. If you use the solution, read its explanation, close it, and then write the code from
memory.

### Exercise 1: count the steps

A **path** is a list of cells, in which each cell is one step from the cell before it. For example,
the path `[(1, 1), (1, 2), (2, 2)]` has 2 steps.

Write the function `count_steps(path)`. It returns the number of steps in the path. A path has at
least one cell, and it may visit a cell more than once.

First try a wrong answer, to see what the check says:

1. In the answer cell, find the line that begins with the word `raise`. Replace it with
   `return len(path)`. The line must still begin with four spaces.
2. Run the answer cell, and then run the check cell. Read the message.
3. Correct your answer, and run **both** cells again. Python notices a change to a cell only when
   you run that cell.
"""


# %%
def count_steps(path):
    """Return the number of steps in the path."""
    ### BEGIN SOLUTION
    return len(path) - 1
    ### END SOLUTION


# %%
check("count_steps", count_steps)

# %% [markdown]
"""
### HINT
A path with 3 cells has 2 steps. How many steps does a path with 2 cells have? How many does a path
with 1 cell have?

### HINT
You do not need a loop. Find the number of cells in the list. Every cell except one is reached by a
step.

### OUTLINE
- `len(path)`: the number of cells in the path

### EXPLANATION
You are already standing on the first cell, so it needs no step. Each of the other cells needs
exactly one step. Therefore the number of steps is the number of cells minus 1.
"""

# %% [markdown]
"""
## 7. Watch your own code

The stepper can also show any Python function, one line at a time. This is the best way to find a
mistake. Give `trace` the name of the function, followed by its arguments.

The next cell traces the call `add_up([3, 4, 5])`. The stepper opens just after the number 4 has
been added to `total`. The highlighted line of code is the line that will run next. The variables
are listed beside the code. Press **Next** and **Back**, and watch the variables.

When one of your functions fails its check, the message includes a line of code that starts a
stepper. To use it, add a new cell with the **+** button in the toolbar, paste the line there, and
run it.
"""


# %%
def add_up(numbers):
    total = 0
    for number in numbers:
        total = total + number
    return total


step_through(trace(add_up, [3, 4, 5]), at=6)

# %% [markdown]
"""
## If something goes wrong

The program that runs your code is called the **kernel**. It forgets your variables and functions
when it is restarted, for example when you return on another day. The text of your cells is not
lost.

| What you see | What to do |
|---|---|
| A `NameError` for something that an earlier cell defines, or a game that is only a picture | Click the cell where you want to continue. In the menu, choose Run ▸ Run All Above Selected Cell. Then run your cell |
| A `SyntaxError` or an `IndentationError` | Python could not read the cell, so it ran none of it. Look at the line that the error shows, and at the line above it. Check the colons, the brackets and the spaces at the start of each line |
| A `SyntaxError` that says `invalid character` | Your keyboard typed a Chinese symbol, such as `，` or `（`. Switch the keyboard to English, and type `,` or `(` |
| The arrow keys do not move the player | Click the maze, so that it has a blue outline |
| A cell shows `[*]` for a long time | Python is still working. Wait. If it never ends, choose Kernel ▸ Restart Kernel, and then follow the first row of this table |
| Some text has turned into plain code, after a double click | Press Shift+Enter |
| You have deleted a cell by accident | Choose Edit ▸ Undo Cell Operation |
"""

# %% [markdown] tags=["local"]
"""
## See your progress

The next cell shows how much of the short course you have done, and which exercise comes next. You
can come back and run it at any time. It reads the saved files, so first save your notebooks with
**Ctrl+S**.

If you ever want a clean copy of a lesson, such as lesson 4, run
`!mazekit lab --fresh 4 --copy-only` in a new cell. Your own copy is kept.
"""

# %% tags=["local", "nbval-skip", "skip-execution"]
# !mazekit check

# %% [markdown]
"""
## Summary

- Run a cell with **Shift+Enter**. Run it again after every change.
- A cell of a maze is written `(row, col)`.
- Every exercise has a check, and help that you can open one piece at a time.
- `step_through(trace(f, a, b))` shows the call `f(a, b)`, one line at a time.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** You stand in the cell `(2, 5)`. You take one step down, and then two steps to the
left. In which cell are you now?
"""

# %%
guess = None  # replace None with a cell, such as (1, 2)

row = 2
col = 5
for direction in ["down", "left", "left"]:
    if direction == "down":
        row = row + 1
    else:
        col = col - 1
reveal(guess, (row, col))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The row comes first. Rows are counted from the top, so a step down adds 1 to the row. Each step to
the left subtracts 1 from the column.

</details>
"""

# %% [markdown]
"""
**Question 2.** In the tile game, a row contains the tiles `A B A`, and there are no other tiles.
Can the two `A` tiles be removed?
"""

# %%
guess = None  # replace None with True (for yes) or False (for no)

board = Board.from_text("ABA")
line = find_link(board, (0, 0), (0, 2))
reveal(guess, line is not None, show(board, line))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Yes.  The line may go around the outside of the
board, and it turns only twice.

</details>
"""

# %% [markdown]
"""
**Question 3.** This function should add up a list, but it has a mistake. What does
`add_up_wrongly([3, 4, 5])` return?
"""

# %%
guess = None  # replace None with a number


def add_up_wrongly(numbers):
    total = 0
    for number in numbers:
        total = number
    return total


reveal(guess, add_up_wrongly([3, 4, 5]))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The loop replaces `total` in each round, instead of adding to it. So only the last number remains.
You can watch this with `step_through(trace(add_up_wrongly, [3, 4, 5]))`.

</details>
"""

# %% [markdown]
"""
Save your work with **Ctrl+S**. The next lesson is [1. Grids and seeds](01_grids_and_seeds.ipynb).

**Further reading**

- [Running Code](https://jupyter-notebook.readthedocs.io/en/stable/examples/Notebook/Running%20Code.html),
  from Project Jupyter, explains cells and the kernel.
"""
