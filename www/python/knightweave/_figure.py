"""The widgets."""

from functools import cache
from importlib.resources import files

from anywidget import AnyWidget, WidgetTrait
from traitlets import Dict, Int, Unicode

from ._attributes import attributes_of


def shipped(name: str) -> str:
    return (files("knightweave") / name).read_text(encoding="utf-8")


class Script(AnyWidget):
    """It is never shown. Every figure refers to it, so that a notebook stores the script once."""

    _esm = "export default {}"
    source = Unicode().tag(sync=True)


@cache
def the_script() -> Script:
    return Script(source=shipped("knightweave.js"))


class Figure(AnyWidget):
    _esm = shipped("figure.js")
    script = WidgetTrait().tag(sync=True)
    attributes = Dict().tag(sync=True)
    height = Int().tag(sync=True)

    def __repr__(self) -> str:
        """What a notebook shows in its place where widgets do not run."""
        return "A Knightweave figure. Run the cell to see it."


def show(what: object = None, /, *, height: int = 480, **fields: object) -> Figure:
    """A live figure, which a notebook shows when it is a cell's last value.

    `what` is a board such as "8x8", a request as a dict, a `Recorder`, or a tour to check: a grid
    of numbers as lists or an array, a list of squares, or text. `fields` are the attributes of
    <knight-tour>, such as `view="walk"`, with `from_` for `from`. `height` is in pixels.
    """
    return Figure(script=the_script(), attributes=attributes_of(what, fields), height=height)
