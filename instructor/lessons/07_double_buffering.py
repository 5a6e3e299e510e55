# %% [markdown]
"""
# 7. Double buffering

A screen does not wait until your program has finished drawing. It **refreshes** about 60 times each
second, and shows whatever has been drawn so far. If it shows an unfinished picture, you see a short
flash. This is called **flicker**.

In this lesson you learn to prevent it. Then you build your own maze game. Take a break between the
two parts.

| Part | After it you can | Time |
|---|---|---|
| A. Drawing without flicker | Draw on a canvas, and explain and prevent flicker | 50 minutes |
| B. Build your own maze game | Play a game that is made of your own code | 80 minutes |

"Going further", at the end, is optional. Run each code cell with **Shift+Enter** when you reach it.

**Warning: one experiment in this lesson flashes.** Nothing flashes until you press a Start button.
If flashing pictures can harm you, do not press these buttons. The text describes what they show.
"""

# %%
from collections import deque

from ipycanvas import hold_canvas
from IPython.display import display

from mazekit import PCG32, Maze, Screen, buffer_view, check, flicker_meter, reveal, shuffled_leaps

# %% [markdown]
"""
# Part A. Drawing without flicker

## 1. Drawing on a canvas

A **pixel** is one small dot of the screen. A **canvas** is a rectangle of pixels on which a program
can draw.

The position of a pixel is written `(x, y)`. The value `x` is the distance from the left edge, and
the value `y` is the distance from the **top** edge. Be careful: this is the opposite order to
`(row, col)`. The column decides `x`, and the row decides `y`.

![A grid of cells that are 20 pixels wide. The cell in row 1 and column 2 has its top left pixel at x = 40 and y = 20.](figures/cells_and_pixels.png)

| Python | Meaning |
|---|---|
| `canvas.fill_style = "black"` | Choose the colour for the next drawing commands |
| `canvas.fill_rect(x, y, width, height)` | Fill a rectangle whose top left pixel is `(x, y)` |
| `canvas.width` and `canvas.height` | The size of the canvas, in pixels |

`Screen(width, height, draw)` displays a canvas, and calls the function `draw` to paint it. Run the
next cell. Then change some numbers or colours, and run it again.
"""


# %%
def draw_example(canvas):
    canvas.fill_style = "lightblue"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.fill_style = "black"
    canvas.fill_rect(40, 20, 20, 20)


Screen(200, 100, draw_example)

# %% [markdown]
"""
One complete picture of a game is called a **frame**. A game shows movement by drawing one frame
after another.

A canvas keeps its pixels until you paint over them. So each new frame must first cover the old
frame with the background colour.

### Exercise 1: draw one frame

Write `draw_frame(canvas, walls, size)`. The canvas still shows an old frame. Your function draws
the new frame, and does not return anything.

1. Paint the whole canvas `"white"`.
2. Paint a `"black"` square for each cell in `walls`.

`walls` is a list of `(row, col)` cells, and it can be empty. Each cell is `size` pixels wide and
`size` pixels high.
"""


# %%
def draw_frame(canvas, walls, size):
    """Paint the canvas white, with a black square for each wall."""
    ### BEGIN SOLUTION
    canvas.fill_style = "white"
    canvas.fill_rect(0, 0, canvas.width, canvas.height)
    canvas.fill_style = "black"
    for row, col in walls:
        canvas.fill_rect(col * size, row * size, size, size)
    ### END SOLUTION


# %%
check("draw_frame", draw_frame)

# %% [markdown]
"""
### HINT
Later commands paint over earlier ones, so what must come first? Look at the picture in section 1:
which of `row` and `col` decides `x`?

### HINT
Choose white, and fill a rectangle that is as large as the canvas. Then choose black, and fill one
square for each wall. To get pixels from a row or a column, multiply it by the size of a cell.

### OUTLINE
- `canvas.fill_rect(0, 0, canvas.width, canvas.height)`: the command that fills the whole canvas
- `col * size`: the `x` of the cell's left edge
- `row * size`: the `y` of the cell's top edge

### EXPLANATION
Later commands paint over earlier ones. So the background must come first, and it erases the old
frame.

There are `col` cells to the left of a cell, and each is `size` pixels wide, so its left edge is at
`x = col * size`. In the same way, its top edge is at `y = row * size`.
"""

# %% [markdown]
"""
## 2. See the flicker

Drawing a frame takes many commands. Python sends each command to your browser as a separate
**message**, and the browser draws it when it arrives. The screen can refresh between any two
messages.

The function `direct` draws a maze and a player. It can draw two frames, numbered 0 and 1. The only
difference between them is the position of the player.
"""

