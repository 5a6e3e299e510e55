# %% [markdown]
"""
# 8. Building a game

A game needs more than algorithms. It must also react to keys, clicks and the passing of time. In
this lesson you build these parts, and put them together in a tile game that runs on your own judge.

This lesson is not part of the short course. You need lessons 5 and 7 for it. Take a break between
its two parts.

| Part | After it you can | Time |
|---|---|---|
| A. Keys and clicks | Separate the rules from the drawing, and handle a click | 75 minutes |
| B. Time | Display a clock that stays correct, and finish your tile game | 55 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
import time
from collections import deque
from itertools import combinations
from math import floor

from IPython.display import display

from mazekit import Board, Maze, Screen, check, reveal

# %% [markdown]
"""
# Part A. Keys and clicks

## 1. The model, the view and the handler

A game is easier to write and to test if you divide it into three parts:

| Part | Its job |
|---|---|
| The **model** | Stores the current situation, and applies the rules. It knows nothing about keys or pixels |
| The **view** | Draws the model. It never changes the model |
| An **event handler** | Is called when something happens, such as a key press. It tells the model what to do |

Here is the model of a maze game. It is a dictionary and one function. `maze.step(cell, direction)`
returns the next cell in that direction, or `None` if there is a wall.

We can test this model without any picture. The first move below hits a wall, so it is not counted.
"""

# %%
maze = Maze.generate(7, 13, seed=8)


def move(model, direction):
    new_position = maze.step(model["position"], direction)
    if new_position is not None:
        model["position"] = new_position
        model["steps"] += 1


test_model = {"position": (1, 1), "steps": 0}
for direction in ["up", "down", "down"]:
    move(test_model, direction)
    print(direction, test_model)

# %% [markdown]
"""
Now we add the view, `draw_walk`, and the event handler, `on_key`. We do not call these two
functions ourselves. We give them to a `Screen`, and it calls them:

1. When you press a key, the `Screen` calls `on_key` with the name of the key.
2. If `on_key` returns a string, the `Screen` displays it as a message.
3. The `Screen` calls `draw_walk` to draw a new frame. It uses double buffering automatically.

Notice that we write `on_key`, without brackets, in the last line. This passes the function itself.
`on_key()` would call it immediately.

Run the cell, click the picture, and use the arrow keys.
"""

# %%
SIZE = 30
KEYS = {"ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right"}
walk = {"position": maze.start, "steps": 0}


def fill_cell(canvas, cell, colour):
    row, col = cell
    canvas.fill_style = colour
    canvas.fill_rect(col * SIZE, row * SIZE, SIZE, SIZE)


def draw_walk(canvas):
    canvas.fill_style = "ivory"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    for cell in maze.find("#"):
        fill_cell(canvas, cell, "darkslategrey")
    fill_cell(canvas, maze.exit, "seagreen")
    fill_cell(canvas, walk["position"], "orangered")


def on_key(key):
    if key in KEYS:
        move(walk, KEYS[key])
    if walk["position"] == maze.exit:
        return "You have reached the exit!"
    return f"Steps: {walk['steps']}"


Screen(maze.cols * SIZE, maze.rows * SIZE, draw_walk, on_key=on_key)

# %% [markdown]
"""
## 2. From a pixel to a cell

The view converts cells to pixels. For a click, we must convert a pixel to a cell. This is called a
**hit test**.

Our tile board has a border that is one cell wide. If the tiles are 40 pixels wide, the border is
`0 <= x < 40`, and column 0 is `40 <= x < 80`. So the column is `x / 40 - 1`, converted to a whole
number.

![A board of two rows and three columns inside its border, with pixel positions along the edges. A click at x = 150 and y = 50 is on the tile in row 0 and column 2.](figures/hit_test.png)

Python has several ways to convert a `float`, such as 2.75, to a whole number:

| Python | What it does |
|---|---|
| `floor(v)` | Rounds down. `floor(2.7)` is 2, and `floor(2.0)` is 2 |
| `a // b` | Divides, and rounds down like `floor`. The result is a `float` if `a` or `b` is a `float` |
| `int(v)` | Removes the digits after the decimal point |
| `round(v)` | Rounds to the nearest whole number |

Suppose that a program calculates the column as `int(x / 40 - 1)`. The player clicks at `x = 10`,
which is in the border.

