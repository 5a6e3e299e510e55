# %% [markdown]
"""
# 0. Start here

This course teaches three ideas with two games. **Recursive backtracking** carves a maze.
**Breadth-first search** decides whether two tiles can be linked. **Double buffering** draws both
games without flicker.

In this lesson you will play both games, step through an algorithm, and get an answer checked.
It takes about 30 minutes, most of them for playing.

**To begin, choose Run ▸ Run All Cells in the menu, and then scroll back up to here.** Until
then, the boards below are only pictures. To run just one cell, click it and press **Shift+Enter**.
"""

# %%
from mazekit import LinkGame, MazeGame, carve_steps, check, play, step_through

# %% [markdown]
"""
## 1. Find the way out

Click the maze, then steer with the **arrow keys** or **W A S D**. Hold a key to run. While the
maze has a blue outline, your keys go to the game and never to the notebook. **Esc** gives them
back.

When you are out, pick another level. The others have a time limit. `advanced` hides traps, `challenge` lets you see only two
cells each way, and `expert` has portals and one-way doors. Notice what you do at a dead end: you
will soon meet an algorithm that does the same.
"""

# %%
play(MazeGame.level("beginner"))

# %% [markdown]
"""
## 2. Clear the tiles

This is Lianliankan (连连看). Click two tiles of the same kind. They go if a line can join them
that crosses no other tile and **turns at most twice**. The line may run round the outside of the
board, so the edges are a good place to start.

If a pair is refused, the message above the board tells you why. A pair gives 10 points, or 15
within five seconds of the last one. How would you write the judge that says yes or no? Most first
tries are wrong, as lesson 5 will show.
"""

# %%
play(LinkGame.level("easy", seed=1))

# %% [markdown]
"""
## 3. Step through an algorithm

A *stepper* shows an algorithm at work, forwards or backwards. This one carves the maze that you
have just played. Press **Play**, or press **Next** a few times.

The sentence says what has just happened. Below it are the board, the algorithm's memory (here, a
stack), the line of code that made the step, and a plot of the whole run. You do not need to
understand the code yet. Can you find the moment at which the carver first has to turn back?
"""

# %%
step_through(carve_steps(11, seed=7))

# %% [markdown]
"""
You can also step without the buttons. The first cell below sets up a run, and the second takes
one step. Click the second cell and press **Ctrl+Enter** several times: that runs a cell and stays
on it. Then try `run.step(5)`, and `run.step(-1)` to go back.

A cell of the maze is written `(row, col)`. Rows count down from 0 at the top, and columns count
across from 0 at the left. So `(1, 3)` is near the top, three cells in.
"""

# %%
run = step_through(carve_steps(7, 11, seed=7))

# %%
run.step()

# %% [markdown]
"""
## 4. Get an answer checked

Each exercise has two cells: one for your answer, and one that checks it. Keep the name of the
function, because your work is graded by that name. You can check as often as you like.

### Exercise: count the steps

A path is a list of cells, such as `[(1, 1), (1, 2), (2, 2)]`, which takes 2 steps. Write
`count_steps(path)`.

Try a wrong answer first, to see what the checker says: replace the `raise` line with
`return len(path)`, and run both cells. Then put it right.
"""


# %%
def count_steps(path):
    """The number of steps along a path."""
    ### BEGIN SOLUTION
    return len(path) - 1
    ### END SOLUTION


# %%
check("count_steps", count_steps)

# %% [markdown]
"""
The lessons often say **Predict**. Stop there, and make a guess before you scroll on to the code and
its result. A wrong guess teaches more than no guess.

## When something is not live

| What you see | What to do |
|---|---|
| A picture with no buttons, or "model not found" | The cell has not run yet. Choose Run ▸ Run All Cells |
| `NameError` | A cell above has not run. Choose Run ▸ Run All Cells |
| The keys do nothing | Click the board, so that it gets its blue outline |
| The board is frozen, and a cell shows `[*]` | Python is busy. Wait, or choose Kernel ▸ Interrupt Kernel |
| Interrupt does not help | Choose Kernel ▸ Restart Kernel and Run All Cells. Your code is kept |
| You have deleted part of a lesson | Edit ▸ Undo Cell Operation; or `mazekit lab --fresh` in a terminal adds a clean copy |

The checker stops most endless loops by itself. It cannot stop one that is inside a built-in
function, such as `sum(itertools.count())`, or one that catches everything with a bare `except:`.
Those need Interrupt or Restart.

## What you found

You can play a board, step through an algorithm and check an answer. Save with **Ctrl+S**, and go
on to [1. Grids and seeds](01_grids_and_seeds.ipynb).
"""