# %%
SIZE = 20
maze = Maze.generate(13, 21, seed=5)
WIDTH = maze.cols * SIZE
HEIGHT = maze.rows * SIZE
WALLS = maze.find("#")
PLAYER_CELLS = [maze.start, maze.neighbours(maze.start)[0]]  # in frame 0 and in frame 1


def draw_player(canvas, cell):
    row, col = cell
    canvas.fill_style = "orangered"
    canvas.fill_circle((col + 0.5) * SIZE, (row + 0.5) * SIZE, 0.4 * SIZE)  # x, y and radius


def direct(canvas, frame):
    canvas.fill_style = "white"
    canvas.fill_rect(0, 0, WIDTH, HEIGHT)
    canvas.fill_style = "black"
    for row, col in WALLS:
        canvas.fill_rect(col * SIZE, row * SIZE, SIZE, SIZE)
    draw_player(canvas, PLAYER_CELLS[frame])


print("The maze has", len(WALLS), "walls.")

# %% [markdown]
"""
The **flicker meter** below draws frame 0 and frame 1 in turn. At every refresh of your screen, it
looks at the canvas. It counts how often the picture is unfinished. We call such a picture a
**partial picture**.

Run the cell, and press **Start**. **This experiment flashes** for about ten seconds. In a good
animation, only the player moves. Here you will probably see the walls disappear, and then appear
again from the top.
"""

# %%
flicker_meter(WIDTH, HEIGHT, direct)

# %% [markdown]
"""
Every frame is correct when it is finished. The problem is that we can see the frame *while it is
being drawn*. On a faster computer this happens less often, but it can still happen.

## 3. Draw where nobody can see it

The solution is a second canvas, which is never displayed. It is called the **back buffer**. (A
*buffer* is an area of memory that holds data for a short time.)

1. Draw the whole new frame in the back buffer. Meanwhile, the screen still shows the complete old
   frame.
2. Copy the back buffer to the screen with **one** command.

This technique is called **double buffering**.

![A hidden back buffer above a visible screen, at three moments. While the back buffer is half drawn, and when it is finished, the screen shows the whole old frame. After one copy command, it shows the whole new frame.](figures/two_buffers.png)

The stepper below draws one frame, one command at a time. The first picture is a screen without a
buffer. The second picture is a back buffer, and the third picture is the screen that it is copied
to. Here the highlighted command is the one that has just run. Press **Play**. The third picture
changes only once, at the very end.
"""

# %%
buffer_view(Maze.generate(9, seed=5))

# %% [markdown]
"""
### Exercise 2: a double-buffered frame

Write `buffered_frame(screen, back, walls, size)`. `screen` is the visible canvas, and `back` is the
back buffer. They have the same size, and both still contain the old frame.

Your function must make the screen show the same new frame as in exercise 1. You must change
`screen` with **exactly one command**.

If `a` and `b` are canvases, the command `a.draw_image(b, 0, 0)` copies `b` onto `a`. You can also
call your `draw_frame`, so exercise 1 must pass before you begin.
"""


# %%
def buffered_frame(screen, back, walls, size):
    """Show the new frame on the screen, without any partial picture."""
    ### BEGIN SOLUTION
    draw_frame(back, walls, size)
    screen.draw_image(back, 0, 0)
    ### END SOLUTION


# %%
check("buffered_frame", buffered_frame)

# %% [markdown]
"""
### HINT
`draw_frame` can draw on any canvas. Which canvas should you give it, so that nobody sees the
unfinished picture?

### HINT
You need one line for each numbered item in section 3. First draw the whole frame on the hidden
canvas. Then copy that canvas onto the visible one.

### OUTLINE
- `draw_frame(back, walls, size)`: a call that draws the whole frame in the back buffer
- `screen.draw_image(back, 0, 0)`: the one command that changes the screen

### EXPLANATION
All the partial pictures now appear in `back`, where nobody can see them. The screen goes directly
from the complete old frame to the complete new frame.

Notice that the drawing code did not change at all. Double buffering only changes *where* we draw.
"""

# %% [markdown]
"""
When your answer passes, run the next cell to measure your own function. `canvas.offscreen` is a
back buffer that belongs to the canvas. Your function draws only black squares, so this time the
player looks like a wall that moves.

Press **Start**. The meter should count 0 partial pictures.
"""


# %%
def with_my_buffer(canvas, frame):
    squares = WALLS + [PLAYER_CELLS[frame]]  # all the walls, and the player
    buffered_frame(canvas, canvas.offscreen, squares, SIZE)


