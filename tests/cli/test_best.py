"""Weights, steps in any direction and sets of ends, through best, table, paths and draw."""

import json
import xml.etree.ElementTree as ET

import pytest

# The paths DR and RD have the sums 1 + 5 + 2 and 1 + 3 + 2.
SQUARE = "1 3\n5 2\n"
WEIGHTS = ("--legend", "weights")


def output(run, *arguments, stdin=SQUARE):
    done = run(*arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_best_prints_the_sum_or_none(run):
    assert output(run, "best", *WEIGHTS, "--min") == "6\n"
    assert output(run, "best", *WEIGHTS, "--max") == "8\n"
    assert output(run, "best", *WEIGHTS, "--min", "--block", "1,1") == "none\n"
    refused = run("best", *WEIGHTS, stdin=SQUARE)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "--min or --max" in refused.stderr


def test_weights_from_a_pipe_are_read_once(run):
    assert output(run, "best", "--size", "2x2", "--weights", "-", "--min") == "6\n"


def test_a_picture_never_replaces_its_weights(run, tmp_path):
    output(run, "draw", "--size", "2x2", "-o", tmp_path / "w.png")
    before = (tmp_path / "w.png").read_bytes()
    done = run("draw", "--size", "2x2", "--weights", "w.png", "-o", "./w.png", cwd=tmp_path)
    assert "would replace" in done.stderr
    assert (tmp_path / "w.png").read_bytes() == before


def test_best_in_json(run):
    found = json.loads(output(run, "best", *WEIGHTS, "--max", "--json"))
    assert found.pop("stops") == [[0, 0], [1, 0], [1, 1]]
    assert found == {"sum": "8", "count": "1", "start": [0, 0], "path": "DR", "keep": "max"}
    none = json.loads(output(run, "best", *WEIGHTS, "--max", "--json", "--turns", "2"))
    assert (none["sum"], none["count"], none["path"], none["stops"]) == (None, "0", None, None)


def test_a_cell_that_no_path_reaches_is_blank(run):
    table = ("table", *WEIGHTS, "--min", "--sums", "--start", "0,1")
    assert output(run, *table, "--format", "csv") == ",3\n,5\n"
    assert json.loads(output(run, *table, "--json"))["table"] == [[None, "3"], [None, "5"]]
    assert output(run, *table).splitlines()[3].split() == ["0", "3S"]
    assert "--min" in run("table", *WEIGHTS, "--sums", stdin=SQUARE).stderr


def test_the_move_that_won_is_marked(run):
    cell = ("table", *WEIGHTS, "--min", "--sums", "--explain", "1,1")
    assert [line[:16] for line in output(run, *cell).splitlines()[2:5]] == [
        "* 6  from (0, 1)",
        "  8  from (1, 0)",
        "= 6",
    ]
    terms = json.loads(output(run, *cell, "--json"))["terms"]
    assert [(term["sum"], term["best"]) for term in terms] == [("6", True), ("8", False)]


def test_paths_name_their_start(run):
    ends = ("paths", *WEIGHTS, "--start", "top", "--goal", "bottom")
    in_order = ["0,0 D", "0,0 DR", "0,0 RD", "0,1 D"]
    assert output(run, *ends, "--list", "all").splitlines() == in_order
    assert output(run, *ends, "--rank", "0,1 d") == "3\n"
    assert "several starts" in run(*ends, "--rank", "D", stdin=SQUARE).stderr
    assert "sum is 8" in run(*ends, "--min", "--rank", "0,0 DR", stdin=SQUARE).stderr


def test_count_and_draw_name_the_steps_that_find_a_path(run, tmp_path):
    for command in (["count"], ["draw", "-o", tmp_path / "none.png"]):
        done = run(*command, stdin="G.\n.S\n")
        assert done.returncode == 0
        assert "--steps four with --min finds one" in done.stderr
    assert "--steps" not in run("count", "--size", "2x2", "--turns", "3").stderr


def test_a_picture_shows_weights(run, tmp_path):
    output(run, "draw", *WEIGHTS, "--min", "-o", tmp_path / "a.svg", stdin="11 33\n55 22\n")
    words = {text.text for text in ET.parse(tmp_path / "a.svg").iterfind(".//{*}text")}
    assert {"11", "33", "55", "22", "weight"} <= words


def test_too_many_states_are_refused(run):
    done = run("count", "--size", "3000x3000", "--divisible-by", "1e9")
    assert (done.returncode, done.stdout) == (3, "")
    assert "--divisible-by" in done.stderr


@pytest.mark.parametrize(
    ("name", "start", "goal", "cells", "routes"),
    [
        ("random-32-32-10", "31,0", "0,31", "63", "647099685221000"),
        ("room-64-64-8", "1,1", "63,63", "131", "317266034803200"),
    ],
)
def test_routes_on_published_maps(run, shared, name, start, goal, cells, routes):
    path = shared / "data/moving-ai" / f"{name}.map"
    route = (path, "--steps", "four", "--min", "--start", start, "--goal", goal)
    assert output(run, "best", *route) == cells + "\n"
    for method in ("sweep", "reference"):
        assert output(run, "count", *route, "--method", method) == routes + "\n"
