"""The least or greatest sum of a path."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import total_ordering
from typing import TYPE_CHECKING, Any

from . import _core
from ._grid import Grid, Source
from ._options import Keep, Modulus, Options, Position, choice, control_of, numbers_of
from ._paths import Letters

if TYPE_CHECKING:
    from decimal import Decimal

    from typing_extensions import Unpack

    from ._options import Amount

    Count = int | Decimal | None


@total_ordering
class Best(Sequence[Any]):
    """The best sum, how many paths have it, and the start and the letters of the first of them.

    It unpacks and compares as a tuple of those four. `stops` lists the cells of the path.
    """

    __module__ = "pathcount"
    __match_args__ = _fields = ("sum", "count", "start", "path")

    def __init__(
        self,
        sum: Amount,
        count: Count | Callable[[], Count],
        start: Position,
        path: str,
        stops: list[Position],
    ) -> None:
        self.sum = sum
        self._count = count
        self.start = start
        self.path = path
        self.stops = stops

    @property
    def count(self) -> Count:  # type: ignore[override]
        """None where the best paths are endless, or their sums are reals that may tie.

        It is found when it is first read, which can take far longer than finding the path.
        """
        if callable(self._count):
            self._count = self._count()
        return self._count

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(getattr(self, name) for name in self._fields[index])
        return getattr(self, self._fields[index])

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Best | tuple) else NotImplemented

    def __lt__(self, other: Best) -> bool:
        return self.sum < other[0] if self.sum != other[0] else tuple(self) < tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __reduce__(self) -> tuple[Any, ...]:
        return Best, (*self, self.stops)

    def __repr__(self) -> str:
        return f"Best({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"


def best(
    grid: Source = None,
    which: Keep | None = None,
    *,
    mod: Modulus = None,
    approx: bool = False,
    exact: bool = False,
    **options: Unpack[Options],
) -> Best | None:
    """The path of least or greatest sum, or None if there is no path.

    >>> best([[1, 3], [2, 1]], "min", legend="weights")
    Best(sum=4, count=1, start=(0, 0), path='DR')

    Args:
        grid: With `options`, as for `Grid`. Without weights, every cell weighs 1.
        which: "min" or "max". It may be left out if the grid or its problem keeps one of them.
        mod: With `approx` and `exact`, the kind of number for `count`. It does not change the sum.
    """
    if which and options.get("keep") not in (None, which):
        raise ValueError(f"which={which!r} and keep={options['keep']!r} disagree; keep one")
    known = Grid(grid, **options)
    least = choice("which", which or known._cells.keep(), "min", "max")
    cells = Grid(known, keep="min" if least else "max")._cells
    numbers = numbers_of(mod, approx, exact, known._problem)
    found = _core.best(cells, control_of(options))
    if found is None:
        return None
    total, letters, stops = found
    path = Letters(letters)
    path.start = stops[0]

    def count() -> Count:
        return _core.count_best(cells, numbers, control_of(options))

    return Best(total, count, stops[0], path, stops)
