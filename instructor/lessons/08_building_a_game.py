# %% [markdown]
"""
# 8. Building a game

A game needs more than algorithms. It must also react to keys, clicks and the passing of time. In
this lesson you build these parts, and put them together in a small tile game.

This lesson is not part of the short course. You need lessons 5 and 7 for it. Take a break between
its two parts.

| Part | After it you can | Time |
|---|---|---|
| A. Keys and clicks | Separate the rules from the drawing, and handle a click | 65 minutes |
| B. Time | Use a timer to display a clock that stays correct | 45 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.
"""

# %%
import time
from math import floor

from IPython.display import display

from mazekit import Board, Maze, Screen, check, find_link, reveal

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
The picture in section 2 shows both formulas. The row is `floor(y / size) - 1`. It comes from `y`,
and the column comes from `x`.

### HINT
After you have calculated `row` and `col`, test that they are on the board:
`0 <= row < rows and 0 <= col < cols`. If they are, return `(row, col)`. Otherwise, return `None`.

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
## 3. What a click means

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

`find_link(board, selected, cell)` returns the link, or `None` if the two tiles cannot be linked.
"""


# %%
def after_click(board, selected, cell):
    """Return the new selection, and the pair to remove."""
    ### BEGIN SOLUTION
    if cell not in board.tiles:
        return None, None
    if cell == selected:
        return None, None
    if selected is not None and find_link(board, selected, cell) is not None:
        return None, (selected, cell)
    return cell, None
    ### END SOLUTION


# %%
check("after_click", after_click)

# %% [markdown]
"""
### HINT
Write one `if` with a `return` for each of cases 1, 2 and 3, in that order. Case 4 is the `return`
at the end. The test for case 1 is `cell not in board.tiles`, which is also true when `cell` is
`None`.

### HINT
For case 3, test `selected is not None` first, because `find_link` needs two cells. The whole test
is `selected is not None and find_link(board, selected, cell) is not None`. Then write
`return None, (selected, cell)`.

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
Here is a complete tile game that uses your two functions. Read `on_click`, which is the event
handler. When both of your answers pass, run the cell and play.
"""

# %%
TILE = 44
game = {"board": Board.deal(4, 8, 5, seed=8), "selected": None}


def draw_tiles(canvas):
    canvas.fill_style = "darkslategrey"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.font = "24px sans-serif"
    for row, col in game["board"].tiles:
        x = (col + 1) * TILE
        y = (row + 1) * TILE
        if (row, col) == game["selected"]:
            canvas.fill_style = "gold"
        else:
            canvas.fill_style = "ivory"
        canvas.fill_rect(x + 2, y + 2, TILE - 4, TILE - 4)
        canvas.fill_style = "black"
        canvas.fill_text(game["board"][(row, col)], x + 14, y + 31)


def on_click(x, y):
    board = game["board"]
    cell = pixel_to_cell(x, y, TILE, board.rows, board.cols)
    game["selected"], pair = after_click(board, game["selected"], cell)
    if pair is not None:
        game["board"] = board.without(pair[0], pair[1])
    return f"Tiles left: {len(game['board'].tiles)}"


if check("pixel_to_cell", pixel_to_cell).passed and check("after_click", after_click).passed:
    display(Screen(10 * TILE, 6 * TILE, draw_tiles, on_click=on_click))
else:
    print("Finish exercises 1 and 2, and then run this cell again.")

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Time

## 4. Timers

Some things in a game happen without any key or click. A clock is one example. For these we use a
**timer**, which calls a function at regular intervals. Each call is a **tick**.

| Python | Meaning |
|---|---|
| `screen.every(seconds, action)` | Call the function `action` repeatedly, with this interval. Draw a new frame after each call |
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
## 5. A clock that stays correct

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
Begin with `start = now()`. Then define an inner function with `def tick():`, like `greet` in the
example. It can read `start`, `now` and `screen`.

### HINT
Inside `tick`, the time that has passed is `now() - start`. Convert it to a whole number with `int`,
and pass the result to `screen.say`.

After the definition of `tick`, and outside it, call `screen.say(0)` and `screen.every(1, tick)`. Do
not write brackets after `tick`.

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
When your answer passes, run the next cell. It starts your clock above the maze from section 1.
Click the picture, and use the arrow keys. The clock keeps running while you play, and also after
you reach the exit.

You can also test a late tick. Run `time.sleep(5)` in a new cell, which keeps Python busy for five
seconds. The clock stops, and then it jumps to the correct time.
"""


# %%
def on_race_key(key):
    if key in KEYS:
        move(walk, KEYS[key])


if check("start_clock", start_clock).passed:
    walk["position"] = maze.start
    race = Screen(maze.cols * SIZE, maze.rows * SIZE, draw_walk, on_key=on_race_key)
    start_clock(race, time.monotonic)
    display(race)
else:
    print("Finish exercise 3, and then run this cell again.")

# %% [markdown]
"""
## Summary

- The model stores the situation and applies the rules. The view only draws. Event handlers connect
  the player to the model.
- A hit test rounds down, and then tests all four edges.
- A state machine says what each input does in each state.
- Use a timer to update the display, and use timestamps to measure the time.

This is the end of the main path. The next lesson is [9. Other mazes](09_other_mazes.ipynb).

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
  are in order of time, and none is later than `now`.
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
This is a state machine with two states: running and paused. Keep a variable `total`, and a variable
`started`. While the game is running, `started` is the time at which it started. While it is paused,
`started` is `None`.

### HINT
Write `for timestamp, button in events:`. For `"play"` while `started is None`, store the timestamp
in `started`. For `"pause"` while `started is not None`, add `timestamp - started` to the total, and
set `started` to `None`.

After the loop, the game may still be running. In that case, add `now - started`.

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
