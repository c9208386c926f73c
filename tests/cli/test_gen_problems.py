"""The generated tests of the later problems are legal and right, and catch the usual mistakes."""

import contextlib
import functools
import itertools
import math

import plain_solutions as plain
import pytest
from plain_solutions import FAR, FOUR, PRIME, SOLUTIONS, cells_of, numbers, table


@pytest.fixture(scope="module")
def generated(run, tmp_path_factory):
    """Maps a problem to the path, input and output of each of its tests."""

    @functools.cache
    def tests_of(problem):
        folder = tmp_path_factory.mktemp(problem)
        done = run("gen", "--problem", problem, "--out", folder)
        assert done.returncode == 0, done.stderr
        return [
            (path, path.read_text(), path.with_suffix(".out").read_text())
            for path in sorted(folder.glob("*.in"))
        ]

    return tests_of


@pytest.mark.parametrize("problem", SOLUTIONS)
def test_tests_are_legal_and_right(run, generated, problem):
    tests = generated(problem)
    done = run("validate", "--problem", problem, *(path for path, _, _ in tests))
    assert done.returncode == 0, done.stdout
    for path, text, output in tests:
        assert f"{SOLUTIONS[problem](text)}\n" == output, path.name
    path, _, output = tests[-1]
    assert run("solve", "--problem", problem, path).stdout == output
    random = [output for path, _, output in tests if "random" in path.name]
    assert sum(output not in ("0\n", "[0,0]\n") for output in random) >= 0.7 * len(random) > 5


def greedy(text, pick, choices):
    """`choices` gives the columns that may follow one. A test with a tie tells nothing."""
    total, col = 0, None
    for row in table(text):
        allowed = range(len(row)) if col is None else choices(col)
        if len({row[each] for each in allowed}) < len(allowed):
            return None
        col = pick(allowed, key=row.__getitem__)
        total += row[col]
    return total


def wrap_around(text):
    sums, *rows = table(text)
    for row in rows:
        sums = [weight + min(sums[col - 1], *sums[col : col + 2]) for col, weight in enumerate(row)]
    return min(sums)


def row_overwritten(text, pick):
    sums, *rows = table(text)
    for row in rows:
        for col, weight in enumerate(row):
            sums[col] = weight + pick(sums[max(col - 1, 0) : col + 2])
    return pick(sums)


def assumes_square(text):
    rows = table(text)
    side = len(rows)
    return plain.corner_to_corner(str([(row + [FAR] * side)[:side] for row in rows]), min)


def visited_once(text):
    rows = table(text)
    goal, seen = (len(rows) - 1, len(rows[0]) - 1), set()
    lower = dict(plain.lower_neighbours(rows))

    def walk(cell):
        if cell == goal or cell in seen:
            return int(cell == goal)
        seen.add(cell)
        return sum(map(walk, lower[cell]))

    return walk((0, 0))


def not_strict(text):
    """Breaks every tie in row order, so that a path may move between equal heights."""
    rows, order = table(text), itertools.count()
    return plain.longest_climb(str([[cell * 10**6 + next(order) for cell in row] for row in rows]))


def stale_stickers(text):
    """Takes the best over a table that is never cleared."""
    answers = map(int, plain.stickers(text).split())
    return "\n".join(map(str, itertools.accumulate(answers, max)))


def wrapped(number):
    return (number + 2**31) % 2**32 - 2**31


def three_residues(text):
    rows, cols = numbers(text)
    if rows * cols > 10_000:
        return None
    paths = {(-1, -1): 1}
    for r, c in itertools.product(range(rows), range(cols)):
        before = sum(paths.get(at, 0) for at in ((r - 1, c), (r, c - 1), (r - 1, c - 1)))
        paths[r, c] = int(math.fmod(wrapped(before), PRIME))
    return paths[rows - 1, cols - 1]


def factorials(text):
    a, b = (side - 1 for side in plain.arguments(text))
    below = wrapped(math.factorial(a) * math.factorial(b))
    return wrapped(math.factorial(a + b)) // below if below else None


