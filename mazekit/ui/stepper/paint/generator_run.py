"""From a generator's recorded steps to a run, with a sentence and a picture for each."""

from collections.abc import Iterable

from mazekit.base.cells import Cell
from mazekit.base.steps import Backtrack, Carve, Found, Probe, Step, Visit
from mazekit.link.model import Board
from mazekit.ui.stepper.grounds import Ground, ground_frame
from mazekit.ui.stepper.paint.step_scene import Scene, sentence
from mazekit.ui.stepper.record import frontiers
from mazekit.ui.stepper.record.dropped_probes import Drop, Line, Lines, drops
from mazekit.ui.stepper.record.generators import Recorded, record
from mazekit.ui.stepper.run import Listing, Moment, StepRun


def generator_run(generator: Iterable[object], on: Ground, title: str = "") -> StepRun:
    """Record a generator, and give each of its steps a picture, a sentence and a number to plot."""
    recorded, on, ending, printed = record(generator, on)
    is_whole = not ending
    steps = [each.step for each in recorded]
    ground, kinds = ground_frame(on, steps), set(map(type, steps))
    fill_in_listings(recorded, has_stack=Backtrack in kinds)
    scene = Scene(ground, Backtrack in kinds or any(is_stack(e.listing) for e in recorded[:1]))
    run = StepRun(ground, [opening(recorded)], title=title)
    run.ending, run.printed = ending, printed
    for i, each in enumerate(recorded):
        retreating = i > 0 and isinstance(steps[i - 1], Backtrack)
        words = sentence(each.step, isinstance(on, Board), retreating)
        if i == len(steps) - 1 and is_whole and Found not in kinds and kinds & {Probe, Visit}:
            words += ", and no link was found" if Probe in kinds else ", and the search has ended"
        amount = each.listing.size if each.listing else 0
        moment = Moment(
            words, source=each.source, listing=each.listing, amount=amount, printed=each.printed
        )
        run.moments.append(scene.showing(moment, each.step, each.waiting))
        if each.listing:
            run.plotted = f"size of the {each.listing.name}"
    listings = [each.listing for each in recorded if each.listing]
    run.listing_lines = max((min(each.size, len(each.items) + 1) for each in listings), default=0)
    run.note_sources(each.source for each in recorded)
    if isinstance(on, Board) and Probe in kinds:
        add_lines(run, scene, recorded, on, is_exhausted=is_whole and Found not in kinds)
    return run


def add_lines(
    run: StepRun, scene: Scene, recorded: list[Recorded], board: Board, is_exhausted: bool
) -> None:
    """Show a judge's line at each step, and what it drops if its frontier can be seen."""
    probes = {i: each.step for i, each in enumerate(recorded) if isinstance(each.step, Probe)}
    followed = [Line(probe.cell, probe.direction, probe.turns) for probe in probes.values()]
    lines = Lines(followed)
    if not lines.grow_by_cells:
        return
    turnovers = [turnover for i in probes if (turnover := recorded[i].turnover)]
    found: list[list[Drop]] = [[] for _ in followed]
    if len(turnovers) == len(followed):
        found = drops(followed, turnovers, board.blanks, is_exhausted)
    for i, line, dropped in zip(probes, followed, found, strict=True):
        run.moments[i + 1] = scene.with_lines(run.moments[i + 1], lines, line, dropped)
    run.sentence_lines = 1 + max(map(len, found))


def fill_in_listings(recorded: list[Recorded], has_stack: bool) -> None:
    """Light the item of a frontier that is taken next, and give plain steps their stack."""
    stack: list[Cell] = []
    for i, each in enumerate(recorded):
        if each.listing is None and has_stack:
            each.listing = implied_stack(stack, each.step)
        elif each.listing and not is_stack(each.listing) and i + 1 < len(recorded):
            taken = recorded[i + 1].step  # a frontier does not say at which end it is served
            names = frontiers.item_in_words(taken), str(frontiers.cell_in(taken))
            lit = [n for n, item in enumerate(each.listing.items) if item in names][:1]
            each.listing = each.listing._replace(lit=lit, lit_means="leaves next")


def opening(recorded: list[Recorded]) -> Moment:
    """Before the first step: no line is lit, and nothing is waiting."""
    if not recorded:
        return Moment("There are no steps to show")
    source, listing = recorded[0].source, recorded[0].listing
    empty = listing and Listing(listing.name, listing.order, 0)
    return Moment("Ready to begin", source=source and source._replace(lit=None), listing=empty)


def is_stack(listing: Listing | None) -> bool:
    return listing is not None and listing.name.endswith("stack")


def implied_stack(stack: list[Cell], step: Step) -> Listing:
    """The stack that a plain list of Carve and Backtrack steps stands for."""
    if isinstance(step, Carve | Visit):
        while stack and stack[-1] != step.came_from:
            stack.pop()
        stack.append(step.cell)
    elif isinstance(step, Backtrack):
        del stack[-1:]
    return frontiers.stack_listing(stack)