**Predict:** which column does the program calculate?
"""

# %%
guess = None  # replace None with a whole number

reveal(guess, int(10 / 40 - 1))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

`10 / 40 - 1` is -0.75, and `int(-0.75)` is 0. So a click in the border would select a tile in
column 0. The correct column is `floor(-0.75)`, which is -1. `round` is wrong too: a click in the
right half of a tile would select the next tile. A hit test must round **down**.

</details>
"""

# %% [markdown]
"""
### Exercise 1: the hit test

Write `pixel_to_cell(x, y, size, rows, cols)`. The board has `rows` rows and `cols` columns of
tiles, and each tile is `size` pixels wide and high. It is surrounded by a border that is one cell
wide.

Return the `(row, col)` of the tile at the pixel `(x, y)`. Return `None` if the pixel is in the
border, or outside it. `x` and `y` can be of type `float`, but the row and the column must be of
type `int`.

For example, `pixel_to_cell(150, 50, 40, 2, 3)` returns `(0, 2)`, as in the picture.
"""


# %%
def pixel_to_cell(x, y, size, rows, cols):
    """Return the cell of the tile at the pixel (x, y), or None if there is no such tile."""
    ### BEGIN SOLUTION
    row = floor(y / size) - 1
    col = floor(x / size) - 1
    if 0 <= row < rows and 0 <= col < cols:
        return (row, col)
    return None
    ### END SOLUTION


# %%
check("pixel_to_cell", pixel_to_cell)

# %% [markdown]
"""
### HINT
How many complete cells are to the left of the pixel? How many of them belong to the border?

### HINT
Divide each coordinate by the size, round down, and allow for the border. The row comes from `y`.
Then test all four edges of the board before you return the cell.

### OUTLINE
- `floor(y / size) - 1`: the row, calculated from `y`
- `floor(x / size) - 1`: the column, calculated from `x`
- `0 <= col < cols`: a test that the column is on the board

### EXPLANATION
`floor(x / size)` counts the complete cells to the left of the pixel. One of them is the border, so
we subtract 1. `floor` always returns an `int`.

We must reject -1 ourselves. If the program used it as an index, Python would read it as "the last
item".
"""

# %% [markdown]
"""
## 3. Bring your judge

Your game will use your own judge. Copy your `straight_moves` and `can_link` from
[lesson 5](05_link_judge.ipynb), and paste them into the next cell in place of the empty functions.
This is not a new exercise. The check only makes sure that your judge is complete.
"""

# %%
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # up, down, left, right


def straight_moves(board, cell, goal):
    """Return a list of the cells at which one segment from cell can end."""
    ### BEGIN SOLUTION
    moves = []
    for d_row, d_col in DIRECTIONS:
        row = cell[0] + d_row
        col = cell[1] + d_col
        while (row, col) in board.blanks:
            moves.append((row, col))
            row += d_row
            col += d_col
        if (row, col) == goal:
            moves.append(goal)
    return moves
    ### END SOLUTION


def can_link(board, a, b):
    """Return True if the tiles in the cells a and b can be removed as a pair."""
    ### BEGIN SOLUTION
    if board[a] != board[b]:
        return False
    segments = {a: 0}
    frontier = deque([a])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for end in straight_moves(board, cell, b):
            if end not in segments:
                segments[end] = segments[cell] + 1
                frontier.append(end)
    return b in segments and segments[b] <= 3
    ### END SOLUTION


# %% tags=["ungraded"]
check("can_link", can_link)

# %% [markdown]
"""
### HINT
Open [lesson 5](05_link_judge.ipynb). The two functions are your answers to its exercises 1 and 2. If
you have not finished them, do that first.

### EXPLANATION
These are the solutions to exercises 1 and 2 of lesson 5.
"""

# %% [markdown]
"""
## 4. What a click means

In the tile game, the effect of a click depends on what happened before. The first click selects a
tile, and the second click tries to link it. So the model must remember the selected tile.

A **state machine** is a description of such behaviour. For each state and each input, it says what
happens and what the next state is. Our state is the selected tile, or `None`.

| Case | The situation | Selected afterwards | Pair to remove |
|---|---|---|---|
| 1 | The click is not on a tile | `None` | `None` |
| 2 | The click is on the selected tile | `None` | `None` |
| 3 | A tile is selected, and it can be linked to the clicked tile | `None` | `(selected, cell)` |
| 4 | Any other click on a tile | `cell` | `None` |

### Exercise 2: the table as code

Write `after_click(board, selected, cell)`.

- `selected` is the cell of the selected tile, or `None` if no tile is selected.
- `cell` is the clicked cell. It may have no tile, because that tile was removed. For a click
  outside the board, `cell` is `None`.

Return **two** values, as in the last two columns of the table. For example, the first click on a
tile is case 4 in the table, so the function ends with `return cell, None`.

Use your `can_link` to decide whether two tiles can be linked.
"""


