"""Tables, paths and pictures."""

import io
import math
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import pathcount

TOWN = ["....", ".#..", "...."]


def test_tables_agree_with_the_table_method(textbook, random_maps):
    for rows in random_maps(20, 60):
        expected = np.array(textbook(rows).table, object)
        assert pathcount.table(rows).tolist() == expected.tolist()
        residues = pathcount.table(rows, mod=2**61 - 1)
        assert residues.dtype == np.int64
        assert residues.tolist() == (expected % (2**61 - 1)).tolist()
        np.testing.assert_allclose(pathcount.table(rows, approx=True), expected.astype(float), 1e-9)


def test_kinds_and_parts_of_tables():
    assert pathcount.table(TOWN, "from").tolist() == [[4, 3, 3, 1], [1, 0, 2, 1], [1, 1, 1, 1]]
    assert pathcount.table(TOWN, "through").tolist() == [[4, 3, 3, 1], [1, 0, 2, 2], [1, 1, 2, 4]]
    assert pathcount.table(TOWN, window=((1, 2), (2, 3))).tolist() == [[1, 2], [2, 4]]
    assert pathcount.table(size=(3, 4), by_heading=True)[2, 3].tolist() == [4, 6]
    assert pathcount.table(TOWN, log10=True)[1, 1] == -math.inf
    with pytest.raises(ValueError):
        pathcount.table(TOWN, window=((0, 0), (3, 3)))


def test_a_table_never_overflows_to_infinity():
    with pytest.raises(pathcount.LimitError, match="log10"):
        pathcount.table(size=(601, 601), approx=True)
    logarithms = pathcount.table(size=(601, 601), log10=True)
    assert logarithms[-1, -1] == pytest.approx(math.log10(math.comb(1200, 600)), abs=1e-9)


def test_a_table_never_underflows_to_zero():
    halved = {"size": (1, 1101), "factor": {"all": "1/2"}}
    with pytest.raises(pathcount.LimitError, match="log10"):
        pathcount.table(**halved, approx=True)
    assert pathcount.table(**halved, log10=True)[0, -1] == pytest.approx(1100 * math.log10(0.5))


def test_explain():
    explained = pathcount.explain(size=(3, 4))
    assert explained.total == 10
    assert sorted(explained.terms) == [((1, 3), (1, 0), 4), ((2, 2), (0, 1), 6)]
    assert "10" in str(explained)


def test_paths_agree_with_enumeration(textbook, random_maps):
    for rows in random_maps(40, 6):
        expected = sorted(textbook(rows).paths())
        paths = pathcount.Paths(rows)
        assert list(pathcount.paths(rows)) == list(paths) == expected
        assert [paths.nth(rank) for rank in range(paths.total())] == expected
        assert [paths.rank(path) for path in expected] == list(range(len(expected)))


def test_ranks_beyond_64_bits_from_several_threads():
    paths = pathcount.Paths(size=(101, 101))
    last = math.comb(200, 100) - 1
    ranks = [0, 255, 256, 2**64, 2**128 - 1, last]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda rank: paths.rank(paths.nth(rank)), ranks)) == ranks
    assert paths.nth(last) == "R" * 100 + "D" * 100
    assert next(pathcount.paths(size=(101, 101))) == "D" * 100 + "R" * 100
    for rank in (-1, last + 1):
        with pytest.raises(ValueError):
            paths.nth(rank)


def test_samples_and_stops(run):
    paths = pathcount.Paths(size=(30, 30))
    printed = run("paths", "--size", "30x30", "--sample", 5, "--seed", 7).stdout.split()
    assert paths.sample(5, seed=7) == printed != paths.sample(5)
    assert pathcount.Paths(["2..", "...", "..."]).stops("RDD") == [(0, 0), (0, 2), (1, 2), (2, 2)]


def test_pictures_show_in_a_notebook_and_are_saved(tmp_path):
    svg, png = pathcount.draw(TOWN, path="DDRRR"), pathcount.draw(TOWN, format="png")
    assert ElementTree.fromstring(svg._repr_svg_()).tag.endswith("svg")
    assert Image.open(io.BytesIO(png._repr_png_())).format == "PNG"
    assert svg._repr_png_() is png._repr_svg_() is None
    svg.save(tmp_path / "town.svg")
    assert (tmp_path / "town.svg").read_bytes() == svg.data != pathcount.draw(TOWN).data
    with pytest.raises(ValueError, match="format='png'"):
        svg.save(tmp_path / "town.png")
    with pytest.raises(OSError):
        svg.save(tmp_path / "absent/town.svg")


def test_a_diagonal_is_one_axis():
    catalan = pathcount.table(size=(6, 9), within="c <= r", diagonal=True)
    assert catalan.tolist() == [1, 1, 2, 5, 14, 42]
    parts = pathcount.table(size=(3, 3), mod=7, by_heading=True, diagonal=True)
    assert parts.tolist() == [[0, 0], [1, 1], [3, 3]]


def test_a_worksheet_is_that_of_the_command(run, tmp_path):
    run("draw", "--size", "3x4", "--filled", 7, "--by-heading", "-o", tmp_path / "sheet.svg")
    picture = pathcount.draw(size=(3, 4), filled=7, by_heading=True)
    assert picture.data == (tmp_path / "sheet.svg").read_bytes()
    assert pathcount.draw(size=(3, 4), theme="light").data != pathcount.draw(size=(3, 4)).data