if check("buffered_frame", buffered_frame).passed:
    display(flicker_meter(WIDTH, HEIGHT, with_my_buffer))
else:
    print("Finish exercise 2, and then run this cell again.")

# %% [markdown]
"""
## 4. Let the library do it

Most graphics libraries can do the double buffering for you. Our canvas comes from the library
ipycanvas. When a message arrives, the browser runs all its commands. Only then does it show the
result. So if a whole frame is
sent as **one** message, nobody can see a partial picture.

To do this, write `with hold_canvas():` on one line, and indent your drawing commands below it.
ipycanvas collects the commands, and sends them together when the indented block ends. The browser
draws them in a back buffer, and then copies that buffer to the screen, just as your function does.
`Screen` does this automatically each time that it calls your `draw` function.

Press **Start**. Again, the meter should count 0 partial pictures.
"""


# %%
def held(canvas, frame):
    with hold_canvas():
        direct(canvas, frame)


flicker_meter(WIDTH, HEIGHT, held)

# %% [markdown]
"""
**This is a good place for a break.** When you return, click the next code cell, and choose Run ▸
Run All Above Selected Cell.

---

# Part B. Build your own maze game

Now you put the three ideas together. Your carver creates the maze, your double-buffered frame draws
it, and your breadth-first search gives hints. From mazekit, the game uses only `Screen` and the
random numbers. You build it in three stages, and you can play it after each one.

## 5. Bring your carver

A notebook cannot use a function from another notebook. So copy your `is_closed_room`, `carve_from`
and `carve_maze` from [lesson 2](02_recursive_backtracking.ipynb), and paste them into the next cell
in place of the empty functions. Or write them again from memory, which is good practice. This is not a
new exercise. The check only makes sure that your carver is complete.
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


# %% tags=["ungraded"]
check("carve_maze", carve_maze)

# %% [markdown]
"""
### HINT
Open [lesson 2](02_recursive_backtracking.ipynb). The three functions are your answers to its
exercises 2 and 3. If you have not finished them, do that first.

### EXPLANATION
These are the solutions to exercises 2 and 3 of lesson 2.
"""

# %% [markdown]
"""
## 6. First stage: move the player

Everything that the game must remember is stored in one dictionary, called `game`. `new_game`
creates it with your carver.

| Key | Value |
|---|---|
| `game["grid"]` | The maze, as a list of rows. All its outer cells are walls |
| `game["player"]` | The cell in which the player stands |
| `game["exit"]` | The cell that the player must reach |
| `game["steps"]` | The number of steps that the player has taken |
| `game["hint"]` | A list of cells that show the way. It stays empty until the third stage |

When you press a key, `Screen` calls a function with the name of that key. Such a function is called
an **event handler**. The dictionary `MOVES` gives the change in the row and the column for each
arrow key. For example, `d_row, d_col = MOVES["ArrowUp"]` stores -1 and 0.
"""

# %%
ROWS = 13
COLS = 21
CELL = 28  # the width of a cell, in pixels
MOVES = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}


def new_game(seed):
    return {
        "grid": carve_maze(ROWS, COLS, seed),
        "player": (1, 1),
        "exit": (ROWS - 2, COLS - 2),
        "steps": 0,
        "hint": [],
    }


def walls_of(grid):
    """Return a list of the cells that are walls."""
    walls = []
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == "#":
                walls.append((row, col))
    return walls


# %% [markdown]
"""
### Exercise 3: handle a key

Write `handle_key(game, key)`. It changes the dictionary `game`, and does not return anything.

- If `key` is an arrow key, and the next cell in that direction is not a wall, move the player to
  that cell. Also add 1 to the steps.
- If that cell is a wall, change nothing.
- If `key` is any other key, such as `"h"`, change nothing.
"""


# %%
def handle_key(game, key):
    """Move the player by one step, if the key is an arrow key and no wall is in the way."""
    ### BEGIN SOLUTION
    if key in MOVES:
        row, col = game["player"]
        d_row, d_col = MOVES[key]
        if game["grid"][row + d_row][col + d_col] != "#":
            game["player"] = (row + d_row, col + d_col)
            game["steps"] += 1
    ### END SOLUTION


# %%
check("handle_key", handle_key)

# %% [markdown]
"""
### HINT
Where would the player be after this key? Calculate that first, and look at that cell of the grid
before you change anything.