# %%
def after_click(board, selected, cell):
    """Return the new selection, and the pair to remove."""
    ### BEGIN SOLUTION
    if cell not in board.tiles:
        return None, None
    if cell == selected:
        return None, None
    if selected is not None and can_link(board, selected, cell):
        return None, (selected, cell)
    return cell, None
    ### END SOLUTION


# %%
check("after_click", after_click)

# %% [markdown]
"""
### HINT
Each `return` ends the function. So in which order should you test the cases of the table? Which
case needs no test at all?

### HINT
Test cases 1, 2 and 3 in that order, and return two values for each. A click outside the board is
not among the board's tiles either. In case 3, make sure that a tile is selected before you ask the
judge.

### OUTLINE
- `cell not in board.tiles`: the test for case 1
- `cell == selected`: the test for case 2
- `None, (selected, cell)`: the two values for case 3
- `cell, None`: the two values for case 4

### EXPLANATION
Each `return` ends the function, so a later test is reached only if all the earlier ones were false.
The code therefore has the same order as the table.

This function does not draw anything, and does not change anything. That makes it easy to test every
situation, which is what the check does.
"""

# %% [markdown]
"""
The next cell has the view of the tile game. Each kind of tile gets its own colour, and a selected
tile gets a gold frame. Run it.
"""

# %%
TILE = 48
COLOURS = {
    "A": "#3b7dbd",
    "B": "#e4622e",
    "C": "#27946a",
    "D": "#8560b8",
    "E": "#c63f45",
    "F": "#188c9c",
    "G": "#a67c0a",
    "H": "#c4508f",
}


def paint_tile(canvas, cell, kind, is_selected):
    x = (cell[1] + 1) * TILE
    y = (cell[0] + 1) * TILE
    if is_selected:
        canvas.fill_style = "#f2b632"
        canvas.fill_rect(x - 1, y - 1, TILE + 2, TILE + 2)
    canvas.fill_style = "#f8f4ea"
    canvas.fill_rect(x + 3, y + 3, TILE - 6, TILE - 6)
    canvas.fill_style = COLOURS[kind]
    canvas.fill_circle(x + TILE / 2, y + TILE / 2, TILE / 2 - 7)
    canvas.fill_style = "white"
    canvas.fill_text(kind, x + TILE / 2, y + TILE / 2 + 8)


def paint_board(canvas, game):
    canvas.fill_style = "#2f3e52"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.font = "bold 22px sans-serif"
    canvas.text_align = "center"
    for cell in game["board"].tiles:
        paint_tile(canvas, cell, game["board"][cell], cell == game["selected"])


# %% [markdown]
"""
Read `handle_click`, which joins your two functions. When both of your answers pass, run the cell
and play.
"""


# %%
def handle_click(game, x, y):
    board = game["board"]
    cell = pixel_to_cell(x, y, TILE, board.rows, board.cols)
    game["selected"], pair = after_click(board, game["selected"], cell)
    if pair is not None:
        game["board"] = board.without(pair[0], pair[1])


small_game = {"board": Board.deal(2, 6, 4, seed=8), "selected": None}


def draw_small_game(canvas):
    paint_board(canvas, small_game)


def on_small_click(x, y):
    handle_click(small_game, x, y)
    return f"Tiles left: {len(small_game['board'].tiles)}"


if check("pixel_to_cell", pixel_to_cell) and check("after_click", after_click):
    display(Screen(8 * TILE, 4 * TILE, draw_small_game, on_click=on_small_click))
else:
    print("Finish exercises 1 and 2, and then run this cell again.")

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Time

## 5. Timers

Some things in a game happen without any key or click. A clock is one example. For these we use a
**timer**, which calls a function at regular intervals. Each call is a **tick**.

| Python | Meaning |
|---|---|
| `screen.every(seconds, action)` | Call the function `action` repeatedly, with this interval. Draw a new frame after each call |
| `timer = screen.every(...)`, and later `timer.stop()` | Stop that timer |
| `screen.say(text)` | Display a message above the canvas. The message can be a string or a number |

