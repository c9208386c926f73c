"""The search for a repair. `scripts/bench repairs` runs all of the slips that are sampled here."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
import tomllib

JUDGE = Path(__file__).resolve().parents[1] / "judge"
SLIPS = {
    each["file"]: each for each in tomllib.loads((JUDGE / "slips.toml").read_text())["solution"]
}
SCHOOL = (JUDGE / "solutions/right/school/padded.py").read_text()


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("school.py", "elif-for-if"),
        ("jump.py", "both-bounds"),
        ("min_path.py", "assumes-square"),
        ("school.js", "shared-rows"),
        ("candy.js", "wrong-counter"),
        ("Jump.java", "narrow"),
        ("grid.cpp", "no-brackets"),
        ("triangle.cpp", "from-last-row"),
    ],
)
def test_a_slip_is_repaired_on_its_own_line(check, tmp_path, file, name):
    solution = SLIPS[file]
    source = solution["source"]
    for right, wrong in solution["wrong"][name]:
        source = source.replace(right, wrong)
    fixed = tmp_path / f"fixed-{file}"
    options = ["--fixed", fixed, "--max-side", 40]
    report = check(file, source, *options, problem=solution["problem"], repair=True)
    pairs = zip(source.splitlines(), solution["source"].splitlines())
    slipped = [line for line, (wrong, right) in enumerate(pairs, 1) if wrong != right]
    assert report["verdict"] != "AC"
    assert report["repair"]["lines"] == slipped, report["repair"]
    patched = subprocess.run(
        ["patch", "--quiet", "--output=-", tmp_path / file],
        input=report["repair"]["diff"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert patched.stdout == fixed.read_text()
    if fixed.suffix in (".py", ".js"):
        again = check(
            file, patched.stdout, "--seed", 99, "--max-side", 40, problem=solution["problem"]
        )
        assert again["verdict"] == "AC"


def test_the_text_shows_the_failure_and_then_the_change(run, tmp_path):
    (tmp_path / "s.py").write_text(SCHOOL.replace("range(1, m + 1)", "range(1, m)"))
    text = run("check", "--problem", "school", tmp_path / "s.py").stdout
    assert text.index("Input:") < text.index("passed every test")
    assert "Line 5:\n-         for j in range(1, m):\n+         for j in range(1, m + 1):\n" in text
    assert "unknown" not in text


def test_a_repair_must_pass_fresh_tests_and_not_only_the_replayed_ones(check, tmp_path):
    (tmp_path / "a.in").write_text("2, 2, []")
    source = "def solution(m, n, puddles):\n    return m + n - 1\n"
    report = check("s.py", source, "--replay", tmp_path, "--fixed", tmp_path / "f.py", repair=True)
    assert (report["verdict"], report["repair"]) == ("WA", None)
    assert not (tmp_path / "f.py").exists()


def test_no_candidate_changes_a_string_or_calls_another_function(check, tmp_path):
    """The file that `mark` writes would show a call of it, or a change to its name."""
    source = f"""def mark(value):
    open({str(tmp_path / "called")!r}, "w").close()
    return value
def same(value):
    return value
def solution(m, n, puddles):
    spare, used = mark, same
    return used(same(m)) + sum(map(used, [n])) + len("1 + 1")
"""
    assert check("s.py", source, "--max-side", 3, "--unconfined", repair=True)["repair"] is None
    assert not (tmp_path / "called").exists()


@pytest.mark.parametrize("copy", ["./s.py", "./right.py"])
def test_a_given_solution_is_never_the_fixed_copy(run, tmp_path, copy):
    for name in ["s.py", "right.py"]:
        (tmp_path / name).write_text(SCHOOL)
    words = ["--problem", "school", "--reference", "right.py", "--fixed", copy, "s.py"]
    done = run("check", *words, cwd=tmp_path)
    assert done.returncode == 2
    assert "never changed" in done.stderr


def test_an_interrupted_search_leaves_nothing(command, tmp_path):
    """Every run of the solution, candidates included, writes its process's id to a pipe."""
    ids, temporary = tmp_path / "ids", tmp_path / "temporary"
    temporary.mkdir()
    os.mkfifo(ids)
    (tmp_path / "s.py").write_text(
        "import os, sys\n"
        "if 'trial' in sys.argv[0]:\n"
        f"    os.write(os.open({str(ids)!r}, os.O_WRONLY), str(os.getpid()).encode())\n"
        "    os.system('sleep 100')\n" + SCHOOL.replace("return", "return 5 +")
    )
    with subprocess.Popen(
        [
            command,
            "check",
            "--problem",
            "school",
            "--max-side",
            "5",
            "--unconfined",
            tmp_path / "s.py",
        ],
        env={**os.environ, "TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        with open(ids, "rb", buffering=0) as pipe:
            candidate = pipe.read(20).decode()
            assert Path("/proc", candidate).exists()
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == -signal.SIGINT
        assert "Input:" in process.stdout.read()
    assert not Path("/proc", candidate).exists()
    assert not list(temporary.iterdir())
