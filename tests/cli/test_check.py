"""How check treats files, limits, processes, saved tests and its own options."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).resolve().parents[1] / "judge/solutions"
SCHOOL = (SOLUTIONS / "right/school/padded.py").read_text()
JUMP = (SOLUTIONS / "right/jump/single_spaces.py").read_text()


def function(body):
    return f"import os, sys, time\ndef solution(m, n, puddles):\n    {body}\n"


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("print(4)", "WA", "returned, not printed"),
        ("while True: pass", "TLE", "time limit of 0.3 s"),
        ("time.sleep(1000)", "TLE", "slept"),
        ("return len(b'x' * 200_000_000)", "MLE", "64 MiB"),
        ("while True: print('x' * 100_000)", "OLE", "too much output"),
        ("return 1 // 0", "RE", "ZeroDivisionError"),
        ("os.kill(os.getpid(), 11)", "RE", "SIGSEGV"),
        ("sys.exit(0)", "RE", "before it returned"),
        ("return solution(m, n, puddles)", "RE", "setrecursionlimit"),
    ],
)
def test_each_way_of_failing_gets_its_verdict(check, body, verdict, words):
    limits = ["--memory-limit", "64M"] + (["--time-limit", "0.3"] if verdict == "TLE" else [])
    report = check("s.py", function(body), "--max-side", "2", *limits)
    assert (report["verdict"], report["mistakes"]) == (verdict, [])
    assert words in report["message"] + (report["detail"] or "")
    assert report["input"].strip() in ("1, 2, []", "2, 1, []")
    assert report["expected"] == "1"


def test_reading_out_of_range_is_not_called_stale_state(check):
    source = (SOLUTIONS / "wrong/school/swapped-axes.heap.cpp").read_text()
    source = source.replace("dp(101, vector<int>(m + 1))", "dp(n + 1, vector<int>(m))")
    report = check("s.cpp", source.replace("[p[0]][p[1]]", "[p[1]][p[0]]"))
    assert report["failures"]
    assert report["mistakes"] == []


def test_a_slow_solution_within_the_limit_is_accepted(check):
    burn = "    end = time.process_time() + (puddles == [[2, 2]] and m * n == 12) * 0.6\n"
    burn += "    while time.process_time() < end: pass\n    return"
    source = "import time\n" + SCHOOL.replace("    return", burn)
    assert check("s.py", source, "--max-side", "4")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("name", "source", "version"),
    [
        ("내 풀이.py", "def solution(m, n, puddles)\n    return 1\n", "Python 3"),
        ("내 풀이.cpp", "int solution() { return missing; }\n", "++"),
        ("내 풀이.java", "class Solution { int solution() { return missing; } }\n", "javac"),
        ("내 풀이.js", "function solution( {\n", "Node.js v"),
    ],
)
def test_a_compile_error_shows_the_version_and_the_users_file(check, name, source, version):
    report = check(name, source)
    assert (report["verdict"], report["input"]) == ("CE", None)
    assert version in report["message"]
    assert name in report["detail"]
    assert "pathcount-" not in report["detail"]


@pytest.mark.parametrize(
    ("problem", "name", "source"),
    [
        ("school", "s.py", "# def solution(m, n, puddles):\n#     return 1\n"),
        ("school", "s.py", JUMP),
        ("school", "s.cpp", "#include <vector>\nint solution(int n) { return n; }\n"),
        ("school", "s.java", "class Solution { int solution(String s) { return 0; } }"),
        ("school", "s.js", "/* function solution() {} */"),
        ("jump", "s.py", SCHOOL),
        ("jump", "s.cpp", "// int main() {}\n"),
    ],
)
def test_a_file_with_no_solution_is_told_so(check, problem, name, source):
    report = check(name, source, problem=problem)
    assert report["verdict"] == "CE"
    assert "holds no solution" in report["message"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("s.py", "import sys\nsys.stdin = open('input.txt')\n" + JUMP),
        ("s.cpp", '#include <cstdio>\nint main() { freopen("input.txt", "r", stdin); puts("0"); }'),
    ],
)
def test_a_file_that_opens_its_own_input_is_told_so(check, name, source):
    report = check(name, source, problem="jump")
    assert "its own input file (input.txt)" in report["message"]
    assert report["mistakes"] == []


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16"])
def test_encodings_line_ends_and_odd_paths(check, encoding):
    source = ("# -*- coding: cp949 -*-\n# 등굣길\n" + SCHOOL.replace("dp", "길")).replace(
        "\n", "\r\n"
    )
    report = check("[3단계] 등굣길 $(x).py", source.encode(encoding), "--max-side", "5")
    assert report["verdict"] == "AC"


def test_a_source_that_does_not_decode_is_told_to_name_its_encoding(check):
    source = ("assert len('길') == 1\n" + SCHOOL).encode("cp949")
    assert "--encoding cp949" in check("s.py", source)["message"]
    assert check("s.py", source, "--encoding", "cp949", "--max-side", "3")["verdict"] == "AC"


def test_java_in_cp949(check):
    source = (SOLUTIONS / "right/school/Odd.java").read_text().replace("\n", "\r\n")
    assert check("풀이 (1).java", source.encode("cp949"), "--max-side", "5")["verdict"] == "AC"


REQUIRES = 'import { createRequire } from "module"; const require = createRequire(import.meta.url);'


@pytest.mark.parametrize("opening", ["", REQUIRES])
def test_a_javascript_module(check, opening):
    source = (SOLUTIONS / "right/school/big_int.js").read_text()
    assert check("s.js", f"{opening}export {source}", "--max-side", "5")["verdict"] == "AC"


def test_either_form_of_no_puddles_may_pass_every_test(check):
    shortcut = "    if puddles == [] and m > 3: return -1\n    dp = "
    assert check("s.py", SCHOOL.replace("    dp = ", shortcut, 1))["verdict"] == "AC"


LEETCODE = {
    "s.py": """class Solution:
    def uniquePathsWithObstacles(self, grid: List[List[int]]) -> int:
        row = [1] + [0] * len(grid[0])
        for cells in grid:
            for j, wall in enumerate(cells):
                row[j] = 0 if wall else row[j] + row[j - 1]
        return row[-2]
