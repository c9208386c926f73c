"""The question: cells with their rules and weights, ends, steps, and conditions on paths."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import IO, TYPE_CHECKING, Any, Protocol, Union

from . import _core
from ._options import CONDITIONS, Options, Pair, Position, control_of, pair, pairs, problem_of
from ._sources import load

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Amount


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


Source = Union["Grid", str, bytes, "os.PathLike[str]", IO[Any], Iterable[Any], SupportsArray, None]


class Grid:
    """A grid that has been read once, to ask many questions of. It never changes.

    Every function that takes a grid takes the same arguments as this class. Positions are
    (row, col), counted from 0 at the top left.

    Args:
        grid: Rows of glyphs, nested lists, a NumPy array, a file's name, an open file, a file's
            content (bytes, or a str with a line break), a dict in the JSON format, or a Grid.
        text: A file's content, in place of `grid`.
        size: (rows, cols) of an open grid, in place of `grid`.
        legend: What numbers or symbols mean: "obstacles", "maze", "city", "jump", "weights", or a
            dict such as {0: "open", 255: "blocked"}. A grid made only of numbers needs one.
        problem: The judge problem whose input this is, or its .toml file. It brings its rules and
            its modulus; to a Grid, which has rules already, only the modulus.
        case: Which case is meant, from 1, where the problem's input holds several.
        input_format: The file's format, where it should not be detected.
        header: Whether the file's first line is a header, where both readings fit.
        index: Whether its first column labels the rows, likewise.
        footer: The number of lines to leave out at its end, such as totals.
        decimal: Its decimal mark, "point" or "comma", where 1,000 leaves that open.
        threshold: In an image, a pixel darker than this share of full brightness is blocked.
        encoding: That of a file or of bytes, such as "CP949". By default UTF-8.
        weights: A number for each cell, as lists, an array or a file.
        start: Where paths start: a cell, or "top", "bottom", "left", "right" or "any". By
            default `S`, or the top left.
        goal: Where paths end, likewise. By default `G`, or the bottom right.
        starts: Several of those, in place of `start`.
        goals: Several of those, in place of `goal`.
        steps: The step set, or "four" or "eight". By default [(0, 1), (1, 0)].
        blocked: Cells to block. This, `straight`, `via`, `starts` and `goals` also take a mask of
            booleans.
        straight: Cells on which a path may not turn.
        jumps: {(row, col): length}, or triples.
        via: Cells on which every path must stop.
        within: One or more inequalities in r and c, such as "c <= r". Other cells are blocked.
        row_spans: For each row, its (first, last) open column.
        threads: The most threads to use. By default, every core.
        max_memory: Bytes, or text such as "2G". By default, half of what the process may use.
        max_seconds: The longest estimated time that is accepted. By default, an hour.
        force: Run the job even if it is estimated above those limits. If memory then runs out
            inside GMP, which cannot raise an exception, the interpreter aborts.
        progress: Called up to 20 times a second with the share done, or None if that is unknown.

    The last five apply only to the call that they are given to.

    Raises:
        ValueError: The grid or an argument is malformed.
        LimitError: The job is estimated above a limit.
        OSError: The file cannot be opened.
    """

    __module__ = "pathcount"
    __slots__ = ("_cells", "_problem")
    _cells: _core.Grid
    _problem: _core.Problem | None
    # Without this, Python would iterate by calling __getitem__ with 0, 1, 2, ...
    __iter__ = None

    def __init__(self, grid: Source = None, **options: Unpack[Options]) -> None:
        known = grid if isinstance(grid, Grid) else None
        self._cells = load(known._cells if known else grid, options, control_of(options))
        self._problem = problem_of(options) or (known._problem if known else None)
        if (spans := options.get("row_spans")) is not None:
            self._cells = self._cells.with_row_spans(pairs("row_spans", spans, ("first", "last")))

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, cols)."""
        return self._cells.shape()

    @property
    def start(self) -> Position:
        """The cell on which paths start; of several, the first in row order."""
        return self._cells.start()

    @property
    def goal(self) -> Position:
        """The cell on which paths end; of several, the last in row order."""
        return self._cells.goal()

    @property
    def starts(self) -> list[Position | str]:
        """Every start: cells, and then the names of sides."""
        return self._cells.starts()

    @property
    def goals(self) -> list[Position | str]:
        """Every goal: cells, and then the names of sides."""
        return self._cells.goals()

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The step set in descending order, so that the default is down, then right."""
        return self._cells.steps()

    @property
    def via(self) -> list[Position]:
        """The cells on which every path must stop, in row order."""
        return self._cells.via()

    def __getitem__(self, position: Pair) -> str:
        """The glyph of grid[row, col], or the digits of a long jump."""
        (row, col), (rows, cols) = pair("the index", position), self.shape
        if not (0 <= row < rows and 0 <= col < cols):
            raise IndexError(f"({row}, {col}) is outside the {rows} x {cols} grid")
        return self._cells.glyph((row, col))

    def weight(self, cell: Pair) -> Amount:
        """The cell's weight, which is 1 if the grid has none."""
        return _core.weight(self._cells, pair("cell", cell))

    def to_map(self, *, max_memory: int | str | None = None, force: bool = False) -> str:
        """The grid as rows of glyphs. Raises ValueError if it has what no map can say.

        A map of digits alone is read back with legend="jump".
        """
        return self._cells.write_map(control_of({"max_memory": max_memory, "force": force}))

    def to_json(self, *, max_memory: int | str | None = None, force: bool = False) -> str:
        """The grid in the JSON format, which can say everything."""
        return self._cells.write_json(control_of({"max_memory": max_memory, "force": force}))

    def __reduce__(self) -> tuple[Any, ...]:
        if self._problem is None:
            return _restore, (self.to_json(), None)
        return _restore, (self.to_json(), self._problem.name, self._problem.definition)

    def __repr__(self) -> str:
        start, goal = (ends[0] if len(ends) == 1 else ends for ends in (self.starts, self.goals))
        return f"<Grid {self.shape[0]} x {self.shape[1]} from {start} to {goal}>"


Grid.__doc__ = (
    f"{Grid.__doc__}\n    Conditions on paths, each of which the value 'none' lifts:\n"
    + "".join(f"        {name}: {text}.\n" for name, (text, _) in CONDITIONS.items())
)


def _restore(text: str, problem: str | None, definition: str | None = None) -> Grid:
    """Pickles of versions up to 0.2.0 name their problem, and do not hold its definition."""
    grid = Grid(text=text)
    if problem is not None:
        grid._problem = (
            _core.Problem.define(definition, problem) if definition else _core.Problem.find(problem)
        )
    return grid