### HINT
Continue only if the key is in `MOVES`. Unpack the player's cell into a row and a column, and the
move into two changes. Add them to get the next cell. If that cell is not a wall, store it in the
dictionary as a tuple, and count the step.

### OUTLINE
- `key in MOVES`: a test that the key is an arrow key
- `game["grid"][row + d_row][col + d_col] != "#"`: a test that the next cell is not a wall
- `(row + d_row, col + d_col)`: the next cell
- `game["steps"] += 1`: the statement that counts the step

### EXPLANATION
We look at the next cell before we move, so the player is never inside a wall. The outer cells are
walls, so the next cell is always inside the grid.

The function changes only the data, and draws nothing. That is why the check can test it without a
screen.
"""

# %% [markdown]
"""
When your answer passes, run the next cell. Click the picture, and use the arrow keys. You are the
small square, and you start at the top left.

`Screen` calls `on_first_key` for each key, and displays the string that it returns. Then it calls
`draw_simply`, which uses your `buffered_frame` for the maze.
"""


# %%
def draw_simply(canvas):
    buffered_frame(canvas, canvas.offscreen, walls_of(first_game["grid"]), CELL)
    row, col = first_game["player"]
    canvas.fill_style = "orangered"
    canvas.fill_rect(col * CELL + 6, row * CELL + 6, CELL - 12, CELL - 12)


def on_first_key(key):
    handle_key(first_game, key)
    return f"Steps: {first_game['steps']}"  # Python replaces {...} with its value


if (
    check("carve_maze", carve_maze)
    and check("buffered_frame", buffered_frame)
    and check("handle_key", handle_key)
):
    first_game = new_game(seed=1)
    display(Screen(COLS * CELL, ROWS * CELL, draw_simply, on_key=on_first_key))
else:
    print("Finish your carver and exercises 2 and 3, and then run this cell again.")

# %% [markdown]
"""
## 7. Second stage: draw the whole game

The next cell contains five functions that paint the parts of the game. Run it. You do not need to
read them now. Later, you can change their colours and shapes to make the game your own.

| Python | What it paints |
|---|---|
| `paint_floor(canvas)` | The background of the whole canvas |
| `paint_wall(canvas, cell, size)` | One wall |
| `paint_dot(canvas, cell, size)` | One dot of a hint |
| `paint_flag(canvas, cell, size)` | The flag at the exit |
| `paint_player(canvas, cell, size)` | The player |
"""


# %%
def paint_floor(canvas):
    canvas.fill_style = "#f8f4ea"  # a colour can also be written as amounts of red, green and blue
    canvas.fill_rect(0, 0, canvas.width, canvas.height)


def paint_wall(canvas, cell, size):
    x = cell[1] * size
    y = cell[0] * size
    canvas.fill_style = "#2f3e52"
    canvas.fill_rect(x, y, size, size)
    canvas.fill_style = "#44597a"  # three bricks
    canvas.fill_rect(x + 1, y + 1, size - 2, size / 2 - 2)
    canvas.fill_rect(x, y + size / 2 + 1, size / 2 - 1, size / 2 - 2)
    canvas.fill_rect(x + size / 2 + 1, y + size / 2 + 1, size / 2 - 1, size / 2 - 2)


def middle_of(cell, size):
    """Return the x and the y of the middle of a cell."""
    return (cell[1] + 0.5) * size, (cell[0] + 0.5) * size


def paint_dot(canvas, cell, size):
    x, y = middle_of(cell, size)
    canvas.fill_style = "#f2b632"
    canvas.fill_circle(x, y, 0.2 * size)


def paint_flag(canvas, cell, size):
    x, y = middle_of(cell, size)
    pole = x - 0.25 * size
    canvas.fill_style = "#27946a"
    canvas.fill_polygon(
        [(pole, y - 0.4 * size), (x + 0.4 * size, y - 0.15 * size), (pole, y + 0.1 * size)]
    )
    canvas.fill_style = "#2f3e52"
    canvas.fill_rect(pole - 2, y - 0.4 * size, 2, 0.8 * size)


def paint_player(canvas, cell, size):
    x, y = middle_of(cell, size)
    canvas.fill_style = "#e4622e"
    canvas.fill_circle(x, y, 0.42 * size)
    for eye in [x - 0.15 * size, x + 0.15 * size]:
        canvas.fill_style = "white"
        canvas.fill_circle(eye, y - 0.07 * size, 0.13 * size)
        canvas.fill_style = "#1c2533"
        canvas.fill_circle(eye, y - 0.05 * size, 0.06 * size)


# %% [markdown]
"""
### Exercise 4: a double-buffered game

