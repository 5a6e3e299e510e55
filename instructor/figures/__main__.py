"""Draw the lessons' diagrams into instructor/lessons/figures: python -m instructor.figures"""

from pathlib import Path

from instructor.figures import carving, drawing, links, searching

FOLDER = Path(__file__).parents[1] / "lessons" / "figures"
FIGURES = [*carving.FIGURES, *searching.FIGURES, *links.FIGURES, *drawing.FIGURES]

if __name__ == "__main__":
    for figure in FIGURES:
        file = FOLDER / f"{figure.__name__}.png"
        figure().save(file)
        print(f"wrote {file}")
