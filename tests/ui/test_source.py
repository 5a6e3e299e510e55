import json
from pathlib import Path

import numpy

import mazekit
from mazekit import step_through, trace
from mazekit.ui.running.source import is_students


def test_libraries_are_not_the_students():
    assert not any(is_students(module.__file__) for module in (json, numpy, mazekit))


def test_a_helper_in_a_folder_beside_the_package_is_traced():
    helpers = f"{Path(mazekit.__file__).parent}-lessons/helpers.py"
    exec(compile("def helper():\n    return 1", helpers, "exec"), names := {})
    stepper = step_through(trace(lambda: names["helper"]()), at=2)
    assert "Call helper()" in repr(stepper)
