"""Recording a run of steps so that it can be wound forwards and back."""
