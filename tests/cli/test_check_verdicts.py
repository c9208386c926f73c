"""Verdicts that rest on a real compiler, driver or sanitizer. tests/judge/ scripts the others."""

import pytest


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        (
            "s.java",
            'class Solution { String solution(int m, int n, int[][] p) { return "  "; } }',
            "returned a blank",
        ),
        ("s.py", "def solution(m, n, puddles):\n    return 1 << 20000\n", "of 20001 bits"),
    ],
)
def test_an_odd_return_value_is_a_wrong_answer(check, name, source, words):
    report = check(name, source, "--max-side", 3)
    assert (report["verdict"], report["detail"]) == ("WA", None)
    assert words in report["message"]


def test_a_repair_is_offered_only_if_the_sanitizers_pass_it(check):
    """One more entry in each row mends the answers, and still leaves the table a row short."""
    source = """#include <vector>
int ways[5][5];
int solution(int m, int n, std::vector<std::vector<int>> puddles) {
  for (int y = 1; y <= n; y++)
    for (int x = 1; x <= m; x++) {
      ways[y][x] = x * y == 1 ? 1 : ways[y - 1][x] + ways[y][x - 1];
      for (auto& p : puddles) ways[y][x] *= p[0] != x || p[1] != y;
    }
  return ways[n][m];
}
"""
    report = check("s.cpp", source, "--max-side", 5, repair=True)
    assert "int ways[6][6];" in report["repair"]["diff"].replace("5 + 1", "6")


def test_a_count_that_passes_64_bits_in_cells_on_no_path(check):
    source = """struct Solution {
  int uniquePathsWithObstacles(vector<vector<int>>& grid) {
    long long row[101] = {0, 1};
    for (auto& cells : grid)
      for (int c = 0; c < cells.size(); c++) row[c + 1] = cells[c] ? 0 : row[c + 1] + row[c];
    return row[grid[0].size()];
  }
};"""
    report = check("s.cpp", source, "--max-side", 40, problem="leetcode-63")
    assert (report["verdict"], report["warnings"]) == ("AC", ["undefined-behaviour"])
    assert report["line"] == 5
