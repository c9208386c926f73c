"""The exact two-sample Kolmogorov-Smirnov test."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, SupportsFloat

from . import _core
from ._options import Options, control_of
from ._sources import warn

ROUNDED = "{}: whole numbers beyond 2**53 are rounded, which can make ties; subtract a constant"


class KsResult(NamedTuple):
    """The statistic D and its p-value. `pvalue` is 0.0 below 1e-323, but its logarithm goes on."""

    statistic: float
    pvalue: float
    log10_pvalue: float


def doubles_of_array(name: str, sample: Any) -> bytes:
    import numpy as np

    if np.ma.is_masked(sample):
        raise ValueError(f"{name} has masked values; leave them out with its compressed() method")
    values = np.asarray(sample)
    if sum(side > 1 for side in values.shape) > 1 or values.ndim == 0:
        raise ValueError(f"{name} has the shape {values.shape}; give one column or row")
    if values.dtype.kind not in "biuf":
        return doubles_of(name, values.astype(str if values.dtype.kind in "mM" else object).flat)
    doubles = values.astype(np.float64).ravel()
    if values.dtype.kind in "iu" and np.abs(doubles).max(initial=0) >= 2**53:
        warn(ROUNDED.format(name), RuntimeWarning)
    # NumPy sorts with vector instructions. A NaN stays in its place, which the error names.
    if not np.isnan(doubles).any():
        doubles.sort()
    return doubles.tobytes()


def doubles_of(name: str, sample: Any) -> bytes:
    if isinstance(sample, str | bytes | bytearray | Mapping) or not isinstance(sample, Iterable):
        raise TypeError(f"{name}: expected a list or array of numbers, not {type(sample).__name__}")
    values = list(sample)
    try:
        doubles = array("d", values)
    except (TypeError, OverflowError) as error:
        raise type(error)(f"each value of {name}: {error}") from None
    if any(
        isinstance(end(values, default=0), int) and abs(end(doubles, default=0)) >= 2**53
        for end in (min, max)
    ):
        warn(ROUNDED.format(name), RuntimeWarning)
    return doubles.tobytes()


def ks(
    x: Iterable[SupportsFloat],
    y: Iterable[SupportsFloat],
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    *,
    progress: Callable[[float | None], object] | None = None,
) -> KsResult:
    """The exact p-value, conditional on any ties, with relative error under 1e-9.

    >>> round(ks([1, 2, 2, 3, 3], [1, 2, 3, 3, 4, 5, 6]).pvalue, 6)
    0.242424

    Args:
        x: With `y`, the samples: lists, arrays or other iterables of numbers, compared as floats.
            A NaN or an empty sample is a ValueError.
        alternative: As in R and SciPy, "greater" says that the distribution function of `x` is
            above that of `y` somewhere, so that the values of `x` tend to be the smaller ones.
        progress: As for `Grid`.
    """
    first, second = (
        (doubles_of_array if hasattr(sample, "__array__") else doubles_of)(name, sample)
        for name, sample in (("x", x), ("y", y))
    )
    options: Options = {"progress": progress}
    return KsResult(*_core.ks(first, second, str(alternative), control_of(options)))