Write `draw_game(screen, back, game, size)`. As in exercise 2, `screen` is the visible canvas,
`back` is the back buffer, and both still contain the old frame.

The new frame must show the floor, every wall, a dot on each cell of the hint, the flag at the exit,
and the player. Use the five functions above, and `walls_of`. You must change `screen` with
**exactly one command**.
"""


# %%
def draw_game(screen, back, game, size):
    """Show the game on the screen, without any partial picture."""
    ### BEGIN SOLUTION
    paint_floor(back)
    for cell in walls_of(game["grid"]):
        paint_wall(back, cell, size)
    for cell in game["hint"]:
        paint_dot(back, cell, size)
    paint_flag(back, game["exit"], size)
    paint_player(back, game["player"], size)
    screen.draw_image(back, 0, 0)
    ### END SOLUTION


# %%
check("draw_game", draw_game)

# %% [markdown]
"""
### HINT
This is your `buffered_frame` with more to paint. On which canvas do you paint? What must be painted
first, so that it hides nothing?

### HINT
Paint everything on the back buffer: the floor, then each wall, then each dot of the hint, then the
flag and the player. The walls and the hint are lists, so each needs a loop. Finish with one copy to
the screen.

### OUTLINE
- `paint_floor(back)`: the call that covers the old frame
- `walls_of(game["grid"])`: the list of all the walls
- `paint_dot(back, cell, size)`: the call that paints one dot
- `paint_player(back, game["player"], size)`: the call that paints the player
- `screen.draw_image(back, 0, 0)`: the one command that changes the screen

### EXPLANATION
Later commands paint over earlier ones, so we paint from the bottom layer to the top: first the floor,
and last the player. A frame now needs hundreds of commands, but the screen still changes only once.
"""

# %% [markdown]
"""
When your answer passes, run the next cell, and play again.
"""


# %%
def draw_second_game(canvas):
    draw_game(canvas, canvas.offscreen, second_game, CELL)


def on_second_key(key):
    handle_key(second_game, key)
    return f"Steps: {second_game['steps']}"


if (
    check("carve_maze", carve_maze)
    and check("handle_key", handle_key)
    and check("draw_game", draw_game)
):
    second_game = new_game(seed=2)
    display(Screen(COLS * CELL, ROWS * CELL, draw_second_game, on_key=on_second_key))
else:
    print("Finish your carver and exercises 3 and 4, and then run this cell again.")

# %% [markdown]
"""
If you need a break, take it here.

## 8. Third stage: hints and a score

The game should know the shortest way to the exit. One breadth-first search **from the exit** tells
it everything:

- The distance of the player's starting cell is the smallest number of steps that wins the game.
- From any cell, a hint walks downhill through the distances, as in lesson 4.

Your game has a plain grid, and not a `Maze` from mazekit. So the next cell defines
`open_neighbours(grid, cell)`, which takes the place of `maze.neighbours(cell)`.
"""


# %%
def open_neighbours(grid, cell):
    """Return a list of the open cells next to cell."""
    row, col = cell
    neighbours = []
    for next_row, next_col in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if grid[next_row][next_col] != "#":
            neighbours.append((next_row, next_col))
    return neighbours


# %% [markdown]
"""
### Exercise 5: breadth-first search in your grid

Write `grid_distances(grid, start)`. It returns a dictionary that contains every cell that can be
reached from the cell `start`, with its distance. Do not change the grid, because the game still
needs it.

This is your `maze_distances` from [lesson 4](04_shortest_paths.ipynb), with small changes. Try to
write it from memory first.
"""


# %%
def grid_distances(grid, start):
    """Return a dictionary with the distance from start of each reachable cell."""
    ### BEGIN SOLUTION
    distance = {start: 0}
    frontier = deque([start])
    while len(frontier) > 0:
        cell = frontier.popleft()
        for neighbour in open_neighbours(grid, cell):
            if neighbour not in distance:
                distance[neighbour] = distance[cell] + 1
                frontier.append(neighbour)
    return distance
    ### END SOLUTION


# %%
check("grid_distances", grid_distances)

# %% [markdown]
"""
### HINT
Your search in lesson 4 needed only two things from the maze. What were they, and what replaces them
here?

### HINT
Begin with a dictionary and a queue that contain only the start. Take the oldest cell from the
queue, until it is empty. Each open neighbour that has no distance yet gets one, and joins the
queue.

### OUTLINE
- `{start: 0}`: a dictionary in which the start has the distance 0
- `frontier.popleft()`: an expression that removes the oldest cell and returns it
- `open_neighbours(grid, cell)`: the open cells next to `cell`
- `distance[cell] + 1`: the distance of the neighbour

