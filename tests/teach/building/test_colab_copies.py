import re

import nbformat

from instructor.colab import write_for_colab
from mazekit.tutor.lessons.handout import lessons


def test_a_copy_for_colab_has_its_figures_and_only_links_and_menus_that_exist_there(tmp_path):
    figures = 0
    for file in write_for_colab(lessons(), tmp_path):
        notebook = nbformat.read(file, 4)
        nbformat.validate(notebook)
        text = "\n".join(cell.source for cell in notebook.cells)
        figures += text.count("](data:image/png;base64,iVBOR")
        assert re.findall(r"attachment:|\]\([^):]*\.(?:ipynb|md)|!mazekit", text) == [], file.name
        assert set(re.findall(r"(\w+)\s+▸", text)) <= {"File", "Download", "Runtime", "Edit"}
    assert figures == sum(lesson.read_text("utf-8").count("(attachment:") for lesson in lessons())
