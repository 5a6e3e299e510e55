"""The course's exercises, lesson by lesson. An id is public, and never changes its meaning."""

from mazekit.course.exercise import Exercise
from mazekit.course.exercises import (
    carvers,
    deadlocks,
    distances,
    drawing,
    games,
    grids,
    judges,
    searches,
    stacks,
)

LESSONS: dict[str, list[Exercise]] = {
    "00_start_here": [grids.COUNT_STEPS],
    "01_grids_and_seeds": [grids.FLAT_INDEX, grids.FLAT_NEIGHBOURS, grids.SHUFFLE],
    "02_recursive_backtracking": [
        stacks.NEXT_ROOM,
        searches.DEAD_ENDS,
        carvers.TWISTY_CARVING,
        searches.COUNT_ROUTES,
    ],
    "03_stack_depth": [stacks.PEAK_DEPTH, stacks.DEEPEST_STACK, carvers.ITERATIVE_CARVING],
    "04_shortest_paths": [
        distances.WALK_DOWNHILL,
        distances.BFS_DISTANCES,
        searches.COUNT_SHORTEST,
    ],
    "05_link_judge": [
        judges.COUNT_TURNS,
        judges.BREAK_THE_JUDGE,
        judges.BREAK_THE_THIRD_JUDGE,
        judges.K_TURN_JUDGE,
    ],
    "06_deadlocks": [deadlocks.ODD_KINDS, deadlocks.DEAD_BOARD, deadlocks.MOST_PAIRS],
    "07_double_buffering": [drawing.CHANGED_CELLS, drawing.CELLS_UNDER, drawing.PAGE_FLIPS],
    "08_building_a_game": [games.PIXEL_TO_CELL, games.AFTER_CLICK, games.TIME_PLAYED],
    "09_other_mazes": [carvers.BINARY_TREE, searches.ONE_WAY_MOVES, searches.ONE_HAMMER],
}
EXERCISES = {exercise.id: exercise for lesson in LESSONS.values() for exercise in lesson}
