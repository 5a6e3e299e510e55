# %% [markdown]
"""
# 8. Building a game

The algorithms are done, but most bugs in a game live *between* the algorithms: in keys, clicks and
clocks. In this lesson you build two small games, and meet those bugs one at a time.

Afterwards you can keep rules apart from drawing, turn a click into a cell, write down a state
machine, and keep time properly. It takes about 60 minutes. Begin with **Run ▸ Run All Cells**.
"""

# %%
import threading
from itertools import accumulate, product
from math import floor

import matplotlib.pyplot as plt

from mazekit import (
    PCG32,
    Board,
    LinkGame,
    Maze,
    Screen,
    carve_steps,
    check,
    find_link,
    play,
    plot_style,
)

plot_style()

# %% [markdown]
"""
## 1. The model

The **model** is the state of a game and its rules. It knows nothing about keys or pixels. That
makes it easy to test: we can play a whole game in three lines, with no screen at all.

`maze.step(cell, direction)` gives the cell where a move ends, or `None` at a wall. **Predict:** the
moves below bump into two walls, and go on after the exit. How many steps are counted?
"""


# %%
class Walk:
    def __init__(self, maze):
        self.maze, self.position, self.steps = maze, maze.start, 0

    def won(self):
        return self.position == self.maze.exit

    def move(self, direction):
        ahead = self.maze.step(self.position, direction)
        if ahead and not self.won():
            self.position, self.steps = ahead, self.steps + 1


test = Walk(Maze.from_text("S.#\n#.E"))
for direction in ["down", "right", "right", "down", "right", "left"]:
    test.move(direction)
test.won(), test.steps

# %% [markdown]
"""
## 2. The view, and the keys

The **view** draws the model and never changes it. A third small function turns keys into moves.
`Screen` joins them: after each key it calls the view, inside one held message.

A key goes to whatever has the **focus**, which is why you must click the picture first. In a
notebook that matters a lot. With the focus on a cell, `a` adds a cell and `d`, `d` deletes one! So
`Screen` keeps its keys from Jupyter, except Tab, Esc, Shift+Enter and Ctrl+S. Play it, and then add
`"w"`, `"a"`, `"s"` and `"d"` to `KEYS`.
"""