### EXPLANATION
BFS needs only a start, and a way to list the neighbours of a cell. Only those two things have changed
since lesson 4.
"""

# %% [markdown]
"""
## 9. Play your game

The next cell contains two small helpers. `hint_for` walks downhill through your distances.
`paint_banner` writes a message across the picture.
"""


# %%
def hint_for(game):
    """Return the next cells on a shortest path from the player to the exit."""
    distance = grid_distances(game["grid"], game["exit"])
    cell = game["player"]
    cells = []
    while distance[cell] > 1 and len(cells) < 12:
        for neighbour in open_neighbours(game["grid"], cell):
            if distance[neighbour] < distance[cell]:
                lower_cell = neighbour
        cell = lower_cell
        cells.append(cell)
    return cells


def paint_banner(canvas, title, text):
    middle = canvas.height / 2
    canvas.fill_style = "#27946a"
    canvas.fill_rect(0, middle - 56, canvas.width, 112)
    canvas.fill_style = "white"
    canvas.text_align = "center"
    canvas.font = "bold 36px sans-serif"
    canvas.fill_text(title, canvas.width / 2, middle - 4)
    canvas.font = "18px sans-serif"
    canvas.fill_text(text, canvas.width / 2, middle + 32)


# %% [markdown]
"""
This is the finished game. Run the cell, click the picture, and reach the flag with the arrow keys.
Press **H** for a hint, and **N** for the next maze. Can you win with the smallest number of steps?
"""


# %%
def start_level(level):
    game.update(new_game(seed=level))  # this replaces the values in the dictionary
    game["level"] = level
    game["shortest"] = grid_distances(game["grid"], game["exit"])[game["player"]]


def on_key(key):
    if key == "n":
        start_level(game["level"] + 1)
    elif key == "h":
        game["hint"] = hint_for(game)
    elif game["player"] != game["exit"]:
        handle_key(game, key)
    return f"Maze {game['level']}. Steps: {game['steps']}. Shortest path: {game['shortest']}."


def draw(canvas):
    draw_game(canvas, canvas.offscreen, game, CELL)
    if game["player"] == game["exit"]:
        if game["steps"] == game["shortest"]:
            title = "Perfect!"
        else:
            title = "You escaped!"
        paint_banner(canvas, title, f"{game['steps']} steps. Press N for the next maze.")


game = {}
if (
    check("carve_maze", carve_maze)
    and check("handle_key", handle_key)
    and check("draw_game", draw_game)
    and check("grid_distances", grid_distances)
):
    start_level(1)
    display(Screen(COLS * CELL, ROWS * CELL, draw, on_key=on_key))
else:
    print("Finish your carver and exercises 3 to 5, and then run this cell again.")
    print("If you have finished them, run their checks again to see which one fails.")

# %% [markdown]
"""
This game is yours. It starts only if your four functions pass their checks, so make your changes
outside those functions. Here are some ways to change it. After a change, run the changed cell,
and then the game's cell.

- Choose other colours and shapes in section 7.
- Make the maze larger, with other odd numbers for `ROWS` and `COLS`, and a smaller `CELL`.
- Add the keys `"w"`, `"a"`, `"s"` and `"d"` to `MOVES`.
- Make each hint cost five steps. To do this, add a line to `on_key`, in the game's own cell.

## Summary

- Flicker happens when the screen shows a frame that is not finished.
- Double buffering draws the frame in a hidden buffer, and then shows it with one command.
- It hides the drawing, but it does not make the drawing faster.
- A game keeps its data in one place. An event handler changes the data, and then a new frame is
  drawn.
- With ipycanvas, draw each frame inside `with hold_canvas():`.

## Review

Answer these three questions without looking back. They are not graded.

**Question 1.** The cells are 20 pixels wide and high. What is the `(x, y)` of the top left pixel of
the cell in row 3 and column 5?
"""

# %%
guess = None  # replace None with two numbers, such as (0, 20)

row = 3
col = 5
reveal(guess, (col * 20, row * 20))

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

`x` comes first, and it is measured from the left, so it depends on the column.

</details>
"""

# %% [markdown]
"""
The next cell defines a double-buffered version of `direct`, and counts the messages that Python
sends for one frame. You do not need to read `count_messages`.
"""


# %%
def buffered(canvas, frame):
    direct(canvas.offscreen, frame)
    canvas.draw_image(canvas.offscreen, 0, 0)


