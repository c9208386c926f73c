"""Count the paths through a grid, find the cheapest, and see where they go.

>>> import pathcount
>>> pathcount.count(["....", ".#..", "...."])
4

`help(pathcount.Grid)` lists the forms of a grid and the options that every function takes.
"""

from ._best import Best, best
from ._core import LimitError
from ._core import version as __version__
from ._counts import Plan, count, plan, problems, share, solve, why_zero
from ._grid import Grid
from ._ks import KsResult, ks
from ._options import Options
from ._paths import Paths, paths
from ._pictures import Picture, draw
from ._sources import SkippedInputWarning
from ._tables import Explanation, Term, explain, table

__all__ = [
    "Best",
    "Explanation",
    "Grid",
    "KsResult",
    "LimitError",
    "Options",
    "Paths",
    "Picture",
    "Plan",
    "SkippedInputWarning",
    "Term",
    "__version__",
    "best",
    "count",
    "draw",
    "explain",
    "ks",
    "paths",
    "plan",
    "problems",
    "share",
    "solve",
    "table",
    "why_zero",
]
