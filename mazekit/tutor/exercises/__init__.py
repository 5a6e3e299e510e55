"""The course's exercises, in a file for each lesson. An id is public, and keeps its meaning."""

from mazekit.tutor.checker.exercise import Exercise
from mazekit.tutor.exercises import (
    lesson_00_start_here,
    lesson_01_grids_and_seeds,
    lesson_02_backtracking,
    lesson_03_stack_depth,
    lesson_04_shortest_paths,
    lesson_05_link_judge,
    lesson_06_deadlocks,
    lesson_07_double_buffering,
    lesson_08_building_a_game,
    lesson_09_other_mazes,
    lesson_10_what_it_costs,
    lesson_11_beyond_mazes,
)

LESSONS: dict[str, list[Exercise]] = {
    "00_start_here": lesson_00_start_here.EXERCISES,
    "01_grids_and_seeds": lesson_01_grids_and_seeds.EXERCISES,
    "02_recursive_backtracking": lesson_02_backtracking.EXERCISES,
    "03_stack_depth": lesson_03_stack_depth.EXERCISES,
    "04_shortest_paths": lesson_04_shortest_paths.EXERCISES,
    "05_link_judge": lesson_05_link_judge.EXERCISES,
    "06_deadlocks": lesson_06_deadlocks.EXERCISES,
    "07_double_buffering": lesson_07_double_buffering.EXERCISES,
    "08_building_a_game": lesson_08_building_a_game.EXERCISES,
    "09_other_mazes": lesson_09_other_mazes.EXERCISES,
    "10_what_it_costs": lesson_10_what_it_costs.EXERCISES,
    "11_beyond_mazes": lesson_11_beyond_mazes.EXERCISES,
}
EXERCISES = {exercise.id: exercise for lesson in LESSONS.values() for exercise in lesson}
#: The exercises in the main parts of the short course. All the others are optional.
REQUIRED = [
    "count_steps",
    "roll_dice",
    "recursive_sum",
    "is_closed_room",
    "carve_maze",
    "area_size",
    "iterative_carving",
    "maze_distances",
    "walk_downhill",
    "bfs_distances",
    "straight_moves",
    "can_link",
    "draw_frame",
    "buffered_frame",
    "handle_key",
    "draw_game",
    "grid_distances",
]
