"""`pathcount validate` lists each breach of a problem's form, limits and guarantees."""

import json

import pytest

BOARD = "4\n2 3 3 1\n1 2 1 3\n1 2 3 1\n3 1 1 0\n"


def breaches(run, problem, text, *options):
    done = run("validate", "--problem", problem, "--json", *options, "-", stdin=text)
    found = json.loads(done.stdout)["files"][0]["breaches"]
    assert done.returncode == (1 if found else 0)
    return [f"{each['line']}:{each['column']} {each['message']}" for each in found]


def ones(side):
    return f"{side}\n" + (" ".join("1" * side) + "\n") * (side - 1) + "1 " * (side - 1) + "0\n"


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        ("school", "101, 200, []", ["1:1 m is 101; it must be from 1 to 100", "1:6 n is 200"]),
        ("school", "1, 1, []", ["both 1"]),
        ("school", f"20, 20, {[[2, y] for y in range(1, 12)]}", ["number of puddles is 11"]),
        ("school", "3, 2, [[1,1],[4,1],[3,2]]", ["on the start", "[4, 1] is outside", "the goal"]),
        ("school", "3, 2", ["puddles is missing"]),
        ("pedestrian", "2, 2, [[2,3],[0,1]]", ["1:9 the start holds 2", "holds 3", "goal holds 1"]),
        ("pedestrian", "2, 2, [[0,0],[0]]", ["1:14 this row has 1 cell, not 2"]),
        ("pedestrian", "1, 2, [[0],[0]]", ["may be swapped"]),
        ("pedestrian", "[[0]]", ["m and n are missing"]),
        ("leetcode-63", str([[0] * 18] * 18), ["the answer is 2333606220"]),
        ("leetcode-63", str([[0] * 101]), ["the number of columns is 101"]),
        ("jump", ones(3), ["N is 3; it must be from 4 to 100"]),
        ("jump", ones(35), ["the answer is 28453041475240576740"]),
        ("jump", BOARD.replace("0", "5").replace("2 3 3", "12 x 3"), ["12", "'x'", "goal holds 5"]),
        ("jump", BOARD[:-8], ["4 rows declared, 3 found"]),
        ("jump", BOARD + "3\n", ["6:1 '3' follows the end"]),
        ("jump", BOARD.replace("4", "4.0"), ["not in plain digits"]),
        ("boj-1577", "101 1\n1\n0 0 2 0\n", ["N is 101; it must be from 1 to 100", "neighbours"]),
        ("boj-1577", "1 1\n51\n" + "0 0 0 1\n" * 51, ["2:1 the number of roads is 51"]),
        ("boj-1577", "34 34\n0\n", ["at most 9223372036854775807"]),
        ("cses-1638", "2\n.#\n...\n", ["2:2 '#' is not a cell", "3:1 this row has 3 cells"]),
        ("cses-1638", "2\n. .\n..\n", ["2:2 this row has spaces"]),
        ("atcoder-dp-h", "2\n2 ..\n..\n", ["2:1 this number belongs", "2:3 this row should"]),
        ("atcoder-dp-h", "1 2\n##\n", ["H is 1", "the start is blocked", "the goal is blocked"]),
        ("atcoder-dp-y", "3 3 2\n2 2\n2 2\n", ["3:1 the wall (2, 2) is listed again"]),
        ("atcoder-dp-y", "3 3 0\n", ["the number of walls is 0"]),
        ("cses-1078", "1000001 1\n2,2\n", ["n is 1000001", "spaces alone"]),
        ("increasing-sequences", "2 4\n-1 3\n5 3\n", ["A[0] is -1", "B[0] is 5", "above A[1]"]),
        ("increasing-sequences", "0 131073\n", ["N is 0", "M is 131073"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_each_breach_is_listed(run, problem, text, expected):
    for options in ([], ["--lenient"]):
        found = breaches(run, problem, text, *options)
        assert len(found) == len(expected), found
        assert all(part in message for part, message in zip(expected, found, strict=True)), found


@pytest.mark.parametrize(
    ("problem", "text", "expected"),
    [
        ("jump", BOARD.replace("\n", "\r\n"), "1:2 the line ends with CRLF"),
        ("jump", BOARD.replace("\n", "\r"), "1:2 the line ends with CR;"),
        ("jump", BOARD[:-1], "5:8 the last line has no newline"),
        ("jump", BOARD + "\n", "6:1 the line is empty"),
        ("jump", BOARD.replace("2 1", "2  1"), "3:5 there is more than one space"),
        ("jump", BOARD.replace("0", "0 "), "5:8 the line ends with a space"),
        ("jump", " " + BOARD, "1:1 the line begins with a space"),
        ("jump", BOARD.replace(" ", "\t"), "2:2 there is a tab; use one space (and 11 more)"),
        ("jump", BOARD.replace("2 1", "2\u00a01"), "3:4 there is a character that is not"),
        ("jump", "\ufeff" + BOARD, "byte order mark"),
        ("jump", BOARD.encode("utf-16"), "UTF-16"),
        ("jump", f"```\n{BOARD}```\n", "code fence"),
        ("cses-1078", "3 1 2 2\n", "1:5 this number should begin a new line"),
        ("cses-1078", "3\n1\n2 2\n", "2:1 this number belongs on the line before"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bytes_are_strict_unless_lenient(run, problem, text, expected):
    (found,) = breaches(run, problem, text)
    assert expected in found
    assert breaches(run, problem, text, "--lenient") == []


def test_a_variant_changes_the_limits(run):
    assert breaches(run, "jump", ones(34)) == []
    assert breaches(run, "jump", ones(120), "--mod", "1e9+7", "--max-side", 120) == []
    assert "from 1 to 3" in breaches(run, "boj-1577", "4 3\n0\n", "--max-side", 3)[0]
    assert run("validate", "--problem", "jump", "--max-side", 3, stdin=BOARD).returncode == 2


def test_a_flood_of_breaches_is_cut_short(run):
    found = breaches(run, "cses-1638", "40\n" + ("#" * 40 + "\n") * 40)
    assert len(found) == 1001
    assert found[-1].endswith("and 600 more")


def test_several_files(run, tmp_path):
    (tmp_path / "good.in").write_text(BOARD)
    (tmp_path / "bad.in").write_text(BOARD[:-1])
    done = run("validate", "--problem", "jump", "good.in", "bad.in", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "bad.in: line 5, column 8: the last line has no newline; add one",
        "1 of 2 files valid",
    ]
    done = run("validate", "--problem", "jump", "bad.in", "absent.in", cwd=tmp_path)
    assert (done.returncode, done.stdout[:7]) == (2, "bad.in:")
    assert run("validate", "good.in", cwd=tmp_path).returncode == 2
