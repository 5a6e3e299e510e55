"""Recording a run: a generator's steps, or every line of a plain function."""
