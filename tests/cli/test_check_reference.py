"""Problems that a reference solution answers, through the real toolchains."""

import json
import re
from pathlib import Path

import pytest
import tomllib

ROOT = Path(__file__).resolve().parents[2]
PROBLEMS = tomllib.loads((ROOT / "tests/judge/references.toml").read_text())
QUICK = {"leetcode-1594", "maze"}
each_problem = pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in QUICK else pytest.mark.release) for name in PROBLEMS],
)


@pytest.fixture
def files(tmp_path):
    """Writes a problem's files, and gives the name of its right program that is not in Python."""

    def write(name):
        problem = PROBLEMS[name]
        (other,) = set(problem) - {"sample", "slip", "py"}
        (tmp_path / "sample.txt").write_text(problem["sample"])
        (tmp_path / "right.py").write_text(problem["py"])
        (tmp_path / "wrong.py").write_text(problem["py"].replace(*problem["slip"]))
        (tmp_path / f"right.{other}").write_text(problem[other])
        return f"right.{other}"

    return write


@pytest.fixture
def here(run, tmp_path):
    return lambda *words, **options: run(*words, cwd=tmp_path, timeout=600, **options)


def report_on(here, mine, reference):
    options = ["--reference", reference, "--sample", "sample.txt", "--json", "--no-repair"]
    done = here("check", mine, *options)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


@each_problem
def test_a_right_program_in_another_language_is_accepted(here, files, name):
    report = report_on(here, files(name), "right.py")
    assert report["verdict"] == "AC", report
    assert report["tests"] > 50
    assert report["assumed"].startswith("Assumed input")


@each_problem
def test_a_wrong_program_gets_a_small_failing_input(here, files, name):
    report = report_on(here, "wrong.py", files(name))
    assert report["verdict"] in ("WA", "RE"), report
    assert len(re.findall(r"\d+|[.#SE]", report["input"])) <= 10, report
    assert report["expected"] != report["got"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("input()[9]", "it crashes on the input 3 4 / .#.E / .#.. / S..#; it says: IndexError"),
        ("input()", "it gives no answer"),
        ("def (", "it does not compile"),
        pytest.param("while True: pass", "it does not end in time", marks=pytest.mark.release),
    ],
)
def test_a_reference_at_fault_is_named(here, files, tmp_path, source, words):
    files("maze")
    (tmp_path / "blog.py").write_text(source)
    done = here("check", "right.py", "--reference", "blog.py", "--sample", "sample.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert f"the reference blog.py is at fault: {words}" in done.stderr


def test_a_draft_is_kept_and_serves_gen_a_class_and_saved_tests(here, files, tmp_path):
    files("leetcode-1594")
    draft = here("problems", "--draft", "sample.txt", "--reference", "right.py").stdout
    assert tomllib.loads(draft)["samples"][0]["output"] == "8"
    # 4^31 is the longest product of the sample's values that fits 64 bits.
    assert tomllib.loads(draft)["limits"]["rows"] == [2, 16]
    (tmp_path / "own.toml").write_text(draft)
    own = ["--problem", "own.toml", "--reference", "right.py"]
    assert here("gen", *own, "--out", "tests", "--tests", 5).returncode == 0
    assert (tmp_path / "tests/001-sample-1.out").read_text() == "8\n"
    done = here("check", *own, "--no-repair", "--csv", "--save", "failed", "right.py", "wrong.py")
    assert [row.split(",")[1] for row in done.stdout.splitlines()[1:]] == ["AC", "WA"]
    assert here("check", *own, "--replay", "failed", "--no-repair", "wrong.py").returncode == 1
    assert here("check", *own, "--replay", "failed", "right.py").returncode == 0
    for words in (["check", "right.py"], ["gen", "--out", "more"], ["solve", "-"], ["count", "-"]):
        done = here(*words, "--problem", "own.toml", stdin="[[1,1],[1,1]]")
        assert (done.returncode, done.stdout) == (2, "")
        assert "has no rules" in done.stderr


def test_the_reference_says_which_size_of_a_square_sample_comes_first(here, tmp_path):
    (tmp_path / "sample.txt").write_text("2 2\n1 2\n3 4\n")
    source = "w, h = map(int, input().split())\nrows = [input().split() for _ in range(h)]\n"
    (tmp_path / "right.py").write_text(source + "print(rows[-1][w - 1])\n")
    draft = tomllib.loads(
        here("problems", "--draft", "sample.txt", "--reference", "right.py").stdout
    )
    assert [draft["input"][key] for key in ("header", "rows", "columns")] == [["N M"], "M", "N"]


LONG_LIST = 'def solution(g): return ["a, b"] * 100 + ["YES" if g[0][0] > 2 else "NO"]'
LONG_LISTS = {
    "wrong.py": LONG_LIST.replace("> 2", "> 3"),
    "s.js": 'const solution = (g) => [...Array(100).fill("a, b"), g[0][0] > 2 ? "YES" : "NO"];',
    "s.cpp": """#include <string>
        #include <vector>
        using namespace std;
        vector<string> solution(vector<vector<int>> g) {
          vector<string> all(100, "a, b");
          all.push_back(g[0][0] > 2 ? "YES" : "NO");
          return all;
        }""",
    "s.java": """class Solution { public String[] solution(int[][] g) {
          String[] all = new String[101];
          java.util.Arrays.fill(all, "a, b");
          all[100] = g[0][0] > 2 ? "YES" : "NO";
          return all;
        } }""",
}


@pytest.mark.parametrize(
    "name",
    [
        n if n in ("wrong.py", "s.cpp") else pytest.param(n, marks=pytest.mark.release)
        for n in LONG_LISTS
    ],
)
def test_a_returned_list_of_strings_is_compared_whole_in_any_language(here, tmp_path, name):
    (tmp_path / "sample.txt").write_text("[[1,0,3],[4,5,6]]")
    (tmp_path / "right.py").write_text(LONG_LIST)
    (tmp_path / name).write_text(LONG_LISTS[name])
    report = report_on(here, name, "right.py")
    assert report["verdict"] == ("WA" if name == "wrong.py" else "AC"), report


def test_a_sample_may_give_a_returned_string_without_quotes(here, tmp_path):
    (tmp_path / "sample.txt").write_text("[[1,0,3],[4,5,6]]")
    (tmp_path / "right.py").write_text('def solution(g): return "NO"')
    draft = here("problems", "--draft", "sample.txt", "--reference", "right.py").stdout
    assert "'NO'" in draft
    (tmp_path / "p.toml").write_text(draft.replace("'NO'", "NO"))
    done = here("gen", "--problem", "p.toml", "--reference", "right.py", "--tests", 2, "-o", "t")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("returned", "verdict"),
    [
        ("[[true, false], [false]]", "AC"),
        ("[Uint8Array.of(1, 0), Uint8Array.of(0)]", "AC"),
        ("[[true], [false, false]]", "WA"),
    ],
)
def test_returned_lists_are_compared_by_item_and_shape(here, tmp_path, returned, verdict):
    (tmp_path / "sample.txt").write_text("[[1,0,3],[4,5,6]]")
    (tmp_path / "right.py").write_text("def solution(g): return [[True, False], [False]]")
    (tmp_path / "s.js").write_text(f"const solution = (g) => {returned};")
    assert report_on(here, "s.js", "right.py")["verdict"] == verdict