MISTAKES = [
    ("greedy", "boj-1149", lambda text: greedy(text, min, lambda col: {0, 1, 2} - {col})),
    ("greedy", "boj-1932", lambda text: greedy(text, max, lambda col: (col, col + 1))),
    ("zero-border", "leetcode-64", lambda text: plain.corner_to_corner(text, min, border=0)),
    ("zero-best", "leetcode-931", lambda text: min(0, plain.falling(text, min))),
    ("wrap-around", "leetcode-931", wrap_around),
    ("one-goal", "leetcode-120", lambda text: sum(row[-1] for row in table(text))),
    (
        "any-column",
        "boj-2096",
        lambda text: f"{sum(map(max, table(text)))} {sum(map(min, table(text)))}",
    ),
    (
        "row-overwritten",
        "boj-2096",
        lambda text: f"{row_overwritten(text, max)} {row_overwritten(text, min)}",
    ),
    ("assumes-square", "leetcode-64", assumes_square),
    ("no-skip", "boj-9465", lambda text: plain.stickers(text, skips=False)),
    ("unreachable-as-zero", "leetcode-1301", lambda text: plain.max_score(text, (0, 0))),
    ("ties-dropped", "leetcode-1301", lambda text: plain.max_score(text, ties=False)),
    ("two-directions", "boj-1520", lambda text: plain.downhill(text, FOUR[:2])),
    ("visited-once", "boj-1520", visited_once),
    ("not-strict", "leetcode-329", not_strict),
    ("steps-not-cells", "boj-1937", lambda text: plain.longest_climb(text) - 1),
    ("corner-cut", "boj-17070", lambda text: plain.pipe(text, cuts_corners=True)),
    ("heading-ignored", "boj-17484", lambda text: plain.falling(text, min)),
    ("one-heading", "boj-17484", lambda text: plain.moon(text, keeps_every_heading=False)),
    ("first-step-turns", "usaco-walking-home", lambda text: plain.walking_home(text, 1)),
    (
        "via-last-column",
        "boj-10164",
        lambda text: plain.via(text, lambda k, m: (k // m, k % m - 1)),
    ),
    ("horse-cell-open", "luogu-p1002", lambda text: plain.pawn(text, distances=(5,))),
    ("negative-binomial", "atcoder-abc145-d", lambda text: plain.knight(text, when_negative=1)),
    ("overflow-32", "luogu-p1002", lambda text: wrapped(plain.pawn(text))),
    ("overflow-32", "boj-17069", lambda text: wrapped(plain.pipe(text))),
    ("overflow-32", "boj-14494", three_residues),
    ("overflow-32", "leetcode-62", factorials),
    ("missing-modulus", "boj-5569", lambda text: plain.commute(text, last_modulus=FAR)),
    ("stale-state", "boj-9465", stale_stickers),
]


@pytest.mark.parametrize(
    ("problem", "wrong"), [row[1:] for row in MISTAKES], ids=[row[0] for row in MISTAKES]
)
def test_a_mistake_fails_a_small_test_that_is_no_sample(generated, problem, wrong):
    small = [
        (text, output)
        for path, text, output in generated(problem)
        if len(text) < 3000 and "sample" not in path.name
    ]
    assert any(str(wrong(text)) not in ("None", output.strip()) for text, output in small)


def calls_with_a_bad_memo(text, moves_of, combine, unknown):
    """The calls from the top left when `unknown` means "not computed", without making them."""
    rows = table(text)

    @functools.cache
    def visit(cell):
        onward = [visit(each) for each in moves_of(rows, *cell)]
        value = combine(rows, cell, [value for value, _ in onward])
        return value, 1 + sum(calls if found == unknown else 1 for found, calls in onward)

    with contextlib.suppress(RecursionError):
        return visit((0, 0))[1]
    return 0


def test_a_memo_that_forgets_one_value_runs_out_of_time(generated):
    def descents(rows, r, c):
        beside = [(r + down, c + right) for down, right in FOUR]
        inside = [(a, b) for a, b in beside if 0 <= a < len(rows) and 0 <= b < len(rows[0])]
        return [(a, b) for a, b in inside if rows[a][b] < rows[r][c]]

    def paths(rows, cell, onward):
        return sum(onward) + (cell == (len(rows) - 1, len(rows[0]) - 1))

    def falls(rows, r, c):
        return [(r + 1, b) for b in (c - 1, c, c + 1) if 0 <= b < len(rows) > r + 1]

    def least(rows, cell, onward):
        return rows[cell[0]][cell[1]] + min(onward, default=0)

    for problem, *memo in (("boj-1520", descents, paths, 0), ("leetcode-931", falls, least, -1)):
        texts = [text for _, text, _ in generated(problem) if len(text) < 50_000]
        assert any(calls_with_a_bad_memo(text, *memo) > 10**12 for text in texts), problem


def test_the_extreme_shapes_are_there(generated):
    def tables(problem):
        return (table(text) for _, text, _ in reversed(generated(problem)))

    assert any(len(rows) == 100_000 for rows in tables("boj-2096"))
    assert any(len(rows) == 1 for rows in tables("programmers-12913"))
    assert any(len(rows[0]) == 50_000 for rows in tables("leetcode-2435"))
    assert any(text.startswith("1\n1\n") for _, text, _ in generated("boj-9465"))
    assert any(text.startswith("50\n") for _, text, _ in generated("usaco-walking-home"))
    # Walking every path takes long here, though the answer is 0.
    assert any(
        len(rows) == 16 and rows[15][15] + rows[14][15] * rows[15][14] and sum(map(sum, rows)) <= 3
        for rows in tables("boj-17070")
    )
    assert max(int(output) for _, _, output in generated("boj-1937")) > 200_000


def test_a_corridor_is_too_deep_for_a_default_stack(generated):
    path, text, output = max(
        (test for test in generated("boj-1520") if "corridor" in test[0].name),
        key=lambda test: len(test[1]),
    )
    rows = table(text)
    assert output == "1\n", path.name
    assert len({rows[r][c] for r, c in cells_of(rows)}) > 9000
