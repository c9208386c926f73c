"""What belongs to a judge, and failures that are this computer's and not the solution's."""

import json
import resource
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
JUMP = (ROOT / "tests/judge/solutions/right/jump/single_spaces.py").read_text()


@pytest.fixture
def one_test(tmp_path):
    def replay(text):
        (tmp_path / "tests").mkdir()
        (tmp_path / "tests/1.in").write_text(text)
        return "--replay", tmp_path / "tests"

    return replay


@pytest.mark.parametrize(
    ("problem", "seconds", "mebibytes"),
    [
        ("jump", 5, 320),
        ("boj-17070", 1, 1088),
        ("boj-17069", 0.5, 1088),
        ("atcoder-dp-h", 2, 1024),
        ("cses-1638", 1, 512),
        ("usaco-walking-home", 4, 1024),
    ],
)
def test_python_gets_its_judges_allowance(check, problem, seconds, mebibytes):
    report = check("s.py", "(", "--max-side", 4, problem=problem)
    assert (report["time_limit"], report["memory_limit"]) == (seconds, mebibytes << 20)


@pytest.mark.parametrize("name", ["./dev/stdin", "dev/stdin"])
def test_standard_input_has_the_names_that_it_has_on_baekjoon(check, one_test, name):
    source = f"console.log(require('fs').readFileSync('{name}', 'utf8').length - 34)"
    report = check("s.js", source, *one_test("4\n" + "0 0 0 0\n" * 4), problem="jump")
    assert report["verdict"] == "AC"


DEEP = {
    "s.js": "const f = (n) => n && f(n - 1) + 1; console.log(f(1e6) - 1e6 + 2)",
    "s.java": """class Main {
  static long f(int n, long a, long b, long c) { return n < 1 ? 0 : f(n - 1, b, c, a) + a + b; }
  public static void main(String[] words) { System.out.println(f(4000000, 0, 0, 0) + 2); } }""",
}


@pytest.mark.parametrize("name", DEEP)
def test_atcoder_gives_a_stack_as_large_as_the_memory(check, one_test, name):
    options = [*one_test("2 2\n..\n..\n"), "--time-limit", 20]
    assert check(name, DEEP[name], *options, problem="atcoder-dp-h")["verdict"] == "AC"


def test_an_endless_recursion_in_java_is_named_even_on_a_large_stack(check, one_test):
    source = DEEP["s.java"].replace("n - 1", "n")
    report = check("s.java", source, *one_test("4\n" + "0 0 0 0\n" * 4), problem="jump")
    assert (report["verdict"], report["line"]) == ("RE", 2)


#: Ways to make a queue of [sum, row, column], to add to it and to take the least.
QUEUES = [
    ("new MinPriorityQueue((it) => it[0])", "enqueue(item)", "dequeue()"),
    ("new MaxPriorityQueue((it) => -it[0])", "push(item)", "pop()"),
    ("new PriorityQueue((a, b) => a[0] - b[0])", "enqueue(item)", "dequeue()"),
    ("new MinPriorityQueue()", "enqueue(item, item[0])", "dequeue().element"),
    ("new MinPriorityQueue({ priority: (it) => it[0] })", "enqueue(item)", "dequeue().element"),
    (
        "new (require('@datastructures-js/priority-queue').PriorityQueue)"
        "({ compare: (a, b) => a[0] - b[0] })",
        "enqueue(item)",
        "dequeue()",
    ),
]


@pytest.mark.parametrize(("make", "add", "take"), QUEUES)
def test_leetcode_has_priority_queues(check, make, add, take):
    source = f"""var minPathSum = function (grid) {{
  const queue = {make}, seen = new Set(), order = new Queue([1]);
  if (order.enqueue(2).dequeue() !== 1 || order.front() !== 2 || order.size() !== 1) return -1;
  const add = (item) => queue.{add};
  for (add([grid[0][0], 0, 0]); !queue.isEmpty(); ) {{
    const [sum, r, c] = queue.{take};
    if (r === grid.length - 1 && c === grid[0].length - 1) return sum;
    for (const [y, x] of [[r + 1, c], [r, c + 1]])
      if (y < grid.length && x < grid[0].length && !seen.has(y * 999 + x))
        seen.add(y * 999 + x), add([sum + grid[y][x], y, x]);
  }}
}};"""
    assert check("s.js", source, "--max-side", 9, problem="leetcode-64")["verdict"] == "AC"


def test_an_unknown_judge_is_warned_of(run, tmp_path):
    text = (ROOT / "problems/jump.toml").read_text()
    (tmp_path / "p.toml").write_text(text.replace('"boj"', '"leetcod"'))
    (tmp_path / "s.py").write_text("(")
    assert (
        "leetcod is not one of" in run("check", "--problem", "p.toml", "s.py", cwd=tmp_path).stderr
    )
    assert not run("check", "--problem", "jump", "s.py", cwd=tmp_path).stderr