# %%
SIZE = 30
DARK, LIGHT, ORANGE, GREEN, GOLD = "#2f3e52", "#f8f4ea", "#e4622e", "#27946a", "#f2b632"
KEYS = {"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
walk = Walk(Maze.generate(7, 13, seed=8))


def draw_walk(canvas):
    for row, col in product(range(walk.maze.rows), range(walk.maze.cols)):
        ground = DARK if walk.maze[row, col] == "#" else LIGHT
        canvas.fill_style = GREEN if (row, col) == walk.maze.exit else ground
        canvas.fill_rect(col * SIZE, row * SIZE, SIZE, SIZE)
    row, col = walk.position
    canvas.fill_style = ORANGE
    canvas.fill_circle((col + 0.5) * SIZE, (row + 0.5) * SIZE, 0.4 * SIZE)


def on_key(key):
    if key in KEYS:
        walk.move(KEYS[key])
    return f"Out in {walk.steps} steps!" if walk.won() else f"Steps: {walk.steps}. Last key: {key}"


Screen(walk.maze.cols * SIZE, walk.maze.rows * SIZE, draw_walk, on_key=on_key)

# %% [markdown]
"""
## 3. From a pixel to a cell

The view goes from cells to pixels. A click has to go the other way. Say that tiles are 40 pixels
wide, and that the ring takes the first 40. Then the column is `(x - 40) / 40`, made into a whole
number. But Python has three ways to do that.

**Predict:** which of them is right for all these clicks? Column 0 runs from `x = 40` up to, but not
including, `x = 80`.
"""

# %%
print("    x   int  round  floor")
for x in (10, 39.5, 40, 70, 79.5, 80):
    cells = (x - 40) / 40
    print(f"{x:5} {int(cells):5} {round(cells):6} {floor(cells):6}")

# %% [markdown]
"""
`int` rounds towards zero, so a click on the ring picks a tile. `round` gives half of each tile to
its neighbour. Only `floor` is right. And −1 must then be refused, or Python will kindly read it as
"the last one".

### Exercise 1 (warm-up): the hit test

Write `pixel_to_cell(x, y, size, rows, cols)` for a board of `rows` × `cols` tiles, each `size`
pixels wide, with a ring one cell wide round it. Give the `(row, col)` of the tile under the pixel,
or `None` if there is no tile there. `x` and `y` may be fractions, but a cell is two `int`s.

<details><summary>Hint</summary>

Which of `x` and `y` gives the row? Work out both numbers first, and then check all four edges.

</details>
"""


# %%
def pixel_to_cell(x, y, size, rows, cols):
    """The tile under a pixel, or None on the ring and outside it."""
    ### BEGIN SOLUTION
    row, col = floor(y / size) - 1, floor(x / size) - 1
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None
    ### END SOLUTION


# %%
check("pixel_to_cell", pixel_to_cell)

# %% [markdown]
"""
## 4. Clicks are a state machine

What a click does depends on what came before. A **state machine** writes that down: for each state
and each input, the next state. Ours has only "nothing selected" and "a tile selected".

| Selected | The click is on | Then selected | Pair taken off |
|---|---|---|---|
| anything | a blank, or no cell at all | nothing | |
| nothing | a tile | that tile | |
| a tile | the same tile | nothing | |
| a tile | a tile that links to it | nothing | those two |
| a tile | any other tile | the new tile | |

Here is a common mistake. To let the player see the link, this game waits a moment before it removes
the pair and clears the selection. **Predict:** on `AAAA`, what do three quick clicks do?
"""

# %%
row_of_four = Board.from_text("AAAA")
quick_clicks = [(0, 1), (0, 0), (0, 2)]

selected, to_remove = None, set()
for cell in quick_clicks:  # all three come before the waiting is over
    if selected and find_link(row_of_four, selected, cell):
        to_remove |= {selected, cell}  # later, a timer removes these and clears the selection
    else:
        selected = cell
print("removing later:", len(to_remove), "tiles go")

game = LinkGame(row_of_four)
for cell in quick_clicks:
    game.click(cell)
print("removing at once:", 4 - len(game.board.tiles), "tiles go")

# %% [markdown]
"""
One tile was matched twice, and the last can never go. The rule is: **change the model at once, and
let only the picture linger.**

### Exercise 2: the table as code

Write `after_click(board, selected, cell)`, following the table. `selected` is a cell or `None`.
`cell` is the clicked cell, or `None` for a click off the board. Give two things: what is selected
afterwards, and the pair `(selected, cell)` that goes, or `None`. So a first click on a tile gives
`(cell, None)`. Use `find_link` as the judge.

<details><summary>Hint</summary>

Take the rows of the table from the top, with one `if` and one `return` for each. A cell holds a tile
if it is `in board.tiles`.

</details>
"""


# %%
def after_click(board, selected, cell):
    """The new selection, and the pair to take off."""
    ### BEGIN SOLUTION
    if cell not in board.tiles or cell == selected:
        return None, None
    if selected and find_link(board, selected, cell):
        return None, (selected, cell)
    return cell, None
    ### END SOLUTION


# %%
check("after_click", after_click)

# %% [markdown]
"""
## 5. Keeping time

The obvious game clock asks for a timer to fire in one second, adds 1, and asks again. But a timer
promises only *not sooner than*. Each tick is a little late, and while Python is busy with another
cell, a tick can be very late. We simulate two minutes of that.

The other way is to note the time at the start, and subtract it whenever we need the answer.
**Predict:** do the errors of counting cancel out?
"""

# %%
rng = PCG32(3)
gaps = [1 + rng.below(30) / 1000 + 6 * (tick in (30, 70)) for tick in range(106)]  # two busy spells
real = [0, *accumulate(gaps)]
counted = range(len(real))

plt.plot(real, real, label="now minus the start")
plt.step(real, counted, where="post", label="counted ticks")
plt.title(f"Counted ticks only ever fall behind: here by {real[-1] - counted[-1]:.0f} s")
plt.xlabel("real time (s)")
plt.ylabel("time on the game's clock (s)")
plt.legend()
plt.show()

# %% [markdown]
"""
So use a timer to *show* the time, and timestamps to *know* it.

Timers have a second trap. Suppose that a cell starts a game and its timer, and you run that cell
five times. The old games vanish from the page. **Predict:** what about their timers? These are real
ones, set for an hour so that they do nothing while we count them.
"""

# %%
timers = []


def start_game(tidy):
    if tidy and timers:
        timers[-1].cancel()  # stop the old game's timer first
        timers[-1].join()  # and wait until it has stopped
    timers.append(threading.Timer(3600, print, ["tick"]))
    timers[-1].start()


for tidy in (False, True):
    for _ in range(5):
        start_game(tidy)
    print(f"tidy={tidy}: {sum(timer.is_alive() for timer in timers)} running")
    for timer in timers:
        timer.cancel()
        timer.join()

# %% [markdown]
"""
A *leaked* timer goes on working for a game that nobody can see. Whatever starts a timer must also
stop it. mazekit keeps its timers in the page, with the board, so they end when the board does.

### Exercise 3: a clock that can pause

Write `time_played(events, now)`. `events` is a list such as `[(10, "play"), (13, "pause")]`, in
order of time. Give the total time for which the game has been running, up to `now`. It starts out
paused. Players press things twice: `"play"` while running, or `"pause"` while paused, changes
nothing.

<details><summary>Hint</summary>

Keep a total, and the time at which the current stretch of play began, or `None` while paused. What
if a stretch is still open at the end?

</details>
"""


# %%
def time_played(events, now):
    """The seconds of play up to now, without the pauses."""
    ### BEGIN SOLUTION
    total, since = 0, None
    for time, word in [*events, (now, "pause")]:
        if word == "play" and since is None:
            since = time
        elif word == "pause" and since is not None:
            total, since = total + time - since, None
    return total
    ### END SOLUTION


# %%
check("time_played", time_played)

# %% [markdown]
"""
## 6. Your judge, your game

Here is a whole link game: a model, a view and a click handler. It asks the function `judge` whether
two tiles of one kind may go. Play it as it is.

Then make it yours. Paste your `k_turn_judge` from lesson 5 above `judge`, with the helpers and
imports that it uses. Let `judge` return
`k_turn_judge(board, a, b, 1)`. Is the game still fair with one turn, or still fun with three? You
can use your `pixel_to_cell` in `on_click` too.
"""

# %%
TILE = 44
state = {"board": Board.deal(4, 8, 5, seed=8), "selected": None}


def judge(board, a, b):
    return find_link(board, a, b) is not None


def draw_tiles(canvas):
    board = state["board"]
    canvas.fill_style = DARK
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.font, canvas.text_align, canvas.text_baseline = "24px sans-serif", "center", "middle"
    for row, col in board.tiles:
        x, y = (col + 1) * TILE, (row + 1) * TILE
        canvas.fill_style = GOLD if (row, col) == state["selected"] else LIGHT
        canvas.fill_rect(x + 2, y + 2, TILE - 4, TILE - 4)
        canvas.fill_style = DARK
        canvas.fill_text(board[row, col], x + TILE / 2, y + TILE / 2)


def on_click(x, y):
    board, a = state["board"], state["selected"]
    under = [(row, col) for row, col in board.tiles if (row + 1, col + 1) == (y // TILE, x // TILE)]
    b = state["selected"] = under[0] if under and under[0] != a else None
    if a and b and board[a] == board[b] and judge(board, a, b):
        state.update(board=board.without(a, b), selected=None)
    return f"Tiles left: {len(state['board'].tiles)}"


Screen(10 * TILE, 6 * TILE, draw_tiles, on_click=on_click)

# %% [markdown]
"""
A generator of yours can drive the full maze game, because the game needs only a maze, and
`Maze.from_steps` makes one from anyone's steps. Paste your `twisty_carving` from lesson 2, or your
`iterative_carving` from lesson 3, with the helpers and imports that it uses. Then call it in place
of `carve_steps`, and play your own maze.
"""

# %%
steps = carve_steps(15, 21, seed=8)  # or, say, twisty_carving(15, 21, 8)
play(Maze.from_steps(15, 21, steps))

# %% [markdown]
"""
## What you found

- A model with no screen can be tested, and a view that changes nothing can be redrawn at any time.
- A hit test needs `floor`, and all four edges.
- Inputs change the model at once. Animation belongs to the view.
- Time comes from timestamps, and every timer needs an owner who stops it.

One lesson is left: [9. Other mazes](09_other_mazes.ipynb).
"""
