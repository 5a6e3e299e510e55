# %% [markdown]
"""
# 7. Double buffering

A screen does not wait until your program has finished drawing. It **refreshes** about 60 times each
second, and shows whatever has been drawn so far. If it shows an unfinished picture, you see a short
flash. This is called **flicker**.

After this lesson you can:

- draw a maze on a canvas;
- explain why flicker happens, and prevent it with double buffering.

The main path has two exercises, and takes about 60 minutes. "Going further", at the end, is
optional. Run each code cell with **Shift+Enter** when you reach it.

**Warning: one experiment in this lesson flashes.** Nothing flashes until you press a Start button.
If flashing pictures can harm you, do not press these buttons. The text describes what they show.
"""

# %%
from ipycanvas import hold_canvas
from IPython.display import display

from mazekit import Maze, Screen, buffer_view, check, flicker_meter, reveal

# %% [markdown]
"""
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
First fill the whole canvas with `"white"`, in the same way as `draw_example` fills its background.
Then write `canvas.fill_style = "black"`.

### HINT
Then write `for row, col in walls:`, and call `canvas.fill_rect` once inside the loop. Its `x` is
`col * size`, and its `y` is `row * size`. The width and the height are both `size`.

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

The stepper below draws one frame, one command at a time. The left picture is a screen without a
buffer. The middle picture is a back buffer, and the right picture is the screen that it is copied
to. Press **Play**. The right picture changes only once, at the very end.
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
You need only two lines, one for each numbered item in section 3. `draw_frame` can draw on any
canvas. Which canvas should you give it?

### HINT
First call `draw_frame` with `back` as its canvas. Then copy `back` onto `screen`, with
`screen.draw_image`.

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
back buffer that belongs to the canvas. This time the player is a black square.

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
## 4. What does it cost?

The function `buffered` below is the double-buffered version of `direct`. The function
`count_messages` counts the messages that Python sends to the browser for one frame. You do not need
to read how it works.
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
**Predict:** compared with `direct`, does `buffered` send far fewer messages, about the same number,
or about twice as many?
"""

# %%
guess = None  # replace None with "fewer", "same" or "twice", including the quotation marks

counts = f"buffered sends {count_messages(buffered)}, and direct sends {count_messages(direct)}"
reveal(guess, "About the same: " + counts)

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
## 5. Let the library do it

Most graphics libraries have double buffering built in. Our canvas comes from the library ipycanvas.
It always draws in a hidden buffer of its own, which is not `canvas.offscreen`. But it copies that
buffer to the screen after **every message**, so that does not prevent flicker. Our frame needed
many messages, so we saw unfinished frames.

To prevent this, use Python's `with` statement. Write `with hold_canvas():` on one line, and indent
your drawing commands below it. When the indented block ends, ipycanvas sends all the commands as
**one** message. It then copies its back buffer only once, when the frame is complete. So in your
own programs with ipycanvas, you only need `hold_canvas`.

Press **Start**. Again, the meter should count 0 partial pictures.
"""


# %%
def held(canvas, frame):
    with hold_canvas():
        direct(canvas, frame)


print("held sends", count_messages(held), "message for one frame.")
flicker_meter(WIDTH, HEIGHT, held)

# %% [markdown]
"""
## Summary

- Flicker happens when the screen shows a frame that is not finished.
- Double buffering draws the frame in a hidden buffer, and then shows it with one command.
- It hides the drawing, but it does not make the drawing faster.
- With ipycanvas, draw each frame inside `with hold_canvas():`.

**You have finished the short course.** You have written a recursive carver, a loop with an explicit
stack, a breadth-first search, a link judge and a double-buffered frame.

The remaining lessons are extensions. The next one is
[8. Building a game](08_building_a_game.ipynb).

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
A safe method is to store each frame as data, and to compare the new frame with the old one. The
games in this course do that.

### Exercise 3 (optional): which cells have changed?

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
Use two loops, one inside the other. There are `len(new)` rows and `len(new[0])` columns.

### HINT
Compare `old[row][col]` with `new[row][col]`. If they are different, append the cell to a list. A
cell is one tuple, so it needs its own brackets: `changed.append((row, col))`.

### OUTLINE
- `range(len(new[0]))`: the numbers of all the columns
- `old[row][col] != new[row][col]`: a test that this cell has changed

### EXPLANATION
We compare every cell, so we cannot forget one. The result includes the cell that the player has
left, as well as the cell that the player has entered. Painting both of them leaves no ghost.
"""

# %% [markdown]
"""
### Exercise 4 (optional): the cells under a box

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
The pixel `x` is in the column `x // size`. Calculate the columns of the box's first pixel and last
pixel. Do the same for the rows, with `y`.

### HINT
A box that starts at `x = 0` and is 10 pixels wide covers the pixels 0 to 9. So the last pixel is
`x + width - 1`. Loop over all the rows and columns from the first to the last. Remember that
`range(first, last + 1)` includes `last`.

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

### Exercise 5 (optional): swap the buffers

Write `page_flips(pictures)`. Its argument is a list of one or more pictures of the same size,
written as in exercise 3. At the beginning, both buffers are full of `"."`.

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
Keep two variables, `front` and `back`, with the pictures that the buffers contain. The operator `*`
repeats a string or a list. So an empty picture is `["." * cols] * rows`, where
`rows = len(pictures[0])` and `cols = len(pictures[0][0])`.

### HINT
For each picture, your `changed_cells(back, picture)` from exercise 3 returns the cells that must be
painted. Append a command for each of them, and then append `"swap"`. After the swap, write
`back = front`, and then `front = picture`.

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