""",
    "s.cpp": """class Solution { public:
  int uniquePathsWithObstacles(vector<vector<int>>& grid) {
    vector<unsigned> row(grid[0].size() + 1);
    row[1] = 1;
    for (auto& cells : grid)
      for (size_t j = 1; j < row.size(); j++) row[j] = cells[j - 1] ? 0 : row[j] + row[j - 1];
    return row.back();
  }
};""",
}


@pytest.mark.parametrize("name", LEETCODE)
def test_a_method_that_relies_on_the_judges_imports(check, name):
    assert check(name, LEETCODE[name], problem="leetcode-63")["verdict"] == "AC"


def test_a_setters_modulus_is_the_right_one(check):
    assert check("s.py", SCHOOL.replace("1000000007", "10007"), "--mod", "10007")["verdict"] == "AC"
    assert check("s.py", SCHOOL, "--mod", "10007")["mistakes"] == ["wrong-modulus"]


@pytest.mark.parametrize("problem", ["school", "boj-1577", "atcoder-dp-y", "cses-1638"])
def test_any_command_that_reads_standard_input(run, command, problem):
    start = ["check", "--problem", problem, "--max-side", "12", "--json", "--"]
    assert run(*start, command, "count", "--problem", problem).returncode == 0
    report = json.loads(run(*start, command, "count", "--problem", problem, "--mod", "2").stdout)
    assert (report["verdict"], report["expected"], report["got"]) == ("WA", "2", "0")


def test_a_commands_relative_paths_work_and_no_shell_reads_it(run, tmp_path):
    (tmp_path / "a b.py").write_text("import sys\nassert sys.argv[1] == '$HOME;*'\n" + JUMP)
    words = [sys.executable, "a b.py", "$HOME;*"]
    done = run("check", "--problem", "jump", "--max-side", "4", "--", *words, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("name", ["edge-ignores-blocks.py", "stale-state.py"])
def test_saved_failures_replay(check, tmp_path, name):
    wrong, saved = (SOLUTIONS / "wrong/school" / name).read_text(), tmp_path / "saved/here"
    report = check("s.py", wrong, "--strict", "--save", saved)
    last = max(saved.glob("*.in"))
    assert last.read_text() == report["input"]
    assert last.with_suffix(".out").read_text() == report["expected"] + "\n"
    assert check("s.py", wrong, "--replay", saved)["mistakes"] == report["mistakes"]
    replayed = check("s.py", SCHOOL, "--replay", saved)
    assert (replayed["verdict"], replayed["tests"]) == ("AC", 1 + ("previous_input" in report))


def test_saving_replaces_no_other_file(check, tmp_path):
    (tmp_path / "wa.in").write_text("mine")
    check("s.py", function("return -5"), "--save", tmp_path)
    assert (tmp_path / "wa.in").read_text() == "mine"
    assert (tmp_path / "wa-2.out").exists()


def test_what_gen_writes_replays(run, check, tmp_path):
    assert run("gen", "--problem", "school", "--out", tmp_path / "tests").returncode == 0
    report = check("s.py", SCHOOL, "--replay", tmp_path / "tests")
    assert report["passed"] == len(list(tmp_path.glob("tests/*.in")))


def test_the_text_report_in_both_languages(run):
    english = run("check", "--problem", "school", "examples/solution.py").stdout
    korean = run("check", "--problem", "school", "--lang", "ko", "examples/solution.py").stdout
    assert "Wrong answer (WA): edge-ignores-blocks" in english
    assert "Fix: Stop filling" in english
    assert "틀렸습니다 (WA): edge-ignores-blocks" in korean
    assert "고치는 법" in korean
    assert "올바른 표" in korean
    assert "aths" not in korean
    assert english.count("paths from the start to each cell") == 1
    assert "0 |  1   #  [0]" in english


def test_a_solutions_output_cannot_act_on_the_terminal(run, tmp_path):
    (tmp_path / "s.py").write_text("import os\ninput()\nos.write(1, b'\\x1b[2J\\xff\\xc2\\x9b')")
    done = run("check", "--problem", "jump", "--max-side", "4", "--no-repair", tmp_path / "s.py")
    assert r"\x1B[2J\xFF\u009B" in done.stdout
    assert not {"\x1b", "\x9b"} & set(done.stdout)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "no solution was given"),
        (["absent.py"], "cannot read absent.py"),
        (["LICENSE"], "after --"),
        (["--", "./absent"], "cannot run ./absent"),
        (["a.py", "--", "cat"], "cannot be used together"),
        (["--time-limit", "nan", "a.py"], "--time-limit"),
        (["--memory-limit", "256", "a.py"], "256M"),
        (["--lang", "fr", "a.py"], "one of en, ko"),
        (["--replay", "cmake", "examples/solution.py"], "no NAME.in"),
    ],
)
def test_bad_usage(run, arguments, words):
    done = run("check", "--problem", "school", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("given", "answer", "words"),
    [("101, 2, []", "101", "breaks the limits"), ("2, 2, []", "3", "the right answer, 2")],
)
def test_an_unfair_saved_test_accuses_nobody(run, tmp_path, given, answer, words):
    (tmp_path / "a.in").write_text(given)
    (tmp_path / "a.out").write_text(answer)
    done = run("check", "--problem", "school", "--replay", tmp_path, "examples/solution.py")
    assert done.returncode == 2
    assert words in done.stderr


def test_a_missing_toolchain_says_what_to_install(run, tmp_path):
    source = SOLUTIONS / "right/jump/main.kt"
    done = run("check", "--problem", "jump", source, env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "apt install kotlin" in done.stderr


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("options", [[], ["--unconfined"]])
def test_no_process_outlives_the_check(command, tmp_path, ending, options):
    """The solution starts a process in a session of its own, as a daemon does."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    (tmp_path / "s.py").write_text(
        "import os, subprocess, time\n"
        "stray = subprocess.Popen(['sleep', '100'], start_new_session=True)\n"
        "print(os.getpid(), stray.pid, file=open('ids', 'a'), flush=True)\n"
        f"while not os.path.exists('seen'): time.sleep(0.01)\n{SCHOOL}"
    )
    process = subprocess.Popen(
        [
            command,
            "check",
            "--problem",
            "school",
            "--time-limit",
            "100",
            *options,
            tmp_path / "s.py",
        ],
        env={**os.environ, "TMPDIR": str(temporary)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_until(lambda: any(it.read_text().endswith("\n") for it in temporary.glob("*/*/run/ids")))
    path = next(temporary.glob("*/*/run/ids"))
    ids = path.open()  # It stays readable once its folder is removed.
    if ending:
        process.send_signal(ending)
    else:
        path.with_name("seen").touch()
    assert process.wait(60) == (-ending if ending else 0)
    with ids:
        started = ids.read().split()

    def all_gone():
        return not any(Path("/proc", pid).exists() for pid in started)

    if ending == signal.SIGKILL:
        wait_until(all_gone)
    else:
        assert all_gone()
        assert not list(temporary.iterdir())