def count_messages(draw):
    canvas = Screen(WIDTH, HEIGHT, draw_example).canvas
    draw(canvas, 0)  # the first frame includes some preparation, so we count the second
    before = canvas.messages_sent
    draw(canvas, 1)
    return canvas.messages_sent - before


print("direct sends", count_messages(direct), "messages for one frame.")

# %% [markdown]
"""
**Question 2.** Compared with `direct`, does `buffered` send far fewer messages, about the same
number, or about twice as many?
"""

# %%
guess = None  # replace None with "fewer", "same" or "twice", including the quotation marks

reveal(
    guess, f"buffered sends {count_messages(buffered)}, and direct sends {count_messages(direct)}"
)

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

The number is about the same. The back buffer is in the browser too, so all the same drawing
commands are sent. A few extra messages choose the canvas and make the copy. Double buffering does
not make drawing faster. It only hides the unfinished work.

</details>
"""

# %% [markdown]
"""
**Question 3.** This function has a mistake: it copies the back buffer first, and draws afterwards.
Both canvases contain frame 0. We call it for frame 1, and then for frame 2. Which frame does the
screen show?
"""

# %%
guess = None  # replace None with a number


def show_wrongly(canvases, frame):
    canvases["screen"] = canvases["back"]  # copy
    canvases["back"] = frame  # draw


canvases = {"screen": 0, "back": 0}
show_wrongly(canvases, 1)
show_wrongly(canvases, 2)
reveal(guess, canvases["screen"])

# %% [markdown]
"""
<details><summary><b>Why?</b> Click here after you have guessed.</summary>

Each call copies what the call before it drew. The picture does not flicker, but it is always one
frame too old. In a game, the player would move only when you press the next key.

</details>
"""

# %% [markdown]
"""
**You have finished the short course.** You have written a recursive carver, a breadth-first search,
a link judge and a double-buffered frame. Three of them are now parts of your own maze game.

The remaining lessons are extensions. In [8. Building a game](08_building_a_game.ipynb), you build
the tile game around your own judge.

---

## Going further: drawing less, and swapping buffers

This section is optional, and takes about 75 minutes.

### Draw only what has changed

When the player moves, only two cells change. It is much faster to paint only these cells. An area
that must be painted again is called a **dirty rectangle**.

But this must be exact. In the next cell, the player takes one step, and we erase the old position
with a square that is too small. Some old pixels remain, and such pixels are called a **ghost**.
Change `ERASER` to 20, and run the cell again.
"""

# %%
ERASER = 14  # the width of the white square, in pixels


def draw_one_move(canvas):
    direct(canvas, 0)
    row, col = PLAYER_CELLS[0]
    canvas.fill_style = "white"
    canvas.fill_rect(col * SIZE, row * SIZE, ERASER, ERASER)
    draw_player(canvas, PLAYER_CELLS[1])


Screen(WIDTH, HEIGHT, draw_one_move)

# %% [markdown]
"""
A safe method is to store each frame as data, and to compare the new frame with the old one.
mazekit's own games do that.

### Exercise 6 (optional): which cells have changed?

In this exercise, a picture is a list of strings, with one string for each row. Write
`changed_cells(old, new)`. It returns a list of all the `(row, col)` cells in which the two pictures
are different, in any order. Both pictures have the same size.

For example, `changed_cells(["o.", ".#"], [".o", ".#"])` returns `[(0, 0), (0, 1)]`.
"""


# %%
def changed_cells(old, new):
    """Return a list of the cells in which the two pictures are different."""
    ### BEGIN SOLUTION
    changed = []
    for row in range(len(new)):
        for col in range(len(new[0])):
            if old[row][col] != new[row][col]:
                changed.append((row, col))
    return changed
    ### END SOLUTION


# %%
check("changed_cells", changed_cells)

# %% [markdown]
"""
### HINT
A cell has changed if the two pictures have different symbols in the same place. How can you visit
every place?

### HINT
Use one loop for the rows, and another inside it for the columns. The number of columns is the
length of one string. Collect each position at which the symbols differ, as one tuple.

### OUTLINE
- `range(len(new[0]))`: the numbers of all the columns
- `old[row][col] != new[row][col]`: a test that this cell has changed

### EXPLANATION
We compare every cell, so we cannot forget one. The result includes the cell that the player has
left, as well as the cell that the player has entered. Painting both of them leaves no ghost.
"""

# %% [markdown]
"""
### Exercise 7 (optional): the cells under a box

A moving object, such as the player, can cover parts of several cells. All these cells must be
painted again when it moves away.

