"""pathcount.ks, against exact fractions and SciPy."""

import math
from fractions import Fraction

import numpy as np
import pytest

import pathcount

X, Y = [1, 2, 2, 3, 3], [1, 2, 3, 3, 4, 5, 6]


@pytest.mark.parametrize(
    "form",
    [
        list,
        iter,
        lambda values: [Fraction(value, 3) for value in values],
        lambda values: np.array(values, np.uint8)[::-1],
        lambda values: np.array(values, ">f4")[:, None],
        lambda values: np.array(values, object),
    ],
)
def test_any_numbers_serve(form):
    result = pathcount.ks(form(X), form(Y))
    assert result == pytest.approx((3 / 7, 8 / 33, math.log10(8 / 33)), rel=1e-12)


@pytest.mark.parametrize("alternative", ["two-sided", "less", "greater"])
def test_untied_samples_agree_with_scipy(alternative):
    stats = pytest.importorskip("scipy.stats")
    random = np.random.default_rng(5)
    x, y = random.normal(0, 1, 230), random.normal(0.1, 1.3, 170)
    kept = x.copy()
    theirs = stats.ks_2samp(x, y, alternative, method="exact")
    ours = pathcount.ks(x, y, alternative)
    assert ours[:2] == pytest.approx((theirs.statistic, theirs.pvalue), rel=1e-10)
    assert (x == kept).all()


def test_the_logarithm_outlasts_the_p_value():
    result = pathcount.ks(range(1000), range(1000, 2000))
    assert result.pvalue == 0
    assert result.log10_pvalue == pytest.approx(math.log10(2) - math.log10(math.comb(2000, 1000)))


@pytest.mark.parametrize(
    ("x", "error", "words"),
    [
        ([], ValueError, "x is empty"),
        (np.array([]), ValueError, "x is empty"),
        (np.array([2, np.nan, 1]), ValueError, "NaN at index 1"),
        (np.ma.array([1, 2], mask=[0, 1]), ValueError, "masked"),
        (np.ones((2, 2)), ValueError, "one column"),
        ("x.csv", TypeError, "not str"),
        ([1, None], TypeError, "each value of x"),
        (np.array([1j]), TypeError, "each value of x"),
    ],
)
def test_what_is_no_sample_is_refused(x, error, words):
    with pytest.raises(error, match=words):
        pathcount.ks(x, Y)


@pytest.mark.parametrize("form", [list, np.array])
def test_rounding_that_can_make_ties_is_told(form):
    with pytest.warns(RuntimeWarning, match="ties"):
        pathcount.ks(form([2**53, 2**53 + 1]), Y)
