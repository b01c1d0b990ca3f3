"""The package as it is installed from its wheel."""

import json

import numpy
import pytest
from ipywidgets.embed import dependency_state
from knightweave import Recorder, show

GRID = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]


def test_a_request_is_a_board_a_dict_or_keywords():
    expected = {"board": "8x8", "view": "walk"}
    for figure in [show("8x8", view="walk"), show(expected), show(**expected)]:
        assert figure.attributes == expected
    assert show("ring:9x11:3").attributes == {"board": "ring:9x11:3"}


@pytest.mark.parametrize(
    ("fields", "attributes"),
    [
        ({"from_": (1, numpy.int64(2)), "to": None}, {"from": "1,2"}),
        ({"directions": numpy.array([[2, 1], [-1, 2]])}, {"directions": "2,1 -1,2"}),
        ({"moves": [("a1", "b3"), ((1, 1), (2, 3))]}, {"moves": "a1-b3 1,1-2,3"}),
        ({"numbers": [(13, "c3")], "step": 2}, {"numbers": "13:c3", "step": "2"}),
        ({"layers": ["heat", "graph"], "undo": False}, {"layers": "heat graph", "undo": False}),
        ({"notes": [{"at": "e4"}]}, {"notes": '[{"at": "e4"}]'}),
    ],
)
def test_values_are_written_as_attributes(fields, attributes):
    assert show(**fields).attributes == attributes


def test_a_tour_goes_to_the_core_as_text():
    for grid in [GRID, numpy.array(GRID), tuple(numpy.array(row) for row in GRID)]:
        assert json.loads(show(grid).attributes["text"]) == GRID
    assert show("a1-b3-c1").attributes == {"text": "a1-b3-c1"}


def test_a_recorder_keeps_the_first_million_steps_and_says_so_once():
    log = Recorder()

    def search():
        for _ in range(500_002):
            log.enter(0, numpy.int8(1))
            log.leave(0, 1)

    with pytest.warns(UserWarning, match="first 1,000,000 steps") as warned:
        search()
    assert len(warned) == 1
    assert show(log).attributes == {"view": "replay", "text": "enter 0 1\nleave 0 1\n" * 500_000}


def test_ten_figures_store_one_script():
    def weight(count):
        return len(json.dumps(dependency_state([show("8x8") for _ in range(count)])))

    assert 1_000_000 < weight(1) < weight(10) < weight(1) + 50_000
