"""Live figures of knight's tours, and of your own search for one, in a notebook."""

from ._figure import show
from ._recorder import Recorder

__all__ = ["Recorder", "show"]
