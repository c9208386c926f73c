"""A learner's answer to the school problem. It passes the sample, but has a mistake."""


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    ways = [[1] * m for _ in range(n)]
    for x, y in puddles:
        ways[y - 1][x - 1] = 0
    for row in range(1, n):
        for col in range(1, m):
            if ways[row][col]:
                ways[row][col] = (ways[row - 1][col] + ways[row][col - 1]) % 1_000_000_007
    return ways[-1][-1]
