"""What both games share: saves, share codes, and pictures made by partial redraws."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazekit import (
    PCG32,
    Board,
    LinkGame,
    LinkLevel,
    Maze,
    MazeGame,
    MazekitError,
    MazeLevel,
    game_from_code,
    legal_moves,
    load_game,
)
from mazekit.games import savefile, sharecode
from mazekit.ui.draw.images import paint, sprite
from mazekit.ui.draw.pictures import frame_of
from tests.helpers import STEPS, Clock

seeds = st.integers(0, 10**6)
RULES = [
    MazeLevel("busy", 9, 11, time_limit=60, traps=2, doors=2, portals=1),
    MazeLevel("dark", 7, sight=1),
    LinkLevel("small", 3, 4, 5),
]


def new_game(rules, seed, clock):
    return (MazeGame if isinstance(rules, MazeLevel) else LinkGame).level(rules, seed, clock=clock)


def poke(game, clock, rng):
    """One random input, after a jump of the clock that may go backwards."""
    clock.now += rng.choice([0, 0.125, 0.25, 1, 6, -2])
    if rng.below(5) == 0:
        extra = ["undo", "shuffle"] * isinstance(game, LinkGame)
        getattr(game, rng.choice(["pause", "resume", "resume", "hint", *extra]))()
    elif isinstance(game, MazeGame):
        game.move(rng.choice(list(STEPS)))
    elif rng.below(2) and not game.won:
        for cell in rng.choice(legal_moves(game.board)):
            game.click(cell)
    else:
        game.click((rng.below(5) - 1, rng.below(6) - 1))


def state(game):
    return (
        repr(game),
        frame_of(game),
        list(game.log),
        game.elapsed,
        game.paused,
        game.lost,
        game.code,
    )


@settings(max_examples=60)
@given(rules=st.sampled_from(RULES), seed=seeds, before=st.integers(0, 40))
def test_a_loaded_game_goes_on_as_the_original_does(rules, seed, before, tmp_path_factory):
    game, rng = new_game(rules, seed, clock := Clock()), PCG32(seed)
    for _ in range(before):
        poke(game, clock, rng)
    clock.now += 2 * before  # past any backward jump, and at times past the limit
    game.save(file := tmp_path_factory.getbasetemp() / "game.json")
    loaded = load_game(file, clock=(other_clock := Clock(-5000.0)))
    rng, other_rng = PCG32(seed + 1), PCG32(seed + 1)
    for _ in range(30):
        assert state(loaded) == state(game)
        poke(game, clock, rng)
        poke(loaded, other_clock, other_rng)


@settings(max_examples=30)
@given(st.sampled_from(RULES), seeds)
def test_partial_redraws_add_up_to_a_full_one(rules, seed):
    game, rng = new_game(rules, seed, clock := Clock()), PCG32(seed)
    image = paint(shown := frame_of(game), 12)
    for _ in range(40):
        poke(game, clock, rng)
        frame = frame_of(game)
        for cell, look in frame.changes_from(shown):
            image.paste(sprite(look, 12), frame.corner(cell, 12))
        shown = frame
        assert image.tobytes() == paint(frame, 12).tobytes()


@pytest.fixture
def save(tmp_path):
    game = MazeGame.level("beginner")
    game.move("right")
    game.save(file := tmp_path / "save.json")
    return file


def test_a_save_never_replaces_another_file(tmp_path):
    for content in (b"my essay", b"{}", b"", b'{"format": "mazekit-save", "version": 2}'):
        (file := tmp_path / "essay").write_bytes(content)
        with pytest.raises(MazekitError, match="left alone"):
            LinkGame(Board.from_text("AA")).save(file)
        assert file.read_bytes() == content


def test_a_failed_write_leaves_the_earlier_save(save, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = save.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(MazekitError, match="No space"):
        MazeGame.level("normal").save(save)
    assert [file.read_bytes() for file in save.parent.iterdir()] == [before]


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace('"right"', '"down"'), "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer"),
        (lambda text: "S.E", "not a mazekit save"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(save, harm, message):
    save.write_text(text := harm(save.read_text()))
    with pytest.raises(MazekitError, match=message):
        load_game(save)
    assert save.read_text() == text


def test_a_save_that_an_editor_has_tidied_still_opens(save):
    save.write_text(json.dumps(json.loads(save.read_text()), indent=2), "utf-16", newline="\r\n")
    assert load_game(save).position == (1, 2)


values = st.recursive(
    st.none()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["move", "link"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=8,
)


@settings(max_examples=400)
@given(rules=st.sampled_from(RULES), value=values, data=st.data())
def test_any_record_gives_a_game_or_our_error(rules, value, data, tmp_path_factory):
    new_game(rules, 1, Clock()).save(file := tmp_path_factory.mktemp("fuzzed") / "save.json")
    record = savefile.read_save(file)
    file.unlink(missing_ok=True)
    savefile.write_save(file, record | {data.draw(st.sampled_from(sorted(record))): value})
    try:
        assert frame_of(load_game(file)).rows > 0
    except MazekitError as error:
        assert "damaged" in str(error)


@given(st.sampled_from([*RULES, MazeLevel("plain", 5)]), st.integers(0, 2**64 - 1))
def test_a_code_rebuilds_its_game_whatever_the_case_and_spacing(rules, seed):
    game = new_game(rules, seed, Clock())
    for typed in (game.code, f" {' '.join(game.code.lower())}\n"):
        shared = game_from_code(typed)
        assert (shared.rules, frame_of(shared), shared.code) == (rules, frame_of(game), game.code)


def test_every_single_slip_in_a_code_is_refused():
    code = MazeGame.level("expert", seed=123456).code.replace("-", "")
    slips = {
        code[:i] + new + code[i + 1 :]
        for i in range(len(code))
        for new in ["", *sharecode.CROCKFORD]
    }
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
    for slip in slips - {code}:
        with pytest.raises(MazekitError):
            game_from_code(slip)


@given(st.text() | st.lists(st.integers(0, 70), max_size=13).map(sharecode.encode))
def test_any_code_gives_a_game_or_our_error(code):
    try:
        assert game_from_code(code).code
    except MazekitError as error:
        assert "share code" in str(error)


def test_a_drawn_maze_has_no_code():
    assert MazeGame(Maze.from_text("S.E")).code is None
    assert MazeGame(Maze.generate(11, seed=1).with_loops(1)).code is None