The next cell uses a timer to move a square. The timer stops when its `Screen` disappears, for
example when you run the cell again.
"""

# %%
square = {"x": 0}


def draw_square(canvas):
    canvas.fill_style = "ivory"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.fill_style = "orangered"
    canvas.fill_rect(square["x"], 0, 30, 30)


def move_square():
    square["x"] = (square["x"] + 30) % 300  # start again at the left after 300 pixels


square_screen = Screen(300, 30, draw_square)
square_screen.every(1, move_square)
square_screen

# %% [markdown]
"""
## 6. A clock that stays correct

It is tempting to build a clock by counting: start at 0, and add 1 at every tick. But a timer is
never exact. If the computer is busy, a tick comes late. The timer then waits a full second again,
so all the later ticks are late too.

Suppose that every tick takes 1.25 seconds instead of 1 second.

**Predict:** what does the counting clock show after 60 real seconds?
"""

# %%
guess = None  # replace None with a number

real_time = 0
counted = 0
while real_time < 60:
    real_time += 1.25
    counted += 1
reveal(guess, counted)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Only 60 / 1.25 = 48 ticks fit into one minute. The small delays add up, and the clock never recovers
the time that it has lost.

</details>
"""

# %% [markdown]
"""
The correct method uses the computer's own clock. `time.monotonic()` returns the current time in
seconds, counted from some fixed moment in the past. Such a reading is called a **timestamp**. The
difference between two timestamps is the time that has passed between them.

So we store a timestamp at the start. At every tick, we subtract it from the current time. The timer
then only decides *when* the display is updated. A late tick cannot make the clock wrong.

The timer calls our function with no arguments, so we cannot pass the starting time to it. The
solution is to define our function **inside** another function. An inner function can read the
variables of the function around it, even after that function has returned. Here is an example:
"""


# %%
def make_greeter(name):
    def greet():
        print("Hello,", name)  # name belongs to make_greeter

    return greet


greeter = make_greeter("Ana")
greeter()

# %% [markdown]
"""
### Exercise 3: a ticking clock

Write `start_clock(screen, now)`. It starts a clock on the `Screen`, and does not return anything.

The parameter `now` is a function, such as `time.monotonic`. Call `now()` to get the current time in
seconds. (The check calls your function with a simulated clock, so it does not have to wait.)

Your function must do three things:

1. Store the time at which it is called.
2. Display `0` immediately, with `screen.say`.
3. Start a timer that ticks every second. At each tick, display the number of **whole** seconds
   since the start. For example, display `2` after 2.75 seconds. Display only the number, with no
   other text.
"""


# %%
def start_clock(screen, now):
    """Display the whole seconds since this call, and update them every second."""
    ### BEGIN SOLUTION
    start = now()

    def tick():
        seconds = now() - start
        screen.say(int(seconds))

    screen.say(0)
    screen.every(1, tick)
    ### END SOLUTION


# %%
check("start_clock", start_clock)

# %% [markdown]
"""
### HINT
Which lines must run only once, when the clock starts? Which must run at every tick? The second
group belongs in an inner function, like `greet`.

### HINT
Store the starting time. Define an inner function that calculates the time since then, rounds it
down, and displays it. After that definition, display 0, and give the inner function to a timer
without calling it.

### OUTLINE
- `now() - start`: the seconds that have passed since the start
- `int(seconds)`: the whole seconds
- `screen.every(1, tick)`: the call that starts the timer

### EXPLANATION
`start_clock` returns immediately. It does not wait, and it has no loop, so the game can still react
to keys and clicks. Later, the `Screen` calls `tick` about once each second.

Each tick calculates the time again from two timestamps. If a tick is five seconds late, the display
jumps forward to the correct value. `int` is safe here, because the difference is never negative.
"""

# %% [markdown]
"""
## 7. Play your tile game

The finished game needs two more rules, and the next cell has both.

- Sometimes no pair can be linked. `has_a_move` asks your judge about every pair, and the game
  shuffles the remaining tiles if there is none. `combinations(items, 2)` produces each pair of the
  items once.
- The clock must stop when the board is empty. So we give your `start_clock` our own function,
  `game_time`, whose result no longer changes after the game has ended.

Run the cell, and clear the board. The number above it is your time, in seconds.
"""


