"""The log of a student's own search."""

import warnings

# A notebook sends the whole log to the browser, and this keeps it to about 10 MB.
MOST_STEPS = 1_000_000


class Recorder:
    """Keeps the steps of a search, so that `show` can replay them.

    Call `enter` as the search steps onto a square, and `leave` as it takes that step back.
    Rows and columns may count from 0 or from 1.
    """

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._is_cut_off = False

    def enter(self, row: int, column: int) -> None:
        """The search steps onto this square."""
        self._write("enter", row, column)

    def leave(self, row: int, column: int) -> None:
        """The search takes back its step onto this square."""
        self._write("leave", row, column)

    def __str__(self) -> str:
        """The log, with a line for each call."""
        return "".join(self._lines)

    def _write(self, word: str, row: int, column: int) -> None:
        if len(self._lines) < MOST_STEPS:
            self._lines.append(f"{word} {row:d} {column:d}\n")
        elif not self._is_cut_off:
            self._is_cut_off = True
            warnings.warn(f"Only the first {MOST_STEPS:,} steps are kept.", stacklevel=3)
