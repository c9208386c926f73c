"""The table, draw and paths commands."""

import base64
import contextlib
import fcntl
import io
import json
import math
import os
import pty
import re
import struct
import subprocess
import termios
import xml.etree.ElementTree as ET

import pytest
from PIL import Image

PUDDLE = ("--size", "3x4", "--block", "1,1")
SVG = "{http://www.w3.org/2000/svg}"
BLOCKED = (104, 114, 132)
EVERY_PATH = (252, 253, 191)
PATH_INK = (64, 224, 255)


def output(run, *arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def in_terminal(command, *arguments, **variables):
    """The output in a terminal of 24 rows and 80 columns."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
    with subprocess.Popen([command, *arguments], stdout=theirs, env=environment):
        os.close(theirs)
        text = b""
        with contextlib.suppress(OSError):
            while piece := os.read(ours, 65536):
                text += piece
    os.close(ours)
    return text.decode().replace("\r", "")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], "1,1,1,1\n1,0,1,2\n1,1,2,4\n"),
        (["--counts", "from"], "4,3,3,1\n1,0,2,1\n1,1,1,1\n"),
        (["--counts", "through"], "4,3,3,1\n1,0,2,2\n1,1,2,4\n"),
        (["--mod", "2", "--window", "1,2:2,3"], "1,0\n0,0\n"),
        (["--approx", "--window", "1,1:1,2"], "0,1.000000000000e+00\n"),
        (["--by-heading", "--window", "2,1:2,3"], "0,1,2\n\n1,1,2\n"),
    ],
)
def test_csv_is_the_bare_matrix(run, options, expected):
    assert output(run, "table", *PUDDLE, "--format", "csv", *options) == expected


def test_json_holds_counts_as_strings(run):
    table = json.loads(output(run, "table", "--size", "60x60", "--json", "--by-heading"))
    assert table["table"][59][59] == str(math.comb(118, 59))
    assert [part["step"] for part in table["by_heading"]] == [[1, 0], [0, 1]]
    assert table["by_heading"][0]["table"][59][3] == str(math.comb(61, 3))
    assert json.loads(output(run, "table", *PUDDLE, "--json", "--mod", "7"))["modulus"] == "7"


def test_text_shows_every_rule(run):
    text = output(run, "table", "--via", "1,2", stdin="2+>.\nv#.0\n....\n")
    assert [line.split()[1:] for line in text.splitlines()[3:6]] == [
        ["1S", "0+", "1>", "1"],
        ["0v", "#", "0*", "1"],
        ["1", "1", "1", "1G"],
    ]
    assert [line.split()[1:] for line in text.splitlines()[10:12]] == [list("2..."), list(".#.0")]
    assert "\033" not in text


def test_axes_follow_the_problem(run):
    lines = output(run, "table", "--problem", "school", stdin="3, 2, [[1, 2]]").splitlines()
    assert [line.split() for line in lines[2:5]] == [
        ["y\\x", "1", "2", "3"],
        ["1", "1S", "1", "1"],
        ["2", "#", "1", "2G"],
    ]


def test_a_cell_is_explained_as_a_sum(run):
    grid = "...\n.+.\n...\n"
    terms = json.loads(output(run, "table", "--explain", "1,2", "--json", stdin=grid))["terms"]
    assert [(term["cell"], term["count"]) for term in terms] == [([0, 2], "1"), ([1, 1], "1")]
    assert "straight" in output(run, "table", "--explain", "1,2", stdin=grid)
    assert "+ 0  from (1, 1), which is blocked" in output(run, "table", *PUDDLE, "--explain", "1,2")


@pytest.mark.parametrize(
    ("size", "counts", "mark"),
    [("1e9x1e9", "to", "S"), ("1e9x1e9", "from", "G"), ("200x200", "through", "S")],
)
def test_a_large_table_fits_the_terminal(command, size, counts, mark):
    text = in_terminal(command, "table", "--size", size, "--counts", counts)
    lines = re.sub("\033[^m]*m", "", text).splitlines()
    assert "\033[48;5;" in text
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80
    assert re.search(rf"\d{mark}", "".join(lines))
    assert "--window" in text
    assert ("rounded" in text) == (counts == "through")


def test_no_color_is_honoured(command, run):
    assert in_terminal(command, "table", *PUDDLE, NO_COLOR="1") == output(run, "table", *PUDDLE)


def test_paths_by_order_and_rank(run):
    in_order = ["DDRRR", "RRDDR", "RRDRD", "RRRDD"]
    assert output(run, "paths", *PUDDLE, "--list", "all").split() == in_order
    assert json.loads(output(run, "paths", *PUDDLE, "--list", 2, "--json"))["paths"] == in_order[:2]
    assert output(run, "paths", *PUDDLE, "--rank", "rrdrd") == "2\n"
    last = math.comb(198, 99) - 1
    assert output(run, "paths", "--size", "100x100", "--nth", last) == "R" * 99 + "D" * 99 + "\n"
    assert output(run, "paths", "--size", "1x1", "--list", 5) == "\n"
    assert output(run, "paths", "--list", 5, "--json", stdin=".#\n#.\n") == '{"paths": []}\n'


def test_other_steps_have_letters(run):
    done = run("paths", "--size", "2x2", "--steps", "1,0 0,1 1,1", "--list", "all")
    assert done.stdout.split() == ["A", "DR", "RD"]
    assert "A is 1,1" in done.stderr


def test_a_sample_names_the_seed_that_repeats_it(run):
    first = run("paths", "--size", "30x30", "--sample", 5)
    seed = re.search(r"--seed (\d+)", first.stderr)[1]
    assert output(run, "paths", "--size", "30x30", "--sample", 9, "--seed", seed).startswith(
        first.stdout
    )
    assert len(set(first.stdout.split())) == 5


def test_a_png_is_shaded_by_share(run, tmp_path):
    output(run, "draw", *PUDDLE, "-o", tmp_path / "plain.png")
    output(run, "draw", *PUDDLE, "-o", tmp_path / "path.PNG", "--path", "DDRRR")

    def middle(name, row, col):
        picture = Image.open(tmp_path / name).convert("RGB")
        side = picture.width // 4
        return picture.getpixel((col * side + side // 2, row * side + side // 2))

    assert middle("plain.png", 1, 1) == BLOCKED
    assert middle("plain.png", 0, 0) == EVERY_PATH
    # 1, 2, 3 and 4 paths pass through these cells.
    light = [sum(middle("plain.png", *cell)) for cell in [(1, 0), (1, 2), (0, 1), (0, 0)]]
    assert light == sorted(set(light))
    assert middle("path.PNG", 2, 1) == PATH_INK
    assert middle("path.PNG", 0, 1) != PATH_INK


def test_an_svg_has_counts_and_a_legend(run, tmp_path):
    output(run, "draw", "--size", "8x8", "--straight", "7,0", "-o", tmp_path / "a.svg")
    words = [text.text for text in ET.parse(tmp_path / "a.svg").iter(SVG + "text")]
    assert {"start", "goal", "straight", "100%"} <= set(words)
    assert words.count(str(math.comb(14, 7) - 1)) == 2


@pytest.mark.parametrize("size", ["1x1", "1x5000", "5000x1", "9000x300"])
def test_any_shape_is_drawn_within_bounds(run, tmp_path, size):
    output(run, "draw", "--size", size, "-o", tmp_path / "a.png")
    output(run, "draw", "--size", size, "-o", tmp_path / "a.svg")
    assert max(Image.open(tmp_path / "a.png").size) <= 4096
    images = list(ET.parse(tmp_path / "a.svg").iter(SVG + "image"))
    assert len(images) == (size != "1x1")
    for image in images:
        inner = Image.open(io.BytesIO(base64.b64decode(image.get("href").split(",")[1])))
        inner.load()
        assert max(inner.size) <= 1024


def test_the_picture_in_the_docs_is_current(run, root, tmp_path):
    output(run, "draw", "examples/city.txt", "-o", tmp_path / "city.svg")

    def words(path):
        return [text.text for text in ET.parse(path).iter(SVG + "text")]

    assert words(tmp_path / "city.svg") == words(root / "docs/images/city.svg")


def test_a_picture_never_replaces_its_grid(run, tmp_path):
    grid = tmp_path / "grid.png"
    Image.new("L", (3, 3), 255).save(grid)
    before = grid.read_bytes()
    assert run("draw", grid, "-o", grid).returncode == 2
    assert grid.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["table", *PUDDLE, "--window", "0,0:3,3"], 2, "outside the 3 x 4 grid"),
        (["table", *PUDDLE, "--window", "0,0"], 2, "--window"),
        (["table", *PUDDLE, "--counts", "over"], 2, "to, from or through"),
        (["table", *PUDDLE, "--json", "--format", "csv"], 2, "--json"),
        (["table", *PUDDLE, "--explain", "0,0", "--format", "csv"], 2, "CSV"),
        (["table", "--size", "1e5x1e5"], 3, "needs about"),
        (["table", "--size", "1e8x1e8", "--explain", "9e7,9e7"], 3, "a cell nearer the start"),
        (["table", "--size", "1e8x1e8", "--counts", "through"], 3, "the goal closer"),
        (["paths", *PUDDLE], 2, "--list"),
        (["paths", *PUDDLE, "--rank", "RDRRD"], 2, "move 2 (D from (0, 1))"),
        (["paths", *PUDDLE, "--nth", "4"], 2, "from 0 to 3"),
        (["paths", *PUDDLE, "--list", "1", "--seed", "1"], 2, "--sample"),
        (["paths", *PUDDLE, "--block", "2,3", "--sample", "1"], 2, "the goal (2, 3) is blocked"),
        (["paths", *PUDDLE, "--sample", "1e18"], 3, "needs about"),
        (["paths", "--size", "1e6x1e6", "--sample", "1"], 3, "needs about"),
        (["draw", *PUDDLE, "-o", "a.gif"], 2, "FILE.svg"),
        (["draw", *PUDDLE, "-o", "a.svg", "--path", "DR"], 2, "--path: move 2"),
        (["draw", *PUDDLE, "-o", "absent/a.svg"], 2, "absent/a.svg"),
        (["draw", "--size", "1e9x1e9", "-o", "a.png"], 3, "needs about"),
    ],
)
def test_refusals(run, tmp_path, arguments, status, words):
    done = run(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr
    assert not list(tmp_path.iterdir())
