"""The keywords that change a grid, as the library takes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from . import _core
from ._options import Options, Position, choice, integers, pair, pairs, whole

#: The keywords that take a list of cells or a mask.
CELL_LISTS = ("blocked", "straight", "via")


def mask_shape(cells: Any) -> tuple[int, ...] | None:
    """None unless the cells are given as booleans, in an array or in lists."""
    if hasattr(cells, "__array__"):
        array = cells.__array__()
        return array.shape if array.dtype.kind == "b" else None
    if not (isinstance(cells, list | tuple) and cells and hasattr(cells[0], "__len__")):
        return None
    if not all(type(cell).__name__ in ("bool", "bool_") for cell in cells[0]):
        return None
    return len(cells), *sorted({len(row) for row in cells})


def masks_of(options: Options) -> dict[str, tuple[int, ...]]:
    """The shape of each mask among the options."""
    shapes = {name: mask_shape(options.get(name)) for name in CELL_LISTS}
    return {name: shape for name, shape in shapes.items() if shape is not None}


def cells_of(name: str, cells: Any) -> list[Position]:
    shape = mask_shape(cells)
    if shape is None:
        return pairs(name, cells)
    if len(shape) != 2:
        raise ValueError(f"{name}: a mask needs a boolean for each cell, in rows of one length")
    if hasattr(cells, "__array__"):
        rows, cols = cells.__array__().nonzero()
        return list(zip(rows.tolist(), cols.tolist()))
    return [(r, c) for r, row in enumerate(cells) for c, chosen in enumerate(row) if chosen]


def texts_of(texts: str | Iterable[str] | None) -> Iterable[str]:
    return [texts] if isinstance(texts, str) else () if texts is None else texts


def ends_of(name: str, one: Any, several: Any) -> list[Position | str]:
    if one is not None and several is not None:
        raise ValueError(f"{name}= and {name}s= cannot be used together; keep one")
    if several is None:
        return [] if one is None else [one if isinstance(one, str) else pair(name, one)]
    ends: list[Position | str] = [
        end if isinstance(end, str) else pair(f"each of {name}s", end) for end in texts_of(several)
    ]
    if not ends:
        raise ValueError(f"{name}s: the list is empty; give at least one")
    return ends


def turns_of(turns: Any) -> tuple[int, int]:
    if isinstance(turns, str):
        return _core.parse_turns(turns)
    if isinstance(turns, range):
        raise TypeError("turns: a range leaves out its end; write (least, most)")
    return pair(
        "turns", turns if isinstance(turns, Iterable) else (turns, turns), ("least", "most")
    )


def add_conditions(overrides: _core.Overrides, options: Options) -> None:
    if (keep := options.get("keep")) is not None:
        overrides.keep(not choice("keep", keep, "min", "max"))
    if (order := options.get("order")) is not None:
        overrides.order(choice("order", order, "rising", "falling"))
    if options.get("clear_corners"):
        overrides.clear_corners()
    for word in texts_of(options.get("avoid")):
        overrides.avoid(word)
    if (turns := options.get("turns")) is not None:
        overrides.turns(turns_of(turns))
    if (divisor := options.get("divisible_by")) is not None:
        overrides.divisible_by(whole("divisible_by", divisor))
    if (heading := options.get("heading")) is not None:
        overrides.heading(pair("heading", heading, ("rows", "cols")))


def overrides_of(options: Options, weights: _core.Grid | None) -> _core.Overrides:
    """`weights` is the table of that keyword, read as a grid."""
    overrides = _core.Overrides()
    overrides.starts(ends_of("start", options.get("start"), options.get("starts")))
    overrides.goals(ends_of("goal", options.get("goal"), options.get("goals")))
    if isinstance(steps := options.get("steps"), str):
        overrides.steps(_core.parse_steps(steps))
    elif steps is not None:
        overrides.steps(pairs("steps", steps, ("rows", "cols")))
    for name in CELL_LISTS:
        getattr(overrides, name)(cells_of(name, options.get(name)))
    if isinstance(jumps := options.get("jumps"), Mapping):
        jumps = [(*pair("each key of jumps", at), length) for at, length in jumps.items()]
    for jump in () if jumps is None else jumps:
        overrides.jump(*integers("each of jumps", jump, ("row", "col", "length")))
    for inequality in texts_of(options.get("within")):
        overrides.within(inequality)
    if weights is not None:
        overrides.weights(weights)
    add_conditions(overrides, options)
    return overrides