# %%
def has_a_move(board):
    for a, b in combinations(board.tiles, 2):
        if can_link(board, a, b):
            return True
    return False


def next_deal():
    game["seed"] += 1
    game["board"] = Board.deal(6, 10, 8, seed=game["seed"])
    game["selected"] = None
    game["began"] = time.monotonic()
    game["ended"] = None


def game_time():
    if game["ended"] is None:
        return time.monotonic() - game["began"]
    return game["ended"] - game["began"]


def on_click(x, y):
    if game["ended"] is None:
        handle_click(game, x, y)
        if len(game["board"].tiles) == 0:
            game["ended"] = time.monotonic()
        elif not has_a_move(game["board"]):
            game["board"] = game["board"].shuffled()


def draw(canvas):
    paint_board(canvas, game)
    canvas.fill_style = "#f8f4ea"
    if game["ended"] is None:
        canvas.fill_text(f"Tiles left: {len(game['board'].tiles)}", canvas.width / 2, 32)
    else:
        canvas.font = "bold 36px sans-serif"
        canvas.fill_text(
            f"Cleared in {int(game_time())} seconds!", canvas.width / 2, canvas.height / 2
        )


game = {"seed": 0}
if (
    check("pixel_to_cell", pixel_to_cell)
    and check("after_click", after_click)
    and check("start_clock", start_clock)
):
    next_deal()
    screen = Screen(12 * TILE, 8 * TILE, draw, on_click=on_click)
    screen.button("New game", next_deal)
    start_clock(screen, game_time)
    display(screen)
else:
    print("Finish exercises 1 to 3, and then run this cell again.")

# %% [markdown]
"""
You can also test a late tick. Run `time.sleep(5)` in a new cell, which keeps Python busy for five
seconds. The clock stops, and then it jumps to the correct time.

## Summary

- The model stores the situation and applies the rules. The view only draws. Event handlers connect
  the player to the model.
- A hit test rounds down, and then tests all four edges.
- A state machine says what each input does in each state.
- Use a timer to update the display, and use timestamps to measure the time.

This is the end of the main part of this lesson. The next lesson is
[9. Other mazes](09_other_mazes.ipynb).

---

## Going further: a clock that can pause

This section is optional, and takes about 20 minutes.

### Exercise 4 (optional): the time played

A game records a timestamp whenever the player presses "play" or "pause". Write
`time_played(events, now)`. It returns the total number of seconds for which the game has been
running, up to the time `now`.

- `events` is a list of pairs, such as `[(10, "play"), (13, "pause"), (20, "play")]`. With these
  events and `now = 22`, the result is 3 + 2 = 5.
- In this exercise `now` is a number. All the times are whole numbers, and 0 is possible. The events
  are in order of time. Two events can have the same time, and none is later than `now`.
- The game is paused at the beginning.
- Pressing "play" while the game is running changes nothing. Pressing "pause" while it is paused
  changes nothing.
"""


# %%
def time_played(events, now):
    """Return the number of seconds for which the game has been running."""
    ### BEGIN SOLUTION
    total = 0
    started = None  # the time at which the game last started, or None while it is paused
    for timestamp, button in events:
        if button == "play" and started is None:
            started = timestamp
        elif button == "pause" and started is not None:
            total += timestamp - started
            started = None
    if started is not None:
        total += now - started
    return total
    ### END SOLUTION


# %%
check("time_played", time_played)

# %% [markdown]
"""
### HINT
This is a state machine with two states: running and paused. What must you remember while the game
is running, so that you can calculate the length of that period later?

### HINT
Keep the total, and the time at which the current period began, or `None` while the game is paused.
"play" begins a period only if none is running. "pause" ends a running period, and adds its length.
After the loop, a period may still be running.

### OUTLINE
- `button == "play" and started is None`: a test that the button is `"play"` and the game is paused
- `timestamp - started`: the length of the period that has just ended
- `now - started`: the length of the period that is still running

### EXPLANATION
We add up the lengths of the periods in which the game was running. A repeated button matches
neither test, so it changes nothing.

We write `started is not None`, and not just `if started`, because Python treats the time 0 as
false.
"""

# %% [markdown]
"""
**Further reading**

- [State](https://gameprogrammingpatterns.com/state.html), by Robert Nystrom, introduces state
  machines in games.
- [Game Loop](https://gameprogrammingpatterns.com/game-loop.html), by the same author, discusses
  game time and real time.
"""