def test_every_built_in_problem_names_a_known_judge():
    rules = (ROOT / "src/judge/languages/judge_rules.cpp").read_text()
    for path in ROOT.glob("problems/*.toml"):
        name = path.read_text().split("\njudge = ")[1].split("\n")[0]
        assert f".name = {name}" in rules, path


def test_a_stub_is_not_python(run, tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\necho Python was not found; exit 9\n")
    (tmp_path / "python3").chmod(0o755)
    (tmp_path / "s.py").write_text("(")
    words = ["check", "--problem", "jump", tmp_path / "s.py"]
    done = run(*words, env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "Python is not installed" in done.stderr
    assert "(CE)" in run(*words, env={"PATH": f"{tmp_path}:{Path(sys.executable).parent}"}).stdout


def test_an_empty_entry_of_the_path_is_not_the_class_folder(run, tmp_path):
    (tmp_path / "gcc").write_text("#!/bin/sh\n")
    (tmp_path / "gcc").chmod(0o755)
    (tmp_path / "s.c").write_text("int main() {}")
    done = run("check", "--problem", "jump", "s.c", env={"PATH": ":/absent"}, cwd=tmp_path)
    assert "gcc is not on the PATH" in done.stderr


def test_a_compiler_that_does_not_work_accuses_nobody(run, tmp_path):
    (tmp_path / "gcc").write_text("#!/bin/sh\necho a library is missing; exit 1\n")
    (tmp_path / "gcc").chmod(0o755)
    (tmp_path / "s.c").write_text("int main() {}")
    done = run("check", "--problem", "jump", tmp_path / "s.c", env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "does not work: a library is missing" in done.stderr


def test_temporary_files_go_to_the_runs_own_folder(check, one_test):
    source = "import os\nfor name in 'TMPDIR', 'TMP', 'TEMP':\n"
    source += "    assert os.path.samefile(os.environ[name], '.')\n" + JUMP
    report = check("s.py", source, *one_test("4\n" + "0 0 0 0\n" * 4), problem="jump")
    assert report["verdict"] == "AC"


CACHED = """import functools, sys
sys.setrecursionlimit(10**5)
@functools.cache
def down(n): return n and down(n - STEP)
rows, cols = map(int, input().split())
print(down(20_000 if rows * cols > 100 else 10) + 1)
"""


@pytest.mark.parametrize("version", ["3.12", pytest.param("3.13", marks=pytest.mark.release)])
def test_a_python_that_caps_cached_recursion_gives_no_verdict(run, tmp_path, one_test, version):
    found = [*Path.home().glob(f".pyenv/versions/{version}.*/bin/python3")]
    found += Path("/usr/bin").glob(f"python{version}")
    if not found:
        pytest.skip(f"there is no Python {version}")
    (tmp_path / "python3").symlink_to(found[0])
    words = ["check", "--problem", "boj-1520", "--no-repair", "--json", tmp_path / "s.py"]
    words += one_test("1 101\n" + " ".join(map(str, range(101, 0, -1))) + "\n")
    (tmp_path / "s.py").write_text(CACHED.replace("STEP", "1"))
    done = run(*words, env={"PATH": str(tmp_path)})
    assert (done.returncode, done.stdout) == (2, "")
    assert f"Python {version} limits a recursion through functools.cache" in done.stderr
    (tmp_path / "s.py").write_text(CACHED.replace("STEP", "0"))
    assert json.loads(run(*words, env={"PATH": str(tmp_path)}).stdout)["verdict"] == "RE"


def test_a_limit_on_addresses_does_without_the_sanitizers(run, tmp_path, one_test):
    (tmp_path / "s.cpp").write_text("struct Solution { int uniquePaths(int, int) { return 2; } };")
    words = ["check", "--problem", "leetcode-62", *one_test("2, 2"), tmp_path / "s.cpp"]
    done = run(*words, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (4 << 30,) * 2))
    assert done.returncode == 0, done.stdout


def test_long_has_64_bits_on_every_system(check, one_test):
    source = """#include <limits.h>
#include <stdio.h>
#define big unsigned long
int main() { long int a = 1L << 40; long long b = sizeof(big); long double c = 1.0L;
  char text[30]; sprintf(text, "%ld", a);
  printf("%d\\n", !(a >> 40 == 1 && b == 8 && c == 1 && LONG_MAX > a && text[12] == '6')); }"""
    report = check("s.c", source, *one_test("4\n" + "0 0 0 0\n" * 4), problem="jump")
    assert report["verdict"] == "AC"
