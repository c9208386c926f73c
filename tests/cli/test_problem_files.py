"""Problems as files: finding one, `solve`, and a setter's own."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DELIVERY = (ROOT / "examples/delivery.toml").read_text()
STICKERS = "2\n1\n1\n2\n3\n0 0 1\n1 0 0\n"


def test_the_manual_lists_each_problem(run):
    page = (ROOT / "docs/problems.md").read_text()
    rows = re.findall(r"^\| `([a-z0-9-]+)`.*?\| (.+?) \|.*\| (.+?) \|$", page, re.MULTILINE)
    listed = json.loads(run("problems", "--json").stdout)["problems"]
    assert rows[: len(listed)] == [
        (
            problem["name"],
            " / ".join(filter(None, (problem["title"], problem["korean_title"]))),
            problem["answer"].replace("1000000007", "P"),
        )
        for problem in listed
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("등굣길", "school"),
        ("42898", "school"),
        ("보행자천국", "pedestrian"),
        ("BOJ-23880", "usaco-walking-home"),
        ("P1002", "luogu-p1002"),
        ("unique paths", "leetcode-62"),
        ("https://leetcode.com/problems/unique-paths-ii/description/", "leetcode-63"),
        (
            "https://school.programmers.co.kr/learn/courses/30/lessons/1832?language=java",
            "pedestrian",
        ),
        ("www.acmicpc.net/problem/1520", "boj-1520"),
    ],
)
def test_other_names(run, typed, name):
    assert json.loads(run("problems", typed, "--json").stdout)["name"] == name


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("정수 삼각형", "choose from boj-1932, programmers-43105"),
        ("등교길", "did you mean '등굣길'?"),
        ("boj1520", "did you mean 'boj-1520'?"),
        ("boj-1891", "; choose from"),
        ("https://www.acmicpc.net/problem/15200", "; choose from"),
        ("absent.toml", "absent.toml"),
    ],
)
def test_wrong_names(run, typed, advice):
    done = run("problems", typed)
    assert done.returncode == 2
    assert advice in done.stderr


def test_a_problem_brings_its_question(run):
    def output(*options, stdin=None):
        return run(*options, stdin=stdin).stdout.strip()

    square = "[[1,3,1],[1,5,1],[4,2,1]]"
    assert output("best", "--problem", "leetcode-64", stdin=square) == "7"
    assert output("count", "--problem", "leetcode-64", stdin=square) == "1"
    assert output("paths", "--problem", "leetcode-64", "--nth", 0, stdin=square) == "RRDD"
    assert output("best", "--problem", "boj-2096", "--min", stdin="2\n1 2 3\n4 5 6\n") == "5"
    assert run("best", "--problem", "boj-2096", stdin="1\n1 2 3\n").returncode == 2
    assert output("count", "--problem", "boj-14494", "--size", "4x5") == "129"


def test_labels_in_another_encoding(run):
    text = "예제 입력 1\n3 2\n예제 출력 1\n5\n".encode("cp949")
    assert "--encoding" in run("solve", "--problem", "boj-14494", stdin=text).stderr
    assert run("solve", "--problem", "boj-14494", "--encoding", "CP949", stdin=text).stdout == "5\n"


def test_several_cases(run):
    assert run("solve", "--problem", "boj-9465", stdin=STICKERS).stdout == "2\n2\n"
    assert run("best", "--problem", "boj-9465", "--case", 2, stdin=STICKERS).stdout == "2\n"
    for options in ([], ["--case", 3], ["--case", 0]):
        done = run("count", "--problem", "boj-9465", *options, stdin=STICKERS)
        assert done.returncode == 2
        assert "--case, from 1 to 2" in done.stderr
    assert run("count", "--size", "2x2", "--case", 1).returncode == 2


@pytest.mark.parametrize(
    ("problem", "text", "answer"),
    [
        ("jump", "예제 입력 1  복사\n2\n1 1\n1 0\n예제 출력 1  복사\n2\n", "2"),
        (
            "jump",
            "입력\n첫째 줄에 N이 주어진다.\n출력\n경로의 수\n"
            "예제 입력 1\n2\n1 1\n1 0\n예제 출력 1\n2",
            "2",
        ),
        ("jump", "WA  overflow-32\n\nInput:\n2\n1 1\n1 0\nExpected: 2\nGot:      0\n", "2"),
        ("jump", "2\n1 1\n1 0\n예제 출력 1\n2\n예제 입력 2\n1\n0\n예제 출력 2\n1", "2"),
        ("jump", "board = [\n  [1, 1],\n  [1, 0],\n]\n", "2"),
        ("jump", "int[][] board = {\n  {1, 1},\n  {1, 0}\n};\n", "2"),
        ("cses-1638", "Example\nInput:\n\n2\n..\n*.\nOutput:\n\n1\n", "1"),
        ("cses-1638", "Input:\n..\n*.\nOutput:\n1\n", "1"),
        (
            "atcoder-dp-y",
            "Sample Input 1 Copy\nCopy\n3 4 2\n2 2\n1 4\nSample Output 1\n3\nThree.",
            "3",
        ),
        ("boj-14494", "### 예제 입력 1\n```\n3 2\n```\n### 예제 출력 1\n```\n5\n```", "5"),
        ("school", "입력: 3, 1, [[2,1]]", "0"),
        ("school", "Input     3, 2, [[1,2]]\nExpected  2\nGot       1\n", "2"),
        ("school", "solution(4, 3, new int[0][2])", "10"),
        ("school", "4, 3, new int[0][]", "10"),
        ("leetcode-63", "Input: obstacleGrid = [[0,0],[0,1]]\nExpected Output: 0", "0"),
        ("leetcode-62", "Example 1:\n\n**Input:** m = 3, n = 7\n**Output:** 28", "28"),
        ("leetcode-62", "[3, 7]", "28"),
        ("leetcode-2435", "Input\ngrid =\n[[0,0]]\nk =\n5\nOutput\n0\nExpected\n1", "1"),
        ("leetcode-2435", '{"k": 5, "grid": [[0,0]]}', "1"),
        ("leetcode-1301", 'Input: board = ["EX","XS"]\nOutput: [0,1]', "[0,1]"),
        ("leetcode-1301", 'pathsWithMaxScore(List.of("E1", "1S"))', "[1,2]"),
        ("leetcode-120", "[\n     [2],\n    [3, 4]\n]", "5"),
        ("leetcode-64", "1,3\n2,1\n", "4"),
        ("boj-1932", "7\n3 8\n", None),
        ("programmers-43105", "triangle\tresult\n[[7], [3, 8]]\t15", "15"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_pasted_samples(run, problem, text, answer):
    done = run("solve", "--problem", problem, stdin=text)
    assert (done.returncode, done.stdout) == ((0, answer + "\n") if answer else (2, "")), (
        done.stderr
    )


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        ("boj-10164", "2 2 4\n", ["K is 4; it must be 0, or a cell other"]),
        ("boj-10164", "2 2 5\n", ["K is 5, which has no meaning"]),
        ("luogu-p1002", "4 4 1 2\n", ["the horse blocks (0, 0)"]),
        ("boj-17070", "3\n0 1 0\n0 0 0\n0 0 0\n", ["the start holds 1"]),
        ("boj-1932", "2\n1\n2 3 4\n", ["this row has 3 cells, not 2"]),
        ("boj-1149", "2\n0 1 1\n1 1 1001\n", ["holds 0; it must be from 1", "holds 1001"]),
        ("boj-9465", "2\n1\n1\n2\n", ["2 cases declared, 1 found"]),
        ("usaco-walking-home", "51\n" + "2 1\n..\n..\n" * 51, ["T is 51"]),
        ("usaco-walking-home", "2\n2 1\n..\n..\n2 4\n..\n.H\n", ["K is 4", "the goal is blocked"]),
        ("leetcode-931", "[[1,2]]", ["must be square"]),
        ("leetcode-1301", '["S1","1E"]', ["S is out of place", "E is out of place"]),
        ("leetcode-2435", "[[1]], 0", ["k is 0"]),
        ("leetcode-2328", str([[1] * 1000] * 101), ["the number of cells is 101000"]),
        ("leetcode-62", "18, 18", ["the answer is 2333606220"]),
        ("programmers-12913", "[[1,2,3]]", ["columns is 3; it must be 4"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_breaches_of_the_later_layouts(run, problem, text, expected):
    done = run("validate", "--problem", problem, "--json", stdin=text)
    found = [breach["message"] for breach in json.loads(done.stdout)["files"][0]["breaches"]]
    assert len(found) == len(expected), found
    assert all(part in message for part, message in zip(expected, found, strict=True)), found


def deliveries(text):
    rows = text.splitlines()[1:]
    arrived = {(0, 0): [1, 0]}
    for r, row in enumerate(rows):
        for c, glyph in enumerate(row.replace("#", "\0")):
            down, right = arrived.get((r, c), (0, 0)) if glyph != "\0" else (0, 0)
            length = int(glyph) if glyph.isdigit() else 1
            arrived.setdefault((r + length, c), [0, 0])[0] += down if glyph == "+" else down + right
            arrived.setdefault((r, c + length), [0, 0])[1] += (
                right if glyph == "+" else down + right
            )
    return sum(arrived.get((len(rows) - 1, len(rows[0]) - 1), ())) % 998_244_353


def test_a_setters_package(run, tmp_path):
    problem = ["--problem", ROOT / "examples/delivery.toml"]
    done = run("gen", *problem, "--format", "kattis", "--tests", 30, "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "problem.yaml").read_text().startswith('name: "Delivery"\n')
    inputs = sorted(tmp_path.glob("data/*/*.in"))
    assert [path.parent.name for path in inputs] == ["sample"] + ["secret"] * 29
    for path in inputs:
        assert path.with_suffix(".ans").read_text() == f"{deliveries(path.read_text())}\n"
    assert set(inputs[-1].read_text()) >= set(".#+23")
    assert run("validate", *problem, *inputs).returncode == 0
    for command in (["count"], ["table"], ["paths", "--list", 1], ["draw", "-o", "a.svg"]):
        assert run(*command, *problem, inputs[0], cwd=tmp_path).returncode == 0, command


def test_more_tests_can_be_asked_for(run, tmp_path):
    done = run("gen", "--problem", "leetcode-64", "--tests", 150, "--out", tmp_path, "--json")
    assert len(set(json.loads(done.stdout)["tests"])) == 150


def test_a_definition_is_a_start_for_ones_own(run, tmp_path):
    text = run("problems", "jump", "--definition").stdout
    assert text == (ROOT / "problems/jump.toml").read_text()
    saved = text.replace('answer = "2^63-1"', "[output]\nmodulus = 2").replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "cp949"):
        (tmp_path / "my.toml").write_bytes(saved.encode(encoding))
        done = run("solve", "--problem", "my.toml", ROOT / "examples/jump.txt", cwd=tmp_path)
        assert done.stdout == "1\n", done.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Delivery"', "title = Delivery", "this is not TOML"),
        ("seconds = 1", "second = 1", "did you mean 'seconds'?"),
        ("seconds = 1", 'seconds = "1"', "above 0"),
        ('layout = "glyphs"', 'layout = "map"', "choose from sizes"),
        ('header = "H W"', 'header = "H W K"', "nothing says what 'K' stands for"),
        ('rows = "H"', 'rows = "H; rm x"', "is not a name"),
        ('"jump 3"]', '"hop"]', "not a kind of cell"),
        ('glyphs = ".#+23"', 'glyphs = ".#+"', "5 kinds of cell"),
        ("H = [2, 300]", "H = [300, 2]", "from 300 to"),
        ("H = [2, 300]", "H = 300", "[least, most]"),
        ('"goal"]', '"5,5"]', "smallest grid"),
        ("modulus = 998_244_353", "modulus = 0", "at least 1"),
        ("modulus = 998_244_353", 'print = "sum"', "choose from count"),
        ("[limits]", '[paths]\nsteps = "0,0"\n[limits]', "steps"),
        ("[limits]", '[paths]\nsteps = "0,1 0,-1"\n[limits]', "endless"),
        ("[limits]", '[paths]\navoid = "RX"\n[limits]', "X"),
        ('title = "Delivery"', 'title = "\\u001b[2J"', "control character"),
        ("seconds = 1", "seconds = \u00e9", "this is not TOML"),
        ("seconds = 1", "a = " + "[" * 900, "this is not TOML"),
        ("seconds = 1", "a" + ".a" * 400 + " = 1", "'a' is unknown here"),
        ("seconds = 1", "a" + ".a" * 20_000 + " = 1", "longer than 1000 bytes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_reported_with_its_line(run, tmp_path, old, new, cause):
    (tmp_path / "my.toml").write_text(DELIVERY.replace(old, new))
    done = run("problems", "my.toml", cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr
    first = DELIVERY[: DELIVERY.index(old)].count("\n") + 1
    line = int(re.search(r"my\.toml: line (\d+)", done.stderr)[1])
    assert first <= line <= first + new.count("\n")


def test_a_wrong_sample_stops_gen(run, tmp_path):
    (tmp_path / "my.toml").write_text(re.sub('output = ".*"', 'output = "99"', DELIVERY))
    done = run("gen", "--problem", "my.toml", "--out", "tests", cwd=tmp_path)
    assert re.search(r"my\.toml: line \d+: sample 1: its output is '99'", done.stderr)
    assert not (tmp_path / "tests").exists()


def test_an_oversized_file_is_refused(run, tmp_path):
    (tmp_path / "my.toml").write_text(DELIVERY + "#\n" * 40_000)
    assert "64 KiB" in run("problems", "my.toml", cwd=tmp_path).stderr


def write_problem(folder, header='"N M"', paths="", limits="", sample="1 1\\n0"):
    """A table of open and blocked cells, with one path in its sample."""
    (folder / "my.toml").write_text(
        f'''title = "Mine"
        samples = [{{input = "{sample}", output = 1}}]
        [input]
        layout = "numbers"
        cells = ["open", "blocked"]
        rows = "N"
        columns = "M"
        header = {header}
        [paths]
        {paths}
        [limits]
        N = [1, 4]
        M = [1, 4]
        {limits}'''
    )
    return ["--problem", folder / "my.toml"]


def test_a_large_table_may_have_its_sizes_on_two_lines(run, tmp_path):
    problem = write_problem(tmp_path, header='["N", "M"]')
    table = "70000\n2\n" + "0 0\n" * 70_000
    assert run("solve", *problem, stdin=table).stdout == "70000\n"


def test_header_no_makes_the_first_line_a_row(run):
    solve = ["solve", "--problem", "boj-11048"]
    assert run(*solve, stdin="2 2\n1 2\n3 4\n").stdout == f"{1 + 3 + 4}\n"
    assert run(*solve, "--header", "no", stdin="2 2\n1 2\n3 4\n").stdout == f"{2 + 1 + 3 + 4}\n"


def test_only_the_solution_may_be_called_on_a_table(run):
    solve = ["solve", "--problem", "leetcode-64"]
    assert run(*solve, stdin="print(s.min_path_sum([[1, 2], [3, 4]]))").stdout == "7\n"
    for code in ("np.flipud([[1, 2], [3, 4]])", "minPathSum(sorted([[3, 4], [1, 2]]))"):
        assert "may change it" in run(*solve, stdin=code).stderr


def test_a_start_outside_the_grid_is_a_breach(run, tmp_path):
    problem = write_problem(tmp_path, '"N M r c"', 'start = ["r", "c"]', "has_path = true")
    done = run("validate", *problem, "-", stdin="1 1 5 0\n0\n")
    assert done.returncode == 1
    assert "r is 5" in done.stdout


def test_counts_may_be_fractions(run, tmp_path):
    problem = write_problem(tmp_path, paths='factor = "all=1/2"', limits="answer = 9")
    assert run("gen", *problem, "--out", tmp_path / "tests").returncode == 0
    (answer,) = (tmp_path / "tests").glob("*open-2x2.out")
    assert answer.read_text() == "1/2\n"  # Two paths of two moves.