Write `cells_under(x, y, width, height, size)`. A box has its top left pixel at `(x, y)`, and is
`width` pixels wide and `height` pixels high. Each cell is `size` pixels wide and high. Return a
list of all the `(row, col)` cells that contain at least one pixel of the box, once each.

All five arguments are whole numbers. `x` and `y` are at least 0, and the others are at least 1. For
example, `cells_under(7, 0, 4, 10, 10)` returns `[(0, 0), (0, 1)]`.
"""


# %%
def cells_under(x, y, width, height, size):
    """Return a list of the cells that contain a pixel of the box."""
    ### BEGIN SOLUTION
    first_col = x // size
    last_col = (x + width - 1) // size
    first_row = y // size
    last_row = (y + height - 1) // size
    cells = []
    for row in range(first_row, last_row + 1):
        for col in range(first_col, last_col + 1):
            cells.append((row, col))
    return cells
    ### END SOLUTION


# %%
check("cells_under", cells_under)

# %% [markdown]
"""
### HINT
A box starts at `x = 0` and is 10 pixels wide. Which is its last pixel? In which column is a given
pixel?

### HINT
Calculate the columns of the box's first and last pixel, and then their rows. Collect all the cells
from the first to the last, including both.

### OUTLINE
- `(x + width - 1) // size`: the column of the box's last pixel
- `(y + height - 1) // size`: the row of the box's last pixel
- `range(first_col, last_col + 1)`: all the columns from the first to the last

### EXPLANATION
The box covers a rectangle of cells, so it is enough to find the first and last row and column.
Without the `- 1`, a box that ends exactly at the edge of a cell would include the next cell too.
"""

# %% [markdown]
"""
### Swapping the buffers

Graphics hardware usually does not copy the back buffer. It **swaps** the two buffers, which is
faster. (This is also called *page flipping*.) The back buffer becomes the visible buffer, which is
called the **front buffer**. The old front buffer becomes the new back buffer, and still contains
its old picture.

A display is refreshed from the top to the bottom. If the swap happens in the middle of a refresh,
the top of the display shows the old frame, and the bottom shows the new frame. This is called
**tearing**.

![An old frame with a dark bar on the left, a new frame with the bar further right, and a display that shows the top half of the old frame above the bottom half of the new frame.](figures/tearing.png)

To prevent tearing, the swap waits for the short pause between two refreshes. This is called
**vertical synchronisation**, or **vsync**.

### Exercise 8 (optional): swap the buffers

Write `page_flips(pictures)`. Its argument is a list of one or more pictures of the same size,
written as in exercise 6. At the beginning, both buffers are full of `"."`.

Return a list of commands that displays the pictures one after another. There are two types of
command:

- `(row, col, symbol)` paints one cell of the back buffer.
- `"swap"` swaps the two buffers.

Use one swap for each picture, and **paint as few cells as possible**. For example,
`page_flips([["o."], [".o"]])` returns `[(0, 0, "o"), "swap", (0, 1, "o"), "swap"]`. The first `o`
does not have to be erased, because the second picture is painted in the *other* buffer.
"""


# %%
def page_flips(pictures):
    """Return the shortest list of commands that displays each picture in turn."""
    ### BEGIN SOLUTION
    rows = len(pictures[0])
    cols = len(pictures[0][0])
    front = ["." * cols] * rows
    back = ["." * cols] * rows
    commands = []
    for picture in pictures:
        for row, col in changed_cells(back, picture):
            commands.append((row, col, picture[row][col]))
        commands.append("swap")
        back = front
        front = picture
    return commands
    ### END SOLUTION


# %%
check("page_flips", page_flips)

# %% [markdown]
"""
### HINT
While you paint the third picture, the second one is on the screen. Which picture is still in the
back buffer?

### HINT
Remember the picture in each of the two buffers. For each new picture, paint only the cells in which
it differs from the back buffer; exercise 6 finds them. Then add the swap, and update what you
remember about both buffers.

### OUTLINE
- `changed_cells(back, picture)`: the cells in which the back buffer differs from the picture
- `back = front`: store the old front picture in `back`
- `front = picture`: store the new picture in `front`

### EXPLANATION
We always paint in the back buffer, so we must compare the new picture with that buffer. For
example, while we paint the third picture, the second picture is on the screen. The back buffer
still contains the first picture.
"""

# %% [markdown]
"""
**Further reading**

- [Double Buffer](https://gameprogrammingpatterns.com/double-buffer.html), by Robert Nystrom,
  explains how a display reads its buffer.
"""
