"""`pathcount gen`: its tests are legal, right by plain solutions, and the same for a seed."""

import functools
import json

import numpy as np
import pytest

PRIME = 1_000_000_007


def count_cells(cells, modulus=None):
    """0 is open, 1 blocked and 2 allows no turn. The goal is not 2."""
    from_above = [1] + [0] * (len(cells[0]) - 1)
    for row in cells:
        from_left = 0
        for col, cell in enumerate(row):
            if cell == 1:
                from_left = from_above[col] = 0
            elif cell == 0:
                both = from_left + from_above[col]
                from_left = from_above[col] = both % modulus if modulus else both
    return from_left


def school(text, modulus=PRIME):
    width, height, puddles = json.loads(f"[{text}]")
    cells = [[0] * width for _ in range(height)]
    for x, y in puddles:
        cells[y - 1][x - 1] = 1
    return count_cells(cells, modulus)


def jump(text):
    board = [list(map(int, line.split())) for line in text.splitlines()[1:]]
    side = len(board)
    paths = [[0] * (side + 9) for _ in range(side + 9)]
    paths[0][0] = 1
    for row in range(side):
        for col, length in enumerate(board[row]):
            if length:
                paths[row + length][col] += paths[row][col]
                paths[row][col + length] += paths[row][col]
    return paths[side - 1][side - 1]


def roads(text):
    (n, m), _, *closed = (tuple(map(int, line.split())) for line in text.splitlines())
    closed = {frozenset((road[:2], road[2:])) for road in closed}
    paths = {(0, 0): 1}
    for a, b in list(np.ndindex(n + 1, m + 1))[1:]:
        before = [(a - 1, b), (a, b - 1)]
        paths[a, b] = sum(paths.get(p, 0) for p in before if frozenset((p, (a, b))) not in closed)
    return paths[n, m]


def glyphs(text):
    return count_cells([[glyph != "." for glyph in row] for row in text.splitlines()[1:]], PRIME)


@functools.cache
def factorials():
    products = [1]
    for factor in range(1, 2_000_000):
        products.append(products[-1] * factor % PRIME)
    inverses = [pow(products[-1], -1, PRIME)]
    for factor in range(len(products) - 1, 0, -1):
        inverses.append(inverses[-1] * factor % PRIME)
    return np.array(products), np.array(inverses[::-1])


def listed(text):
    """Takes away the paths by the first blocked cell that they meet."""
    (*sides, _), *blocked = (tuple(map(int, line.split())) for line in text.splitlines())
    rows, cols = np.array([(1, 1), *sorted(blocked), (sides[0], sides[-1])]).T
    products, inverses = factorials()
    first_met = np.full(len(rows), PRIME - 1)
    for at in range(1, len(rows)):
        (before,) = np.nonzero(cols[:at] <= cols[at])
        down, right = rows[at] - rows[before], cols[at] - cols[before]
        paths = products[down + right] * inverses[down] % PRIME * inverses[right] % PRIME
        first_met[at] = -(paths * first_met[before] % PRIME).sum() % PRIME
    return int(first_met[-1])


SOLUTIONS = {
    "school": school,
    "pedestrian": lambda text: count_cells(json.loads(f"[{text}]")[2], 20170805),
    "jump": jump,
    "boj-3372": jump,
    "boj-1577": roads,
    "leetcode-63": lambda text: count_cells(json.loads(text)),
    "cses-1638": glyphs,
    "atcoder-dp-h": glyphs,
    "atcoder-dp-y": listed,
    "cses-1078": listed,
}


def generate(run, folder, problem, *variant, seed=1):
    """Maps each name to its input and answer, after validating the inputs."""
    done = run("gen", "--problem", problem, "--out", folder, "--seed", seed, *variant)
    assert done.returncode == 0, done.stderr
    inputs = sorted(folder.glob("*.in"))
    done = run("validate", "--problem", problem, *variant, *inputs)
    assert done.returncode == 0, done.stdout
    return {
        path.stem[4:]: (path.read_text(), int(path.with_suffix(".out").read_text()))
        for path in inputs
    }


@pytest.mark.parametrize("problem", SOLUTIONS)
def test_tests_are_legal_and_right(run, tmp_path, problem):
    tests = generate(run, tmp_path, problem)
    assert next(iter(tests)) == "sample-1"
    for name, (text, answer) in tests.items():
        assert SOLUTIONS[problem](text) == answer, name
    random = [answer for name, (_, answer) in tests.items() if name.startswith("random")]
    assert sum(answer > 0 for answer in random) >= 0.75 * len(random) > 10


@pytest.mark.parametrize("problem", SOLUTIONS)
def test_the_smallest_variant(run, tmp_path, problem):
    side = {"jump": 4, "boj-3372": 4, "pedestrian": 1, "boj-1577": 1}.get(problem, 2)
    for name, (text, answer) in generate(run, tmp_path, problem, "--max-side", side).items():
        assert SOLUTIONS[problem](text) == answer, name


def test_a_larger_variant_with_another_modulus(run, tmp_path):
    tests = generate(run, tmp_path, "school", "--mod", 998244353, "--max-side", 150)
    assert "open-150x150" in tests
    assert all(school(text, 998244353) == answer for text, answer in tests.values())


def test_tests_stand_just_past_each_threshold(run, tmp_path):
    exact = [school(text, None) for text, _ in generate(run, tmp_path / "a", "school").values()]
    for threshold in (PRIME, 2**31, 2**32, 2**53, 2**63, 2**64):
        assert any(threshold <= count < 2 * threshold for count in exact)
    answers = [answer for _, answer in generate(run, tmp_path / "b", "jump").values()]
    assert any(float(answer) != answer for answer in answers)
    assert max(answers) > 2**62


def test_the_seed_alone_decides_the_tests(run, tmp_path):
    first, again, other = (
        generate(run, tmp_path / str(number), "jump", seed=seed)
        for number, seed in enumerate((5, 5, 6))
    )
    assert first == again != other


def test_other_files_are_replaced_only_by_force(run, tmp_path):
    options = ["gen", "--problem", "school", "--out", tmp_path]
    (tmp_path / "001-sample-1.out").write_text("mine")
    done = run(*options)
    assert done.returncode == 2
    assert "--force" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run(*options, "--force").returncode == 0
    names = json.loads(run(*options, "--json").stdout)["tests"]
    assert names == sorted(path.stem for path in tmp_path.glob("*.in"))


@pytest.mark.parametrize(
    ("options", "status"),
    [
        (["--problem", "increasing-sequences"], 2),
        (["--problem", "school", "--mod", 0], 2),
        (["--problem", "pedestrian", "--max-side", "1e6"], 3),
    ],
)
def test_refusals_write_nothing(run, tmp_path, options, status):
    assert run("gen", "--out", tmp_path / "test", *options).returncode == status
    assert not (tmp_path / "test").exists()
